/* Copies each module's outcome out of its group's memory, and sums the outcomes up. */
#include "report/report.h"

#include "base/shell.h"

static Str copy(Arena *arena, Str text) {
    if (!text.size) {
        return (Str){0};
    }
    return str_copy(arena, text);
}

Str file_report_first_path(const FileReport *file) {
    return file->kind == CHANGE_RENAME ? file->old_path : file->path;
}

Diagnostic diagnostic_copy(Arena *arena, const Diagnostic *diagnostic) {
    Diagnostic kept = *diagnostic;
    kept.path = copy(arena, kept.path);
    kept.excerpt = copy(arena, kept.excerpt);
    kept.message = copy(arena, kept.message);
    kept.remedy = copy(arena, kept.remedy);
    kept.commands = (StrVector){0};
    FOR_VECTOR (command, diagnostic->commands) {
        VECTOR_PUSH(arena, kept.commands, copy(arena, *command));
    }
    return kept;
}

void module_report_add(Arena *arena, ModuleReport *module, const Diagnostic *diagnostic) {
    VECTOR_PUSH(arena, module->outcome.diagnostics, diagnostic_copy(arena, diagnostic));
}

static ProviderMoves copy_moves(Arena *arena, ProviderMoves moves) {
    ProviderMoves kept = {0};
    FOR_VECTOR (move, moves) {
        VECTOR_PUSH(arena, kept,
                    (ProviderMove){copy(arena, move->name), copy(arena, move->source)});
    }
    return kept;
}

void module_report_take(Arena *arena, ModuleReport *module, const ModuleOutcome *outcome) {
    ModuleOutcome *kept = &module->outcome;
    kept->status = outcome->status;
    FOR_VECTOR (diagnostic, outcome->diagnostics) {
        module_report_add(arena, module, diagnostic);
    }
    FOR_VECTOR (count, outcome->rule_counts) {
        VECTOR_PUSH(arena, kept->rule_counts, *count);
    }
    FOR_VECTOR (pin, outcome->pins) {
        VECTOR_PUSH(arena, kept->pins,
                    (Pin){pin->kind, copy(arena, pin->name), copy(arena, pin->version),
                          copy(arena, pin->needed), copy(arena, pin->path), pin->line});
    }
    FOR_VECTOR (state, outcome->states) {
        FOR_VECTOR (warning, state->warnings) {
            module_report_add(arena, module, warning);
        }
    }
    FOR_VECTOR (root, outcome->roots_without_state) {
        VECTOR_PUSH(arena, kept->roots_without_state, copy(arena, *root));
    }
    FOR_VECTOR (goal, outcome->provider_goals) {
        VECTOR_PUSH(arena, kept->provider_goals,
                    (ProviderGoal){copy(arena, goal->name), copy(arena, goal->release)});
    }
    kept->provider_moves = copy_moves(arena, outcome->provider_moves);
    kept->rollout = outcome->rollout;
    kept->rollout.provider_moves = copy_moves(arena, outcome->rollout.provider_moves);
}

void module_report_refuse(ModuleReport *module) {
    ModuleOutcome *outcome = &module->outcome;
    outcome->status = STATUS_REFUSED;
    module->files.count = 0;
    outcome->rule_counts.count = 0;
    outcome->provider_moves.count = 0;
    outcome->rollout = (Rollout){0};
    FOR_VECTOR (call, module->remote_calls) {
        if (call->status == REMOTE_VENDORED) {
            call->status = REMOTE_OUTDATED;
            call->copy = (Str){0};
        }
    }
    outcome->provider_goals.count = 0;
    size_t errors = 0;
    FOR_VECTOR (diagnostic, outcome->diagnostics) {
        if (diagnostic->level == LEVEL_ERROR) {
            outcome->diagnostics.items[errors++] = *diagnostic;
        }
    }
    outcome->diagnostics.count = errors;
}

Messages report_messages(Arena *arena, const Report *report) {
    Messages messages = {0};
    FOR_VECTOR (problem, report->problems) {
        VECTOR_PUSH(arena, messages, problem);
    }
    FOR_VECTOR (module, report->modules) {
        FOR_VECTOR (diagnostic, module->outcome.diagnostics) {
            VECTOR_PUSH(arena, messages, diagnostic);
        }
    }
    return messages;
}

