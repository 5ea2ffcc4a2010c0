/* The start of the program: reads the options, and does what they ask. */
#include "cli/output.h"
#include "cli/run.h"
#include "cli/suggest.h"
#include "os/file.h"
#include "os/process.h"
#include "report/explain.h"

enum { MOST_SCHEMA_BYTES = 512 * 1024 * 1024 };

static ExitStatus explain(Arena *arena, const Options *options) {
    Pen pen = pen_new(arena, options->colors_stdout);
    if (options->format == FORMAT_MARKDOWN) {
        explain_as_markdown(&pen.out);
    } else if (!options->paths.count) {
        explain_list(&pen);
    }
    FOR_VECTOR (name, options->paths) {
        const RuleDoc *rule = explain_find(*name);
        if (!rule) {
            return output_error(unknown_rule(arena, *name));
        }
        if (pen.out.size) {
            pen_newline(&pen);
        }
        explain_rule(&pen, rule);
    }
    pen_flush(&pen, stdout);
    return EXIT_DONE;
}

/* Through a stream, so that it may be a pipe. Returns an empty text, or what is wrong. */
static Str add_schema(Arena *arena, SchemaSet **schemas, Str path) {
    Str json = {0};
    int error = pipe_read(arena, path, MOST_SCHEMA_BYTES, &json);
    if (error) {
        return error_text(arena, error);
    }
    return schema_set_add(arena, schemas, json);
}

static ExitStatus upgrade(Arena *arena, Options *options) {
    SchemaSet *schemas = NULL;
    FOR_VECTOR (path, options->schema_files) {
        Str problem = add_schema(arena, &schemas, *path);
        if (problem.size) {
            return output_error(
                str_format(arena, "--schema %s: %.*s", path->data, STR_ARG(problem)));
        }
    }
    options->upgrade.schemas = schemas;
    if (options->reads_stdin) {
        return run_on_stdin(arena, options);
    }
    return run_on_paths(arena, options);
}

static ExitStatus run(Arena *arena, int argc, char **argv) {
    Options options;
    Str problem = options_parse(arena, argc, argv, &options);
    if (problem.size) {
        output_error(problem);
        fputs("Try 'tfupgrade --help'.\n", stderr);
        return EXIT_ERROR;
    }
    switch (options.action) {
    case ACTION_HELP:
        fputs(HELP, stdout);
        return EXIT_DONE;
    case ACTION_VERSION:
        puts("tfupgrade " PACKAGE_VERSION);
        return EXIT_DONE;
    case ACTION_EXPLAIN:
        return explain(arena, &options);
    default:
        return upgrade(arena, &options);
    }
}

int main(int argc, char **argv) {
    process_prepare();
    Arena arena = {0};
    ExitStatus status = run(&arena, argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        status = output_error(STR("cannot write to standard output"));
    }
    arena_free(&arena);
    return (int)status;
}
