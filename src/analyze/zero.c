/* Evaluates counts with only two values, zero and not zero.
 *
 *   variable "enabled" { default = false }
 *   count = "${var.enabled ? 3 : 0}"        is always zero, unless a caller enables it
 */
#include "analyze/zero.h"

#include "analyze/records.h"
#include "analyze/reference.h"
#include "analyze/type.h"

/* What a value is seen to be. "Zero" is also false, "", [] and {}. */
typedef enum Seen { SEEN_ZERO = 1, SEEN_OTHER = 2, SEEN_BOTH = 3 } Seen;

/* Chains of locals and operators may be of any length. Past this depth nothing is known. */
enum { DEEPEST = 100 };

static Seen judge(const Node *node, unsigned depth);

static Seen seen_if(bool is_other) {
    return is_other ? SEEN_OTHER : SEEN_ZERO;
}

static Seen negated(Seen seen) {
    return seen == SEEN_BOTH ? SEEN_BOTH : seen_if(seen == SEEN_ZERO);
}

/* For && and *, which are zero if either side is. */
static Seen both_of(Seen a, Seen b) {
    if (a == SEEN_ZERO || b == SEEN_ZERO) {
        return SEEN_ZERO;
    }
    return a == SEEN_OTHER && b == SEEN_OTHER ? SEEN_OTHER : SEEN_BOTH;
}

/* For || and +, which are zero only if both sides are. */
static Seen either_of(Seen a, Seen b) {
    return negated(both_of(negated(a), negated(b)));
}

/* A variable's default counts only if it is run alone, or some caller leaves it out. */
static bool is_overridden_default(const Symbol *symbol, const Symbol *input) {
    size_t callers = symbol->unit->module->callers.count;
    bool is_default = symbol->kind == SYMBOL_VARIABLE && input->owner == symbol;
    bool every_caller_sets_it = callers && symbol->inputs.count > callers;
    return is_default && every_caller_sets_it;
}

static Seen judge_symbol(Symbol *symbol, unsigned depth) {
    if (symbol->zero_seen) {
        return (Seen)symbol->zero_seen;
    }
    /* One call of a module may feed another, which leads back here. */
    symbol->zero_seen = SEEN_BOTH;
    unsigned seen = 0;
    if (is_resource_or_data(symbol)) {
        seen = symbol->count ? judge(item_value(symbol->count), depth) : SEEN_OTHER;
    }
    FOR_VECTOR (input, symbol->inputs) {
        if (!is_overridden_default(symbol, *input)) {
            seen |= judge(expression_of(*input), depth);
        }
    }
    if (seen == SEEN_ZERO) {
        symbol->zero_seen = SEEN_ZERO;
    } else if (seen == SEEN_OTHER) {
        symbol->zero_seen = SEEN_OTHER;
    }
    return (Seen)symbol->zero_seen;
}

static Seen judge_reference(const Node *reference, unsigned depth) {
    Symbol *symbol = reference->symbol;
    if (is_resource_or_data(symbol)) {
        Address address = address_of(reference);
        bool is_count = address.attribute && str_is(address.attribute->text, "count");
        bool is_splat = node_is(address.instance, NODE_SPLAT) && reference->type->item;
        return is_count || is_splat ? judge_symbol(symbol, depth) : SEEN_BOTH;
    }
    bool reads_whole_value = is_named_value(symbol) && !naming_step(reference)->next;
    return reads_whole_value ? judge_symbol(symbol, depth) : SEEN_BOTH;
}

static Seen judge_call(const Node *call, unsigned depth) {
    const Node *first = call->first;
    if (str_among(call->text, "list map")) {
        return seen_if(first != NULL);
    }
    if (!first) {
        return SEEN_BOTH;
    }
    /* The length of "0" and of "false" is not zero. */
    if (str_is(call->text, "length") && !first->type->item) {
        bool is_blank = first->type->count == 1 && type_has(first->type, IS_BLANK);
        return is_blank ? judge(first, depth) : SEEN_BOTH;
    }
    if (str_among(call->text, "length keys values signum sort distinct")) {
        return judge(first, depth);
    }
    if (str_among(call->text, "concat merge coalescelist max")) {
        Seen seen = SEEN_ZERO;
        FOR_CHILDREN (argument, call) {
            seen = either_of(seen, judge(argument, depth));
        }
        return seen;
    }
    bool only_shrinks = str_among(call->text, "compact flatten");
    return only_shrinks ? both_of(SEEN_BOTH, judge(first, depth)) : SEEN_BOTH;
}

