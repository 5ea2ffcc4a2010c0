/* Matches the globs of --exclude much as git matches those of .gitignore. */
#include "workspace/disk/exclude.h"

#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>

void excludes_add(Arena *arena, StrVector *excludes, Str glob) {
    glob = str_without_end(str_without_end(glob, STR("/**")), STR("/"));
    if (str_starts(glob, STR("**/"))) {
        glob = str_from(glob, STR("**/").size);
    }
    VECTOR_PUSH(arena, *excludes, str_copy(arena, glob));
    if (str_contains(glob, "/**/")) { /* which also stands for no folder at all */
        VECTOR_PUSH(arena, *excludes, str_replace(arena, glob, STR("/**/"), STR("/")));
    }
}

/* Whether it matches the path, or a folder that the path starts with. */
static bool matches_start(Str glob, Str path) {
    char text[PATH_MAX];
    snprintf(text, sizeof text, "%.*s", STR_ARG(path));
    int flags = FNM_LEADING_DIR;
    /* Only a double star may match a slash. */
    if (!str_contains(glob, "**")) {
        flags |= FNM_PATHNAME;
    }
    return path.size && fnmatch(glob.data, text, flags) == 0;
}

static bool matches(Str glob, Str whole, Str tail) {
    if (str_starts(glob, STR("./"))) {
        return matches_start(str_from(glob, STR("./").size), whole);
    }
    bool both_absolute_or_neither = str_starts(glob, STR("/")) == str_starts(whole, STR("/"));
    if (str_contains(glob, "/") && both_absolute_or_neither && matches_start(glob, whole)) {
        return true;
    }
    for (; tail.size; str_cut(&tail, '/')) {
        if (matches_start(glob, tail)) {
            return true;
        }
    }
    return false;
}

bool excludes_match(StrVector excludes, Str whole, Str tail) {
    FOR_VECTOR (glob, excludes) {
        if (matches(*glob, whole, tail)) {
            return true;
        }
    }
    return false;
}
