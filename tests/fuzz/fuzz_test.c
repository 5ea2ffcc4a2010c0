/* The fuzzers' properties, on what they once found and on seeded mutations of the golden inputs. */
#include "base/buffer.h"
#include "tests/fuzz/properties.h"
#include "tests/stages/golden_run.h"

#include <criterion/criterion.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_BYTES = 8192, MUTANTS = 8, LONGEST_PIECE = 24 };

static Str read_start(Arena *arena, const char *path) {
    FILE *file = fopen(path, "r");
    cr_assert_not_null(file, "%s", path);
    char *bytes = arena_alloc_raw(arena, MOST_BYTES);
    size_t size = fread(bytes, 1, MOST_BYTES, file);
    fclose(file);
    return (Str){bytes, size};
}

static size_t below(unsigned short state[3], size_t limit) {
    return (size_t)nrand48(state) % limit;
}

/* Cuts a piece out, or copies one to another place, or both. */
static Str mutated(Arena *arena, Str text, unsigned short state[3]) {
    size_t at = below(state, text.size + 1);
    size_t from = below(state, text.size + 1);
    Str rest = str_from(text, at);
    Str piece = str_from(text, from);
    size_t cut = below(state, 2) * below(state, LONGEST_PIECE);
    size_t copied = below(state, 2) * below(state, LONGEST_PIECE);
    Buffer out = buffer_new(arena, text.size);
    buffer_add(&out, str_slice(text, 0, at));
    buffer_add(&out, str_slice(piece, 0, copied < piece.size ? copied : piece.size));
    buffer_add(&out, str_from(rest, cut < rest.size ? cut : rest.size));
    return buffer_text(&out);
}

/* Each file's mutants depend on its own text alone, so a new file disturbs no other. */
static void check_files(Property *property, const char *pattern, int mutants) {
    glob_t files;
    cr_assert_eq(glob(pattern, 0, NULL, &files), 0, "nothing matches %s", pattern);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Arena arena = {0};
        Str text = read_start(&arena, files.gl_pathv[i]);
        unsigned short state[3] = {1, 2, (unsigned short)text.size};
        for (int round = 0; round <= mutants; round++) {
            Str input = round ? mutated(&arena, text, state) : text;
            Str fault = property(&arena, input);
            cr_expect_eq(fault.size, 0, "%s, mutant %d:\n%.*s\n%.*s", files.gl_pathv[i], round,
                         STR_ARG(input), STR_ARG(fault));
        }
        arena_free(&arena);
    }
    globfree(&files);
}

#define FINDINGS SOURCE_DIR "/tests/fuzz/findings/"

Test(fuzz, past_findings_stay_fixed) {
    check_files(check_hcl1_input, FINDINGS "hcl1/*", 0);
    check_files(check_hil_input, FINDINGS "hil/*", 0);
    check_files(check_hcl2_input, FINDINGS "hcl2/*", 0);
    check_files(check_pipeline_input, FINDINGS "pipeline/*", 0);
    check_files(check_state_input, FINDINGS "state/*", 0);
}

Test(fuzz, mutants_of_0_11_files) {
    check_files(check_pipeline_input, GOLDEN_GROUPS "/*/in/main.tf", MUTANTS);
    check_files(check_pipeline_input, GOLDEN_SUBGROUPS "/*/in/main.tf", MUTANTS);
}

Test(fuzz, mutants_of_upgraded_files) {
    check_files(check_hcl2_input, GOLDEN_GROUPS "/*/out/main.tf", MUTANTS);
    check_files(check_hcl2_input, GOLDEN_SUBGROUPS "/*/out/main.tf", MUTANTS);
}

Test(fuzz, mutants_of_states) {
    check_files(check_state_input, GOLDEN_SUBGROUPS "/*/in/*.tfstate", MUTANTS * MUTANTS);
    check_files(check_state_input, GOLDEN_GROUPS "/*/in/*.tfstate", MUTANTS * MUTANTS);
}

Test(fuzz, mutants_of_remote_sources) {
    check_files(check_remote_input, FINDINGS "remote/*", MUTANTS * MUTANTS);
}
