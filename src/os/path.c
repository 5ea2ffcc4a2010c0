#include "os/path.h"

#include <limits.h>
#include <stdlib.h>

Str path_real(Arena *arena, Str path) {
    char real[PATH_MAX];
    return realpath(str_copy(arena, path).data, real) ? str_copy(arena, str_of(real)) : (Str){0};
}
