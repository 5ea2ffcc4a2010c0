/* Follows a value back through branches, locals, variables and picks to where it is written. */
#include "stages/providers/origins.h"

#include "analyze/reference.h"
#include "rewrite/match.h"
#include "rewrite/questions.h"

/* Bounds the time and the depth of one search, in a cycle too. */
enum { MOST_VISITS = 200 };

typedef struct Search {
    bool (*test)(struct Search *search, const Node *origin);
    Str text; /* what the test looks for */
    Arena *arena;
    StrVector texts;
    bool looks_inside; /* at the items of collections, and the arguments of any function */
    bool seeks_null;
    size_t visits;
} Search;

static bool any_origin(Search *search, const Node *node);

static bool any_from(Search *search, const Node *first) {
    for (const Node *node = first; node; node = node->next) {
        if (any_origin(search, node)) {
            return true;
        }
    }
    return false;
}

static bool any_given_to(Search *search, const Node *reference) {
    const Symbol *symbol = reference->symbol;
    if (!is_named_value(symbol) || (naming_step(reference)->next && !search->looks_inside)) {
        return false;
    }
    for (size_t i = 0; i < symbol->inputs.count; i++) {
        if (any_origin(search, expression_of(symbol->inputs.items[i]))) {
            return true;
        }
    }
    return false;
}

static bool any_argument(Search *search, const Node *call) {
    if (node_is_call(call, "try") || search->looks_inside) {
        return any_from(search, call->first);
    }
    return is_call_with(call, "lookup", 3) && any_origin(search, node_last(call));
}

/* In x != null ? x : 1, and in x == null ? 1 : x, the branch x is not null. */
static bool any_branch(Search *search, const Node *conditional) {
    const Node *test = node_unparenthesised(conditional->first);
    bool tests_for_null = op_is_equality(test->op) && node_last(test)->kind == NODE_NULL;
    const Node *if_set = test->op == OP_EQUAL ? node_last(conditional) : conditional->first->next;
    for (const Node *branch = conditional->first->next; branch; branch = branch->next) {
        bool is_guarded = search->seeks_null && tests_for_null && branch == if_set &&
                          same_expression(branch, test->first);
        if (!is_guarded && any_origin(search, branch)) {
            return true;
        }
    }
    return false;
}

static bool any_origin(Search *search, const Node *node) {
    if (++search->visits > MOST_VISITS) {
        return false;
    }
    if (search->test(search, node)) {
        return true;
    }
    switch (node->kind) {
    case NODE_PAREN:
        return any_origin(search, node->first);
    case NODE_CONDITIONAL:
        return any_branch(search, node);
    case NODE_REFERENCE:
        return any_given_to(search, node);
    case NODE_CALL:
        return any_argument(search, node);
    case NODE_TEMPLATE:
    case NODE_ATTRIBUTE:
        return search->looks_inside && node->first && any_origin(search, node_last(node));
    default:
        return search->looks_inside && any_from(search, node->first);
    }
}

/* each.value.size, or var.disk.size where the size is optional(number) */
static bool reads_object_from_outside(const Node *node) {
    const Symbol *symbol = symbol_read_by(node);
    if (!symbol_is(symbol, SYMBOL_BINDING) && !symbol_is(symbol, SYMBOL_VARIABLE)) {
        return false;
    }
    bool is_in_object = node->first && node->first->next && node_last(node)->kind == NODE_FIELD;
    return is_in_object && !symbol->unit->module->input->was_0_11;
}

static bool is_null(Search *search, const Node *origin) {
    (void)search;
    return origin->kind == NODE_NULL || node_is_call(origin, "one") ||
           reads_object_from_outside(origin);
}

bool may_be_null(const Node *value) {
    return any_origin(&(Search){.test = is_null, .seeks_null = true}, value);
}

/* join("", web[*].id) and element(concat(web[*].id, [""]), 0) are "" if there is no instance. */
static bool is_blank(Search *search, const Node *origin) {
    (void)search;
    bool joins_list = node_is_call(origin, "join") && is_empty_string(origin->first);
    bool is_shown_blank = origin->type && type_has(origin->type, IS_BLANK);
    bool is_empty_collection = is_collection_literal(origin) && !origin->first;
    return is_empty_string(origin) || is_empty_collection || joins_list || is_shown_blank;
}

bool may_be_blank(const Node *value) {
    return any_origin(&(Search){.test = is_blank}, value);
}

static bool is_sought_literal(Search *search, const Node *origin) {
    return is_literal(origin) && str_equal(origin->text, search->text);
}

bool may_be(const Node *value, Str literal) {
    return any_origin(&(Search){.test = is_sought_literal, .text = literal}, value);
}

static bool has_ending(Search *search, const Node *origin) {
    return is_plain_text(origin) && str_ends(origin->text, search->text);
}

bool may_end_with(const Node *value, Str ending) {
    return any_origin(&(Search){.test = has_ending, .text = ending, .looks_inside = true}, value);
}

static bool take_text(Search *search, const Node *origin) {
    if (origin->kind == NODE_STRING) {
        VECTOR_PUSH(search->arena, search->texts, origin->text);
    }
    return false;
}

StrVector shown_texts(Arena *arena, const Node *value) {
    Search search = {.test = take_text, .arena = arena, .looks_inside = true};
    any_origin(&search, value);
    return search.texts;
}
