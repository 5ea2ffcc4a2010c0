/* Turns the failures of the file system into messages. */
#include "workspace/disk/file_problem.h"

#include "base/limits.h"
#include "os/error.h"

Diagnostic file_problem(Str path, Str message, Str remedy) {
    return (Diagnostic){
        .level = LEVEL_ERROR, .rule = "io", .path = path, .message = message, .remedy = remedy};
}

Diagnostic file_failure(Arena *arena, Str path, const char *action, int error) {
    Str cause = error_text(arena, error);
    return file_problem(path, str_format(arena, "cannot %s: %s", action, cause.data), (Str){0});
}

Diagnostic file_too_large(Arena *arena, Str path) {
    Str message = str_format(arena, "this file is larger than the limit of %d MiB",
                             MOST_FILE_BYTES / (1024 * 1024));
    Diagnostic problem = file_problem(path, message, STR("Split it into smaller files."));
    problem.rule = "limit";
    return problem;
}
