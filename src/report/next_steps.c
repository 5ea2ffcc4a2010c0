/* What a person has to do after a run, before and beside the steps for each root. */
#include "report/formats.h"
#include "report/sections.h"

enum { MOST_STEPS_FROM_WARNINGS = 10, MOST_PLACES = 3 };

static Tally steps_from_warnings(Arena *arena, const Report *report) {
    Tally steps = {0};
    Messages messages = report_messages(arena, report);
    FOR_VECTOR (message, messages) {
        if ((*message)->is_step) {
            tally_add(arena, &steps, (*message)->remedy, message_place(arena, *message), NULL);
        }
    }
    return steps;
}

static void add_steps_from_warnings(Page *page, const Tally *steps) {
    size_t shown = page_room(page, steps->lines.count, MOST_STEPS_FROM_WARNINGS);
    for (size_t i = 0; i < shown; i++) {
        const Tallied *step = steps->lines.items[i];
        page_step(page, str_format(page->arena, "For %s: %s",
                                   page_places(page, step->places, MOST_PLACES).data,
                                   page_prose(page, step->text).data));
    }
    page_end_list(page, steps->lines.count - shown);
}

static bool has_output(const Report *report) {
    FOR_VECTOR (module, report->modules) {
        if (module->files.count || module->converted_states.count) {
            return true;
        }
    }
    return false;
}

static bool has_provider_pins(const Report *report) {
    FOR_VECTOR (module, report->modules) {
        FOR_VECTOR (pin, module->outcome.pins) {
            if (pin->kind == PIN_PROVIDER) {
                return true;
            }
        }
    }
    return false;
}

void add_next_steps(Page *page) {
    const Report *report = page->report;
    Totals totals = report_totals(report);
    Tally asked = steps_from_warnings(page->arena, report);
    bool has_errors = totals.messages[LEVEL_ERROR] > 0;
    bool has_todos = totals.messages[LEVEL_TODO] > 0;
    bool changes = has_output(report);
    if (!changes && !has_errors && !has_todos && !asked.lines.count) {
        return;
    }
    page_heading(page, page->is_markdown ? "Next steps" : "Next");
    if (has_errors) {
        page_advice(page, "Put right the errors above, and run tfupgrade again.");
    }
    if (changes && !page_tells_of_written_files(page)) {
        const char *option = report->mode == MODE_DIFF ? "--diff" : "--check";
        page_step(page,
                  str_format(page->arena, "Nothing was written. To upgrade in place, leave out %s.",
                             option));
        return;
    }
    if (has_todos) {
        page_advice(page, "Settle each TF-UPGRADE-TODO comment, and delete it.");
    }
    add_steps_from_warnings(page, &asked);
    if (wanted_downloads(page->arena, report).lines.count) {
        page_advice(page, "Download the remote modules and run tfupgrade again, to learn which "
                          "need a later version. With `--vendor`, it upgrades a copy of those "
                          "instead.");
    }
    if (has_provider_pins(report)) {
        page_advice(page, "Raise the providers' versions listed above.");
    }
    if (changes) {
        add_root_steps(page);
    }
}
