/* --format json. A change that could break a reader must raise FORMAT_VERSION. */
#include "report/formats.h"
#include "report/json_out.h"

enum { FORMAT_VERSION = 1 };

static void set(json_t *object, const char *key, json_t *value) {
    json_object_set_new_nocheck(object, key, value);
}

static void set_if_any(Arena *arena, json_t *object, const char *key, Str text) {
    if (text.size) {
        set(object, key, json_text(arena, text));
    }
}

static void append_texts(Arena *arena, json_t *array, StrVector texts) {
    FOR_VECTOR (text, texts) {
        json_array_append_new(array, json_text(arena, *text));
    }
}

static json_t *message_object(Arena *arena, const Diagnostic *message) {
    json_t *object = json_pack("{ss ss so}", "level", level_name(message->level), "rule",
                               message->rule, "path", json_text(arena, message->path));
    if (message->line) {
        set(object, "line", json_count(message->line));
        set(object, "column", json_count(message->column));
    }
    set(object, "message", json_text(arena, message->message));
    set_if_any(arena, object, "remedy", message->remedy);
    if (message->commands.count) {
        json_t *commands = json_array();
        append_texts(arena, commands, message->commands);
        set(object, "commands", commands);
    }
    return object;
}

static json_t *message_array(Arena *arena, Diagnostics messages) {
    json_t *array = json_array();
    FOR_VECTOR (message, messages) {
        json_array_append_new(array, message_object(arena, message));
    }
    return array;
}

static json_t *file_array(Arena *arena, const ModuleReport *module) {
    json_t *array = json_array();
    FOR_VECTOR (file, module->files) {
        json_t *object = json_pack("{so ss}", "path", json_text(arena, file->path), "change",
                                   change_name(file->kind));
        set_if_any(arena, object, "from", file->old_path);
        set_if_any(arena, object, "diff", file->diff);
        json_array_append_new(array, object);
    }
    return array;
}

static json_t *pin_array(Arena *arena, const ModuleOutcome *outcome) {
    json_t *array = json_array();
    FOR_VECTOR (pin, outcome->pins) {
        json_t *object = json_pack(
            "{ss so so so so}", "kind", pin->kind == PIN_MODULE ? "module" : "provider", "name",
            json_text(arena, pin->name), "version", json_text(arena, pin->version), "path",
            json_text(arena, pin->path), "line", json_count(pin->line));
        set_if_any(arena, object, "needed", pin->needed);
        json_array_append_new(array, object);
    }
    return array;
}

static void add_takeover(Arena *arena, json_t *module, const Takeover *takeover) {
    if (takeover->turn) {
        set(module, "turn", json_count(takeover->turn));
    }
    if (takeover->reads.count) {
        json_t *paths = json_array();
        append_texts(arena, paths, takeover->reads);
        set(module, "reads_state_of", paths);
    }
}

static json_t *remote_call_array(Arena *arena, const ModuleReport *module) {
    static const char *const STATUSES[] = {[REMOTE_UNSEEN] = "unseen",
                                           [REMOTE_CURRENT] = "current",
                                           [REMOTE_OUTDATED] = "outdated",
                                           [REMOTE_VENDORED] = "vendored"};
    json_t *array = json_array();
    FOR_VECTOR (call, module->remote_calls) {
        json_t *object =
            json_pack("{so so ss}", "name", json_text(arena, call->name), "source",
                      json_text(arena, call->source), "status", STATUSES[call->status]);
        set_if_any(arena, object, "copy", call->copy);
        json_array_append_new(array, object);
    }
    return array;
}

static void set_remote_calls(Arena *arena, json_t *object, const ModuleReport *module) {
    if (module->remote_calls.count) {
        json_t *commands = json_array();
        append_texts(arena, commands, module->download_commands);
        set(object, "remote_calls", remote_call_array(arena, module));
        set(object, "download_commands", commands);
    }
}

/* From each provider that --to latest raised to its release, and from each that stays to null. */
static json_t *provider_object(Arena *arena, const ModuleOutcome *outcome) {
    json_t *object = json_object();
    FOR_VECTOR (goal, outcome->provider_goals) {
        json_t *release = goal->release.size ? json_text(arena, goal->release) : json_null();
        set(object, str_copy(arena, goal->name).data, release);
    }
    return object;
}

