/* What a mistyped command line may have meant. */
#ifndef CLI_SUGGEST_H
#define CLI_SUGGEST_H

#include "base/str.h"

/* `problem`, and after it "; did you mean 'x'?" unless `meant` is empty. */
Str with_suggestion(Arena *arena, Str problem, Str meant);
/* The one of the space-separated `choices` that an option's value stands for, or an empty one. */
Str intended_value(Str value, const char *choices);
/* The error for a name that no rule has. */
Str unknown_rule(Arena *arena, Str name);

#endif
