#include "rules/rule.h"

#include "analyze/reference.h"
#include "rules/convert.h"

static bool is_picked_from(const Node *node) {
    const Node *user = node->parent;
    return user->first == node && (node_is_call(user, "lookup") || node_is_call(user, "element"));
}

static bool reads_resource(const Node *node) {
    return node_is(node, NODE_REFERENCE) && is_resource_reference(node);
}

static void check_dotted_keys(Rewrite *rw, const Node *reference) {
    const Type *map =
        reference->type->shape == SHAPE_LIST ? reference->type->item : reference->type;
    for (size_t i = 0;
         map->shape == SHAPE_MAP && i < map->count && use_has(reference->use, AS_WHOLE); i++) {
        if (str_contains(map->fields[i].key, ".")) {
            tell(rw, LEVEL_TODO, reference, "Check what reads this map.",
                 "0.11 nested the key %s at each dot here, and 0.12 keeps it whole",
                 quoted(rw, map->fields[i].key));
            return;
        }
    }
}

static const Type *without_flags(Arena *arena, const Type *type) {
    Type plain = *type;
    plain.traits &= ~(unsigned)IS_RESOURCE_FLAG;
    plain.item = type->item ? without_flags(arena, type->item) : NULL;
    plain.count = type->shape == SHAPE_MAP ? 0 : plain.count;
    plain.traits |= type->shape == SHAPE_MAP ? IS_OPEN : 0U;
    return type_new(arena, plain);
}

static bool flag_is_text(Arena *arena, const Type *type, const Use *use) {
    if (!type_has(type, IS_RESOURCE_FLAG) || !type->item) {
        return type_has(type, IS_RESOURCE_FLAG) && use_has(use, USE_TEXT | USE_NUMBER);
    }
    for (size_t i = 0; type->shape == SHAPE_MAP && i < type->count; i++) {
        if (flag_is_text(arena, type->fields[i].type,
                         use_of_key(arena, use, type->fields[i].key))) {
            return true;
        }
    }
    return (type->shape != SHAPE_MAP || !type->count || type_has(type, IS_OPEN)) &&
           flag_is_text(arena, type->item, use_of_item(arena, use));
}

static void convert_words(Rewrite *rw, Node *node) {
    const Node *reference =
        node->kind == NODE_CALL && node->first && is_picked_from(node->first) ? node->first : node;
    if (!reads_resource(reference)) {
        return;
    }
    if (node == reference) {
        check_dotted_keys(rw, node);
    }
    /* What an external program prints is unseen, but testing it shows that it may be a flag. */
    if (str_is(reference->first->text, "external") && node->type->shape == SHAPE_SCALAR &&
        (use_has(node->use, USE_COMPARED | USE_COMPARED_TO_WORD) ||
         (use_has(node->use, USE_NUMBER) && item_is(rw->value->node, "count") &&
          node_lone_interpolation(node->parent)))) {
        node->type = type_with(rw->arena, node->type, IS_RESOURCE_FLAG, 0);
    }
    if (!type_has(node->type, IS_RESOURCE_FLAG) || (node == reference && is_picked_from(node))) {
        return;
    }
    /* A dotted path to a scalar reads the stored text itself. */
    const Node *last = node_last(reference);
    const Node *holder = node_has(last, FLAG_DOTTED) ? last : last->previous;
    bool read_whole =
        holder == address_of(reference).attribute || (holder->type && holder->type->schema);
    if (read_whole && flag_is_text(rw->arena, node->type, node->use)) {
        bool only_words = node->type->shape == SHAPE_SCALAR && !type_has(node->type, IS_NOT_A_FLAG);
        bool repeats = !only_words && node->type->shape == SHAPE_SCALAR;
        node =
            map_scalars(rw, node,
                        only_words ? "@ ? \"1\" : \"0\""
                        : repeats ? "replace(replace(@, \"/^true$/\", \"1\"), \"/^false$/\", \"0\")"
                                  : "lookup({ \"true\" = \"1\", \"false\" = \"0\" }, @, @)");
    }
    node->type = without_flags(rw->arena, node->type);
}

const Rule RULE_RESOURCE_MAP_BOOLS = {
    .doc =
        {.name = "resource-map-bools",
         .applies = TO_0_11,
         .summary = "Keeps the \"1\" and \"0\" that a resource's map or list gave",
         .reason =
             "Read whole, by index or through lookup, a resource's map or list has its \"true\" "
             "and \"false\" turned into \"1\" and \"0\" by 0.11, and its dotted keys nested. Bools "
             "that the tree shows are converted where their text matters; nested keys get a TODO.",
         .before = "locals {\n"
                   "  locked = \"${null_resource.policy.triggers[\"locked\"]}\"\n"
                   "}",
         .after = "locals {\n"
                  "  locked = null_resource.policy.triggers[\"locked\"] ? \"1\" : \"0\"\n"
                  "}"},
    .kinds = KIND(REFERENCE) | KIND(CALL),
    .expression = convert_words,
};
