/* The questions about an expression that take more than a line to answer. */
#include "rewrite/questions.h"

#include "analyze/bind.h"
#include "analyze/reference.h"
#include "syntax/tree/walk.h"

enum { MOST_BRIEF_NODES = 24 };

Node *resource_attribute_of(const Node *reference) {
    if (!is_resource_reference(reference)) {
        return NULL;
    }
    return address_of(reference).attribute;
}

bool can_be_written_as_block(const Schema *argument) {
    return block_schema(argument) && !schema_has(argument, SCHEMA_NEVER_BLOCK);
}

bool has_override_file(const Module *module) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->is_override) {
            return true;
        }
    }
    return false;
}

bool takes_more_steps(const Node *node) {
    FOR_CHILDREN (step, node) {
        if (step->kind == NODE_SPLAT) {
            return false;
        }
    }
    return node->kind == NODE_REFERENCE || node->kind == NODE_ACCESS;
}

bool is_brief(const Node *node) {
    size_t count = 0;
    FOR_TREE (part, node) {
        count++;
        if (count > MOST_BRIEF_NODES || node_has(part, FLAG_HEREDOC)) {
            return false;
        }
    }
    return true;
}

bool is_condition(const Node *node) {
    while (node_is(node->parent, NODE_PAREN)) {
        node = node->parent;
    }
    const Node *user = node->parent;
    bool chooses_branch = user->kind == NODE_CONDITIONAL && user->first == node;
    return chooses_branch || op_is_logical(user->op);
}

static bool is_picked_from(const Node *node) {
    const Node *user = node->parent;
    return user->first == node && (user->kind == NODE_ACCESS || node_is_call(user, "lookup") ||
                                   node_is_call(user, "element"));
}

Node *outermost_pick(Node *node) {
    while (is_picked_from(node)) {
        node = node->parent;
    }
    return node;
}

bool mixes_bools_and_numbers(const Type *type) {
    bool may_be_either = (type->now & NOW_BOOL) && (type->now & NOW_NUMBER);
    return may_be_either && type_has(type, IS_BOOL_WORD | IS_BARE_BOOL);
}

bool has_one_scalar_type(const Type *type) {
    return type->now == NOW_STRING || type->now == NOW_NUMBER || type->now == NOW_BOOL;
}

size_t visible_digit_count(const Type *type) {
    size_t count = 0;
    if (type_shows_value(type, "0")) {
        count++;
    }
    if (type_shows_value(type, "1")) {
        count++;
    }
    return count;
}

bool count_shows_zero(const Symbol *resource) {
    const Type *count = resource->count->symbol->type;
    return count && type_shows_value(count, "0");
}
