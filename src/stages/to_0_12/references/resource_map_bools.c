/* 0.11 rebuilt a resource's map or list from its flattened state whenever it was read whole, and on
 * the way turned "true" into "1". So triggers["locked"] was "1", while triggers.locked was "true".
 */
#include "rewrite/rule.h"

#include "analyze/evidence.h"
#include "analyze/parts.h"
#include "analyze/reference.h"
#include "rewrite/convert.h"
#include "rewrite/retype.h"
#include "syntax/tree/walk.h"

enum { USES_THAT_DIFFER = USE_TEXT | USE_NUMBER };

#define DIGITS_BY_WORD "{ \"true\" = \"1\", \"false\" = \"0\" }"

/* The key "a.b" came back as { a = { b = ... } }. */
static void check_dotted_keys(Rewrite *rw, const Node *reference) {
    const Type *map = reference->type;
    if (map->shape == SHAPE_LIST) {
        map = map->item;
    }
    if (map->shape != SHAPE_MAP || !use_has(reference->use, AS_WHOLE)) {
        return;
    }
    for (size_t i = 0; i < map->count; i++) {
        if (str_contains(map->fields[i].key, ".")) {
            tell(rw, LEVEL_TODO, reference, "Check what reads this map.",
                 "0.11 nested the key %s at each dot here, and 0.12 keeps it whole",
                 quoted(rw, map->fields[i].key));
            return;
        }
    }
    if (has_stored_dotted_key(rw->unit, reference)) {
        tell(rw, LEVEL_TODO, reference, "Check what reads this map.",
             "the state has a key with a dot in this map, which 0.11 nested and 0.12 keeps whole");
    }
}

/* A nested block's bool attribute surely holds one, and so does what the tree shows. */
static bool is_shown_flag(const Type *scalar, const Use *use) {
    (void)use;
    return type_has(scalar, IS_RESOURCE_FLAG) || scalar->now == NOW_BOOL;
}

/* Any string that the tree does not show may be "true". */
static bool is_unseen_text(const Type *scalar, const Use *use) {
    (void)use;
    return (scalar->now & NOW_STRING) && type_has(scalar, IS_OPEN) && type_has(scalar, IS_EMPTY) &&
           !type_value_count(scalar);
}

/* Converting them all would bury the code, so it is done where a change would cost a resource. */
static bool is_decisive_text(const Type *scalar, const Use *use) {
    bool counts = use_has(use, USE_NUMBER) && !use_has(use, USE_QUANTITY);
    bool decides =
        counts || use_has(use, USE_COMPARED | USE_COMPARED_TO_WORD | USE_STRING | USE_DECISIVE);
    return decides && is_unseen_text(scalar, use);
}

/* What the dotted part of the reference gives for one instance, before any index. */
static const Type *type_of_path(const Node *reference) {
    const Node *last = node_last(reference);
    const Type *type = reference->type;
    if (!node_has(last, FLAG_DOTTED)) {
        type = last->type;
    }
    if (!type) {
        return &TYPE_UNKNOWN;
    }
    if (node_is(address_of(reference).instance, NODE_SPLAT)) {
        return type_item(type);
    }
    return type;
}

/* Lists of strings are left out: they hold names and addresses. */
static bool reads_map(const Node *reference, const Node *read, const Type *path) {
    /* A remote state's output has no type, but what is done with it shows one. */
    if (type_has(path, IS_FOREIGN)) {
        bool has_string_index = node_is(node_last(reference)->first, NODE_STRING);
        return node_is_call(read, "lookup") || has_string_index || use_has(read->use, AS_MAP);
    }
    while (path->shape == SHAPE_LIST) {
        path = type_item(path);
    }
    return path->shape == SHAPE_MAP;
}

static bool is_spelled_as_flag(const Node *node) {
    return is_literal(node) && str_among(node->text, "0 1 true false");
}

/* An item of an unseen output is taken for a flag where the code looks for one: in
 * net.open[0] == 1, or in contains(net.open, "1"). */
static bool looks_for_flag(const Node *reference, const Node *read) {
    const Node *user = read->parent;
    if (is_call_among(user, "contains index") && user->first == read) {
        return read->next && is_spelled_as_flag(read->next);
    }
    bool picks_item = read != reference || !node_has(node_last(reference), FLAG_DOTTED);
    return picks_item && use_has(read->use, USE_COMPARED_TO_DIGIT | USE_COMPARED_TO_WORD);
}

/* Types follow a resource's arguments, and not what is inside its blocks. */
static bool block_shows_word(const Node *reference) {
    if (!reference->symbol) {
        return false;
    }
    const Node *body = item_value(reference->symbol->node);
    const Node *block = object_find_text(body, address_of(reference).attribute->text);
    if (!node_is(block, NODE_BLOCK)) {
        return false;
    }
    FOR_TREE (node, block) {
        bool is_text = node->type && (node->type->now & NOW_STRING);
        if (is_text && type_has(node->type, IS_BOOL_WORD)) {
            return true;
        }
    }
    return false;
}

