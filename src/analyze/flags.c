/* Picks the variables that keep their bools, and recognises the code that reads them. */
#include "analyze/flags.h"

#include "analyze/parts.h"
#include "analyze/values.h"

static bool shows_only_flags(const Type *type) {
    for (size_t i = 0; i < type_value_count(type); i++) {
        Str value = type->values[i];
        if (value.size && !is_bool_text(value)) {
            return false;
        }
    }
    return true;
}

/* Any variable could be given a bool. This picks those that are meant for one. */
static bool looks_like_flag(const Type *type, const Use *use) {
    if (type_has(type, IS_BARE_BOOL) || use_has(use, USE_BESIDE_BARE_BOOL)) {
        return true;
    }
    if (!shows_only_flags(type)) {
        return false;
    }
    /* var.enabled == 1 */
    if (use_has(use, USE_COMPARED_TO_DIGIT) && !use_has(use, USE_NUMBER)) {
        return true;
    }
    /* Whoever writes default = "true" or == "true" asks for quoted words. */
    bool takes_words = type_has(type, IS_BOOL_WORD) || use_has(use, USE_COMPARED_TO_WORD);
    return use_has(use, USE_BOOL) && !takes_words;
}

bool flag_reaches(Arena *arena, const Type *type, const Use *use, unsigned uses) {
    if (!(use_flatten(use) & uses)) {
        return false;
    }
    return any_scalar(arena, type, use, looks_like_flag, uses);
}

/* variable "enable_logs" {} is meant for a bool, even if it only goes into a text. */
static bool is_named_as_flag(const Symbol *variable) {
    const Type *type = variable->type;
    bool takes_words = type_has(type, IS_BOOL_WORD) || use_has(variable->use, USE_COMPARED_TO_WORD);
    if (type->shape != SHAPE_SCALAR || takes_words || !shows_only_flags(type)) {
        return false;
    }
    return str_contains(variable->name, "enable") || str_contains(variable->name, "disable");
}

bool must_keep_bools(const Symbol *variable) {
    Arena *arena = arena_of(variable->unit->module);
    const Type *type = variable->type;
    if (variable->moved_default) {
        type = type_join(arena, type, variable->moved_default->type);
    }
    if (use_has(variable->use, USE_SPELLING) && is_named_as_flag(variable)) {
        return true;
    }
    return flag_reaches(arena, type, variable->use, USE_SPELLING);
}

bool merges_kept_bools(const Node *node) {
    if (!node_is_call(node, "merge") || node_has(node, FLAG_INTERPOLATED) ||
        !node_is(node_last(node), NODE_REFERENCE)) {
        return false;
    }
    const Symbol *variable = node_last(node)->symbol;
    return variable && variable->keeps_bools && variable->moved_default;
}

bool is_unquoted_bool(const Node *node) {
    return node->kind == NODE_BOOL || type_has(node->type, IS_BARE_BOOL);
}

bool tells_bools_apart(const Node *node) {
    /* contains([true, 1, "1"], var.x) */
    if (node_is_call(node, "contains") && node_is(node->first, NODE_TUPLE)) {
        const Node *choices = node->first;
        return node_is(choices->first, NODE_BOOL) && node_is(node_last(choices), NODE_STRING);
    }
    /* var.x == true ? "1" : ... */
    if (node->kind == NODE_CONDITIONAL) {
        const Node *test = node->first;
        return test->op == OP_EQUAL && node_is(node_last(test), NODE_BOOL) &&
               node_is(test->next, NODE_STRING) && str_among(test->next->text, "0 1");
    }
    return false;
}
