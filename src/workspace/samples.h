/* Finds example values of a string expression, even where only a part of it is visible. */
#ifndef WORKSPACE_SAMPLES_H
#define WORKSPACE_SAMPLES_H

#include "base/vector.h"
#include "syntax/tree/node.h"

/* Stands in a sample for text that the tree does not show. */
#define UNSEEN "\x01"

typedef struct Sampler Sampler;

/* Adds what the caller knows of a reference, or of a call. Returns whether that is all that the
 * node can give. */
typedef bool SampleSource(Sampler *sampler, StrVector *samples, const Node *node);

struct Sampler {
    Arena *arena;
    SampleSource *add_known;
    const void *context; /* for add_known */
    unsigned steps;
    bool is_cut_short; /* there were too many samples to list */
};

/* "${var.env}/app" gives "prod/app" for a visible value, and UNSEEN "/app" for any other. */
StrVector samples_of(Sampler *sampler, const Node *node);

void add_sample(Sampler *sampler, StrVector *samples, Str text);
void add_samples_of(Sampler *sampler, StrVector *samples, const Node *node);

static inline bool is_wholly_seen(Str sample) {
    return !str_contains(sample, UNSEEN);
}

/* Whether the sample could stand for the text. */
bool sample_matches(Str sample, Str text);

#endif
