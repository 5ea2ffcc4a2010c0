/* Writes a table of facts as C: its rows in order, as one string, and where each starts. */
#include "schema/tool/facts.h"

#include "base/vector.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct Row {
    Str key;
    Str value;
} Row;

typedef VECTOR(Row) Rows;

static int by_key(const void *a, const void *b) {
    return str_compare(((const Row *)a)->key, ((const Row *)b)->key);
}

static Rows read_rows(Arena *arena, Str text) {
    Rows rows = {0};
    while (text.size) {
        Str line = str_trim(str_cut(&text, '\n'));
        if (!line.size || line.data[0] == '#') {
            continue;
        }
        size_t end = 0;
        while (end < line.size && !isspace((unsigned char)line.data[end])) {
            end++;
        }
        VECTOR_PUSH(arena, rows, (Row){str_slice(line, 0, end), str_trim(str_from(line, end))});
    }
    return rows;
}

/* As a string literal that ends in a NUL of its own. */
static void add_literal(Buffer *code, Str text) {
    buffer_add(code, STR(" \""));
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (c == '"' || c == '\\' || c == '?') {
            buffer_add_char(code, '\\');
        }
        buffer_add_char(code, c);
    }
    buffer_add(code, STR("\\0\""));
}

Str facts_to_c(Arena *arena, Str name, Str text, Buffer *code) {
    Rows rows = read_rows(arena, text);
    if (!rows.count) {
        return STR("it has no row");
    }
    qsort(rows.items, rows.count, sizeof(Row), by_key);
    for (size_t i = 1; i < rows.count; i++) {
        if (str_equal(rows.items[i].key, rows.items[i - 1].key)) {
            return str_format(arena, "%.*s has two rows", STR_ARG(rows.items[i].key));
        }
    }

    buffer_add(code, STR("\nconst Facts FACTS_"));
    for (size_t i = 0; i < name.size; i++) {
        buffer_add_char(code, (char)toupper((unsigned char)name.data[i]));
    }
    buffer_format(code, " = {%zu, (const FactRow[]){", rows.count);
    size_t start = 0;
    FOR_VECTOR (row, rows) {
        buffer_format(code, "{%zu,%zu},", start, row->key.size);
        start += row->key.size + 1 + row->value.size + 1;
    }
    buffer_add(code, STR("},\n"));
    FOR_VECTOR (row, rows) {
        add_literal(code, row->key);
        add_literal(code, row->value);
        buffer_add_char(code, '\n');
    }
    buffer_add(code, STR("};\n"));
    return STR("");
}
