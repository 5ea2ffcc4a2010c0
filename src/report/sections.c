/* What a run did to modules and files, and the versions and downloads that it leaves to a person.
 */
#include "report/sections.h"

typedef struct Lists {
    StrVector variable_files;
    StrVector converted_states;
    Tally copies;
    Tally module_pins;
    Tally provider_pins;
} Lists;

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

void add_counts(Page *page) {
    Pen *pen = &page->pen;
    Totals totals = report_totals(page->report);
    size_t upgraded = totals.modules[STATUS_UPGRADED];
    size_t refused = totals.modules[STATUS_REFUSED];
    const char *state = page_tells_of_written_files(page) ? "upgraded" : "to upgrade";
    Color color = upgraded ? COLOR_GREEN : COLOR_BOLD;
    pen_format(pen, color, "%zu module%s %s", upgraded, plural(upgraded), state);
    if (totals.files) {
        pen_format(pen, COLOR_NONE, " (%zu file%s)", totals.files, plural(totals.files));
    }
    pen_format(pen, COLOR_NONE, ", %zu already done, ", totals.modules[STATUS_CURRENT]);
    pen_format(pen, refused ? COLOR_RED : COLOR_NONE, "%zu refused", refused);
    pen_add(pen, COLOR_NONE, STR("."));
    pen_newline(pen);
}

void add_refused_modules(Page *page) {
    StrVector paths = {0};
    FOR_VECTOR (module, page->report->modules) {
        if (module->outcome.status == STATUS_REFUSED) {
            VECTOR_PUSH(page->arena, paths, page_name(page, module->path));
        }
    }
    page_list(page, "Refused, and left as they were", paths);
}

Tally wanted_downloads(Arena *arena, const Report *report) {
    Tally commands = {0};
    FOR_VECTOR (module, report->modules) {
        ModuleStatus status = module->outcome.status;
        /* Code that needs no upgrade has no use for the types of what it calls. */
        if (status == STATUS_UPGRADED || (status == STATUS_CURRENT && report->vendors)) {
            FOR_VECTOR (command, module->download_commands) {
                tally_add(arena, &commands, *command, module->path, NULL);
            }
        }
    }
    return commands;
}

static void add_downloads(Page *page) {
    Tally commands = wanted_downloads(page->arena, page->report);
    StrVector entries = {0};
    FOR_VECTOR (command, commands.lines) {
        VECTOR_PUSH(page->arena, entries, page_name(page, (*command)->text));
    }
    page_list(page, "To download the remote modules that are not on disk (ignore errors in them)",
              entries);
}

static void list_pin(const Page *page, Lists *lists, const Pin *pin) {
    Arena *arena = page->arena;
    Str text = page_name(
        page, str_format(arena, "%.*s \"%.*s\"", STR_ARG(pin->name), STR_ARG(pin->version)));
    if (pin->needed.size) {
        text = str_format(arena, "%s needs %.*s or later", text.data, STR_ARG(pin->needed));
    }
    Tally *pins = pin->kind == PIN_MODULE ? &lists->module_pins : &lists->provider_pins;
    tally_add(arena, pins, text, str_format(arena, "%.*s:%u", STR_ARG(pin->path), pin->line), NULL);
}

static void list_module(const Page *page, Lists *lists, const ModuleReport *module) {
    Arena *arena = page->arena;
    FOR_VECTOR (file, module->files) {
        if (file_role(file->path) == FILE_VARIABLES) {
            VECTOR_PUSH(arena, lists->variable_files, page_name(page, file->path));
        }
    }
    FOR_VECTOR (pin, module->outcome.pins) {
        list_pin(page, lists, pin);
    }
    FOR_VECTOR (path, module->converted_states) {
        Str entry = str_format(arena, "%s, for the root %s", page_name(page, *path).data,
                               page_name(page, module->path).data);
        VECTOR_PUSH(arena, lists->converted_states, entry);
    }
    FOR_VECTOR (call, module->remote_calls) {
        if (call->status == REMOTE_VENDORED) {
            tally_add(arena, &lists->copies, page_name(page, call->source), module->path, NULL);
        }
    }
}

static void add_list_with_places(Page *page, const char *heading, const Tally *tally) {
    StrVector entries = {0};
    FOR_VECTOR (line, tally->lines) {
        Str places = page_places(page, (*line)->places, 1);
        VECTOR_PUSH(page->arena, entries,
                    str_format(page->arena, "%s, at %s", (*line)->text.data, places.data));
    }
    page_list(page, heading, entries);
}

void add_lists_and_steps(Page *page) {
    Lists lists = {0};
    FOR_VECTOR (module, page->report->modules) {
        list_module(page, &lists, module);
    }
    const char *variable_files = "Variable files that would change, which git may be ignoring";
    const char *converted_states = "Converted states that would be written";
    if (page_tells_of_written_files(page)) {
        variable_files = "Variable files that changed, which git may be ignoring";
        converted_states = "Converted states";
    }
    page_list(page, variable_files, lists.variable_files);
    add_list_with_places(page, "Remote modules with a copy in vendored-modules", &lists.copies);
    add_list_with_places(page, "Remote modules pinned to a version that may predate 0.12",
                         &lists.module_pins);
    add_downloads(page);
    add_list_with_places(page, "Provider constraints too old for 0.12", &lists.provider_pins);
    page_list(page, converted_states, lists.converted_states);
    add_provider_goals(page);
    add_state_request(page);
    add_takeover_order(page);
    add_next_steps(page);
}
