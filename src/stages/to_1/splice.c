#include "stages/to_1/template.h"

#include "rewrite/tidy.h"

/* The tree keeps no strip markers, and cannot print a directive. */
static bool can_be_reprinted(const Rewrite *rw, const Node *template) {
    Str source = str_slice(rw->unit->source.text, template->start, template->end);
    return !node_has(template, FLAG_VERBATIM) ||
           (!node_has(template, FLAG_HEREDOC) && !str_contains(source, "~") &&
            !str_contains(source, "%{"));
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

void splice_strings(Rewrite *rw, Node *template) {
    if (!can_be_reprinted(rw, template)) {
        return;
    }
    bool is_heredoc = node_has(template, FLAG_HEREDOC);
    FOR_CHILDREN (part, template) {
        /* In a heredoc, spaces could join the indent, and a line could be the closing marker. */
        bool is_word = part->text.size && str_equal(str_trim(part->text), part->text) &&
                       !str_contains(part->text, "\n") && !str_contains(part->text, "\r") &&
                       str_find(part->text, str_trim(template->text)) == STR_NOT_FOUND;
        if (part->kind == NODE_STRING && is_plain(part->text) && (!is_heredoc || is_word)) {
            part->kind = NODE_TEXT;
            node_clear(template, FLAG_VERBATIM);
        }
    }
    join_texts(rw, template);
}
