/* Messages for people, as a compiler prints them: the place, the text, the line and a caret. */
#include "base/unicode.h"
#include "report/formats.h"

enum { FLUSH_FROM = 32 * 1024, MOST_REPEATS_IN_FULL = 3, MOST_PLACES_LISTED = 10 };

Color text_color_of(Level level) {
    static const Color COLORS[] = {[LEVEL_NOTE] = COLOR_CYAN,
                                   [LEVEL_WARNING] = COLOR_YELLOW,
                                   [LEVEL_TODO] = COLOR_MAGENTA,
                                   [LEVEL_ERROR] = COLOR_RED};
    return COLORS[level];
}

static Str as_displayed(Arena *arena, Str text) {
    Buffer out = buffer_new(arena, text.size);
    add_visibly(&out, text);
    return str_replace(arena, buffer_text(&out), STR("\t"), STR("    "));
}

static void add_excerpt(Pen *pen, const Diagnostic *message) {
    Arena *arena = pen->out.arena;
    Str line = str_without_end(message->excerpt, STR("\r"));
    size_t caret = smaller_size(message->caret, line.size);
    Str number = str_format(arena, "%5u", message->line);
    pen_format(pen, COLOR_DIM, "%s | ", number.data);
    pen_add(pen, COLOR_NONE, as_displayed(arena, line));
    pen_newline(pen);
    pen_format(pen, COLOR_DIM, "%*s | ", (int)number.size, "");
    buffer_repeat(&pen->out, ' ', unicode_columns(as_displayed(arena, str_slice(line, 0, caret))));
    pen_add(pen, text_color_of(message->level), STR("^"));
    pen_newline(pen);
}

static void add_message(Pen *pen, const Diagnostic *message) {
    pen_add(pen, COLOR_BOLD, message->path);
    if (message->line) {
        pen_format(pen, COLOR_BOLD, ":%u:%u", message->line, message->column);
    }
    pen_add(pen, COLOR_NONE, STR(": "));
    pen_format(pen, text_color_of(message->level), "%s: ", level_name(message->level));
    pen_add(pen, COLOR_NONE, message->message);
    pen_format(pen, COLOR_DIM, " [%s]", message->rule);
    pen_newline(pen);
    if (message->line && message->excerpt.size) {
        add_excerpt(pen, message);
    }
    if (message->remedy.size) {
        pen_add(pen, COLOR_NONE, STR("  "));
        pen_add(pen, COLOR_NONE, message->remedy);
        pen_newline(pen);
    }
    FOR_VECTOR (command, message->commands) {
        pen_add(pen, COLOR_NONE, STR("    "));
        pen_add(pen, COLOR_BOLD, *command);
        pen_newline(pen);
    }
}

static void add_other_places(Pen *pen, StrVector places) {
    size_t listed = smaller_size(places.count, MOST_PLACES_LISTED);
    pen_format(pen, COLOR_NONE, "  The same holds in %zu more places:", places.count - 1);
    pen_newline(pen);
    for (size_t i = 1; i < listed; i++) {
        pen_format(pen, COLOR_NONE, "    %.*s", STR_ARG(places.items[i]));
        pen_newline(pen);
    }
    if (listed < places.count) {
        pen_format(pen, COLOR_DIM, "    and %zu more, which --verbose prints",
                   places.count - listed);
        pen_newline(pen);
    }
}

/* A message that comes many times is printed once, with its other places. */
void text_print_messages(FILE *stream, bool color, const Report *report) {
    Arena arena = {0};
    Arena scratch = {0};
    Messages messages = report_shown_messages(&arena, report);
    bool merges_repeats = report->verbosity != VERBOSITY_VERBOSE;
    Tally distinct = {0};
    const Tallied **repeats = ARENA_ARRAY(&arena, const Tallied *, messages.count);
    for (size_t i = 0; i < messages.count; i++) {
        repeats[i] = tally_message(&arena, &distinct, messages.items[i]);
    }
    Pen pen = pen_new(&scratch, color);
    for (size_t i = 0; i < messages.count; i++) {
        const Diagnostic *message = messages.items[i];
        /* An error has no comment to find it by, and its line is what tells its cause. */
        bool is_merged = merges_repeats && message->level != LEVEL_ERROR &&
                         repeats[i]->places.count > MOST_REPEATS_IN_FULL;
        if (!is_merged) {
            add_message(&pen, message);
        } else if (repeats[i]->first == message) {
            add_message(&pen, message);
            add_other_places(&pen, repeats[i]->places);
        }
        if (pen.out.size >= FLUSH_FROM) {
            pen_flush(&pen, stream);
            arena_reset(&scratch);
            pen = pen_new(&scratch, color);
        }
    }
    pen_flush(&pen, stream);
    arena_free(&scratch);
    arena_free(&arena);
}

void text_print_errors(FILE *stream, bool color, const Report *report) {
    Arena arena = {0};
    Pen pen = pen_new(&arena, color);
    Messages messages = report_messages(&arena, report);
    FOR_VECTOR (message, messages) {
        if ((*message)->level == LEVEL_ERROR) {
            add_message(&pen, *message);
        }
    }
    pen_flush(&pen, stream);
    arena_free(&arena);
}

void text_print_files(FILE *stream, const Report *report) {
    Arena arena = {0};
    Pen pen = pen_new(&arena, false);
    FOR_VECTOR (module, report->modules) {
        FOR_VECTOR (file, module->files) {
            pen_add(&pen, COLOR_NONE, file_report_first_path(file));
            pen_newline(&pen);
        }
        pen_flush(&pen, stream);
    }
    arena_free(&arena);
}
