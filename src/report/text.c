/* Messages for people, as a compiler prints them: the place, the text, the line and a caret. */
#include "base/unicode.h"
#include "report/formats.h"

enum { FLUSH_FROM = 32 * 1024 };

static Color color_of(Level level) {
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
    pen_add(pen, color_of(message->level), STR("^"));
    pen_newline(pen);
}

void text_add_message(Pen *pen, const Diagnostic *message) {
    pen_add(pen, COLOR_BOLD, message->path);
    if (message->line) {
        pen_format(pen, COLOR_BOLD, ":%u:%u", message->line, message->column);
    }
    pen_add(pen, COLOR_NONE, STR(": "));
    pen_format(pen, color_of(message->level), "%s: ", level_name(message->level));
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

void text_print_messages(FILE *stream, bool color, const Report *report, bool quiet) {
    Arena arena = {0};
    Arena scratch = {0};
    Messages messages = report_messages(&arena, report);
    Pen pen = pen_new(&scratch, color);
    FOR_VECTOR (message, messages) {
        bool needs_action = (*message)->level == LEVEL_TODO || (*message)->level == LEVEL_ERROR;
        if (needs_action || !quiet) {
            text_add_message(&pen, *message);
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
