/* Asks once for --state, however many values in however many modules would gain by it. */
#include "report/sections.h"

#include "base/map.h"
#include "base/path.h"

#include <stdlib.h>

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

void add_state_request(Page *page) {
    StrVector roots = roots_to_ask_for(page->arena, page->report);
    if (!roots.count) {
        return;
    }
    FOR_VECTOR (root, roots) {
        *root = page_name(page, *root);
    }
    page_list(page, "Roots with values that only their state can settle", roots);
    const char *again =
        page_tells_of_written_files(page) ? "undo this upgrade and run it again" : "run";
    Str advice = str_format(page->arena,
                            "For plainer and surer code, save each workspace's state (`terraform "
                            "state pull > FILE`), then %s with `--state ROOT=FILE`.",
                            again);
    page_paragraph(page, page_own_words(page, advice));
}
