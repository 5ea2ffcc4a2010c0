/* Several modules in one text, so that a fuzzer can mutate them together. A line "--- child/a.tf"
 * starts a file, and what precedes the first such line is main.tf. */
#ifndef TESTS_FUZZ_BUNDLE_H
#define TESTS_FUZZ_BUNDLE_H

#include "workspace/outcome.h"

InputGroup bundle_read(Arena *arena, Str text);
/* The group as the next run would find it. */
InputGroup bundle_after(Arena *arena, const InputGroup *group, const ModuleOutcome *outcomes);

#endif
