/* A pass's memory is given back when it ends, so what it found is copied out first. */
#include "driver/findings.h"

#include "stages/catalog.h"
#include "syntax/source.h"

static Diagnostic copy_diagnostic(Arena *arena, const Diagnostic *diagnostic) {
    Diagnostic copy = *diagnostic;
    copy.path = str_copy(arena, diagnostic->path);
    copy.excerpt = str_copy(arena, diagnostic->excerpt);
    copy.message = str_copy(arena, diagnostic->message);
    copy.remedy = str_copy(arena, diagnostic->remedy);
    copy.commands = (StrVector){0};
    FOR_VECTOR (command, diagnostic->commands) {
        VECTOR_PUSH(arena, copy.commands, str_copy(arena, *command));
    }
    return copy;
}

static Pin copy_pin(Arena *arena, const Pin *pin) {
    Pin copy = *pin;
    copy.name = str_copy(arena, pin->name);
    copy.version = str_copy(arena, pin->version);
    copy.needed = str_copy(arena, pin->needed);
    copy.path = str_copy(arena, pin->path);
    return copy;
}

void keep_findings(Arena *arena, ModuleOutcome *outcome, const ModuleOutcome *of_pass) {
    FOR_VECTOR (diagnostic, of_pass->diagnostics) {
        VECTOR_PUSH(arena, outcome->diagnostics, copy_diagnostic(arena, diagnostic));
    }
    FOR_VECTOR (pin, of_pass->pins) {
        VECTOR_PUSH(arena, outcome->pins, copy_pin(arena, pin));
    }
    FOR_VECTOR (root, of_pass->roots_without_state) {
        VECTOR_PUSH(arena, outcome->roots_without_state, str_copy(arena, *root));
    }
    FOR_VECTOR (goal, of_pass->provider_goals) {
        ProviderGoal copy = {str_copy(arena, goal->name), str_copy(arena, goal->release)};
        VECTOR_PUSH(arena, outcome->provider_goals, copy);
    }
    outcome->rollout.has_new_backend_settings |= of_pass->rollout.has_new_backend_settings;
    FOR_VECTOR (move, of_pass->provider_moves) {
        ProviderMove copy = {str_copy(arena, move->name), str_copy(arena, move->source)};
        VECTOR_PUSH(arena, outcome->provider_moves, copy);
    }
}

void keep_rule_counts(Arena *arena, ModuleOutcome *outcome, const uint32_t *of_pass) {
    RuleCounts earlier = outcome->rule_counts;
    size_t next_earlier = 0;
    outcome->rule_counts = (RuleCounts){0};
    for (size_t rule = 0; rule < rule_count(); rule++) {
        size_t count = of_pass[rule];
        if (next_earlier < earlier.count &&
            earlier.items[next_earlier].rule == rule_doc(rule)->name) {
            count += earlier.items[next_earlier].count;
            next_earlier++;
        }
        if (count) {
            VECTOR_PUSH(arena, outcome->rule_counts, (RuleCount){rule_doc(rule)->name, count});
        }
    }
}

static bool is_repeat(const Diagnostic *a, const Diagnostic *b) {
    return a->line == b->line && a->column == b->column && str_equal(a->path, b->path) &&
           str_equal(a->message, b->message);
}

void tidy_findings(ModuleOutcome *outcome) {
    /* Of a refused module only the errors matter, since nothing else was done. */
    bool is_refused = outcome->status == STATUS_REFUSED;
    if (is_refused) {
        outcome->pins.count = 0;
        outcome->provider_goals.count = 0;
    }
    Diagnostics *all = &outcome->diagnostics;
    diagnostics_sort(all);
    size_t kept = 0;
    FOR_VECTOR (diagnostic, *all) {
        bool is_void = is_refused && diagnostic->level != LEVEL_ERROR;
        bool was_said = kept && is_repeat(&all->items[kept - 1], diagnostic);
        if (!is_void && !was_said) {
            all->items[kept++] = *diagnostic;
        }
    }
    all->count = kept;
}
