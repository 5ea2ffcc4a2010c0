/* The steps after a resource's attribute, which 0.11 read as one flattened key. */
#include "rewrite/rule.h"

#include "base/buffer.h"
#include "rewrite/questions.h"
#include "rewrite/steps.h"

static bool applies_to_map(const Node *step) {
    const Type *type = step->type;
    if (type->shape == SHAPE_MAP) {
        return !type->schema && type->item->shape == SHAPE_SCALAR;
    }
    /* Without a schema, these names are maps in every provider. */
    return type->shape == SHAPE_UNKNOWN &&
           str_among(step->previous->text, "tags labels annotations");
}

static bool applies_to_list_of_blocks(const Node *step) {
    return step->type->shape == SHAPE_LIST && step->type->item->schema;
}

/* In tags.k8s.io the key is "k8s.io", and in tags.0 it is "0". */
static void join_key(Rewrite *rw, Node *step) {
    Buffer key = buffer_new(rw->arena, 0);
    buffer_add(&key, step->text);
    while (step->next && node_has(step->next, FLAG_DOTTED)) {
        buffer_format(&key, ".%.*s", STR_ARG(step->next->text));
        node_detach(step->next);
    }
    if (key.size > step->text.size || step->kind == NODE_INDEX) {
        set_field(rw, step, buffer_text(&key));
    }
}

/* 0.12 reads the arguments of a block as attributes: disk.0["size"] is disk[0].size. */
static void name_argument(Rewrite *rw, Node *step) {
    if (!node_is(step, NODE_INDEX) || !node_is(step->first, NODE_STRING)) {
        return;
    }
    if (step->type && step->type->schema) {
        set_field(rw, step, step->first->text);
    }
}

static void write_indexes(Rewrite *rw, Node *reference) {
    name_argument(rw, node_last(reference));
    const Node *attribute = resource_attribute_of(reference);
    if (!attribute) {
        return;
    }
    for (Node *step = attribute->next; step && node_has(step, FLAG_DOTTED); step = step->next) {
        if (!step->type) {
            continue;
        }
        if (applies_to_map(step)) {
            join_key(rw, step);
        } else if (step->kind == NODE_FIELD && applies_to_list_of_blocks(step)) {
            /* Older providers held some single blocks as maps. */
            pick_first_item_before(rw, step);
        }
    }
}

const Rule RULE_ATTRIBUTE_KEYS = {
    .doc = {.name = "attribute-keys",
            .applies = FROM_0_11,
            .summary = "Writes dotted keys and positions as indexes",
            .reason = "After the name of a map attribute, 0.11 reads everything as one key, dots "
                      "included. A number between dots is a position in a list.",
            .before = "locals {\n"
                      "  role = \"${aws_instance.web.tags.k8s.io}\"\n"
                      "  disk = \"${aws_instance.web.root_block_device.0.volume_id}\"\n"
                      "}",
            .after = "locals {\n"
                     "  role = aws_instance.web.tags[\"k8s.io\"]\n"
                     "  disk = aws_instance.web.root_block_device[0].volume_id\n"
                     "}"},
    .kinds = KIND(REFERENCE),
    .expression = write_indexes,
};
