/* jsonencode() of values that 0.11 held as strings. */
#include "rewrite/rule.h"

#include "analyze/reference.h"
#include "rewrite/convert.h"
#include "rewrite/retype.h"

/* Matches a string or any other scalar in JSON, so that quotes can be put around either. */
#define QUOTE_SCALARS                                                                              \
    "replace(_0, \"/\\\"((?:[^\\\"\\\\\\\\]|\\\\\\\\.)*)\\\"|([-.0-9]+|true|false)/\", "           \
    "\"\\\"$1$2\\\"\")"

/* In JSON, turns each "true" that follows a bracket, a colon or a comma into "1". */
#define WORDS_TO_DIGITS                                                                            \
    "replace(replace(_0, \"/([[:,])\\\"true\\\"/\", \"$1\\\"1\\\"\"), "                            \
    "\"/([[:,])\\\"false\\\"/\", \"$1\\\"0\\\"\")"

/* Whether all its scalars lie at one depth, so that a loop reaches them. */
static bool has_one_shape(const Type *type) {
    while (type->item) {
        type = type->item;
    }
    return type->shape == SHAPE_SCALAR || type->shape == SHAPE_NONE;
}

/* A variable of type any may be given a shape that the tree does not show. */
static bool can_be_converted(const Type *type) {
    return has_one_shape(type) && (type->shape == SHAPE_SCALAR || type->now != NOW_ANY);
}

/* Converting each item where it is written reads better than a loop over the whole. */
static void convert_items(Rewrite *rw, Node *collection) {
    if (collection->type->now == NOW_STRING || !(use_flatten(collection->use) & USE_STRING)) {
        return;
    }
    FOR_CHILDREN_SAFELY (child, collection) {
        Node *item = element_value(child);
        /* Literals have had their turn already. */
        bool is_written_out = is_literal(item) || is_collection_literal(item);
        if (use_has(item->use, USE_STRING) && !is_written_out && can_be_converted(item->type)) {
            as_string(rw, item);
        }
    }
    retype(rw, collection);
}

/* If it is a list or a map, 0.11 read each "true" in it as "1". */
static bool is_unseen_remote_output(const Node *value) {
    return value->kind == NODE_REFERENCE && is_remote_state_reference(value) &&
           shape_is_uncertain(value->type->shape) && type_has(value->type, IS_FOREIGN);
}

static void quote_scalars(Rewrite *rw, Node *call) {
    Node *value = node_unparenthesised(call->first);
    if (can_be_converted(value->type)) {
        as_string(rw, value);
    } else if (is_unseen_remote_output(value)) {
        Node *quoted_json = rewrite_to(rw, call, QUOTE_SCALARS, NULL);
        explain(rw, rewrite_to(rw, quoted_json, WORDS_TO_DIGITS, NULL),
                "As in Terraform 0.11, numbers are quoted, and a nested bool is \"1\" or \"0\".");
    } else if (value->type->now & (NOW_NUMBER | NOW_BOOL)) {
        explain(rw, rewrite_to(rw, call, QUOTE_SCALARS, NULL),
                "The replace() quotes numbers and bools, as jsonencode() did in Terraform 0.11.");
    }
}

static void keep_strings(Rewrite *rw, Node *node) {
    if (is_call_with(node, "jsonencode", 1)) {
        quote_scalars(rw, node);
    } else if (node->kind != NODE_CALL || str_is(node->text, "map") || str_is(node->text, "list")) {
        convert_items(rw, node);
    }
}

const Rule RULE_JSON_STRINGS = {
    .doc = {.name = "json-strings",
            .applies = FROM_0_11,
            .summary = "Keeps numbers and bools quoted in JSON",
            .reason = "Every stored scalar is a string in 0.11, so jsonencode() quotes it. A "
                      "computed value is converted where it enters its list or map. If the shape "
                      "of the value cannot be known, the quotes are put into the JSON instead.",
            .before = "locals {\n"
                      "  task = { cpu = \"${var.units * 128}\", command = [\"serve\"] }\n"
                      "  json = \"${jsonencode(local.task)}\"\n"
                      "}",
            .after = "locals {\n"
                     "  task = { cpu = tostring(var.units * 128), command = [\"serve\"] }\n"
                     "  json = jsonencode(local.task)\n"
                     "}"},
    .kinds = KIND(CALL) | KIND(OBJECT) | KIND(TUPLE),
    .expression = keep_strings,
};
