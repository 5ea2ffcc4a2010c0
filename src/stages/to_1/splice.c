/* Writes the strings that a template interpolates as its own text: "a-${"b"}" becomes "a-b". */
#include "stages/to_1/template.h"

#include "rewrite/tidy.h"

/* The tree keeps no strip markers, as in ${~ x}, and cannot print a directive. */
static bool can_be_reprinted(const Rewrite *rw, const Node *template) {
    if (!node_has(template, FLAG_VERBATIM)) {
        return true;
    }
    Str source = str_slice(rw->unit->source.text, template->start, template->end);
    return !node_has(template, FLAG_HEREDOC) && !str_contains(source, "~") &&
           !str_contains(source, "%{");
}

/* Whether no neighbour could make an escape of it. */
static bool is_plain(Str text) {
    for (size_t i = 0; i < text.size; i++) {
        if (strchr("$%{", text.data[i])) {
            return false;
        }
    }
    return text.size > 0;
}

/* In a heredoc, spaces could join the indent, and a line could be the closing marker. */
static bool is_safe_in_heredoc(Str text, const Node *heredoc) {
    bool has_outer_spaces = !str_equal(str_trim(text), text);
    bool has_line_break = str_contains(text, "\n") || str_contains(text, "\r");
    bool holds_marker = str_find(text, str_trim(heredoc->text)) != STR_NOT_FOUND;
    return !has_outer_spaces && !has_line_break && !holds_marker;
}

void splice_strings(Rewrite *rw, Node *template) {
    if (!can_be_reprinted(rw, template)) {
        return;
    }
    bool is_heredoc = node_has(template, FLAG_HEREDOC);
    FOR_CHILDREN (part, template) {
        if (part->kind != NODE_STRING || !is_plain(part->text)) {
            continue;
        }
        if (!is_heredoc || is_safe_in_heredoc(part->text, template)) {
            part->kind = NODE_TEXT;
            node_clear(template, FLAG_VERBATIM);
        }
    }
    join_texts(rw, template);
}
