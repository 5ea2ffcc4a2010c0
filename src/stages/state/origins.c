/* Walks back from an argument, through the calls that lead to its site. */
#include "stages/state/origins.h"

#include "analyze/reference.h"
#include "analyze/symbols.h"
#include "rewrite/questions.h"
#include "syntax/tree/walk.h"

/* Past these an expression counts as its own origin, about which nothing is known. */
enum { DEEPEST = 64, MOST_STEPS = 1000 };

typedef struct Search {
    Conversion *conversion;
    Origins found;
    bool is_scalar;
    bool seeks_blanks;
    size_t steps;
    size_t depth;
} Search;

static void follow(Search *search, const Site *site, const Node *node);

static void add_origin(Search *search, const Site *site, const Node *node) {
    VECTOR_PUSH(search->conversion->scratch, search->found, (Origin){site, node});
}

static void follow_from(Search *search, const Site *site, const Node *first) {
    for (const Node *node = first; node; node = node->next) {
        follow(search, site, element_value((Node *)node));
    }
}

/* A root's variable may be set from anywhere, so it is an origin too. */
static void follow_variable(Search *search, const Site *site, const Node *reference) {
    const Symbol *variable = reference->symbol;
    if (!site->call) {
        add_origin(search, site, reference);
        FOR_VECTOR (input, variable->inputs) {
            if (!symbol_is((*input)->owner, SYMBOL_CALL)) {
                follow(search, site, expression_of(*input));
            }
        }
        return;
    }
    const Node *given = object_find_text(item_value(site->call->node), variable->name);
    if (given) {
        follow(search, site->caller, item_value(given));
    } else {
        follow(search, site, block_value(variable->node, "default"));
    }
}

static bool follow_reference(Search *search, const Site *site, const Node *reference) {
    const Symbol *symbol = reference->symbol;
    if (!is_named_value(symbol) || (naming_step(reference)->next && !search->is_scalar)) {
        return false;
    }
    if (symbol->kind == SYMBOL_VARIABLE) {
        follow_variable(search, site, reference);
    } else if (symbol->kind == SYMBOL_LOCAL) {
        follow(search, site, item_value(symbol->node));
    } else {
        follow(search, site_called(search->conversion, site, reference->first->text),
               block_value(symbol->node, "value"));
    }
    return true;
}

static bool follow_call(Search *search, const Site *site, const Node *call) {
    bool gives_an_argument =
        is_call_among(call, "try tolist tomap tostring sensitive nonsensitive");
    bool gives_their_items = is_call_among(call, "concat coalescelist flatten merge");
    if (gives_an_argument || (search->is_scalar && gives_their_items)) {
        follow_from(search, site, call->first);
    } else if (is_call_with(call, "lookup", 3)) {
        follow(search, site, node_last(call));
        if (!search->is_scalar) {
            return false;
        }
        follow(search, site, call->first);
    } else if (search->is_scalar && is_call_among(call, "element lookup one")) {
        follow(search, site, call->first);
    } else if (is_call_with(call, "join", 2) && is_empty_string(call->first)) {
        /* join("", a.*.b) is how 0.11 read a resource whose count is 0 or 1. */
        follow(search, site, node_last(call));
    } else {
        return false;
    }
    return true;
}

/* In x != "" ? x : null, and the same with length(x), the null. Else NULL. */
static const Node *null_in_place_of_empty(const Node *conditional) {
    const Node *test = conditional->first;
    const Node *null = test->next->kind == NODE_NULL ? test->next : node_last(conditional);
    FOR_TREE (part, test) {
        if (null->kind == NODE_NULL && (is_empty_string(part) || node_is_call(part, "length"))) {
            return null;
        }
    }
    return NULL;
}

static bool follow_parts(Search *search, const Site *site, const Node *node) {
    if (node->kind == NODE_REFERENCE) {
        return follow_reference(search, site, node);
    }
    if (node->kind == NODE_CALL) {
        return follow_call(search, site, node);
    }
    if (node->kind == NODE_PAREN || node_lone_interpolation(node) ||
        (search->is_scalar && node->kind == NODE_ACCESS)) {
        follow(search, site, node->first);
    } else if (node->kind == NODE_CONDITIONAL && search->seeks_blanks &&
               null_in_place_of_empty(node)) {
        follow(search, site, null_in_place_of_empty(node));
    } else if (node->kind == NODE_CONDITIONAL) {
        follow_from(search, site, node->first->next);
    } else if (search->is_scalar && is_collection_literal(node)) {
        follow_from(search, site, node->first);
    } else {
        return false;
    }
    return true;
}

static void follow(Search *search, const Site *site, const Node *node) {
    if (!node) {
        return;
    }
    search->steps++;
    search->depth++;
    bool may_go_on = search->steps < MOST_STEPS && search->depth < DEEPEST;
    if (!may_go_on || !follow_parts(search, site, node)) {
        add_origin(search, site, node);
    }
    search->depth--;
}

Origins origins_of_text(Conversion *conversion, Origin start) {
    Search search = {.conversion = conversion, .is_scalar = true};
    follow(&search, start.site, start.node);
    return search.found;
}

Origins origins_of_blank(Conversion *conversion, Origin start, bool is_scalar) {
    Search search = {.conversion = conversion, .is_scalar = is_scalar, .seeks_blanks = true};
    follow(&search, start.site, start.node);
    return search.found;
}

/* Its own, or that of `dynamic "name" { content { ... } }`. */
static const Node *value_in(const Node *body, Str name) {
    FOR_CHILDREN (item, body) {
        if (str_equal(item_name(item), name)) {
            return item_value(item);
        }
        if (item_is(item, "dynamic") && str_equal(block_label(item, 0), name)) {
            return block_value(item, "content");
        }
    }
    return NULL;
}

const Node *argument_of(const Resource *resource, Str name) {
    const Node *value = value_in(item_value(resource->symbol->node), name);
    FOR_VECTOR (unit, resource->site->code->units) {
        if (!(*unit)->is_override) {
            continue;
        }
        FOR_CHILDREN (block, (*unit)->root) {
            if (symbol_of_block(block) == resource->symbol && value_in(item_value(block), name)) {
                value = value_in(item_value(block), name);
            }
        }
    }
    return value;
}
