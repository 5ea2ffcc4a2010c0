/* Suggests values and rules. */
#include "cli/suggest.h"

#include "base/spelling.h"
#include "report/explain.h"
#include "schema/version.h"

Str with_suggestion(Arena *arena, Str problem, Str meant) {
    if (!meant.size) {
        return problem;
    }
    return str_format(arena, "%.*s; did you mean '%.*s'?", STR_ARG(problem), STR_ARG(meant));
}

/* By its number, not its spelling: 0.13 is one key from 0.11, which would be a harmful guess. */
static Str release_meant_by(Str number) {
    /* People say "Terraform 12" for 0.12. */
    if (str_is(number, "11") || str_is(number, "12")) {
        return str_is(number, "11") ? STR("0.11") : STR("0.12");
    }
    Version version = version_of(number);
    if (version >= version_of(STR("0.13"))) {
        return STR("1");
    }
    return version >= version_of(STR("0.12")) ? STR("0.12") : STR("0.11");
}

Str intended_value(Str value, const char *choices) {
    Str number = str_without_start(value, STR("v"));
    if (!number.size || !is_digit(number.data[0])) {
        return intended_word(value, choices);
    }
    Str release = release_meant_by(number);
    return str_among(release, choices) ? release : STR("");
}

Str unknown_rule(Arena *arena, Str name) {
    Str problem = str_format(arena, "no rule is named '%.*s'", STR_ARG(name));
    Str meant = intended_word(name, explain_names(arena).data);
    if (!meant.size) {
        return str_format(arena, "%s; tfupgrade --explain lists them", problem.data);
    }
    return with_suggestion(arena, problem, meant);
}
