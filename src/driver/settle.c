#include "driver/settle.h"

#include "workspace/reading.h"
#include "workspace/text.h"

bool unit_changes(const Unit *unit) {
    return unit->is_new ? !unit->deleted
                        : unit->deleted || !str_equal(unit->output, unit->input->bytes) ||
                              !str_equal(unit->name, unit->input->name);
}

static bool is_selected(const Unit *unit) {
    return !unit->input || unit->input->selected;
}

static void hold_back(Unit *unit) {
    unit->deleted = unit->is_new;
    if (!unit->is_new) {
        unit->output = unit->input->bytes;
        unit->name = unit->input->name;
    }
}

static void go_ahead(Unit *unit, const Unit *held) {
    Module *module = unit->module;
    if (unit->json || module->edited_across_files) {
        Diagnostic *error = unit_report(
            unit, NOWHERE, LEVEL_ERROR, "selection",
            str_format(
                arena_of(module),
                "this file cannot be upgraded without %.*s, which is not among the files to write",
                STR_ARG(held->source.path)));
        error->remedy = STR("Name the module's whole folder, and the targets of its links.");
        return;
    }
    Str mark = unit->crlf ? text_with_crlf(arena_of(module), STR(AHEAD_MARK)) : STR(AHEAD_MARK);
    unit->output = str_format(arena_of(module), "%.*s%.*s", STR_ARG(mark), STR_ARG(unit->output));
    Diagnostic *warning = unit_report(
        unit, NOWHERE, LEVEL_WARNING, "selection",
        str_format(arena_of(module), "upgraded ahead of %.*s, and marked so in its first line",
                   STR_ARG(held->source.path)));
    warning->remedy =
        STR("Terraform can run the module once tfupgrade has been run on the rest of it.");
}

/* The mark keeps a later run from taking the whole module for upgraded. Variable files in other
 * folders are no part of the module, so leaving them out holds nothing up. */
void settle_selection(Module *module) {
    const Unit *held = NULL;
    bool any_selected = false;
    FOR_VECTOR (unit, module->units) {
        any_selected |= !(*unit)->is_new && is_selected(*unit);
        if (!is_selected(*unit) && unit_changes(*unit) && module->legacy &&
            (*unit)->role == FILE_CONFIGURATION) {
            held = *unit;
        }
    }
    module->is_held_back = held != NULL;
    FOR_VECTOR (entry, module->units) {
        Unit *unit = *entry;
        if (!is_selected(unit) || !any_selected || (held && !unit->input)) {
            if (any_selected && unit->role == FILE_VARIABLES && unit_changes(unit) && !held &&
                unit->legacy) {
                unit_report(unit, NOWHERE, LEVEL_WARNING, "selection",
                            STR("this variable file needs upgrading with its module, and is not "
                                "among the files to write"));
            }
            hold_back(unit);
        } else if (held && unit->legacy && unit_changes(unit)) {
            go_ahead(unit, held);
        } else if (!held && !unit->legacy &&
                   str_starts(unit->output, str_slice(STR(AHEAD_MARK), 0, sizeof AHEAD_MARK - 2))) {
            str_cut(&unit->output, '\n');
        }
    }
}

static void refuse_sharer(Unit *unit, const Unit *other, const char *why) {
    if (!unit->module->refused) {
        Str message =
            str_format(arena_of(unit->module), "this file is shared with the module %.*s, %s",
                       STR_ARG(other->module->input->path), why);
        unit_report(unit, NOWHERE, LEVEL_ERROR, "shared-file", message)->remedy =
            STR("Fix that module, or give this one a copy of the file, and run tfupgrade again.");
    }
}

/* Returns whether it refused another module. */
static bool compare_copies(Unit *unit, Unit *first) {
    bool refused = unit->module->refused;
    bool first_refused = first->module->refused;
    if (refused != first_refused && unit_changes(refused ? first : unit)) {
        refuse_sharer(refused ? first : unit, refused ? unit : first, "which cannot be upgraded");
    } else if (!refused && !first_refused && !str_equal(unit->output, first->output)) {
        refuse_sharer(unit, first, "which needs it upgraded differently");
        refuse_sharer(first, unit, "which needs it upgraded differently");
    }
    return refused != unit->module->refused || first_refused != first->module->refused;
}

void settle_shared_files(Project *project) {
    for (bool again = true; again;) {
        Map firsts = {0};
        again = false;
        FOR_VECTOR (module, project->modules) {
            for (size_t i = 0; i < (*module)->units.count && !(*module)->input->outside; i++) {
                Unit *unit = (*module)->units.items[i];
                if (!unit->is_new && unit->input->shared_id && unit->input->selected) {
                    void **first = map_place(project->memory.arena, &firsts,
                                             (Str){(const char *)&unit->input->shared_id,
                                                   sizeof unit->input->shared_id});
                    again |= *first && compare_copies(unit, *first);
                    *first = *first ? *first : unit;
                }
            }
        }
    }
}