static StrVector commands_for_state(Arena *arena, const ModuleReport *module) {
    const ModuleOutcome *outcome = &module->outcome;
    if (module->converted_states.count || outcome->status == STATUS_OUTSIDE) {
        return (StrVector){0};
    }
    if (outcome->rollout.runner == RUNNER_TERRAFORM) {
        return provider_move_commands(arena, RUNNER_TERRAFORM, outcome->rollout.provider_moves);
    }
    return provider_move_commands(arena, RUNNER_TERRAFORM, outcome->provider_moves);
}

static json_t *module_object(Arena *arena, const ModuleReport *module) {
    static const char *const STATUSES[] = {[STATUS_UPGRADED] = "upgraded",
                                           [STATUS_CURRENT] = "current",
                                           [STATUS_REFUSED] = "refused",
                                           [STATUS_OUTSIDE] = "outside"};
    const ModuleOutcome *outcome = &module->outcome;
    json_t *rules = json_object();
    FOR_VECTOR (count, outcome->rule_counts) {
        set(rules, count->rule, json_count(count->count));
    }
    json_t *commands = json_array();
    FOR_VECTOR (message, outcome->diagnostics) {
        append_texts(arena, commands, message->commands);
    }
    append_texts(arena, commands, commands_for_state(arena, module));
    json_t *object =
        json_pack("{so ss so so so so so}", "path", json_text(arena, module->path), "status",
                  STATUSES[outcome->status], "files", file_array(arena, module), "rules", rules,
                  "messages", message_array(arena, outcome->diagnostics), "pins",
                  pin_array(arena, outcome), "commands", commands);
    if (module->converted_states.count) {
        json_t *paths = json_array();
        append_texts(arena, paths, module->converted_states);
        set(object, "converted_states", paths);
    }
    if (outcome->provider_goals.count) {
        set(object, "providers", provider_object(arena, outcome));
    }
    add_takeover(arena, object, &module->takeover);
    set_remote_calls(arena, object, module);
    return object;
}

static json_t *summary_object(const Report *report) {
    Totals totals = report_totals(report);
    json_t *object = json_object();
    set(object, "upgraded", json_count(totals.modules[STATUS_UPGRADED]));
    set(object, "current", json_count(totals.modules[STATUS_CURRENT]));
    set(object, "refused", json_count(totals.modules[STATUS_REFUSED]));
    set(object, "outside", json_count(totals.modules[STATUS_OUTSIDE]));
    set(object, "files", json_count(totals.files));
    set(object, "errors", json_count(totals.messages[LEVEL_ERROR]));
    set(object, "todos", json_count(totals.messages[LEVEL_TODO]));
    set(object, "warnings", json_count(totals.messages[LEVEL_WARNING]));
    set(object, "notes", json_count(totals.messages[LEVEL_NOTE]));
    return object;
}

static void print_roots_without_state(Arena *arena, FILE *stream, const Report *report) {
    StrVector roots = roots_to_ask_for(arena, report);
    if (roots.count) {
        json_t *array = json_array();
        append_texts(arena, array, roots);
        fputs(",\n\"roots_without_state\":", stream);
        json_print(arena, stream, array);
    }
}

static const char *target_name(const Report *report) {
    if (report->to_latest) {
        return "latest";
    }
    return report->to_1 ? "1" : "0.12";
}

/* Prints one module at a time, so that the whole report is never in memory as JSON. */
void json_print_report(FILE *stream, const Report *report) {
    static const char *const MODES[] = {
        [MODE_WRITE] = "write", [MODE_DIFF] = "diff", [MODE_CHECK] = "check"};
    Arena arena = {0};
    fprintf(stream,
            "{\"format_version\":%d,\"tool_version\":\"%s\",\"mode\":\"%s\",\"target\":\"%s\","
            "\"exit_status\":%d,\n\"summary\":",
            FORMAT_VERSION, PACKAGE_VERSION, MODES[report->mode], target_name(report),
            report_exit_status(report));
    json_print(&arena, stream, summary_object(report));
    fputs(",\n\"messages\":", stream);
    json_print(&arena, stream, message_array(&arena, report->problems));
    print_roots_without_state(&arena, stream, report);
    fputs(",\n\"modules\":[", stream);
    for (size_t i = 0; i < report->modules.count; i++) {
        json_print_item(&arena, stream, i, module_object(&arena, &report->modules.items[i]));
    }
    fputs("\n]}\n", stream);
    arena_free(&arena);
}
