/* Paths as text. A "real" path is absolute, with no link, "." or ".." in it, and so identifies a
 * file. Every result that takes an arena ends in NUL. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/str.h"

Str path_join(Arena *arena, Str folder, Str name);
Str path_name(Str path);
/* "/" is its own parent, and that of a bare name is ".". */
Str path_parent(Str path);
bool path_is_root(Str path);
/* Whether `path` is `folder` or lies below it. */
bool path_within(Str path, Str folder);
/* The rest of a path that is within `folder`; empty for the folder itself. */
Str path_below(Str path, Str folder);
/* The deepest folder that two real paths are both within. */
Str path_common(Str a, Str b);
/* The way from one real path to another. */
Str path_relative(Arena *arena, Str from, Str to);
/* Where `way` leads from a real folder, taking ".." by the letter as Terraform does. */
Str path_follow(Arena *arena, Str folder, Str way);
/* For qsort. Whatever is below a folder comes straight after it. */
int path_compare(Str a, Str b);

#endif