/* var.stage == "prod", for a variable whose values are all shown as literals. */
static Seen judge_equality(const Node *test, unsigned depth) {
    const Node *left = node_unparenthesised(test->first);
    const Type *right = node_last(test)->type;
    bool right_is_literal =
        !node_last(test)->first && type_value_count(right) == 1 && !type_has(right, IS_OPEN);
    if (!right_is_literal) {
        return SEEN_BOTH;
    }
    Str wanted = right->values[0];
    if (str_is(wanted, "0") && left->type->was == WAS_INT) {
        return negated(judge(left, depth));
    }
    /* A value that is seen to be both may be computed, and then is not among those listed. */
    if (!type_value_count(left->type) || judge(left, depth) == SEEN_BOTH ||
        left->type->count == MOST_VALUES) {
        return SEEN_BOTH;
    }
    unsigned seen = 0;
    for (size_t i = 0; i < left->type->count; i++) {
        seen |= seen_if(str_equal(left->type->values[i], wanted));
    }
    return (Seen)seen;
}

static Seen judge_operation(const Node *node, unsigned depth) {
    const Node *right = node_last(node);
    switch (node->op) {
    case OP_NOT:
        return negated(judge(right, depth));
    case OP_AND:
    case OP_MULTIPLY:
        return both_of(judge(node->first, depth), judge(right, depth));
    case OP_OR:
    case OP_ADD:
        return either_of(judge(node->first, depth), judge(right, depth));
    case OP_EQUAL:
        return judge_equality(node, depth);
    case OP_NOT_EQUAL:
        return negated(judge_equality(node, depth));
    case OP_GREATER:
        return str_is(right->text, "0") ? judge(node->first, depth) : SEEN_BOTH;
    case OP_SUBTRACT:
        /* 1 - var.enabled */
        if (str_is(node->first->text, "1") && type_has(right->type, IS_BARE_BOOL)) {
            return negated(judge(right, depth));
        }
        return SEEN_BOTH;
    default:
        return SEEN_BOTH;
    }
}

static Seen judge_conditional(const Node *node, unsigned depth) {
    Seen condition = judge(node->first, depth);
    unsigned seen = 0;
    if (condition & SEEN_OTHER) {
        seen |= judge(node->first->next, depth);
    }
    if (condition & SEEN_ZERO) {
        seen |= judge(node_last(node), depth);
    }
    return (Seen)seen;
}

/* Brackets splice the lists in them, so [var.names] is empty if var.names is. */
static Seen judge_tuple(const Node *tuple, unsigned depth) {
    Seen seen = SEEN_ZERO;
    FOR_CHILDREN (item, tuple) {
        Shape shape = item->type->shape;
        bool is_one = shape == SHAPE_SCALAR || shape == SHAPE_MAP;
        seen = either_of(seen, is_one ? SEEN_OTHER : judge(item, depth));
    }
    return seen;
}

static Seen judge(const Node *node, unsigned depth) {
    depth++;
    if (depth > DEEPEST || !node->type) {
        return SEEN_BOTH;
    }
    switch (node->kind) {
    case NODE_STRING:
    case NODE_NUMBER:
    case NODE_BOOL:
        return seen_if(node->text.size && !str_among(node->text, "0 false False FALSE"));
    case NODE_PAREN:
        return judge(node->first, depth);
    case NODE_TEMPLATE:
        return node_lone_interpolation(node) ? judge(node->first, depth) : SEEN_BOTH;
    case NODE_OBJECT:
        return seen_if(node->first != NULL);
    case NODE_TUPLE:
        return judge_tuple(node, depth);
    case NODE_REFERENCE:
        return judge_reference(node, depth);
    case NODE_CALL:
        return judge_call(node, depth);
    case NODE_UNARY:
    case NODE_BINARY:
        return judge_operation(node, depth);
    case NODE_CONDITIONAL:
        return judge_conditional(node, depth);
    default:
        return SEEN_BOTH;
    }
}

void judge_counts(Project *project) {
    FOR_VECTOR (module, project->modules) {
        FOR_VECTOR (entry, (*module)->symbols) {
            Symbol *symbol = *entry;
            if (is_resource_or_data(symbol) && symbol->unit->release == RELEASE_0_11) {
                judge_symbol(symbol, 0);
            }
        }
    }
}

bool count_may_be_zero(const Symbol *resource) {
    if (!resource->count || !resource->count->symbol->type) {
        return false;
    }
    const Type *count = resource->count->symbol->type;
    return type_has(count, IS_OPEN) || type_shows_value(count, "0");
}

bool count_is_always_zero(const Symbol *resource) {
    if (is_recorded(resource)) {
        return false;
    }
    return resource->zero_seen == SEEN_ZERO || (resource->count && is_fully_recorded(resource));
}

bool count_is_never_zero(const Symbol *resource) {
    return is_fully_recorded(resource) && !is_missing_from_a_state(resource);
}
