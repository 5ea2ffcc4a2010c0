/* Reads the files that a group's code names, as in file("${path.module}/init.sh"), once each. */
#include "base/limits.h"
#include "os/file.h"
#include "os/path.h"
#include "workspace/input.h"

#include <errno.h>

typedef struct NamedFile {
    Str bytes;
    int error;
} NamedFile;

/* Resolving a path takes a system call for each of its parts, so only a link is resolved. */
static NamedFile *read_named_file(Arena *arena, Str path) {
    NamedFile *file = ARENA_NEW(arena, NamedFile);
    file->error = file_read(arena, path, MOST_FILE_BYTES, &file->bytes);
    if (file->error == ELOOP) {
        Str target = path_real(arena, path);
        if (target.size) {
            file->error = file_read(arena, target, MOST_FILE_BYTES, &file->bytes);
        }
    }
    return file;
}

bool read_beside(Arena *arena, const InputModule *module, Str way, Str *bytes) {
    NamedFiles *files = module->named_files;
    if (!files) {
        return false;
    }
    Str path = path_follow(arena, module->real, way);
    NamedFile *file = map_get(&files->by_path, path);
    if (!file) {
        file = read_named_file(files->arena, path);
        map_set(files->arena, &files->by_path, str_copy(files->arena, path), file);
    }
    if (file->error) {
        return false;
    }
    *bytes = file->bytes;
    return true;
}
