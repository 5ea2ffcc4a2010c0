#include "rules/rule.h"

#include "analyze/reference.h"
#include "base/buffer.h"

static bool applies_to_map(const Node *step) {
    const Type *type = step->type;
    return type->shape == SHAPE_MAP
               ? !type->schema && type->item->shape == SHAPE_SCALAR
               : type->shape == SHAPE_UNKNOWN &&
                     str_among(step->previous->text, "tags labels annotations");
}

static void join_key(Rewrite *rw, Node *step) {
    Buffer key = buffer_new(rw->arena, 0);
    buffer_add(&key, step->text);
    while (step->next && node_has(step->next, FLAG_DOTTED)) {
        buffer_format(&key, ".%.*s", STR_ARG(step->next->text));
        node_detach(step->next);
    }
    if (key.size > step->text.size || step->kind == NODE_INDEX) {
        step->kind = NODE_FIELD;
        step->first = NULL;
        node_set_text(step, buffer_text(&key));
        changed(rw);
    }
}

/* 0.12 reads the arguments of a block as attributes, and not by index. */
static void name_argument(Rewrite *rw, Node *step) {
    if (node_is(step, NODE_INDEX) && node_is(step->first, NODE_STRING) && step->type &&
        step->type->schema) {
        step->kind = NODE_FIELD;
        node_set_text(step, step->first->text);
        step->first = NULL;
        changed(rw);
    }
}

static void write_indexes(Rewrite *rw, Node *reference) {
    name_argument(rw, node_last(reference));
    const Node *attribute =
        is_resource_reference(reference) ? address_of(reference).attribute : NULL;
    for (Node *step = attribute ? attribute->next : NULL; step && node_has(step, FLAG_DOTTED);
         step = step->next) {
        if (step->type && applies_to_map(step)) {
            join_key(rw, step);
        } else if (step->kind == NODE_FIELD && step->type && step->type->shape == SHAPE_LIST &&
                   step->type->item->schema) {
            /* Older providers held some single blocks as maps. */
            Node *first = build(rw, step, "list[0]", NULL)->first;
            node_set(first, FLAG_DOTTED);
            first->type = step->type;
            step->type = step->type->item;
            node_insert_before(step, first);
            changed(rw);
        }
    }
}

const Rule RULE_ATTRIBUTE_KEYS = {
    .doc = {.name = "attribute-keys",
            .applies = TO_0_11,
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
