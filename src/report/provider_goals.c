/* The part of the summary that says which providers --to latest has raised, and which it has not.
 */
#include "base/map.h"
#include "report/sections.h"
#include "schema/facts.h"

typedef enum Kind { RAISED, RAISED_WITHOUT_PROOF, STAYING } Kind;

static bool is_of_kind(const ProviderGoal *goal, Kind kind) {
    if (kind == RAISED_WITHOUT_PROOF) {
        return goal->release.size &&
               str_is(fact_of(&FACTS_MIGRATED_PROVIDERS, goal->name), "unproven");
    }
    return (goal->release.size > 0) == (kind == RAISED);
}

/* "aws 6.46, tls 4.3" */
static Str providers_of_kind(Arena *arena, const Report *report, Kind kind) {
    Buffer names = buffer_new(arena, 0);
    Map seen = {0};
    FOR_VECTOR (module, report->modules) {
        FOR_VECTOR (goal, module->outcome.provider_goals) {
            if (!is_of_kind(goal, kind) || map_get(&seen, goal->name)) {
                continue;
            }
            map_set(arena, &seen, goal->name, &seen);
            buffer_format(&names, "%s%.*s", names.size ? ", " : "", STR_ARG(goal->name));
            if (kind == RAISED) {
                buffer_format(&names, " %.*s", STR_ARG(goal->release));
            }
        }
    }
    return buffer_text(&names);
}

static void add_providers(Page *page, Kind kind, const char *heading) {
    Str names = providers_of_kind(page->arena, page->report, kind);
    if (names.size) {
        page_heading(page, heading);
        page_paragraph(page, page_prose(page, names));
    }
}

void add_provider_goals(Page *page) {
    add_providers(page, RAISED, "Providers raised to their newest releases");
    Str unproven = providers_of_kind(page->arena, page->report, RAISED_WITHOUT_PROOF);
    if (unproven.size) {
        Str caveat =
            str_format(page->arena,
                       "For %s, an empty plan is not proven, as there is no mock to prove "
                       "it on. What is proven is that the newest release accepts such code "
                       "and converted states. Read the plan with care.",
                       unproven.data);
        page_paragraph(page, page_prose(page, caveat));
    }
    add_providers(page, STAYING, "Providers that stay as they are, for want of migrations");
}
