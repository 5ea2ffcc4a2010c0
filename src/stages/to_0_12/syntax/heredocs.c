/* Writes each heredoc of 0.11 in a form that gives the same value afterwards. */
#include "rewrite/rule.h"

#include "base/unicode.h"
#include "rewrite/items.h"
#include "stages/to_0_12/syntax/heredoc_line_ends.h"

typedef struct Lines {
    bool flush;  /* some line starts at the margin */
    bool closes; /* some line would pass for the marker */
    bool has_cr;
} Lines;

static Lines survey(const Node *heredoc, Str marker) {
    Lines lines = {0};
    bool at_start = true;
    FOR_CHILDREN (part, heredoc) {
        lines.flush |= at_start && part->kind != NODE_TEXT;
        for (Str rest = part->kind == NODE_TEXT ? part->text : STR(""); rest.size;
             at_start = true) {
            Str line = str_cut(&rest, '\n');
            lines.flush |= at_start && line.size && line.data[0] > ' ';
            lines.closes |= at_start && str_equal(str_trim(line), marker);
            lines.has_cr |= memchr(line.data, '\r', line.size) != NULL;
        }
        at_start = part->kind == NODE_TEXT && str_ends(part->text, STR("\n"));
    }
    return lines;
}

static void write_quoted(Rewrite *rw, Node *heredoc) {
    node_clear(heredoc, FLAG_HEREDOC | FLAG_INDENTED);
    if (node_literal_text(heredoc, &heredoc->text)) {
        heredoc->kind = NODE_STRING;
        heredoc->first = NULL;
    }
    changed(rw);
}

static bool has_many_lines(const Node *heredoc) {
    Str text = heredoc->first->text;
    return heredoc->first->next ||
           memchr(text.data, '\n', text.size) != memrchr(text.data, '\n', text.size);
}

static bool is_one_line(const Node *heredoc) {
    FOR_CHILDREN (part, heredoc) {
        size_t end = part->kind == NODE_TEXT ? str_find(part->text, STR("\n")) : STR_NOT_FOUND;
        if (end != STR_NOT_FOUND) {
            return !part->next && end + 1 == part->text.size;
        }
    }
    return true;
}

/* A default, a variable file and a backend take no function. */
static bool can_call(const Rewrite *rw) {
    return !rw->value || attribute_role(rw->value->node) == ROLE_EXPRESSION;
}

static bool is_description(const Rewrite *rw) {
    return !can_call(rw) && item_block(rw->value->node) && item_is(rw->value->node, "description");
}

/* The marker needs a line of its own, so a text that does not end a line gains a line break.
 * Returns whether chomp() must take that off again. */
static bool end_line(Rewrite *rw, Node *heredoc) {
    Node *last = node_last(heredoc);
    changed(rw);
    if (is_description(rw)) {
        /* Nothing depends on the blanks at the end of a description. */
        while (str_ends(last->text, STR(" ")) || str_ends(last->text, STR("\t"))) {
            last->text.size--;
        }
    } else if (!can_call(rw)) {
        last = node_new(rw->arena, NODE_STRING, STR(""), last);
        last->flags = FLAG_STRIPS;
        last->type = &TYPE_STRING;
        node_append(heredoc, last);
    }
    if (last->kind != NODE_TEXT) {
        node_append(heredoc, last = node_new(rw->arena, NODE_TEXT, STR(""), last));
    }
    if (!str_ends(last->text, STR("\n"))) {
        node_set_text(last, str_format(rw->arena, "%.*s\n", STR_ARG(last->text)));
    }
    return can_call(rw);
}

void fit_heredoc(Rewrite *rw, Node *heredoc) {
    if (!node_has(heredoc, FLAG_HEREDOC) || rw->unit->was_hcl2) {
        return;
    }
    Node *last = node_last(heredoc);
    Str marker = str_trim(heredoc->text);
    bool ends_line = node_is(last, NODE_TEXT) && str_ends(last->text, STR("\n"));
    bool fears_crlf = may_have_crlf(rw->unit) && !is_description(rw);
    if (!last || survey(heredoc, marker).has_cr || (!ends_line && !has_many_lines(heredoc)) ||
        (fears_crlf && (!can_call(rw) || is_one_line(heredoc)))) {
        write_quoted(rw, heredoc);
        return;
    }
    bool chomps = !ends_line && end_line(rw, heredoc);
    if (node_has(heredoc, FLAG_INDENTED) && !survey(heredoc, marker).flush) {
        node_clear(heredoc, FLAG_INDENTED);
        heredoc->text = marker;
        changed(rw);
    }
    for (unsigned attempt = 0; !unicode_is_identifier(marker) || survey(heredoc, marker).closes;
         attempt++) {
        node_clear(heredoc, FLAG_INDENTED);
        heredoc->text = marker = attempt ? str_format(rw->arena, "EOT%u", attempt) : STR("EOT");
        changed(rw);
    }
    /* Terragrunt's settings are never typed. */
    heredoc->type = heredoc->type ? heredoc->type : &TYPE_STRING;
    Node *value = fears_crlf ? keep_lf_in_heredoc(rw, heredoc) : heredoc;
    if (chomps) {
        rewrite_to(rw, value, "chomp(_0)", NULL);
    }
}

const Rule RULE_HEREDOCS = {
    .doc =
        {.name = "heredocs",
         .applies = TO_0_11 | TO_LATER,
         .summary = "Keeps the exact value of a heredoc",
         .reason =
             "0.11 ends a heredoc at any line that ends in the marker, and with <<- "
             "removes the marker's indent, or nothing if a line lacks it. 0.12 wants the "
             "marker alone, and removes the least indent. The text is computed as 0.11 "
             "did, and written in whichever form gives it back. 0.11 also read CRLF as LF. So in "
             "a file that has CRLF, or gets it from .gitattributes, a heredoc is wrapped "
             "in replace(), or quoted where no function is allowed.",
         .before = "locals {\n"
                   "  users = <<-EOF\n"
                   "    - ana\n"
                   "  EOF\n"
                   "}",
         .after = "locals {\n"
                  "  users = <<EOF\n"
                  "  - ana\n"
                  "EOF\n"
                  "}"},
    .kinds = KIND(TEMPLATE),
    .expression = fit_heredoc,
};
