/* Proves that one count is no larger than another, by their forms alone:
 *
 *   var.vpc && var.nat ? length(var.zones) : 0    is at most    var.vpc ? length(var.zones) : 0
 *
 * Each branch of the first is taken in turn, and its condition is assumed meanwhile. */
#include "stages/to_0_12/idioms/sizes.h"

#include "analyze/reference.h"
#include "analyze/values.h"
#include "rewrite/match.h"
#include "rewrite/questions.h"

/* Bounds the time and the depth of one proof. Past it, nothing is proved. */
enum { MOST_STEPS = 200 };

typedef struct Assumption {
    const Node *condition;
    bool holds;
    const struct Assumption *earlier;
} Assumption;

typedef struct Proof {
    unsigned steps;
    const Assumption *assumed;
    bool trusts_flags; /* a variable that is only shown as 0 or 1 is taken to stay so */
} Proof;

static bool may_go_on(Proof *proof) {
    proof->steps++;
    return proof->steps <= MOST_STEPS;
}

const Node *count_of(const Symbol *resource) {
    if (!is_resource_or_data(resource) || !resource->count ||
        has_override_file(resource->unit->module)) {
        return NULL;
    }
    return item_value(resource->count);
}

const Symbol *resource_listed_by(const Node *node) {
    const Symbol *resource = symbol_read_by(node);
    if (!count_of(resource) || !node->first) {
        return NULL;
    }
    Address address = address_of(node);
    bool is_full_splat =
        node_is(address.instance, NODE_SPLAT) && !node_has(address.instance, FLAG_DOTTED);
    return is_full_splat && address.attribute ? resource : NULL;
}

/* Looks through parentheses and locals, and takes length(web[*].id) for the count of web. */
static const Node *resolved(Proof *proof, const Node *node) {
    while (may_go_on(proof)) {
        node = node_unparenthesised(node);
        const Symbol *local = symbol_read_by(node);
        bool is_whole_local =
            symbol_is(local, SYMBOL_LOCAL) && node_has_one_child(node) && local->inputs.count == 1;
        if (is_whole_local) {
            node = item_value(local->node);
        } else if (is_call_with(node, "length", 1) && resource_listed_by(node->first)) {
            node = count_of(node->first->symbol);
        } else {
            break;
        }
    }
    return node;
}

static bool read_whole_number(const Node *node, int64_t *number) {
    return is_literal(node) && is_canonical_number(node->text) && read_int(node->text, number);
}

/* Conditions */

/* Whether `test` is `whole`, or one of the terms that && joins in it. */
static bool is_term_of(Proof *proof, const Node *test, const Node *whole) {
    whole = resolved(proof, whole);
    if (!may_go_on(proof)) {
        return false;
    }
    if (whole->op == OP_AND) {
        return is_term_of(proof, test, whole->first) || is_term_of(proof, test, node_last(whole));
    }
    return same_expression(test, whole);
}

static bool is_known_true(Proof *proof, const Node *test) {
    test = resolved(proof, test);
    if (test->op == OP_AND && may_go_on(proof)) {
        return is_known_true(proof, test->first) && is_known_true(proof, node_last(test));
    }
    for (const Assumption *each = proof->assumed; each; each = each->earlier) {
        if (each->holds && is_term_of(proof, test, each->condition)) {
            return true;
        }
    }
    return false;
}

static bool is_known_false(const Proof *proof, const Node *test) {
    for (const Assumption *each = proof->assumed; each; each = each->earlier) {
        if (!each->holds && same_expression(test, each->condition)) {
            return true;
        }
    }
    return false;
}

/* Counts */

/* What a count must not exceed: a number, or else the length of a list. */
typedef struct Limit {
    const Node *number;
    const Node *list;
} Limit;

static bool is_within(Proof *proof, const Node *count, Limit limit);

/* A map has as many keys and values as it has items. */
static const Node *collection_behind(Proof *proof, const Node *list) {
    list = resolved(proof, list);
    if (is_call_among(list, "keys values") && node_has_one_child(list)) {
        return resolved(proof, list->first);
    }
    return list;
}

