/* A converted state is no part of a transaction: it can be made again from the upgraded code. */
#include "write/converted_state.h"

#include "base/path.h"
#include "os/file.h"
#include "os/process.h"
#include "os/sync.h"
#include "workspace/disk/file_problem.h"

#include <errno.h>
#include <inttypes.h>

Str converted_state_path(Arena *arena, Str file) {
    Str name = str_without_end(str_without_end(file, STR(".json")), STR(".tfstate"));
    return str_format(arena, "%.*s.upgraded.tfstate", STR_ARG(name));
}

static int write_whole(Arena *arena, Str path, Str text) {
    /* The usual pattern for git to ignore, *.tfstate.*, covers it. */
    Str partial = str_format(arena, "%s.%" PRIx64, path.data, process_unique_number());
    int error = file_create_private(partial, text);
    if (error) {
        return error;
    }
    Str folder = str_copy(arena, path_parent(path));
    error = sync_to_disk(arena, (StrVector){&partial, 1, 1}, (StrVector){&folder, 1, 1});
    if (!error) {
        error = file_rename(partial, path);
    }
    if (error) {
        file_remove(partial);
    }
    return error;
}

bool converted_state_save(Arena *arena, Str path, Str text, Diagnostic *problem) {
    Str existing = {0};
    int error = file_read(arena, path, text.size, &existing);
    if (error == ENOENT) {
        error = write_whole(arena, path, text);
        if (error) {
            *problem = file_failure(arena, path, "write the converted state", error);
        }
        return !error;
    }
    if (!error && str_equal(existing, text)) {
        return true;
    }
    *problem = file_problem(path, STR("the state is not converted, since this file is in the way"),
                            STR("Move it away or delete it, and run tfupgrade again."));
    problem->rule = "state-conversion";
    return false;
}
