/* Asks once for --state, however many values in however many modules would gain by it. */
#include "report/state_request.h"

#include "base/map.h"
#include "base/path.h"

#include <stdlib.h>

enum { MOST_ROOTS_LISTED = 20 };

static int by_path(const void *a, const void *b) {
    return path_compare(*(const Str *)a, *(const Str *)b);
}

StrVector roots_to_ask_for(Arena *arena, const Report *report) {
    StrVector roots = {0};
    Map seen = {0};
    FOR_VECTOR (module, report->modules) {
        if (module->outcome.status != STATUS_UPGRADED) {
            continue;
        }
        FOR_VECTOR (root, module->outcome.roots_without_state) {
            if (!map_get(&seen, *root)) {
                map_set(arena, &seen, *root, root);
                VECTOR_PUSH(arena, roots, *root);
            }
        }
    }
    if (roots.count) {
        qsort(roots.items, roots.count, sizeof(Str), by_path);
    }
    return roots;
}

void add_state_request(Pen *pen, const Report *report) {
    StrVector roots = roots_to_ask_for(pen->out.arena, report);
    if (!roots.count) {
        return;
    }
    pen_newline(pen);
    pen_add(pen, COLOR_BOLD, STR("Roots with values that only their state can settle:"));
    pen_newline(pen);
    for (size_t i = 0; i < roots.count && i < MOST_ROOTS_LISTED; i++) {
        pen_format(pen, COLOR_NONE, "  %.*s", STR_ARG(roots.items[i]));
        pen_newline(pen);
    }
    if (roots.count > MOST_ROOTS_LISTED) {
        pen_format(pen, COLOR_DIM, "  and %zu more, which --format json lists",
                   roots.count - MOST_ROOTS_LISTED);
        pen_newline(pen);
    }
    const char *again = report->mode == MODE_WRITE ? "undo this upgrade and run it again" : "run";
    pen_paragraph(pen, STR("  "),
                  str_format(pen->out.arena,
                             "For plainer and surer code, save each workspace's state (terraform "
                             "state pull > FILE), then %s with --state ROOT=FILE.",
                             again));
}
