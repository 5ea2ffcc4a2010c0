/* Errors about a whole file or folder. */
#ifndef WORKSPACE_DISK_FILE_PROBLEM_H
#define WORKSPACE_DISK_FILE_PROBLEM_H

#include "syntax/diagnostic.h"

Diagnostic file_problem(Str path, Str message, Str remedy);
/* "cannot `action`: " and the cause. */
Diagnostic file_failure(Arena *arena, Str path, const char *action, int error);
Diagnostic file_too_large(Arena *arena, Str path);

#endif
