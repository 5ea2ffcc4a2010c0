/* libFuzzer's entry point. PROPERTY names the function of properties.h to check.
 *
 * A crash ends the run, but a broken property does not, so that one run finds them all. The
 * shortest input for each is kept in the current folder as broken-HASH, beside broken-HASH.txt. */
#include "base/hash.h"
#include "base/map.h"
#include "properties.h"

#include <stdio.h>
#include <stdlib.h>

#ifndef PROPERTY
#define PROPERTY check_pipeline_input
#endif

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void save(Str name, Str contents) {
    FILE *file = fopen(name.data, "w");
    if (!file || fwrite(contents.data, 1, contents.size, file) != contents.size || fclose(file)) {
        perror(name.data);
        abort();
    }
}

static void keep_if_shortest(Arena *arena, Str fault, Str input) {
    static Arena lasting;
    static Map shortest;
    Str rest = fault;
    Str property = str_cut(&rest, ':');
    size_t *size = map_get(&shortest, property);
    if (!size) {
        size = ARENA_NEW(&lasting, size_t);
        *map_place(&lasting, &shortest, str_copy(&lasting, property)) = size;
    } else if (*size <= input.size) {
        return;
    }
    *size = input.size;
    Str name = str_format(arena, "broken-%08x", (unsigned)(str_hash(property) >> 32U));
    save(name, input);
    save(str_format(arena, "%s.txt", name.data), fault);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Str input = {(const char *)data, size};
    Str fault = PROPERTY(&arena, input);
    if (fault.size) {
        keep_if_shortest(&arena, fault, input);
    }
    arena_free(&arena);
    return 0;
}
