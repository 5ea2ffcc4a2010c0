/* Gives each argument or item a line of its own, where they are too long for one. */
#include "stages/to_0_12/idioms/sweep.h"

#include "base/unicode.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "syntax/tree/language.h"

enum {
    WIDEST_LINE = 120,
    INDENT = 2,
    /* No rule adds enough to a shorter attribute, which is therefore not measured. */
    SHORTEST_SOURCE = 80,
    /* Further in, the indent takes more room than a break gives. */
    DEEPEST_INDENT = 20
};

/* A list or a map that the author wrote outside an interpolation keeps its lines. */
static bool can_be_broken(const Node *node) {
    bool has_new_brackets =
        is_collection_literal(node) && node_has(node, FLAG_INTERPOLATED | FLAG_MADE);
    return node->first && (node->kind == NODE_CALL || has_new_brackets);
}

static void open_up(Rewrite *rw, Node *list) {
    put_on_own_lines(list);
    list->close_gap = 1;
    changed(rw);
}

static size_t width_of(Rewrite *rw, const Node *node) {
    return unicode_grapheme_count(printed(rw, node));
}

/* In compact(concat(a, b)) and [{ a = 1, b = 2 }], it is the inner list that has items to part. */
static Node *list_to_break(Node *value) {
    while (can_be_broken(value) && node_has_one_child(value)) {
        if (value->kind == NODE_OBJECT) {
            return value;
        }
        value = value->first;
    }
    return can_be_broken(value) ? value : NULL;
}

/* `line` is an attribute, an argument or an item that has a line to itself. */
static void break_if_long(Rewrite *rw, Node *line, size_t indent) {
    Node *list = list_to_break(element_value(line));
    if (!list || indent > DEEPEST_INDENT || indent + width_of(rw, line) <= WIDEST_LINE) {
        return;
    }
    open_up(rw, list);
    FOR_CHILDREN (item, list) {
        break_if_long(rw, item, indent + INDENT);
    }
}

static size_t indent_of(const Node *node) {
    size_t indent = 0;
    for (const Node *outer = node->parent; outer; outer = outer->parent) {
        if (outer->close_gap) {
            indent += INDENT;
        }
    }
    return indent;
}

/* --to 1 writes the vars of an inline template into its text, which takes them only on one line. */
static bool is_in_inline_template(const Node *node) {
    const Node *block = top_item(node);
    return is_top_block(block, "data") && str_is(block_label(block, 0), "template_file") &&
           !node_is_call(block_value(block, "template"), "file");
}

static bool has_line_to_itself(const Node *item) {
    return item->gap && (item->next ? item->next->gap : item->parent->close_gap);
}

/* The author may have broken a call already, and left a long argument. */
static void break_within(Rewrite *rw, Node *line, size_t indent) {
    Node *value = element_value(line);
    if (is_on_one_line(value)) {
        break_if_long(rw, line, indent);
        return;
    }
    /* The keys of a map are attributes, and have their own turn. */
    const Node *list = list_to_break(value);
    if (!list || list->kind == NODE_OBJECT || indent > DEEPEST_INDENT) {
        return;
    }
    FOR_CHILDREN (item, list) {
        if (has_line_to_itself(item)) {
            break_within(rw, item, indent + INDENT);
        }
    }
}

static void break_attribute(Rewrite *rw, Node *attribute) {
    bool may_be_long = attribute->end - attribute->start >= SHORTEST_SOURCE;
    if (may_be_long && attribute->gap && !is_in_inline_template(attribute)) {
        break_within(rw, attribute, indent_of(attribute));
    }
}

static bool has_line_break_between_items(const Node *list) {
    FOR_CHILDREN (item, list) {
        if (item->gap) {
            return true;
        }
    }
    return false;
}

/* terraform fmt takes the indent from a last argument that has the closing bracket on its line. */
static void close_on_own_line(Rewrite *rw, Node *call) {
    bool is_in_text = call->parent->kind == NODE_TEMPLATE;
    if (!call->close_gap && !is_in_text && has_line_break_between_items(call)) {
        start_line(call->first);
        call->close_gap = 1;
        changed(rw);
    }
}

static void break_lines(Rewrite *rw) {
    sweep(rw, KIND(CALL), close_on_own_line);
    sweep(rw, KIND(ATTRIBUTE), break_attribute);
}

const Rule RULE_LONG_LINES = {
    .doc = {.name = "long-lines",
            .applies = FROM_0_11,
            .summary = "Breaks a call that runs past 120 columns, one argument to a line",
            .reason = "0.11's formatter could not lay out an interpolation, so most were written "
                      "on one line. A call that the author did break gets its brackets on lines "
                      "of their own, so that terraform fmt indents all of its arguments.",
            .before = "locals {\n"
                      "  widest = \"${max(length(var.private_subnets), length(var.public_subnets), "
                      "length(var.database_subnets), length(var.cache_subnets))}\"\n"
                      "}",
            .after = "locals {\n"
                     "  widest = max(\n"
                     "    length(var.private_subnets),\n"
                     "    length(var.public_subnets),\n"
                     "    length(var.database_subnets),\n"
                     "    length(var.cache_subnets)\n"
                     "  )\n"
                     "}"},
    .finish = break_lines,
};
