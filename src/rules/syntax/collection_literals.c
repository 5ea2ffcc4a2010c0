#include "rules/rule.h"

static void pair_up(Rewrite *rw, Node *call) {
    Node arguments = {0};
    node_append_children(&arguments, call);
    while (arguments.first) {
        Node *key = arguments.first;
        Node *value = key->next;
        Node *pair = node_new(rw->arena, NODE_ATTRIBUTE, (Str){0}, key);
        pair->gap = key->gap || value->gap ? (key->gap ? key->gap : 1) : 0;
        key->gap = value->gap = 0;
        comments_move_outer(key, pair);
        comments_move_outer(value, pair);
        if (key->kind == NODE_STRING && !str_among(key->text, "true false null")) {
            node_clear(key, FLAG_VERBATIM);
            node_set(key, FLAG_BARE);
        }
        node_append(pair, key);
        node_append(pair, value);
        node_append(call, pair);
    }
}

/* Whether a tuple or object could behave otherwise than the list or map that 0.12 made. */
static bool conversion_shows(const Node *call) {
    const Type *item = type_item(call->type);
    bool uniform = item->shape == SHAPE_NONE ||
                   (item->shape == SHAPE_SCALAR && item->now == NOW_STRING) ||
                   node_count(call) == (str_is(call->text, "map") ? 2 : 1);
    return !uniform || use_has(call->use, USE_COMPARED);
}

static void write_literal(Rewrite *rw, Node *call) {
    bool is_map = str_is(call->text, "map");
    if ((!is_map && !str_is(call->text, "list")) || node_has(call, FLAG_EXPANDED) ||
        (is_map && node_count(call) % 2)) {
        return;
    }
    bool converts = !rw->unit->legacy && conversion_shows(call);
    if (is_map) {
        pair_up(rw, call);
    }
    call->kind = is_map ? NODE_OBJECT : NODE_TUPLE;
    if (call->first && call->first->gap && !call->close_gap) {
        call->close_gap = 1;
    }
    node_set_text(call, (Str){0});
    changed(rw);
    if (converts) {
        rewrite_to(rw, call, is_map ? "tomap(_0)" : "tolist(_0)", NULL);
    }
}

const Rule RULE_COLLECTION_LITERALS = {
    .doc = {.name = "collection-literals",
            .applies = TO_0_11 | TO_LATER,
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
