/* The end of a run, for people: what happened, what is left to do, and the next step. */
#include "base/map.h"
#include "report/formats.h"
#include "report/state_request.h"

enum { MOST_LINES_LISTED = 20 };

#define SET_UP_BACKEND                                                                             \
    "terraform init -reconfigure  # may end with \"Invalid legacy provider address\""

/* Distinct lines in the order in which they first came, and how often each did. */
typedef struct Tallied {
    Str text;
    Str first_place;
    size_t count;
} Tallied;

typedef struct Tally {
    VECTOR(Tallied *) lines;
    Map by_text;
} Tally;

typedef struct Summary {
    Pen pen;
    const Report *report;
    Totals totals;
    Tally refused;
    Tally todos;
    Tally variable_files;
    Tally module_pins;
    Tally copies;
    Tally downloads;
    Tally provider_pins;
    Tally provider_moves;
    Tally converted_states;
} Summary;

static void tally_add(Arena *arena, Tally *tally, Str text, Str place) {
    void **slot = map_place(arena, &tally->by_text, text);
    if (!*slot) {
        Tallied *line = ARENA_NEW(arena, Tallied);
        *line = (Tallied){text, place, 0};
        VECTOR_PUSH(arena, tally->lines, line);
        *slot = line;
    }
    ((Tallied *)*slot)->count++;
}

static void tally_pin(Arena *arena, Summary *summary, const Pin *pin) {
    Str text = str_format(arena, "%.*s \"%.*s\"", STR_ARG(pin->name), STR_ARG(pin->version));
    if (pin->needed.size) {
        text = str_format(arena, "%s needs %.*s or later", text.data, STR_ARG(pin->needed));
    }
    Tally *pins = pin->kind == PIN_MODULE ? &summary->module_pins : &summary->provider_pins;
    tally_add(arena, pins, text, str_format(arena, "%.*s:%u", STR_ARG(pin->path), pin->line));
}

static void tally_remote_calls(Arena *arena, Summary *summary, const ModuleReport *module) {
    const Str nowhere = {0};
    ModuleStatus status = module->outcome.status;
    /* Code that needs no upgrade has no use for the types of what it calls. */
    bool wants_downloads =
        status == STATUS_UPGRADED || (status == STATUS_CURRENT && summary->report->vendors);
    FOR_VECTOR (call, module->remote_calls) {
        if (call->status == REMOTE_VENDORED) {
            tally_add(arena, &summary->copies, call->source, module->path);
        }
    }
    FOR_VECTOR (command, module->download_commands) {
        if (wants_downloads && !map_get(&summary->downloads.by_text, *command)) {
            tally_add(arena, &summary->downloads, *command, nowhere);
        }
    }
}

