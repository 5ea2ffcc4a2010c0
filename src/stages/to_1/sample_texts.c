/* Gives the sampler what analysis knows of variables and locals. */
#include "stages/to_1/backends.h"

#include "rewrite/questions.h"

/* var.key or local.key, with no steps after it. */
static bool names_whole_value(const Node *node) {
    const Symbol *symbol = symbol_read_by(node);
    return node_has_one_child(node) &&
           (symbol_is(symbol, SYMBOL_LOCAL) || symbol_is(symbol, SYMBOL_VARIABLE));
}

static bool add_analysed_values(Sampler *sampler, StrVector *samples, const Node *node) {
    const Str *own_path = sampler->context;
    if (names_whole_value(node)) {
        FOR_VECTOR (input, node->symbol->inputs) {
            add_samples_of(sampler, samples, expression_of(*input));
        }
        /* A local has no other values, but a variable may be given any. */
        if (node->symbol->kind == SYMBOL_LOCAL && samples->count) {
            return true;
        }
    } else if (node_is_call(node, "path_relative_to_include") && own_path->size) {
        add_sample(sampler, samples, *own_path);
    }
    /* A file that analysis has not seen has no types. */
    for (size_t i = 0; node->type && i < type_value_count(node->type); i++) {
        add_sample(sampler, samples, node->type->values[i]);
    }
    return false;
}

StrVector sample_texts(Arena *arena, const Node *expression, Str own_path) {
    Sampler sampler = {.arena = arena, .add_known = add_analysed_values, .context = &own_path};
    return samples_of(&sampler, expression);
}

Node *leading_text(Node *expression) {
    Node *start = expression;
    if (node_is(expression, NODE_TEMPLATE)) {
        start = expression->first;
    }
    if (!start || !is_plain_text(start)) {
        return NULL;
    }
    return start;
}
