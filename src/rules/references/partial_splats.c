/* Splats over a key or a position that some instances may lack. */
#include "rules/rule.h"

#include "analyze/reference.h"
#include "ast/walk.h"
#include "rules/convert.h"

/* With one instance, a key that it lacks was an error in 0.11 too. */
static bool may_have_several(const Symbol *resource) {
    const Type *count = resource->count ? resource->count->symbol->type : NULL;
    if (!count) {
        return false;
    }
    size_t at_most_one = (size_t)type_shows_value(count, "0") + type_shows_value(count, "1");
    bool is_flag = type_has(count, IS_BARE_BOOL);
    return type_value_count(count) > at_most_one || (type_has(count, IS_OPEN) && !is_flag);
}

/* The instances share their blocks. They differ only in a map, or in a list that is computed. */
static bool may_be_absent(const Node *reference, const Node *step) {
    const Type *holder = step->type;
    if (!holder || holder->schema) {
        return false;
    }
    if (holder->shape == SHAPE_MAP) {
        const Field *field = type_field(holder, step->text);
        return !field || field->optional;
    }
    const Symbol *argument = argument_read_by(reference);
    return holder->shape == SHAPE_LIST && argument &&
           item_value(argument->node)->kind != NODE_TUPLE;
}

static bool may_skip(const Node *reference, const Node *attribute) {
    bool skips = false;
    for (const Node *step = attribute->next; step && node_has(step, FLAG_DOTTED);
         step = step->next) {
        /* can() would hide that a set has no positions, which is another rule's job. */
        if (step->type && type_has(step->type, IS_SET)) {
            return false;
        }
        skips |= may_be_absent(reference, step);
    }
    return skips;
}

/* An argument that is "" or {} for some instances is missing from their state, and null in 0.12. */
static bool may_be_unset(const Node *reference) {
    const Symbol *argument = argument_read_by(reference);
    if (!argument || !argument->type ||
        !str_equal(argument->name, address_of(reference).attribute->text)) {
        return false;
    }
    const Type *type = argument->type;
    if (!type_has(type, type->shape == SHAPE_MAP ? IS_EMPTY : IS_BLANK) ||
        type->shape == SHAPE_LIST) {
        return false;
    }
    FOR_TREE (node, argument->node) {
        if (reference_is(node, "count", "index")) {
            return true;
        }
    }
    return false;
}

static void skip_absent(Rewrite *rw, Node *reference) {
    if (!reference->symbol || !is_resource_reference(reference)) {
        return;
    }
    Address address = address_of(reference);
    if (!node_is(address.instance, NODE_SPLAT) || !address.attribute ||
        !may_have_several(reference->symbol)) {
        return;
    }
    const char *loop = NULL;
    if (may_skip(reference, address.attribute)) {
        loop = "[for item in _0 : _1 if can(_1)]";
    } else if (!address.attribute->next && may_be_unset(reference)) {
        loop = "[for item in _0 : _1 if _1 != null]";
    } else {
        return;
    }
    /* In web.*.tags.role[0] the index picks from the instances that are left. */
    Node *index = node_has(node_last(reference), FLAG_DOTTED) ? NULL : node_last(reference);
    if (index) {
        node_detach(index);
    }
    FOR_CHILDREN (step, reference) {
        if (step->kind == NODE_INDEX) {
            node_clear(step, FLAG_DOTTED);
        }
    }
    loop_over_splat(rw, reference, address.instance, loop);
    if (index) {
        rewrite_to(rw, reference->parent, "_0[_1]", PARTS(index->first));
    }
}

const Rule RULE_PARTIAL_SPLATS = {
    .doc = {.name = "partial-splats",
            .applies = TO_0_11,
            .summary = "Keeps a splat from failing on the instances that lack its key",
            .reason = "A 0.11 splat leaves out each instance that lacks the key or position after "
                      "it, and 0.12 fails. Unless the tree shows that every instance has it, the "
                      "splat becomes a for that skips the others.",
            .before = "resource \"aws_instance\" \"web\" {\n"
                      "  count = 3\n"
                      "  tags  = \"${var.tags[count.index]}\"\n"
                      "}\n"
                      "\n"
                      "locals {\n"
                      "  roles = \"${aws_instance.web.*.tags.role}\"\n"
                      "}",
            .after = "resource \"aws_instance\" \"web\" {\n"
                     "  count = 3\n"
                     "  tags  = var.tags[count.index]\n"
                     "}\n"
                     "\n"
                     "locals {\n"
                     "  roles = [for item in aws_instance.web : item.tags.role if "
                     "can(item.tags.role)]\n"
                     "}"},
    .kinds = KIND(REFERENCE),
    .expression = skip_absent,
};
