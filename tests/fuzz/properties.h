/* What must hold for any bytes at all. libFuzzer and the seeded tests both check these. */
#ifndef TESTS_FUZZ_PROPERTIES_H
#define TESTS_FUZZ_PROPERTIES_H

#include "base/str.h"

/* Names the property that `input` breaks, then a colon and any detail. Empty if all hold. */
typedef Str Property(Arena *arena, Str input);

/* The input is a 0.11 file, in native or JSON syntax. */
Property check_hcl1_input;
/* The input is what stands between ${ and } in a 0.11 module. */
Property check_hil_input;
/* The input is a file of a module that is past 0.11. */
Property check_hcl2_input;
/* The input is a bundle of modules, which goes to 0.12 and to the newest providers. */
Property check_pipeline_input;
/* Likewise, but only to the newest providers, and it must be upgraded. */
Property check_providers_input;
/* The input is a state, which is evidence for some code, and is converted. */
Property check_state_input;
/* The input is a module's source, a modules.json, and each of the files in .git that are read. */
Property check_remote_input;

#endif
