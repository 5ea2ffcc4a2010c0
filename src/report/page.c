/* Lays out the parts of a summary. Markdown is not wrapped, since GitHub keeps each line break. */
#include "report/page.h"

#include "report/markup.h"

enum { MOST_ENTRIES = 20 };

bool page_tells_of_written_files(const Page *page) {
    return page->is_markdown || page->report->mode == MODE_WRITE;
}

Str page_prose(const Page *page, Str text) {
    return page->is_markdown ? markup_prose(page->arena, text) : str_copy(page->arena, text);
}

Str page_own_words(const Page *page, Str text) {
    return page->is_markdown ? text : str_replace(page->arena, text, STR("`"), STR(""));
}

Str page_name(const Page *page, Str name) {
    return page->is_markdown ? markup_code(page->arena, name) : str_copy(page->arena, name);
}

Str page_places(const Page *page, StrVector places, size_t most) {
    Buffer out = buffer_new(page->arena, 0);
    size_t shown = page_room(page, places.count, most);
    for (size_t i = 0; i < shown; i++) {
        if (i > 0) {
            buffer_add(&out, i + 1 == places.count ? STR(" and ") : STR(", "));
        }
        bool is_top = str_is(places.items[i], ".");
        buffer_add(&out, is_top ? STR("the top folder") : page_name(page, places.items[i]));
    }
    if (shown < places.count) {
        buffer_format(&out, " and %zu more", places.count - shown);
    }
    return buffer_text(&out);
}

static void add_line(Page *page, const char *lead, Color color, Str text) {
    pen_add(&page->pen, COLOR_NONE, str_of(lead));
    pen_add(&page->pen, color, text);
    pen_newline(&page->pen);
}

static void leave_blank_line(Page *page) {
    Str so_far = {page->pen.out.data, page->pen.out.size};
    if (so_far.size && !str_ends(so_far, STR("\n\n"))) {
        pen_newline(&page->pen);
    }
}

void page_paragraph(Page *page, Str text) {
    if (page->is_markdown) {
        leave_blank_line(page);
        add_line(page, "", COLOR_NONE, text);
    } else {
        pen_paragraph(&page->pen, STR("  "), text);
    }
}

void page_entry(Page *page, Str text) {
    add_line(page, page->is_markdown ? "- " : "  ", COLOR_NONE, text);
}

void page_step(Page *page, Str text) {
    if (page->is_markdown) {
        page_entry(page, text);
    } else {
        pen_paragraph(&page->pen, STR("  - "), text);
    }
}

void page_heading(Page *page, const char *heading) {
    leave_blank_line(page);
    if (page->is_markdown) {
        add_line(page, "## ", COLOR_NONE, page_prose(page, str_of(heading)));
        pen_newline(&page->pen);
    } else {
        add_line(page, "", COLOR_BOLD, str_format(page->arena, "%s:", heading));
    }
}

void page_advice(Page *page, const char *step) {
    page_step(page, page_own_words(page, str_of(step)));
}

void page_commands(Page *page, Str commands) {
    Str fence = markup_fence(page->arena, commands);
    if (page->is_markdown) {
        add_line(page, "  ", COLOR_NONE, str_format(page->arena, "%ssh", fence.data));
    }
    while (commands.size) {
        add_line(page, page->is_markdown ? "  " : "      ", COLOR_BOLD, str_cut(&commands, '\n'));
    }
    if (page->is_markdown) {
        add_line(page, "  ", COLOR_NONE, fence);
    }
}

void page_end_list(Page *page, size_t left_out) {
    if (left_out) {
        Str text = str_format(page->arena, "and %zu more, which --verbose lists", left_out);
        page_entry(page, page_prose(page, text));
    }
}

void page_list(Page *page, const char *heading, StrVector entries) {
    if (!entries.count) {
        return;
    }
    page_heading(page, heading);
    size_t shown = page_room(page, entries.count, MOST_ENTRIES);
    for (size_t i = 0; i < shown; i++) {
        page_entry(page, entries.items[i]);
    }
    page_end_list(page, entries.count - shown);
}
