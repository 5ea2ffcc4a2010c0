#include "base/unicode.h"
#include "report/formats.h"

enum { FLUSH_FROM = 32 * 1024, TAB_WIDTH = 4 };

static Color color_of(Level level) {
    static const Color COLORS[] = {COLOR_CYAN, COLOR_YELLOW, COLOR_MAGENTA, COLOR_RED};
    return COLORS[level];
}

static Str as_displayed(Arena *arena, Str text) {
    Buffer out = buffer_new(arena, text.size);
    add_visibly(&out, text);
    return str_replace(arena, buffer_text(&out), STR("\t"), (Str){"    ", TAB_WIDTH});
}

static void add_excerpt(Pen *pen, const Diagnostic *message) {
    Arena *arena = pen->out.arena;
    Str line = message->excerpt;
    line.size -= str_ends(line, STR("\r"));
    size_t caret = message->caret < line.size ? message->caret : line.size;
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

void text_print_messages(FILE *stream, bool color, const Report *report, Level least) {
    Arena arena = {0};
    Arena scratch = {0};
    Messages messages = report_messages(&arena, report);
    Pen pen = pen_new(&scratch, color);
    FOR_VECTOR (message, messages) {
        if ((*message)->level >= least) {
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
            pen_add(&pen, COLOR_NONE, file->kind == CHANGE_RENAME ? file->old_path : file->path);
            pen_newline(&pen);
        }
        pen_flush(&pen, stream);
    }
    arena_free(&arena);
}
