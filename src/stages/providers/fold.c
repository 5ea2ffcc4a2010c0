/* Folds operators, conditionals, steps and templates. fold_call.c has the functions. */
#include "stages/providers/fold.h"

#include "rewrite/questions.h"
#include "stages/providers/origins.h"

#include <stdlib.h>

Node *new_bool(Arena *arena, bool value, const Node *origin) {
    return node_new(arena, NODE_BOOL, value ? STR("true") : STR("false"), origin);
}

Node *new_null(Arena *arena, const Node *origin) {
    return node_new(arena, NODE_NULL, STR("null"), origin);
}

Node *lifted(Node *child) {
    node_detach(child);
    child->gap = 0;
    return child;
}

Truth truth_of(const Node *condition) {
    if (condition->kind == NODE_NULL) {
        return TRUTH_FALSE;
    }
    if (!is_literal(condition) || !str_among(condition->text, "true false 1 0")) {
        return TRUTH_UNKNOWN;
    }
    return str_among(condition->text, "true 1") ? TRUTH_TRUE : TRUTH_FALSE;
}

/* Operators */

static Node *negated(Arena *arena, Node *operand) {
    if (truth_of(operand) != TRUTH_UNKNOWN) {
        return new_bool(arena, truth_of(operand) == TRUTH_FALSE, operand);
    }
    if (operand->op == OP_NOT) {
        return lifted(operand->first);
    }
    if (op_is_equality(operand->op)) {
        operand->op = operand->op == OP_EQUAL ? OP_NOT_EQUAL : OP_EQUAL;
        node_clear(operand, FLAG_VERBATIM);
        return operand;
    }
    Node *negation = node_new(arena, NODE_UNARY, (Str){0}, operand);
    negation->op = OP_NOT;
    node_append(negation, operand);
    return negation;
}

/* `value != null`, or NULL if that cannot be said more plainly. */
static Node *presence_of(Arena *arena, Node *value) {
    if (value->kind == NODE_NULL || !may_be_null(value)) {
        return new_bool(arena, value->kind != NODE_NULL, value);
    }
    bool is_there_if = value->kind == NODE_CONDITIONAL && node_last(value)->kind == NODE_NULL &&
                       !may_be_null(value->first->next);
    return is_there_if ? lifted(value->first) : NULL;
}

/* Whether the two are the same, or NULL if that is not known. */
static Node *sameness_of(Arena *arena, Node *left, const Node *right) {
    if (right->kind == NODE_NULL) {
        Node *presence = presence_of(arena, left);
        return presence ? negated(arena, presence) : NULL;
    }
    if (is_literal(right) && (is_literal(left) || left->kind == NODE_NULL)) {
        return new_bool(arena, is_literal(left) && str_equal(left->text, right->text), left);
    }
    /* An id, or text with a fixed part, is never blank. */
    bool has_text = left->kind == NODE_TEMPLATE && !node_lone_interpolation(left);
    bool is_id = left->kind == NODE_REFERENCE && resource_attribute_of(left) &&
                 str_among(node_last(left)->text, "id arn");
    if (is_empty_string(right) && (has_text || is_id) && !may_be_blank(left)) {
        return new_bool(arena, false, left);
    }
    return NULL;
}

static Node *fold_equality(Arena *arena, Node *node) {
    Node *same = sameness_of(arena, node->first, node_last(node));
    if (!same) {
        return node;
    }
    return node->op == OP_EQUAL ? same : negated(arena, same);
}

/* true settles an "or", and false an "and". The other value leaves it to the other operand. */
static Node *fold_logic(Arena *arena, Node *node) {
    Truth settling = node->op == OP_OR ? TRUTH_TRUE : TRUTH_FALSE;
    Truth left = truth_of(node->first);
    Truth right = truth_of(node_last(node));
    if (left == settling || right == settling) {
        return new_bool(arena, settling == TRUTH_TRUE, node);
    }
    if (left != TRUTH_UNKNOWN) {
        return lifted(node_last(node));
    }
    return right != TRUTH_UNKNOWN ? lifted(node->first) : node;
}

static bool is_small_number(const Node *node) {
    enum { MOST_DIGITS = 9 };
    return is_literal(node) && str_all_digits(node->text) && node->text.size <= MOST_DIGITS;
}

static long small_number(Arena *arena, const Node *node) {
    return strtol(str_copy(arena, node->text).data, NULL, 10);
}

static Node *fold_binary(Arena *arena, Node *node) {
    if (op_is_equality(node->op)) {
        return fold_equality(arena, node);
    }
    if (op_is_logical(node->op)) {
        return fold_logic(arena, node);
    }
    Node *left = node->first;
    if (node->op == OP_SUBTRACT && is_small_number(left) && is_small_number(node_last(node))) {
        long difference = small_number(arena, left) - small_number(arena, node_last(node));
        return node_new(arena, NODE_NUMBER, str_format(arena, "%ld", difference), node);
    }
    if (node->op != OP_GREATER || !str_is(node_last(node)->text, "0")) {
        return node;
    }
    if (is_literal(left) && str_all_digits(left->text)) {
        return new_bool(arena, !str_is(left->text, "0"), node);
    }
    /* (var.enabled ? 1 : 0) > 0 */
    bool counts_a_flag = left->kind == NODE_CONDITIONAL && str_is(left->first->next->text, "1") &&
                         str_is(node_last(left)->text, "0");
    return counts_a_flag ? lifted(left->first) : node;
}