static void tally_module(Arena *arena, Summary *summary, const ModuleReport *module) {
    const Str nowhere = {0};
    if (module->outcome.status == STATUS_REFUSED) {
        tally_add(arena, &summary->refused, module->path, nowhere);
    }
    FOR_VECTOR (message, module->outcome.diagnostics) {
        if (message->level == LEVEL_TODO) {
            tally_add(arena, &summary->todos, str_of(message->rule), nowhere);
        }
    }
    FOR_VECTOR (file, module->files) {
        if (file_role(file->path) == FILE_VARIABLES) {
            tally_add(arena, &summary->variable_files, file->path, nowhere);
        }
    }
    FOR_VECTOR (pin, module->outcome.pins) {
        tally_pin(arena, summary, pin);
    }
    FOR_VECTOR (path, module->converted_states) {
        Str line =
            str_format(arena, "%.*s, for the root %.*s", STR_ARG(*path), STR_ARG(module->path));
        tally_add(arena, &summary->converted_states, line, nowhere);
    }
    tally_remote_calls(arena, summary, module);
    StrVector commands = provider_move_commands(arena, &module->outcome);
    FOR_VECTOR (command, commands) {
        tally_add(arena, &summary->provider_moves, *command, nowhere);
    }
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static void add_counts(Summary *summary) {
    Pen *pen = &summary->pen;
    const size_t *modules = summary->totals.modules;
    size_t upgraded = modules[STATUS_UPGRADED];
    size_t files = summary->totals.files;
    const char *state = summary->report->mode == MODE_WRITE ? "upgraded" : "to upgrade";
    Color color = upgraded ? COLOR_GREEN : COLOR_BOLD;
    pen_format(pen, color, "%zu module%s %s", upgraded, plural(upgraded), state);
    if (files) {
        pen_format(pen, COLOR_NONE, " (%zu file%s)", files, plural(files));
    }
    pen_format(pen, COLOR_NONE, ", %zu already done, ", modules[STATUS_CURRENT]);
    pen_format(pen, modules[STATUS_REFUSED] ? COLOR_RED : COLOR_NONE, "%zu refused",
               modules[STATUS_REFUSED]);
    pen_add(pen, COLOR_NONE, STR("."));
    pen_newline(pen);
}

void text_add_heading(Pen *pen, const char *heading) {
    pen_newline(pen);
    pen_add(pen, COLOR_BOLD, str_of(heading));
    pen_newline(pen);
}

static void add_list(Pen *pen, const char *heading, const Tally *tally) {
    size_t count = tally->lines.count;
    if (count) {
        text_add_heading(pen, heading);
    }
    for (size_t i = 0; i < count && i < MOST_LINES_LISTED; i++) {
        const Tallied *line = tally->lines.items[i];
        pen_format(pen, COLOR_NONE, "  %.*s", STR_ARG(line->text));
        if (line->first_place.size) {
            pen_format(pen, COLOR_DIM, ", at %.*s", STR_ARG(line->first_place));
        }
        if (line->count > 1) {
            pen_format(pen, COLOR_DIM, " and %zu more", line->count - 1);
        }
        pen_newline(pen);
    }
    if (count > MOST_LINES_LISTED) {
        pen_format(pen, COLOR_DIM, "  and %zu more, which --format json lists",
                   count - MOST_LINES_LISTED);
        pen_newline(pen);
    }
}

static void add_todos(Pen *pen, const Tally *todos) {
    if (todos->lines.count) {
        text_add_heading(pen, "TODOs by rule (tfupgrade --explain RULE tells more):");
    }
    FOR_VECTOR (line, todos->lines) {
        pen_format(pen, COLOR_MAGENTA, "%6zu", (*line)->count);
        pen_format(pen, COLOR_NONE, "  %.*s", STR_ARG((*line)->text));
        pen_newline(pen);
    }
}

static void add_step(Pen *pen, const char *text) {
    pen_paragraph(pen, STR("  - "), str_of(text));
}

static void add_command(Pen *pen, Str command) {
    pen_add(pen, COLOR_NONE, STR("      "));
    pen_add(pen, COLOR_BOLD, command);
    pen_newline(pen);
}

static void add_steps_to_0_12(Pen *pen) {
    add_step(pen, "In each root module, with Terraform 0.12.31:");
    add_command(pen, STR("terraform init"));
    add_command(pen, STR("terraform plan -refresh=false"));
    add_step(pen, "The plan should be empty. Apply it, also with -refresh=false: until 0.12 has "
                  "applied once, a refresh can plan false changes.");
    add_step(pen, "Then apply once more, with a refresh, before you raise any provider's version. "
                  "That rewrites the flat state of 0.11, which newer providers refuse.");
}

static void add_steps_to_1(Summary *summary) {
    Pen *pen = &summary->pen;
    bool has_moves = summary->provider_moves.lines.count > 0;
    add_step(pen, "In each root module, with today's Terraform or OpenTofu (as tofu):");
    add_command(pen, STR("terraform init -reconfigure"));
    if (has_moves) {
        add_step(pen, "For a state from 0.11 or 0.12, that ends with \"Invalid legacy provider "
                      "address\". In each workspace, run these, and the like for any other "
                      "provider that it names:");
        FOR_VECTOR (command, summary->provider_moves.lines) {
            add_command(pen, (*command)->text);
        }
        add_command(pen, STR("terraform init"));
    }
    add_command(pen, STR("terraform plan"));
    add_step(pen, "The plan should change no value. Apply it before you raise any provider's "
                  "version: that rewrites the flat state of 0.11, which newer providers refuse.");
    if (has_moves) {
        add_step(pen, "Or have tfupgrade convert the state: save it with terraform state pull, and "
                      "run this again with --state ROOT=FILE.");
    }
}

/* Today's providers cannot take an old state as it is. */
static void add_steps_to_latest(Pen *pen) {
    add_step(pen,
             "Before any plan, convert the state of each root and workspace. Otherwise today's "
             "providers may refuse it, or replace certificates and passwords:");
    add_command(pen, STR(SET_UP_BACKEND));
    add_command(pen, STR("terraform state pull > FILE"));
    add_command(pen, STR("tfupgrade --to latest --state ROOT=FILE"));
}

static void add_steps_for_converted_states(Pen *pen) {
    add_step(pen, "For each converted state, in its root module and workspace, with today's "
                  "Terraform or OpenTofu (as tofu):");
    add_command(pen, STR(SET_UP_BACKEND));
    add_command(pen, STR("terraform state push FILE"));
    add_command(pen, STR("terraform init -upgrade      # which also updates the lock file"));
    add_command(pen, STR("terraform plan"));
    add_step(pen, "The plan should change no value. It must refresh, so leave out -refresh=false. "
                  "Apply it, and then delete both copies of the state: they hold its secrets.");
    add_step(pen,
             "For any other root or workspace, run tfupgrade again with its state, at any time "
             "before its next plan.");
}

static void add_next_steps(Summary *summary) {
    Pen *pen = &summary->pen;
    const Totals *totals = &summary->totals;
    bool wrote = summary->report->mode == MODE_WRITE;
    bool has_states = summary->converted_states.lines.count > 0;
    bool has_output = totals->files || has_states;
    if (!has_output && !totals->messages[LEVEL_ERROR] && !totals->messages[LEVEL_TODO]) {
        return;
    }
    text_add_heading(pen, "Next:");
    if (totals->messages[LEVEL_ERROR]) {
        add_step(pen, "Put right the errors above, and run tfupgrade again.");
    }
    if (has_output && !wrote) {
        if (summary->report->mode == MODE_DIFF) {
            add_step(pen, "Nothing was written. To upgrade in place, leave out --diff.");
        } else {
            add_step(pen, "Nothing was written. To upgrade in place, leave out --check.");
        }
        return;
    }
    if (totals->messages[LEVEL_TODO]) {
        add_step(pen, "Settle each TF-UPGRADE-TODO comment, and delete it.");
    }
    if (summary->downloads.lines.count) {
        add_step(pen, "Download the remote modules and run tfupgrade again, to learn which need "
                      "a later version. With --vendor, it upgrades a copy of those instead.");
    }
    if (summary->provider_pins.lines.count) {
        add_step(pen, "Raise the providers' versions listed above.");
    }
    if (has_states) {
        add_steps_for_converted_states(pen);
    } else if (totals->files && summary->report->to_latest) {
        add_steps_to_latest(pen);
    } else if (totals->files && summary->report->to_1) {
        add_steps_to_1(summary);
    } else if (totals->files) {
        add_steps_to_0_12(pen);
    }
}

static void add_summary(Summary *summary) {
    Pen *pen = &summary->pen;
    const size_t *messages = summary->totals.messages;
    bool follows_messages = messages[LEVEL_NOTE] || messages[LEVEL_WARNING] ||
                            messages[LEVEL_TODO] || messages[LEVEL_ERROR];
    if (follows_messages) {
        pen_newline(pen);
    }
    add_counts(summary);
    add_list(pen, "Refused, and left as they were:", &summary->refused);
    add_todos(pen, &summary->todos);
    const char *heading = "Variable files that would change, which git may be ignoring:";
    if (summary->report->mode == MODE_WRITE) {
        heading = "Variable files that changed, which git may be ignoring:";
    }
    add_list(pen, heading, &summary->variable_files);
    add_list(pen, "Remote modules with a copy in vendored-modules:", &summary->copies);
    add_list(pen,
             "Remote modules pinned to a version that may predate 0.12:", &summary->module_pins);
    add_list(pen, "To download the remote modules that are not on disk (ignore errors in them):",
             &summary->downloads);
    add_list(pen, "Provider constraints too old for 0.12:", &summary->provider_pins);
    heading = summary->report->mode == MODE_WRITE ? "Converted states:"
                                                  : "Converted states that would be written:";
    add_list(pen, heading, &summary->converted_states);
    text_add_provider_goals(pen, summary->report);
    add_state_request(pen, summary->report);
    text_add_takeover_order(pen, summary->report);
    add_next_steps(summary);
}

void text_print_summary(FILE *stream, bool color, const Report *report) {
    Arena arena = {0};
    Summary summary = {pen_new(&arena, color), report, .totals = report_totals(report)};
    FOR_VECTOR (module, report->modules) {
        tally_module(&arena, &summary, module);
    }
    if (report->modules.count) {
        add_summary(&summary);
    } else if (!summary.totals.messages[LEVEL_ERROR]) {
        pen_paragraph(&summary.pen, STR(""), STR("No Terraform files were found."));
    }
    pen_flush(&summary.pen, stream);
    arena_free(&arena);
}
