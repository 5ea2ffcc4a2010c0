/* --format markdown: the description of a pull request. */
#include "report/explain.h"
#include "report/formats.h"
#include "report/sections.h"

/* GitHub refuses a description of more than 65,536 characters. */
enum { MOST_MESSAGES = 40, MOST_PLACES = 12 };

static const char *target_in_words(const Report *report) {
    if (report->to_latest) {
        return "Terraform 1.x and OpenTofu, with the newest providers";
    }
    return report->to_1 ? "Terraform 1.x and OpenTofu" : "Terraform 0.12";
}

static void add_changes_by_rule(Page *page) {
    Map totals = {0};
    FOR_VECTOR (module, page->report->modules) {
        FOR_VECTOR (changes, module->outcome.rule_counts) {
            void **total = map_place(page->arena, &totals, str_of(changes->rule));
            if (!*total) {
                *total = ARENA_NEW(page->arena, size_t);
            }
            *(size_t *)*total += changes->count;
        }
    }
    if (!totals.count) {
        return;
    }
    Buffer *out = &page->pen.out;
    page_heading(page, "What changed");
    buffer_add(out, STR("| Rule | What it does | Edits |\n|---|---|--:|\n"));
    for (size_t i = 0; i < rule_count(); i++) {
        const RuleDoc *rule = rule_doc(i);
        const size_t *total = map_get(&totals, str_of(rule->name));
        if (total) {
            buffer_format(out, "| `%s` | ", rule->name);
            explain_add_summary_cell(out, rule);
            buffer_format(out, " | %zu |\n", *total);
        }
    }
}

static void add_message(Page *page, const Tallied *repeats) {
    Arena *arena = page->arena;
    const Diagnostic *message = repeats->first;
    Buffer entry = buffer_new(arena, 0);
    if (message->level == LEVEL_TODO) {
        buffer_add(&entry, STR("[ ] "));
    }
    buffer_format(&entry, "%s: %s (`%s`).", page_places(page, repeats->places, MOST_PLACES).data,
                  page_prose(page, message->message).data, message->rule);
    if (message->remedy.size) {
        buffer_format(&entry, " %s", page_prose(page, message->remedy).data);
    }
    page_entry(page, buffer_text(&entry));
    Buffer commands = buffer_new(arena, 0);
    FOR_VECTOR (command, message->commands) {
        add_visibly(&commands, *command);
        buffer_add_char(&commands, '\n');
    }
    if (commands.size) {
        page_commands(page, buffer_text(&commands));
    }
}

static void add_messages(Page *page, Messages messages, Level level, const char *heading) {
    Tally distinct = {0};
    FOR_VECTOR (message, messages) {
        if ((*message)->level == level) {
            tally_message(page->arena, &distinct, *message);
        }
    }
    if (distinct.lines.count) {
        page_heading(page, heading);
    }
    size_t shown = page_room(page, distinct.lines.count, MOST_MESSAGES);
    for (size_t i = 0; i < shown; i++) {
        add_message(page, distinct.lines.items[i]);
    }
    page_end_list(page, distinct.lines.count - shown);
}

void markdown_print_report(FILE *stream, const Report *report) {
    Arena arena = {0};
    Page page = {&arena, pen_new(&arena, false), report, .is_markdown = true};
    Messages messages = report_shown_messages(&arena, report);
    pen_format(&page.pen, COLOR_NONE, "An upgrade to %s, by tfupgrade: ", target_in_words(report));
    add_counts(&page);
    add_changes_by_rule(&page);
    add_refused_modules(&page);
    if (messages.count) {
        page_paragraph(&page, STR("Line numbers below are those from before the upgrade."));
    }
    add_messages(&page, messages, LEVEL_ERROR, "Errors");
    add_messages(&page, messages, LEVEL_TODO, "TODOs");
    add_messages(&page, messages, LEVEL_WARNING, "Warnings");
    add_messages(&page, messages, LEVEL_NOTE, "Notes");
    add_lists_and_steps(&page);
    pen_flush(&page.pen, stream);
    arena_free(&arena);
}