static Node *fold_conditional(Arena *arena, Node *node) {
    Node *chosen = node->first->next;
    Node *other = chosen->next;
    if (truth_of(node->first) != TRUTH_UNKNOWN) {
        return lifted(truth_of(node->first) == TRUTH_TRUE ? chosen : other);
    }
    if (chosen->kind == NODE_NULL && other->kind == NODE_NULL) {
        return lifted(chosen);
    }
    if (chosen->kind == NODE_BOOL && other->kind == NODE_BOOL &&
        truth_of(chosen) != truth_of(other)) {
        Node *condition = lifted(node->first);
        return truth_of(chosen) == TRUTH_TRUE ? condition : negated(arena, condition);
    }
    return node;
}

/* Steps */

/* The item that a step picks from [a, b] or { key = a }, or NULL. */
static Node *picked_item(const Node *value, const Node *step) {
    const Node *key = step->kind == NODE_INDEX ? step->first : step;
    if (value->kind == NODE_TUPLE && key->kind == NODE_NUMBER && str_is(key->text, "0")) {
        return value->first;
    }
    if (key->kind == NODE_FIELD || is_literal(key)) {
        return item_value(object_find_text(value, key->text));
    }
    return NULL;
}

Node *with_steps(Arena *arena, Node *value, Node *steps) {
    while (steps->first && picked_item(value, steps->first)) {
        value = lifted(picked_item(value, steps->first));
        node_detach(steps->first);
    }
    if (!steps->first || value->kind == NODE_NULL) {
        return value;
    }
    if (!takes_more_steps(value)) {
        Node *access = node_new(arena, NODE_ACCESS, (Str){0}, value);
        node_append(access, value);
        value = access;
    }
    node_append_children(value, steps);
    return value;
}

/* Templates */

static bool is_quoted_template(const Node *node) {
    if (node->kind != NODE_TEMPLATE || node_has(node, FLAG_HEREDOC)) {
        return false;
    }
    FOR_CHILDREN (part, node) {
        if (part->kind == NODE_DIRECTIVE || node_has(part, FLAG_STRIPS)) {
            return false;
        }
    }
    return true;
}

static void add_part(Arena *arena, Node *template, Node *part) {
    Node *last = node_last(template);
    if (is_quoted_template(part)) {
        while (part->first) {
            add_part(arena, template, lifted(part->first));
        }
    } else if (!is_literal(part) && part->kind != NODE_TEXT) {
        node_append(template, part);
    } else if (node_is(last, NODE_TEXT)) {
        last->text = str_format(arena, "%.*s%.*s", STR_ARG(last->text), STR_ARG(part->text));
    } else if (part->text.size) {
        node_append(template, node_new(arena, NODE_TEXT, part->text, template));
    }
}

Node *fold_template(Arena *arena, Node *template) {
    if (!is_quoted_template(template)) {
        return template;
    }
    Node *flat = node_new(arena, NODE_TEMPLATE, (Str){0}, template);
    add_part(arena, flat, template);
    FOR_CHILDREN (part, flat) {
        if (part->kind == NODE_NULL) {
            return lifted(part);
        }
    }
    Str text = STR("");
    if (!flat->first || (node_has_one_child(flat) && flat->first->kind == NODE_TEXT)) {
        text = flat->first ? flat->first->text : text;
        return node_new(arena, NODE_STRING, text, template);
    }
    return node_has_one_child(flat) ? lifted(flat->first) : flat;
}

/* In a formula, [block.zone] is an empty list if the zone is not set. */
static Node *fold_tuple(Node *tuple) {
    FOR_CHILDREN_SAFELY (item, tuple) {
        if (item->kind == NODE_NULL) {
            node_detach(item);
        }
    }
    return tuple;
}

Node *fold(Arena *arena, Node *node) {
    switch (node->kind) {
    case NODE_PAREN:
        return lifted(node->first);
    case NODE_UNARY:
        return node->op == OP_NOT ? negated(arena, lifted(node->first)) : node;
    case NODE_BINARY:
        return fold_binary(arena, node);
    case NODE_CONDITIONAL:
        return fold_conditional(arena, node);
    case NODE_ACCESS:
        return with_steps(arena, lifted(node->first), node);
    case NODE_TEMPLATE:
        return fold_template(arena, node);
    case NODE_TUPLE:
        return fold_tuple(node);
    case NODE_CALL:
        return node->first ? fold_call(arena, node) : node;
    default:
        return node;
    }
}
