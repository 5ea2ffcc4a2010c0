/* The comment that a module of JSON gets in its new versions.tf. */
#include "workspace/release/checksum.h"

#include "base/hash.h"

#include <inttypes.h>

Str checksum_comment(const Module *module) {
    Arena *arena = arena_of(module);
    /* A sum does not depend on the order of the files, and without CRs git cannot change it. */
    uint64_t sum = 0;
    FOR_VECTOR (file, module->input->files) {
        if (file_role(file->name) == FILE_CONFIGURATION && looks_like_json(file->bytes)) {
            sum += str_hash(str_replace(arena, file->bytes, STR("\r"), STR("")));
        }
    }
    return str_format(arena, "# tfupgrade: upgraded from JSON with the checksum %016" PRIx64 ".",
                      sum);
}