Messages report_shown_messages(Arena *arena, const Report *report) {
    static const Level LEAST_SHOWN[] = {[VERBOSITY_QUIET] = LEVEL_TODO,
                                        [VERBOSITY_NORMAL] = LEVEL_WARNING,
                                        [VERBOSITY_VERBOSE] = LEVEL_NOTE};
    Messages all = report_messages(arena, report);
    Messages shown = {0};
    FOR_VECTOR (message, all) {
        if ((*message)->level >= LEAST_SHOWN[report->verbosity]) {
            VECTOR_PUSH(arena, shown, *message);
        }
    }
    return shown;
}

static void drop_warnings(Diagnostics *diagnostics, const char *rule) {
    size_t kept = 0;
    FOR_VECTOR (diagnostic, *diagnostics) {
        if (diagnostic->level != LEVEL_WARNING || strcmp(diagnostic->rule, rule) != 0) {
            diagnostics->items[kept++] = *diagnostic;
        }
    }
    diagnostics->count = kept;
}

void report_drop_warnings(Report *report, const char *rule) {
    drop_warnings(&report->problems, rule);
    FOR_VECTOR (module, report->modules) {
        drop_warnings(&module->outcome.diagnostics, rule);
    }
}

static void count_messages(Totals *totals, Diagnostics diagnostics) {
    FOR_VECTOR (diagnostic, diagnostics) {
        totals->messages[diagnostic->level]++;
    }
}

Totals report_totals(const Report *report) {
    Totals totals = {0};
    count_messages(&totals, report->problems);
    FOR_VECTOR (module, report->modules) {
        totals.modules[module->outcome.status]++;
        totals.files += module->files.count;
        count_messages(&totals, module->outcome.diagnostics);
    }
    return totals;
}

ExitStatus report_exit_status(const Report *report) {
    Totals totals = report_totals(report);
    if (totals.messages[LEVEL_ERROR] || totals.modules[STATUS_REFUSED]) {
        return EXIT_ERROR;
    }
    if (report->mode == MODE_CHECK && totals.files) {
        return EXIT_WOULD_CHANGE;
    }
    if (totals.messages[LEVEL_TODO]) {
        return EXIT_TODO;
    }
    return EXIT_DONE;
}

Str runner_command(Arena *arena, Runner runner, Str arguments) {
    const char *program = "terraform";
    if (runner == RUNNER_TERRAGRUNT) {
        /* It would run init first, which fails until the state has been changed. */
        bool is_on_state = str_starts(arguments, STR("state "));
        program = is_on_state ? "terragrunt run --no-auto-init --" : "terragrunt";
    }
    return str_format(arena, "%s %.*s", program, STR_ARG(arguments));
}

StrVector provider_move_commands(Arena *arena, Runner runner, ProviderMoves moves) {
    /* A state from before 0.13 knows the provider aws as "-/aws". Terragrunt passes no second "--"
     * on, so there the host keeps that from looking like an option. */
    const char *before_name = runner == RUNNER_TERRAGRUNT ? "registry.terraform.io/-/" : "-- -/";
    StrVector commands = {0};
    FOR_VECTOR (move, moves) {
        Str arguments = str_format(arena, "state replace-provider %s%.*s %.*s", before_name,
                                   STR_ARG(shell_quote(arena, move->name)),
                                   STR_ARG(shell_quote(arena, move->source)));
        VECTOR_PUSH(arena, commands, runner_command(arena, runner, arguments));
    }
    return commands;
}

const char *level_name(Level level) {
    static const char *const NAMES[] = {[LEVEL_NOTE] = "note",
                                        [LEVEL_WARNING] = "warning",
                                        [LEVEL_TODO] = "todo",
                                        [LEVEL_ERROR] = "error"};
    return NAMES[level];
}

const char *change_name(ChangeKind kind) {
    static const char *const NAMES[] = {[CHANGE_EDIT] = "edit",
                                        [CHANGE_CREATE] = "create",
                                        [CHANGE_RENAME] = "rename",
                                        [CHANGE_DELETE] = "delete"};
    return NAMES[kind];
}
