/* Strings, templates and heredocs. */
#include "syntax/print/print.h"
#include "syntax/print/printer.h"

#include "base/unicode.h"

static bool is_plain(char c) {
    static const bool special[UINT8_MAX + 1] = {[0 ... ' ' - 1] = true,
                                                ['"'] = true,
                                                ['\\'] = true,
                                                ['{'] = true,
                                                [0x7F ... UINT8_MAX] = true};
    return !special[(uint8_t)c];
}

static void put_escape(Printer *printer, int32_t character) {
    static const char specials[] = "\n\r\t\"\\";
    static const char letters[] = "nrt\"\\";
    bool is_ascii = character > 0 && character < 0x7F;
    const char *special = is_ascii ? strchr(specials, character) : NULL;
    if (special) {
        buffer_format(&printer->out, "\\%c", letters[special - specials]);
    } else if (character > 0xFFFF) {
        buffer_format(&printer->out, "\\U%08x", (unsigned)character);
    } else {
        buffer_format(&printer->out, "\\u%04x", (unsigned)character);
    }
}

static void put_text(Printer *printer, Str text, bool quoted) {
    for (size_t at = 0; at < text.size;) {
        size_t start = at;
        while (at < text.size && is_plain(text.data[at])) {
            at++;
        }
        buffer_add(&printer->out, str_slice(text, start, at));
        if (at == text.size) {
            break;
        }
        start = at;
        int32_t character = unicode_next(text, &at);
        /* Text that reads ${ or %{ is written $${ or %%{. */
        if (character == '{' && start &&
            (text.data[start - 1] == '$' || text.data[start - 1] == '%')) {
            buffer_add_char(&printer->out, text.data[start - 1]);
        }
        if (quoted && character >= 0 &&
            (character == '"' || character == '\\' || unicode_is_invisible(character))) {
            put_escape(printer, character);
        } else {
            buffer_add(&printer->out, str_slice(text, start, at));
        }
    }
}

void put_quoted(Printer *printer, Str text) {
    put(printer, STR("\""));
    put_text(printer, text, true);
    put(printer, STR("\""));
}

typedef struct Layout {
    bool quoted;
    Str indent; /* for each line of a <<- heredoc */
    bool at_line_start;
} Layout;

static void start_line(Printer *printer, Layout *layout) {
    put_if(printer, layout->at_line_start, layout->indent);
    layout->at_line_start = false;
}

/* 0.12 takes no indent off a line that holds only spaces, so none is added to it. */
static void put_lines(Printer *printer, Str text, Layout *layout) {
    while (text.size) {
        const char *end = layout->indent.size ? memchr(text.data, '\n', text.size) : NULL;
        Str line = {text.data, end ? (size_t)(end - text.data) + 1 : text.size};
        if (!end || str_trim(line).size) {
            start_line(printer, layout);
        }
        put_text(printer, line, layout->quoted);
        layout->at_line_start = end != NULL;
        text = str_from(text, line.size);
    }
}

static void put_parts(Printer *printer, const Node *template, Layout *layout) {
    FOR_CHILDREN (part, template) {
        if (part->kind != NODE_TEXT) {
            start_line(printer, layout);
            put(printer, STR("${"));
            put_node(printer, part);
            put_if(printer, node_has(part, FLAG_STRIPS), STR("~"));
            put(printer, STR("}"));
            continue;
        }
        /* Dollar signs just before ${ would turn it into an escape. */
        Str text = part->text;
        while (part->next && str_ends(text, STR("$"))) {
            text.size--;
        }
        put_lines(printer, text, layout);
        if (text.size < part->text.size) {
            start_line(printer, layout);
            put(printer, STR("${"));
            put_quoted(printer, str_from(part->text, text.size));
            put(printer, STR("}"));
        }
    }
}

void put_template(Printer *printer, const Node *template) {
    if (!node_has(template, FLAG_HEREDOC)) {
        put(printer, STR("\""));
        put_parts(printer, template, &(Layout){.quoted = true});
        put(printer, STR("\""));
        return;
    }
    Str marker = str_trim(template->text);
    Str indent = STR("");
    put(printer, STR("<<"));
    if (node_has(template, FLAG_INDENTED)) {
        /* The text is the closing line, whose indent every line shares. */
        indent = str_slice(template->text, 0, template->text.size - marker.size);
        put(printer, STR("-"));
    }
    put(printer, marker);
    put(printer, printer->newline);
    put_parts(printer, template, &(Layout){.indent = indent, .at_line_start = true});
    put(printer, indent);
    put(printer, marker);
}

Str print_bare_template(Arena *arena, const Node *node) {
    Printer printer = printer_new(arena, STR(""), 0);
    if (node->kind == NODE_STRING) {
        put_text(&printer, node->text, false);
    } else {
        put_parts(&printer, node, &(Layout){0});
    }
    return printer_text(&printer);
}
