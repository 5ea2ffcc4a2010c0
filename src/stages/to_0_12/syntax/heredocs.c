/* Writes each heredoc of 0.11 in a form that gives the same value afterwards. */
#include "stages/to_0_12/syntax/heredocs.h"

#include "base/unicode.h"
#include "rewrite/retype.h"
#include "stages/to_0_12/syntax/heredoc_line_ends.h"

/* What the lines of a heredoc are like. */
typedef struct Lines {
    bool one_is_at_margin;
    bool one_is_marker; /* it would end the heredoc early */
} Lines;

static void look_at_text(Lines *lines, Str text, bool starts_line, Str marker) {
    while (text.size) {
        Str line = str_cut(&text, '\n');
        if (starts_line) {
            lines->one_is_at_margin |= line.size && line.data[0] > ' ';
            lines->one_is_marker |= str_equal(str_trim(line), marker);
        }
        starts_line = true;
    }
}

static bool ends_line(const Node *part) {
    return node_is(part, NODE_TEXT) && str_ends(part->text, STR("\n"));
}

static Lines look_at_lines(const Node *heredoc, Str marker) {
    Lines lines = {0};
    bool starts_line = true;
    FOR_CHILDREN (part, heredoc) {
        if (part->kind == NODE_TEXT) {
            look_at_text(&lines, part->text, starts_line, marker);
        } else if (starts_line) {
            lines.one_is_at_margin = true;
        }
        starts_line = ends_line(part);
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

/* For a heredoc that does not end a line: whether it is too long to read well in quotes. */
static bool has_many_lines(const Node *heredoc) {
    if (heredoc->first->next) {
        return true;
    }
    Str after_first_line = heredoc->first->text;
    str_cut(&after_first_line, '\n');
    return str_contains(after_first_line, "\n");
}

static bool is_one_line(const Node *heredoc) {
    FOR_CHILDREN (part, heredoc) {
        if (part->kind == NODE_TEXT && str_contains(part->text, "\n")) {
            bool breaks_only_at_end = str_find(part->text, STR("\n")) == part->text.size - 1;
            return breaks_only_at_end && !part->next;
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

/* The marker needs a line of its own, so a text that does not end a line gains a line break. Where
 * functions are allowed, chomp() takes that off again. */
static void end_last_line(Rewrite *rw, Node *heredoc) {
    Node *last = node_last(heredoc);
    if (is_description(rw)) {
        /* Nothing depends on the blanks at the end of a description. */
        while (str_ends(last->text, STR(" ")) || str_ends(last->text, STR("\t"))) {
            last->text.size--;
        }
    } else if (!can_call(rw)) {
        /* ${""~} adds nothing, and eats the line break after it. */
        last = node_new(rw->arena, NODE_STRING, STR(""), last);
        last->flags = FLAG_STRIPS;
        know_as_string(last);
        node_append(heredoc, last);
    }
    if (last->kind != NODE_TEXT) {
        last = node_new(rw->arena, NODE_TEXT, STR(""), last);
        node_append(heredoc, last);
    }
    if (!ends_line(last)) {
        node_set_text(last, str_format(rw->arena, "%.*s\n", STR_ARG(last->text)));
    }
    changed(rw);
}

static void write_unindented(Rewrite *rw, Node *heredoc, Str marker) {
    node_clear(heredoc, FLAG_INDENTED);
    heredoc->text = marker;
    changed(rw);
}

static bool can_be_marker(const Node *heredoc, Str marker) {
    return unicode_is_identifier(marker) && !look_at_lines(heredoc, marker).one_is_marker;
}

static void fit_marker(Rewrite *rw, Node *heredoc) {
    Str marker = str_trim(heredoc->text);
    Lines lines = look_at_lines(heredoc, marker);
    /* With <<-, 0.12 would take off the indent that all the lines share, and 0.11 left it. */
    if (node_has(heredoc, FLAG_INDENTED) && !lines.one_is_at_margin) {
        write_unindented(rw, heredoc, marker);
    }
    if (unicode_is_identifier(marker) && !lines.one_is_marker) {
        return;
    }
    write_unindented(rw, heredoc, STR("EOT"));
    for (unsigned number = 1; !can_be_marker(heredoc, heredoc->text); number++) {
        write_unindented(rw, heredoc, str_format(rw->arena, "EOT%u", number));
    }
}

static bool has_cr(const Node *heredoc) {
    FOR_CHILDREN (part, heredoc) {
        if (part->kind == NODE_TEXT && str_contains(part->text, "\r")) {
            return true;
        }
    }
    return false;
}

static bool is_better_quoted(const Rewrite *rw, const Node *heredoc, bool must_keep_lf) {
    if (!heredoc->first || has_cr(heredoc)) {
        return true;
    }
    if (!ends_line(node_last(heredoc)) && !has_many_lines(heredoc)) {
        return true;
    }
    return must_keep_lf && (!can_call(rw) || is_one_line(heredoc));
}

void fit_heredoc(Rewrite *rw, Node *heredoc) {
    if (!node_has(heredoc, FLAG_HEREDOC) || rw->unit->was_hcl2) {
        return;
    }
    bool must_keep_lf = may_have_crlf(rw->unit) && !is_description(rw);
    if (is_better_quoted(rw, heredoc, must_keep_lf)) {
        write_quoted(rw, heredoc);
        return;
    }
    bool gains_line_break = !ends_line(node_last(heredoc));
    if (gains_line_break) {
        end_last_line(rw, heredoc);
    }
    fit_marker(rw, heredoc);
    /* Terragrunt's settings are never typed. */
    know_as_string(heredoc);
    Node *value = heredoc;
    if (must_keep_lf) {
        value = keep_lf_in_heredoc(rw, heredoc);
    }
    if (gains_line_break && can_call(rw)) {
        rewrite_to(rw, value, "chomp(_0)", NULL);
    }
}

const Rule RULE_HEREDOCS = {
    .doc =
        {.name = "heredocs",
         .applies = FROM_0_11 | FROM_LATER,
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