/* jsonencode(concat(net.flags, ["a"])). An output that is encoded by itself is left to
 * json-strings.
 */
static bool is_encoded_with_others(const Node *read) {
    const Node *user = read->parent;
    if (!is_call_among(user, "concat coalescelist compact distinct slice sort")) {
        return false;
    }
    while (user && !node_is_call(user, "jsonencode")) {
        user = user->parent;
    }
    return user != NULL;
}

/* A remote state's list holds names or addresses too, so it stays plain except in JSON. */
static bool list_needs_digits(Rewrite *rw, const Node *read) {
    if (!use_has(read->use, AS_LIST) ||
        !any_scalar(rw->arena, read->type, read->use, is_decisive_text, USES_THAT_DIFFER)) {
        return false;
    }
    ask_for_states(rw->unit);
    return is_encoded_with_others(read);
}

/* A dotted path to a scalar reads the stored text itself, and needs nothing. */
static bool needs_digits(Rewrite *rw, const Node *reference, const Node *read) {
    const Type *path = type_of_path(reference);
    if (path->item &&
        any_scalar(rw->arena, read->type, read->use, is_shown_flag, USES_THAT_DIFFER)) {
        return true;
    }
    Shown words = stored_bool_words(rw->unit, reference, USES_THAT_DIFFER);
    if (words != SHOWN_NOTHING) {
        return words == SHOWN_PRESENT && path->item;
    }
    if (type_has(path, IS_FOREIGN) && looks_for_flag(reference, read)) {
        return true;
    }
    if (!reads_map(reference, read, path)) {
        return type_has(path, IS_FOREIGN) && list_needs_digits(rw, read);
    }
    if (any_scalar(rw->arena, read->type, read->use, is_unseen_text, USES_THAT_DIFFER)) {
        ask_for_states(rw->unit);
    }
    /* An external program prints its bools as text, so any of its results may be one. */
    bool is_program = str_is(reference->first->text, "external");
    const Use *use = read->use;
    if ((is_program && (use_flatten(use) & USE_STORED)) || block_shows_word(reference)) {
        use = use_with(rw->arena, use, USE_DECISIVE);
    }
    return any_scalar(rw->arena, read->type, use, is_decisive_text, USES_THAT_DIFFER);
}

/* The reference comes first. The value is converted once it is picked and otherwise rewritten. */
static void mark_read(Rewrite *rw, Node *reference) {
    if (!resource_attribute_of(reference)) {
        return;
    }
    check_dotted_keys(rw, reference);
    Node *read = outermost_pick(reference);
    /* A default of "true" stayed as it was, so the map is converted before it is looked in. */
    if (node_is_call(read, "lookup") && node_count(read) > 2) {
        read = read->first;
    }
    if (needs_digits(rw, reference, read)) {
        convert_later(rw, read, AS_RESOURCE_FLAGS);
    }
}

static void convert_read(Rewrite *rw, Node *read) {
    if (!take_mark(rw, read, AS_RESOURCE_FLAGS)) {
        return;
    }
    const Type *type = type_as_used(rw->arena, read->type, read->use);
    bool tells_types_apart = use_flatten(read->use) & (USE_STRING | USE_COMPARED);
    if (type->item && (type->now & NOW_NUMBER) && tells_types_apart) {
        map_scalars(rw, read, "lookup(" DIGITS_BY_WORD ", @, tostring(@))");
    } else if (type->item) {
        map_scalars(rw, read, "lookup(" DIGITS_BY_WORD ", @, @)");
    } else if (type_has(type, IS_NOT_A_FLAG)) {
        /* It may be any other text too, and this form mentions it only once. */
        map_scalars(rw, read, "replace(replace(@, \"/^true$/\", \"1\"), \"/^false$/\", \"0\")");
    } else {
        map_scalars(rw, read, "@ ? \"1\" : \"0\"");
    }
}

const Rule RULE_RESOURCE_MAP_BOOLS = {
    .doc =
        {.name = "resource-map-bools",
         .applies = FROM_0_11,
         .summary = "Keeps the \"1\" and \"0\" that a resource's map or list gave",
         .reason =
             "Read whole, by index or through lookup, a resource's map or list has its \"true\" "
             "and \"false\" turned into \"1\" and \"0\" by 0.11, and its dotted keys nested. Bools "
             "that the tree or the schema shows are converted where their text matters. So is "
             "unseen text, such as a data source's or a remote state's, where it decides a count, "
             "a comparison, JSON or a replacement, unless the state shows whether there is such a "
             "word. "
             "Nested keys get a TODO.",
         .before = "locals {\n"
                   "  locked = \"${null_resource.policy.triggers[\"locked\"]}\"\n"
                   "}",
         .after = "locals {\n"
                  "  locked = null_resource.policy.triggers[\"locked\"] ? \"1\" : \"0\"\n"
                  "}"},
    .kinds = KIND(REFERENCE),
    .expression = mark_read,
    .fit = convert_read,
};
