/* Writes JSON compactly while it is edited, and with line breaks at the end. */
#include "stages/state/json_build.h"

enum { INDENT = 2, DEEPEST_INDENT = 64 };

static void add_quoted(Buffer *out, Str text) {
    buffer_add_char(out, '"');
    size_t start = 0;
    for (size_t at = 0; at < text.size; at++) {
        unsigned char next = (unsigned char)text.data[at];
        if (next >= ' ' && next != '"' && next != '\\') {
            continue;
        }
        buffer_add(out, str_slice(text, start, at));
        start = at + 1;
        if (next == '\n') {
            buffer_add(out, STR("\\n"));
        } else if (next < ' ') {
            buffer_format(out, "\\u%04x", next);
        } else {
            buffer_format(out, "\\%c", next);
        }
    }
    buffer_add(out, str_from(text, start));
    buffer_add_char(out, '"');
}

Json quote_json(Arena *arena, Str text) {
    Buffer out = buffer_new(arena, text.size + sizeof "''");
    add_quoted(&out, text);
    return buffer_text(&out);
}

Buffer open_json(Arena *arena, char bracket) {
    Buffer container = buffer_new(arena, 0);
    buffer_add_char(&container, bracket);
    return container;
}

static void start_item(Buffer *container) {
    if (container->size > 1) {
        buffer_add_char(container, ',');
    }
}

void add_element(Buffer *array, Json value) {
    if (value.size) {
        start_item(array);
        buffer_add(array, value);
    }
}

void add_member(Buffer *object, Str key, Json value) {
    if (value.size) {
        start_item(object);
        add_quoted(object, key);
        buffer_add_char(object, ':');
        buffer_add(object, value);
    }
}

Json close_json(Buffer *container) {
    buffer_add_char(container, container->data[0] == '{' ? '}' : ']');
    return buffer_text(container);
}

Json member_named(Arena *arena, Json object, Str key) {
    FOR_JSON (member, object) {
        if (member.key.size && str_equal(view_text(arena, member.key), key)) {
            return member.value;
        }
    }
    return (Json){0};
}

Json with_member(Arena *arena, Json object, Str key, Json value) {
    Buffer copy = open_json(arena, '{');
    buffer_reserve(&copy, object.size + key.size + value.size + sizeof ",'':");
    FOR_JSON (member, object) {
        Str name = view_text(arena, member.key);
        if (str_equal(name, key)) {
            add_member(&copy, key, value);
            value = (Json){0};
        } else {
            add_member(&copy, name, member.value);
        }
    }
    add_member(&copy, key, value);
    return close_json(&copy);
}

bool is_empty_json(Json value) {
    bool is_container = view_is_object(value) || view_is_array(value);
    return str_is(value, "\"\"") || (is_container && !view_first(value).value.size);
}

void start_json_line(Buffer *out, size_t depth) {
    buffer_add_char(out, '\n');
    buffer_repeat(out, ' ', depth * INDENT);
}

void add_indented(Buffer *out, Json value, size_t depth) {
    if (!view_first(value).value.size || depth >= DEEPEST_INDENT) {
        buffer_add(out, value);
        return;
    }
    char before = value.data[0];
    FOR_JSON (item, value) {
        buffer_add_char(out, before);
        before = ',';
        start_json_line(out, depth + 1);
        if (item.key.size) {
            buffer_add(out, item.key);
            buffer_add(out, STR(": "));
        }
        add_indented(out, item.value, depth + 1);
    }
    start_json_line(out, depth);
    buffer_add_char(out, value.data[value.size - 1]);
}
