/* Finds example values of a string expression, even where only a part of it is visible. */
#include "stages/to_1/backends.h"

#include "base/buffer.h"
#include "rewrite/questions.h"

/* Samples multiply along a template, and locals may form a cycle, so both are bounded. */
enum { MOST_SAMPLES = 32, MOST_STEPS = 500 };

typedef struct Sampler {
    Arena *arena;
    Str own_path;
    unsigned steps;
} Sampler;

static StrVector samples_of(Sampler *sampler, const Node *node);

static void add(const Sampler *sampler, StrVector *samples, Str text) {
    if (samples->count < MOST_SAMPLES) {
        VECTOR_PUSH(sampler->arena, *samples, text);
    }
}

static void add_all(Sampler *sampler, StrVector *samples, const Node *node) {
    StrVector more = samples_of(sampler, node);
    FOR_VECTOR (text, more) {
        add(sampler, samples, *text);
    }
}

/* Each way of putting `parts` and their siblings one after another. */
static StrVector joined_samples(Sampler *sampler, const Node *parts, Str separator) {
    StrVector starts = {0};
    add(sampler, &starts, STR(""));
    Str between = STR("");
    for (const Node *part = parts; part && sampler->steps < MOST_STEPS; part = part->next) {
        StrVector ends = samples_of(sampler, part);
        StrVector longer = {0};
        FOR_VECTOR (start, starts) {
            FOR_VECTOR (end, ends) {
                Buffer text = buffer_new(sampler->arena, start->size + between.size + end->size);
                buffer_add(&text, *start);
                buffer_add(&text, between);
                buffer_add(&text, *end);
                add(sampler, &longer, buffer_text(&text));
            }
        }
        starts = longer;
        between = separator;
    }
    return starts;
}

/* join("/", ["a", "b"]) gives "a/b", format("%s/b", x) UNSEEN "/b", and get_env() its default. */
static void add_call(Sampler *sampler, StrVector *samples, const Node *call) {
    const Node *second = node_child(call, 1);
    if (node_is_call(call, "join") && node_is(call->first, NODE_STRING) &&
        node_is(second, NODE_TUPLE)) {
        *samples = joined_samples(sampler, second->first, call->first->text);
    } else if (node_is_call(call, "format") && node_is(call->first, NODE_STRING)) {
        add(sampler, samples,
            str_replace(sampler->arena, call->first->text, STR("%s"), STR(UNSEEN)));
    } else if (node_is_call(call, "get_env") && second) {
        add_all(sampler, samples, second);
    } else if (node_is_call(call, "path_relative_to_include") && sampler->own_path.size) {
        add(sampler, samples, sampler->own_path);
    }
}

/* coalesce() passes over the "" that its arguments' defaults so often are. */
static StrVector samples_not_empty(Sampler *sampler, const Node *call) {
    StrVector samples = {0};
    FOR_CHILDREN (argument, call) {
        StrVector all = samples_of(sampler, argument);
        FOR_VECTOR (text, all) {
            if (text->size) {
                add(sampler, &samples, *text);
            }
        }
    }
    add(sampler, &samples, STR(UNSEEN));
    return samples;
}

/* var.key or local.key, with no steps after it. */
static bool names_whole_value(const Node *reference) {
    const Symbol *symbol = reference->symbol;
    return symbol && node_has_one_child(reference) &&
           (symbol->kind == SYMBOL_LOCAL || symbol->kind == SYMBOL_VARIABLE);
}

/* `type` is NULL in a file that analysis has not typed. */
static void add_visible_values(const Sampler *sampler, StrVector *samples, const Type *type) {
    if (!type) {
        return;
    }
    for (size_t i = 0; i < type_value_count(type); i++) {
        add(sampler, samples, type->values[i]);
    }
}

static StrVector samples_of(Sampler *sampler, const Node *node) {
    StrVector samples = {0};
    if (is_plain_text(node)) {
        add(sampler, &samples, node->text);
        return samples;
    }
    sampler->steps++;
    if (sampler->steps > MOST_STEPS) {
        add(sampler, &samples, STR(UNSEEN));
        return samples;
    }
    if (node->kind == NODE_TEMPLATE) {
        return joined_samples(sampler, node->first, STR(""));
    }
    if (node->kind == NODE_PAREN) {
        return samples_of(sampler, node->first);
    }
    if (node->kind == NODE_CONDITIONAL) {
        add_all(sampler, &samples, node->first->next);
        add_all(sampler, &samples, node_last(node));
        return samples;
    }
    if (node_is_call(node, "try") && node_is_call(node->first, "coalesce")) {
        return samples_not_empty(sampler, node->first);
    }
    if (node_is_call(node, "coalesce")) {
        return samples_not_empty(sampler, node);
    }
    if (node->kind == NODE_REFERENCE && names_whole_value(node)) {
        FOR_VECTOR (input, node->symbol->inputs) {
            add_all(sampler, &samples, expression_of(*input));
        }
        /* A local has no other values, but a variable may be given any. */
        if (node->symbol->kind == SYMBOL_LOCAL && samples.count) {
            return samples;
        }
    } else if (node->kind == NODE_CALL) {
        add_call(sampler, &samples, node);
    }
    add_visible_values(sampler, &samples, node->type);
    add(sampler, &samples, STR(UNSEEN));
    return samples;
}

StrVector sample_texts(Arena *arena, const Node *expression, Str own_path) {
    return samples_of(&(Sampler){arena, own_path, 0}, expression);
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
