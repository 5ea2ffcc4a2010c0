/* list(a, b) becomes [a, b], and map("a", b) becomes { a = b }. */
#include "rewrite/rule.h"

#include "rewrite/items.h"

static Node *new_pair(Rewrite *rw, Node *key, Node *value) {
    Node *pair = node_new(rw->arena, NODE_ATTRIBUTE, (Str){0}, key);
    pair->gap = key->gap;
    if (value->gap) {
        start_line(pair);
    }
    key->gap = 0;
    value->gap = 0;
    comments_move_outer(key, pair);
    comments_move_outer(value, pair);
    /* The printer still quotes a bare key that is no identifier. */
    if (key->kind == NODE_STRING && !str_among(key->text, "true false null")) {
        node_clear(key, FLAG_VERBATIM);
        node_set(key, FLAG_BARE);
    }
    node_append(pair, key);
    node_append(pair, value);
    return pair;
}

static void pair_up(Rewrite *rw, Node *call) {
    Node arguments = {0};
    node_append_children(&arguments, call);
    while (arguments.first) {
        node_append(call, new_pair(rw, arguments.first, arguments.first->next));
    }
}

/* The node stays, with its type, and changes its kind. */
static void write_brackets(Rewrite *rw, Node *call) {
    if (str_is(call->text, "map")) {
        pair_up(rw, call);
        call->kind = NODE_OBJECT;
    } else {
        call->kind = NODE_TUPLE;
    }
    /* If the first item starts a line, so does the closing bracket. */
    if (call->first && call->first->gap && !call->close_gap) {
        call->close_gap = 1;
    }
    node_set_text(call, (Str){0});
    changed(rw);
}

/* 0.12's functions convert their items to one type, so list(1, "a") is ["1", "a"]. And a list
 * never equals a tuple. */
static bool conversion_shows(const Node *call) {
    const Type *item = type_item(call->type);
    size_t arguments_of_one_item = str_is(call->text, "map") ? 2 : 1;
    bool is_all_strings = item->shape == SHAPE_SCALAR && item->now == NOW_STRING;
    bool is_uniform =
        item->shape == SHAPE_NONE || is_all_strings || node_count(call) == arguments_of_one_item;
    return !is_uniform || use_has(call->use, USE_COMPARED);
}

static void write_later_literal(Rewrite *rw, Node *call) {
    bool must_convert = conversion_shows(call);
    write_brackets(rw, call);
    if (must_convert && call->kind == NODE_OBJECT) {
        rewrite_to(rw, call, "tomap(_0)", NULL);
    } else if (must_convert) {
        rewrite_to(rw, call, "tolist(_0)", NULL);
    }
}

static void write_literal(Rewrite *rw, Node *call) {
    bool is_map = str_is(call->text, "map") && node_count(call) % 2 == 0;
    /* list(var.items...) has no literal form. */
    if (!(is_map || str_is(call->text, "list")) || node_has(call, FLAG_EXPANDED)) {
        return;
    }
    if (rw->unit->release == RELEASE_0_11) {
        write_brackets(rw, call);
    } else {
        write_later_literal(rw, call);
    }
}

const Rule RULE_COLLECTION_LITERALS = {
    .doc = {.name = "collection-literals",
            .applies = FROM_0_11 | FROM_LATER,
            .summary = "Writes list() and map() with brackets and braces",
            .reason = "The functions are deprecated in 0.12 and gone in 0.15. In code that already "
                      "runs on 0.12, tolist() or tomap() is kept around the literal where the "
                      "functions' conversion to one element type could show.",
            .before = "locals {\n"
                      "  tags = \"${map(\"Name\", var.name, var.key, \"owned\")}\"\n"
                      "}",
            .after = "locals {\n"
                     "  tags = { Name = var.name, (var.key) = \"owned\" }\n"
                     "}"},
    .kinds = KIND(CALL),
    .expression = write_literal,
};
