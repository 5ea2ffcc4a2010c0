/* How rules tell the user, on the terminal and in the file. */
#include "rewrite/rule.h"

#include "base/unicode.h"
#include "syntax/print/print.h"

enum { LONGEST_QUOTE = 60 };
/* An item may have thousands of comments, and a repeat past these does little harm. */
enum { MOST_COMPARED = 64 };

static bool has_comment(const Node *item, Str text) {
    const Comment *comment = comment_first(item);
    for (size_t i = 0; comment && i < MOST_COMPARED; i++) {
        if (str_equal(comment->text, text)) {
            return true;
        }
        comment = comment_next(item, comment);
    }
    return false;
}

/* False if the item already has this TODO. */
static bool write_todo(Rewrite *rw, const Node *node, Str message, const char *remedy) {
    Node *anchor = comment_anchor(rw, node);
    if (!anchor) {
        return true;
    }
    Str text = str_format(rw->arena, "# TF-UPGRADE-TODO: %.*s.", STR_ARG(message));
    if (has_comment(anchor, text)) {
        return false;
    }
    comment_add_above(rw->arena, anchor, text);
    comment_add_above(rw->arena, anchor, str_format(rw->arena, "# %s", remedy));
    changed(rw);
    return true;
}

void explain(Rewrite *rw, const Node *node, const char *sentence) {
    Node *anchor = comment_anchor(rw, node);
    Str text = str_format(rw->arena, "# %s", sentence);
    if (anchor && !has_comment(anchor, text)) {
        comment_add_above(rw->arena, anchor, text);
    }
}

Diagnostic *tell(Rewrite *rw, Level level, const Node *node, const char *remedy, const char *format,
                 ...) {
    va_list arguments;
    va_start(arguments, format);
    Str message = str_vformat(rw->arena, format, arguments);
    va_end(arguments);
    /* A file that is only read can take no comment. */
    bool is_step = level == LEVEL_TODO && rw->unit->frozen;
    if (is_step) {
        level = LEVEL_WARNING;
    }
    if (level == LEVEL_TODO && !write_todo(rw, node, message, remedy)) {
        /* It has been said before. The caller may add to this one, which is never shown. */
        return ARENA_NEW(rw->arena, Diagnostic);
    }
    Diagnostic *diagnostic =
        unit_report(rw->unit, node ? node->start : NOWHERE, level, rw->rule->doc.name, message);
    diagnostic->remedy = str_of(remedy);
    diagnostic->is_step = is_step;
    return diagnostic;
}

const char *quoted(Rewrite *rw, Str text) {
    size_t end = 0;
    while (end < text.size && end < LONGEST_QUOTE) {
        unicode_next(text, &end);
    }
    if (end < text.size) {
        text = str_format(rw->arena, "%.*s...", STR_ARG(str_slice(text, 0, end)));
    }
    return print_expression(rw->arena, &(Node){.kind = NODE_STRING, .text = text}, STR("")).data;
}

Str printed(Rewrite *rw, const Node *node) {
    return print_expression(rw->arena, node, rw->unit->source.text);
}

const char *place_of(Rewrite *rw, Unit *unit, const Node *node) {
    return str_format(rw->arena, "%.*s:%u", STR_ARG(unit->source.path),
                      source_line(rw->arena, &unit->source, node->start))
        .data;
}

const char *did_you_mean(Rewrite *rw, Str word, const char *words) {
    Str meant = intended_word(word, words);
    if (meant.size) {
        return str_format(rw->arena, "Did you mean %s?", quoted(rw, meant)).data;
    }
    Str listed = str_replace(rw->arena, str_of(words), STR(" "), STR(", "));
    return str_format(rw->arena, "Here it takes only %s.", listed.data).data;
}