static bool is_limit_itself(Proof *proof, const Node *count, Limit limit) {
    if (limit.number) {
        return same_expression(count, limit.number);
    }
    return is_call_with(count, "length", 1) &&
           same_expression(collection_behind(proof, count->first),
                           collection_behind(proof, limit.list));
}

static bool is_branch_within(Proof *proof, const Node *conditional, bool holds, Limit limit) {
    Assumption assumption = {conditional->first, holds, proof->assumed};
    proof->assumed = &assumption;
    bool fits = is_within(proof, holds ? conditional->first->next : node_last(conditional), limit);
    proof->assumed = assumption.earlier;
    return fits;
}

static bool is_within_branches(Proof *proof, const Node *count, const Node *conditional) {
    const Node *test = conditional->first;
    Limit if_true = {.number = test->next};
    Limit if_false = {.number = node_last(conditional)};
    if (is_known_true(proof, test)) {
        return is_within(proof, count, if_true);
    }
    if (is_known_false(proof, test)) {
        return is_within(proof, count, if_false);
    }
    return is_within(proof, count, if_true) && is_within(proof, count, if_false);
}

static bool is_within(Proof *proof, const Node *count, Limit limit) {
    count = resolved(proof, count);
    if (limit.number) {
        limit.number = resolved(proof, limit.number);
    }
    if (!may_go_on(proof)) {
        return false;
    }
    int64_t fixed = 0;
    bool is_fixed = read_whole_number(count, &fixed);
    if ((is_fixed && fixed == 0) || is_limit_itself(proof, count, limit)) {
        return true;
    }
    if (count->kind == NODE_CONDITIONAL) {
        return is_branch_within(proof, count, true, limit) &&
               is_branch_within(proof, count, false, limit);
    }
    if (node_is(limit.number, NODE_CONDITIONAL)) {
        return is_within_branches(proof, count, limit.number);
    }
    int64_t most = 0;
    return is_fixed && limit.number && read_whole_number(limit.number, &most) && fixed <= most;
}

bool is_long_enough(const Node *list, const Node *count) {
    const Symbol *listed = resource_listed_by(list);
    Limit limit = {.list = list};
    if (listed) {
        limit = (Limit){.number = count_of(listed)};
    }
    return is_within(&(Proof){0}, count, limit);
}

static bool is_shown_as_flag(const Node *count) {
    if (!symbol_is(symbol_read_by(count), SYMBOL_VARIABLE) || !count->type) {
        return false;
    }
    size_t shown = type_value_count(count->type);
    return shown > 0 && shown == visible_digit_count(count->type);
}

static bool is_zero_or_one(Proof *proof, const Node *count) {
    count = resolved(proof, count);
    if (!may_go_on(proof)) {
        return false;
    }
    if (count->kind == NODE_CONDITIONAL) {
        return is_zero_or_one(proof, count->first->next) && is_zero_or_one(proof, node_last(count));
    }
    bool is_idle_sum = count->op == OP_ADD && str_is(count->first->text, "0");
    bool is_opposite = count->op == OP_SUBTRACT && str_is(count->first->text, "1");
    if (count->op == OP_MULTIPLY || is_idle_sum || is_opposite) {
        return is_zero_or_one(proof, count->first) && is_zero_or_one(proof, node_last(count));
    }
    if (node_is_call(count, "signum")) {
        return node_is_call(count->first, "length");
    }
    if (is_literal(count)) {
        return str_among(count->text, "0 1");
    }
    return proof->trusts_flags && is_shown_as_flag(count);
}

bool has_one_instance_at_most(const Symbol *resource) {
    return is_zero_or_one(&(Proof){0}, count_of(resource));
}

bool can_read_first_alone(const Node *list) {
    const Symbol *resource = resource_listed_by(list);
    if (!resource) {
        return false;
    }
    /* The value is the same for any count, so the author's intent is enough here. */
    return resource->kind == SYMBOL_DATA ||
           is_zero_or_one(&(Proof){.trusts_flags = true}, count_of(resource));
}
