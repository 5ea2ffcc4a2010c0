/* Resolves the links, "." and ".." in a path. */
#include "os/path.h"

#include <limits.h>
#include <stdlib.h>

Str path_real(Arena *arena, Str path) {
    char real[PATH_MAX];
    if (!realpath(str_copy(arena, path).data, real)) {
        return (Str){0};
    }
    return str_copy(arena, str_of(real));
}
