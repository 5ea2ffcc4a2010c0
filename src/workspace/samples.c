/* Follows templates, conditionals and the functions that put texts together. */
#include "workspace/samples.h"

#include "base/buffer.h"

/* Samples multiply along a template, and locals may form a cycle, so both are bounded. */
enum { MOST_SAMPLES = 32, MOST_STEPS = 500 };

void add_sample(Sampler *sampler, StrVector *samples, Str text) {
    if (samples->count < MOST_SAMPLES) {
        VECTOR_PUSH(sampler->arena, *samples, text);
    } else {
        sampler->is_cut_short = true;
    }
}

void add_samples_of(Sampler *sampler, StrVector *samples, const Node *node) {
    StrVector more = samples_of(sampler, node);
    FOR_VECTOR (text, more) {
        add_sample(sampler, samples, *text);
    }
}

static StrVector one_sample(Sampler *sampler, Str text) {
    StrVector samples = {0};
    add_sample(sampler, &samples, text);
    return samples;
}

/* Each start, followed by `between` and each end. */
static StrVector extended(Sampler *sampler, StrVector starts, Str between, StrVector ends) {
    StrVector longer = {0};
    FOR_VECTOR (start, starts) {
        FOR_VECTOR (end, ends) {
            Buffer text = buffer_new(sampler->arena, start->size + between.size + end->size);
            buffer_add(&text, *start);
            buffer_add(&text, between);
            buffer_add(&text, *end);
            add_sample(sampler, &longer, buffer_text(&text));
        }
    }
    return longer;
}

/* Each way of putting `parts` and their siblings one after another. */
static StrVector joined_samples(Sampler *sampler, const Node *parts, Str separator) {
    StrVector samples = one_sample(sampler, STR(""));
    Str between = STR("");
    for (const Node *part = parts; part && sampler->steps <= MOST_STEPS; part = part->next) {
        samples = extended(sampler, samples, between, samples_of(sampler, part));
        between = separator;
    }
    return samples;
}

/* format("%s/app", var.env). Other verbs stay in the text as they are. */
static StrVector formatted_samples(Sampler *sampler, const Node *format) {
    const Str verb = STR("%s");
    StrVector samples = one_sample(sampler, STR(""));
    Str rest = format->text;
    for (const Node *value = format->next; value; value = value->next) {
        size_t at = str_find(rest, verb);
        if (at == STR_NOT_FOUND || sampler->steps > MOST_STEPS) {
            break;
        }
        samples = extended(sampler, samples, str_slice(rest, 0, at), samples_of(sampler, value));
        rest = str_from(rest, at + verb.size);
    }
    return extended(sampler, samples, rest, one_sample(sampler, STR("")));
}

/* coalesce() passes over the "" that its arguments' defaults so often are. */
static StrVector samples_not_empty(Sampler *sampler, const Node *call) {
    StrVector samples = {0};
    FOR_CHILDREN (argument, call) {
        StrVector all = samples_of(sampler, argument);
        FOR_VECTOR (text, all) {
            if (text->size) {
                add_sample(sampler, &samples, *text);
            }
        }
    }
    if (!samples.count) {
        add_sample(sampler, &samples, STR(UNSEEN));
    }
    return samples;
}

static StrVector samples_from_source(Sampler *sampler, const Node *node) {
    StrVector samples = {0};
    /* Terragrunt's get_env("STAGE", "dev") */
    if (node_is_call(node, "get_env") && node_child(node, 1)) {
        add_samples_of(sampler, &samples, node_child(node, 1));
    }
    if (!sampler->add_known(sampler, &samples, node)) {
        add_sample(sampler, &samples, STR(UNSEEN));
    }
    return samples;
}

static StrVector samples_of_call(Sampler *sampler, const Node *call) {
    const Node *first = call->first;
    if (node_is_call(call, "try") && node_is_call(first, "coalesce")) {
        return samples_not_empty(sampler, first);
    }
    if (node_is_call(call, "coalesce")) {
        return samples_not_empty(sampler, call);
    }
    if (node_is_call(call, "format") && node_is(first, NODE_STRING)) {
        return formatted_samples(sampler, first);
    }
    if (node_is_call(call, "join") && node_is(first, NODE_STRING) &&
        node_is(first->next, NODE_TUPLE)) {
        return joined_samples(sampler, first->next->first, first->text);
    }
    return samples_from_source(sampler, call);
}

StrVector samples_of(Sampler *sampler, const Node *node) {
    if (is_plain_text(node)) {
        return one_sample(sampler, node->text);
    }
    sampler->steps++;
    if (sampler->steps > MOST_STEPS) {
        sampler->is_cut_short = true;
        return one_sample(sampler, STR(UNSEEN));
    }
    StrVector branches = {0};
    switch (node->kind) {
    case NODE_TEMPLATE:
        return joined_samples(sampler, node->first, STR(""));
    case NODE_PAREN:
        return samples_of(sampler, node->first);
    case NODE_CONDITIONAL:
        add_samples_of(sampler, &branches, node->first->next);
        add_samples_of(sampler, &branches, node_last(node));
        return branches;
    case NODE_CALL:
        return samples_of_call(sampler, node);
    default:
        return samples_from_source(sampler, node);
    }
}

bool sample_matches(Str sample, Str text) {
    if (is_wholly_seen(sample)) {
        return str_equal(sample, text);
    }
    Str start = str_cut(&sample, UNSEEN[0]);
    if (!str_starts(text, start)) {
        return false;
    }
    text = str_from(text, start.size);
    /* The pieces in the middle may stand anywhere, in their order. */
    while (!is_wholly_seen(sample)) {
        Str piece = str_cut(&sample, UNSEEN[0]);
        size_t at = piece.size ? str_find(text, piece) : 0;
        if (at == STR_NOT_FOUND) {
            return false;
        }
        text = str_from(text, at + piece.size);
    }
    return str_ends(text, sample);
}
