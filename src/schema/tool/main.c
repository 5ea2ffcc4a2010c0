/* The build's tool for schemas. It writes to standard output.
 *
 *   convert text FILE.json                   the text for src/schema/data, from a provider's schema
 *   convert c .../PROVIDER/RELEASE.txt...    the built-in table, from that text
 *   convert facts .../NAME.txt...            the tables of src/schema/facts
 *   convert migrations FILE.txt...           the table of src/schema/migrations
 */
#include "base/buffer.h"
#include "schema/tool/facts.h"
#include "schema/tool/migrations.h"
#include "schema/tool/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { NAME_BYTES_A_LINE = 96 };

static _Noreturn void stop(const char *path, Str problem) {
    fprintf(stderr, "%s: %.*s\n", path, STR_ARG(problem));
    exit(EXIT_FAILURE);
}

static void stop_on(const char *path, Str problem) {
    if (problem.size) {
        stop(path, problem);
    }
}

static Str read_file(Arena *arena, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        stop(path, str_of(strerror(errno)));
    }
    Buffer text = buffer_new(arena, 0);
    while (!feof(file) && !ferror(file)) {
        char piece[BUFSIZ];
        buffer_add(&text, (Str){piece, fread(piece, 1, sizeof piece, file)});
    }
    if (ferror(file) || fclose(file) != 0) {
        stop(path, str_of(strerror(errno)));
    }
    return buffer_text(&text);
}

/* Names need no escapes: the text allows only letters, digits, _ and - in them, and a
 * release adds only dots. */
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
    puts("};\n\nconst Schema *schema_builtin_providers(void) {\n    return (const Schema "
         "*)&table;\n}");
}

/* The last two parts of a path, without ".txt". */
typedef struct DataPath {
    Str folder;
    Str stem;
} DataPath;

static DataPath data_path(const char *path) {
    DataPath parts = {0};
    for (Str rest = str_of(path); rest.size;) {
        parts.folder = parts.stem;
        parts.stem = str_cut(&rest, '/');
    }
    if (!str_ends(parts.stem, STR(".txt"))) {
        stop(path, STR("expected a name that ends in .txt"));
    }
    parts.stem.size -= STR(".txt").size;
    return parts;
}

static void convert_json(Arena *arena, const char *path) {
    SchemaTable table = {0};
    stop_on(path, schema_read_json(arena, read_file(arena, path), &table));
    fputs(schema_write_text(arena, table).data, stdout);
}

static void convert_schemas(Arena *arena, char **paths) {
    SchemaDraft providers = {0};
    for (; *paths; paths++) {
        DataPath key = data_path(*paths);
        Str text = read_file(arena, *paths);
        stop_on(*paths, schema_read_release(arena, text, key.folder, key.stem, &providers));
    }
    print_c(schema_pack(arena, &providers, 1));
}

static void convert_facts(Arena *arena, char **paths) {
    Buffer code = buffer_new(arena, 0);
    buffer_add(&code,
               STR("\n/* Compiled from src/schema/facts. */\n#include \"schema/facts.h\"\n"));
    for (; *paths; paths++) {
        stop_on(*paths, facts_to_c(arena, data_path(*paths).stem, read_file(arena, *paths), &code));
    }
    fputs(buffer_text(&code).data, stdout);
}

static void convert_migrations(Arena *arena, char **paths) {
    Buffer text = buffer_new(arena, 0);
    for (; *paths; paths++) {
        buffer_add(&text, read_file(arena, *paths));
    }
    Buffer code = buffer_new(arena, 0);
    Str facts = migrations_as_facts(arena, buffer_text(&text));
    stop_on("migrations", facts_to_c(arena, STR("migrations"), facts, &code));
    fputs(buffer_text(&code).data, stdout);
}

int main(int count, char **arguments) {
    Arena arena = {0};
    Str command = count >= 3 ? str_of(arguments[1]) : STR("");
    if (str_is(command, "text") && count == 3) {
        convert_json(&arena, arguments[2]);
    } else if (str_is(command, "c")) {
        convert_schemas(&arena, arguments + 2);
    } else if (str_is(command, "facts")) {
        convert_facts(&arena, arguments + 2);
    } else if (str_is(command, "migrations")) {
        convert_migrations(&arena, arguments + 2);
    } else {
        stop("usage", STR("convert text FILE.json, or convert c|facts|migrations FILE.txt..."));
    }
    arena_free(&arena);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
