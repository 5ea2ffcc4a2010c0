/* The end of a run, for people: what happened, what is left to do, and the next step. */
#include "report/formats.h"
#include "report/sections.h"

#define NOTES_HEADING "Notes by rule (they need no action; --verbose prints them)"

static void add_counts_by_rule(Page *page, Messages messages, Level level, const char *heading) {
    Tally rules = {0};
    FOR_VECTOR (message, messages) {
        if ((*message)->level == level) {
            tally_add(page->arena, &rules, str_of((*message)->rule), (*message)->path, NULL);
        }
    }
    if (rules.lines.count) {
        page_heading(page, heading);
    }
    FOR_VECTOR (rule, rules.lines) {
        pen_format(&page->pen, text_color_of(level), "%6zu", (*rule)->places.count);
        page_entry(page, (*rule)->text);
    }
}

static void add_summary(Page *page) {
    Messages messages = report_messages(page->arena, page->report);
    if (report_shown_messages(page->arena, page->report).count) {
        pen_newline(&page->pen);
    }
    add_counts(page);
    add_refused_modules(page);
    add_counts_by_rule(page, messages, LEVEL_TODO,
                       "TODOs by rule (tfupgrade --explain RULE tells more)");
    add_counts_by_rule(page, messages, LEVEL_WARNING,
                       "Warnings by rule (--ignore RULE mutes them)");
    add_counts_by_rule(page, messages, LEVEL_NOTE, NOTES_HEADING);
    add_lists_and_steps(page);
}

void text_print_summary(FILE *stream, bool color, const Report *report) {
    Arena arena = {0};
    Page page = {.arena = &arena, .pen = pen_new(&arena, color), .report = report};
    if (report->modules.count) {
        add_summary(&page);
    } else if (!report_totals(report).messages[LEVEL_ERROR]) {
        pen_paragraph(&page.pen, STR(""), STR("No Terraform files were found."));
        add_counts_by_rule(&page, report_messages(&arena, report), LEVEL_NOTE, NOTES_HEADING);
    }
    pen_flush(&page.pen, stream);
    arena_free(&arena);
}
