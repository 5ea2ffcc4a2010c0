/* The rules see whole modules, but the user may have named only some files, and one file may
 * belong to several modules through links. */
#include "driver/settle.h"

#include "workspace/reading.h"
#include "workspace/text.h"

bool unit_changes(const Unit *unit) {
    if (unit->is_new) {
        return !unit->deleted;
    }
    return unit->deleted || !str_equal(unit->output, unit->input->bytes) ||
           !str_equal(unit->name, unit->input->name);
}

static bool is_selected(const Unit *unit) {
    return !unit->input || unit->input->selected;
}

/* Leaves the file as it is on disk. */
static void hold_back(Unit *unit) {
    unit->deleted = unit->is_new;
    if (!unit->is_new) {
        unit->output = unit->input->bytes;
        unit->name = unit->input->name;
    }
}

static void ask_for_the_rest(Unit *unit, Str message, Str remedy) {
    Diagnostic *warning = unit_report(unit, NOWHERE, LEVEL_WARNING, "selection", message);
    warning->remedy = remedy;
    warning->is_step = true;
}

/* The mark keeps a later run from taking the whole module for upgraded. */
static void add_partial_mark(Unit *unit, const Unit *held) {
    Arena *arena = arena_of(unit->module);
    /* JSON has nowhere to put the mark. */
    if (unit->json || unit->module->edited_across_files) {
        Str message = str_format(
            arena,
            "this file cannot be upgraded without %.*s, which is not among the files to write",
            STR_ARG(held->source.path));
        unit_report(unit, NOWHERE, LEVEL_ERROR, "selection", message)->remedy =
            STR("Name the module's whole folder, and the targets of its links.");
        return;
    }
    Str mark = unit->crlf ? text_with_crlf(arena, STR(AHEAD_MARK)) : STR(AHEAD_MARK);
    unit->output = str_format(unit->module->project->lasting, "%.*s%.*s", STR_ARG(mark),
                              STR_ARG(unit->output));
    unit->added_lines = 1;
    Str message = str_format(arena, "upgraded ahead of %.*s, and marked so in its first line",
                             STR_ARG(held->source.path));
    ask_for_the_rest(unit, message,
                     STR("Run tfupgrade on the rest of the module too, before "
                         "terraform init."));
}

static void remove_partial_mark(Unit *unit) {
    /* Without its line break, which may have become CRLF. */
    if (str_starts(unit->output, str_trim(STR(AHEAD_MARK)))) {
        str_cut(&unit->output, '\n');
        unit->added_lines = -1;
    }
}

/* A file of 0.11 code that needs upgrading and was not selected, or NULL. Variable files are no
 * part of the module's code, so leaving one out holds nothing up. */
static const Unit *find_held_file(const Module *module) {
    const Unit *held = NULL;
    FOR_VECTOR (unit, module->units) {
        if (!is_selected(*unit) && unit_changes(*unit) && module->release == RELEASE_0_11 &&
            (*unit)->role == FILE_CONFIGURATION) {
            held = *unit;
        }
    }
    return held;
}

static bool has_selected_file(const Module *module) {
    FOR_VECTOR (unit, module->units) {
        if (!(*unit)->is_new && is_selected(*unit)) {
            return true;
        }
    }
    return false;
}

static void settle_unit(Unit *unit, const Unit *held) {
    bool is_upgraded = unit->release == RELEASE_0_11 && unit_changes(unit);
    /* A new versions.tf waits for the whole module, since it says that the module is done. */
    bool is_too_early = held && !unit->input;
    if (!is_selected(unit) || is_too_early) {
        if (is_upgraded && !held && unit->role == FILE_VARIABLES) {
            ask_for_the_rest(unit,
                             STR("this variable file needs upgrading with its module, and is not "
                                 "among the files to write"),
                             STR("Run tfupgrade on that variable file too."));
        }
        hold_back(unit);
    } else if (held && is_upgraded) {
        add_partial_mark(unit, held);
    } else if (!held && unit->release != RELEASE_0_11) {
        remove_partial_mark(unit);
    }
}

void settle_selection(Module *module) {
    const Unit *held = find_held_file(module);
    module->is_held_back = held != NULL;
    bool any_selected = has_selected_file(module);
    FOR_VECTOR (unit, module->units) {
        if (any_selected) {
            settle_unit(*unit, held);
        } else {
            hold_back(*unit);
        }
    }
}

static void refuse_sharer(Unit *unit, const Unit *other, const char *why) {
    Str message = str_format(arena_of(unit->module), "this file is shared with the module %.*s, %s",
                             STR_ARG(other->module->input->path), why);
    unit_report(unit, NOWHERE, LEVEL_ERROR, "shared-file", message)->remedy =
        STR("Fix that module, or give this one a copy of the file, and run tfupgrade again.");
}

/* A refused module needs the file as it is. Returns whether that refuses the other module. */
static bool follow_refusal(Unit *unit, const Unit *refused) {
    if (unit->module->refused || !unit_changes(unit)) {
        return false;
    }
    refuse_sharer(unit, refused, "which cannot be upgraded");
    return true;
}

/* The units are one file, in two modules. Returns whether it refused a module. */
static bool compare_copies(Unit *unit, Unit *first) {
    if (unit->module->refused) {
        return follow_refusal(first, unit);
    }
    if (first->module->refused) {
        return follow_refusal(unit, first);
    }
    if (str_equal(unit->output, first->output)) {
        return false;
    }
    refuse_sharer(unit, first, "which needs it upgraded differently");
    if (!first->module->refused) {
        refuse_sharer(first, unit, "which needs it upgraded differently");
    }
    return true;
}

/* Returns whether it refused a module. */
static bool compare_all_copies(Project *project) {
    Map first_copies = {0};
    bool has_refused = false;
    FOR_VECTOR (module, project->modules) {
        if ((*module)->input->outside) {
            continue;
        }
        FOR_VECTOR (entry, (*module)->units) {
            Unit *unit = *entry;
            if (unit->is_new || !unit->input->shared_id || !unit->input->selected) {
                continue;
            }
            void **first = map_place(project->memory.arena, &first_copies, shared_key(unit->input));
            if (*first) {
                has_refused |= compare_copies(unit, *first);
            } else {
                *first = unit;
            }
        }
    }
    return has_refused;
}

void settle_shared_files(Project *project) {
    /* A refusal spreads to the modules that share another file with the refused one. */
    while (compare_all_copies(project)) {
    }
}
