/* The part of the summary that says in which order to take over roots that read each other's
 * states. */
#include "report/formats.h"

enum { MOST_TURNS_LISTED = 20, MOST_ROOTS_LISTED = 12 };

/* Stands for the turn of the roots that read each other, and of those that they read. */
#define IN_CIRCLE SIZE_MAX

static size_t turn_of(const ModuleReport *module) {
    return module->takeover.is_in_circle ? IN_CIRCLE : module->takeover.turn;
}

/* `label` stands before the first root. */
static void add_turn(Pen *pen, const Report *report, size_t turn, const char *label) {
    size_t count = 0;
    FOR_VECTOR (module, report->modules) {
        if (turn_of(module) != turn) {
            continue;
        }
        if (count < MOST_ROOTS_LISTED) {
            pen_format(pen, COLOR_NONE, "%5s %.*s", label, STR_ARG(module->path));
            pen_newline(pen);
        }
        label = "";
        count++;
    }
    if (count > MOST_ROOTS_LISTED) {
        pen_format(pen, COLOR_DIM, "      and %zu more, which --format json lists",
                   count - MOST_ROOTS_LISTED);
        pen_newline(pen);
    }
}

void text_add_takeover_order(Pen *pen, const Report *report) {
    size_t last_turn = 0;
    bool has_circle = false;
    bool concerns_this_run = false;
    FOR_VECTOR (module, report->modules) {
        concerns_this_run |= turn_of(module) && module->outcome.status == STATUS_UPGRADED;
        has_circle |= module->takeover.is_in_circle;
        if (module->takeover.turn > last_turn) {
            last_turn = module->takeover.turn;
        }
    }
    if (!concerns_this_run) {
        return;
    }
    text_add_heading(pen, "Take the roots over in this order, each before those whose state it "
                          "reads:");
    for (size_t turn = 1; turn <= smaller_size(last_turn, MOST_TURNS_LISTED); turn++) {
        add_turn(pen, report, turn, str_format(pen->out.arena, "%zu.", turn).data);
    }
    if (last_turn > MOST_TURNS_LISTED) {
        pen_format(pen, COLOR_DIM, "  and %zu more turns, which --format json lists",
                   last_turn - MOST_TURNS_LISTED);
        pen_newline(pen);
    }
    if (has_circle) {
        pen_add(pen, COLOR_NONE, STR("  Last, and together, since some read each other:"));
        pen_newline(pen);
        add_turn(pen, report, IN_CIRCLE, "");
    }
}
