/* Headings, lists and steps, for a terminal or as Markdown, so that both say the same. */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "report/pen.h"
#include "report/report.h"

typedef struct Page {
    Arena *arena;
    Pen pen;
    const Report *report;
    bool is_markdown;
} Page;

/* A pull request's description reads the same whether or not this run wrote the files. */
bool page_tells_of_written_files(const Page *page);
/* How many of `count` things to list: at most `most`, or all with --verbose. */
static inline size_t page_room(const Page *page, size_t count, size_t most) {
    if (page->report->verbosity == VERBOSITY_VERBOSE) {
        return count;
    }
    return smaller_size(count, most);
}

/* These make any text fit for the page. A name is a path, or anything else that the user wrote. */
Str page_prose(const Page *page, Str text);
Str page_name(const Page *page, Str name);
/* For text with nothing of the user's, and with its code between backticks. */
Str page_own_words(const Page *page, Str text);
/* "a, b and c", or "a, b and 7 more". */
Str page_places(const Page *page, StrVector places, size_t most);

/* These take text that has been made fit, or that is too plain to need it. */
void page_paragraph(Page *page, Str text);
void page_entry(Page *page, Str text);
void page_step(Page *page, Str text);

void page_heading(Page *page, const char *heading);
/* A step in our own words. */
void page_advice(Page *page, const char *step);
/* The commands of the last step, a line each. */
void page_commands(Page *page, Str commands);
/* Ends a list that had no room for `left_out` entries, if there are any. */
void page_end_list(Page *page, size_t left_out);
/* A heading and its entries, unless there are none. */
void page_list(Page *page, const char *heading, StrVector entries);

#endif
