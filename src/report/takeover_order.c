/* The part of the summary that says in which order to take over roots that read each other's
 * states. */
#include "report/sections.h"

enum { MOST_TURNS_LISTED = 20, MOST_ROOTS_LISTED = 12 };

/* `label` is "1." or the like, or empty. */
static void add_turn(Page *page, const char *label, StrVector roots) {
    if (page->is_markdown) {
        Str names = page_places(page, roots, MOST_ROOTS_LISTED);
        page_paragraph(page, str_format(page->arena, "%s %s", label, names.data));
        return;
    }
    size_t shown = page_room(page, roots.count, MOST_ROOTS_LISTED);
    for (size_t i = 0; i < shown; i++) {
        page_entry(page,
                   str_format(page->arena, "%3s %.*s", i ? "" : label, STR_ARG(roots.items[i])));
    }
    page_end_list(page, roots.count - shown);
}

void add_takeover_order(Page *page) {
    Arena *arena = page->arena;
    VECTOR(StrVector) turns = {0};
    StrVector circle = {0}; /* roots that read each other, and those that they read */
    bool concerns_this_run = false;
    FOR_VECTOR (module, page->report->modules) {
        const Takeover *takeover = &module->takeover;
        while (turns.count < takeover->turn) {
            VECTOR_PUSH(arena, turns, (StrVector){0});
        }
        if (takeover->is_in_circle) {
            VECTOR_PUSH(arena, circle, module->path);
        } else if (takeover->turn) {
            VECTOR_PUSH(arena, turns.items[takeover->turn - 1], module->path);
        } else {
            continue;
        }
        concerns_this_run |= module->outcome.status == STATUS_UPGRADED;
    }
    if (!concerns_this_run) {
        return;
    }
    page_heading(page, "Take the roots over in this order, each before those whose state it reads");
    size_t shown = page_room(page, turns.count, MOST_TURNS_LISTED);
    for (size_t i = 0; i < shown; i++) {
        if (turns.items[i].count) {
            add_turn(page, str_format(arena, "%zu.", i + 1).data, turns.items[i]);
        }
    }
    page_end_list(page, turns.count - shown);
    if (circle.count) {
        page_paragraph(page, STR("Last, and together, since some read each other:"));
        add_turn(page, "", circle);
    }
}
