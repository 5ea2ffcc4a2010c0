/* The build's tool for schemas. It writes to standard output.
 *
 *   convert text FILE.json    the text for src/schema/data, from a provider's schema
 *   convert c FILE.txt...     the built-in table, from that text
 */
#include "base/buffer.h"
#include "schema/tool/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { NAME_BYTES_A_LINE = 96 };

static void stop_on(const char *path, Str problem) {
    if (problem.size) {
        fprintf(stderr, "%s: %.*s\n", path, STR_ARG(problem));
        exit(EXIT_FAILURE);
    }
}

static Str read_file(Arena *arena, const char *path) {
    FILE *file = fopen(path, "rb");
    Buffer text = buffer_new(arena, 0);
    char piece[BUFSIZ];
    for (size_t size; file && (size = fread(piece, 1, sizeof piece, file)) > 0;) {
        buffer_add(&text, (Str){piece, size});
    }
    if (!file || ferror(file) || fclose(file) != 0) {
        stop_on(path, str_of(strerror(errno)));
    }
    return buffer_text(&text);
}

/* Names need no escapes: the text allows only letters, digits, _ and - in them. */
static void print_c(SchemaTable table) {
    printf("/* Compiled from src/schema/data. */\n"
           "#include \"schema/layout.h\"\n\n"
           "static const struct {\n    Schema nodes[%zu];\n    char names[%zu];\n} table = {{\n",
           table.node_count, table.names.size + 1);
    for (const Schema *node = table.nodes; node < table.nodes + table.node_count; node++) {
        printf("{%d,%d,%u,%u,%u,%u},\n", node->name, node->children, node->child_count,
               node->name_size, node->kind, node->flags);
    }
    puts("},");
    for (size_t at = 0; at < table.names.size; at += NAME_BYTES_A_LINE) {
        size_t left = table.names.size - at;
        printf("\"%.*s\"\n", left < NAME_BYTES_A_LINE ? (int)left : NAME_BYTES_A_LINE,
               table.names.data + at);
    }
    puts("};\n\nconst Schema *schema_builtin_nodes(void) {\n    return (const Schema *)&table;\n}");
}

int main(int count, char **arguments) {
    Arena arena = {0};
    if (count == 3 && strcmp(arguments[1], "text") == 0) {
        SchemaTable table = {0};
        stop_on(arguments[2], schema_read_json(&arena, read_file(&arena, arguments[2]), &table));
        fputs(schema_write_text(&arena, table).data, stdout);
    } else if (count >= 3 && strcmp(arguments[1], "c") == 0) {
        SchemaDraft subjects[SCHEMA_SUBJECTS] = {0};
        for (char **path = arguments + 2; *path; path++) {
            stop_on(*path, schema_read_text(&arena, read_file(&arena, *path), subjects));
        }
        print_c(schema_pack(&arena, subjects));
    } else {
        stop_on("usage", STR("convert text FILE.json, or convert c FILE.txt..."));
    }
    arena_free(&arena);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
