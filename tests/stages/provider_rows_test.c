/* Every row of every migration meets code that sets and reads its path, written in several ways.
 * The result must be formatted HCL2 with all its comments, and a second run must leave it alone. */
#include "base/buffer.h"
#include "base/map.h"
#include "schema/facts.h"
#include "schema/migration.h"
#include "tests/fuzz/properties.h"

#include <criterion/criterion.h>

typedef struct Style {
    const char *value;
    const char *repetition; /* an argument of the resource */
    const char *instances;  /* how a read then names them */
    bool is_dynamic;
    bool has_crlf;
} Style;

static const Style STYLES[] = {
    {"\"text\" # beside", "", "", false, false},
    {"var.maybe", "count = 2", "[*]", false, true},
    {"one([\n# inside\nvar.any,\n])", "for_each = var.any", "[\"a\"]", true, false},
    {"<<-EOT\n  ${var.any}\n  EOT", "count = 1", ".0", true, false},
    {"null", "", "", false, false},
};

typedef struct Sample {
    Buffer text;
    const Style *style;
    SchemaSubject subject;
    Str type;
    Migrations rows;
} Sample;

/* As the first release that has it. */
static const Schema *old_schema(const Sample *sample, Str path) {
    SchemaHistory history = schema_history(provider_of_subject(sample->subject, sample->type));
    const Schema *found = NULL;
    for (size_t i = 0; i < history.count && !found; i++) {
        const Schema *type = schema_in_release(history.releases[i], sample->subject, sample->type);
        found = schema_at_path(type, path);
    }
    return found;
}

/* "a.b" for "a.b.c" within "a"; empty if the path is not within it. */
static Str one_step_past(Str holder, Str path) {
    if (path.size <= holder.size || !path_starts_with(path, holder)) {
        return (Str){0};
    }
    size_t end = holder.size + 1;
    while (end < path.size && path.data[end] != '.') {
        end++;
    }
    return str_slice(path, 0, end);
}

static void add_body(Sample *sample, Str holder) {
    Map written = {0};
    FOR_VECTOR (row, sample->rows) {
        Str path = one_step_past(holder, row->path);
        const Schema *schema = path.size ? old_schema(sample, path) : NULL;
        if (!schema || map_get(&written, path)) {
            continue;
        }
        map_set(sample->text.arena, &written, path, sample);
        Str name = schema_name(schema);
        buffer_format(&sample->text, "# above %.*s\n", STR_ARG(path));
        if (!block_schema(schema)) {
            buffer_format(&sample->text, "%.*s = %s\n", STR_ARG(name), sample->style->value);
            continue;
        }
        if (sample->style->is_dynamic) {
            buffer_format(&sample->text, "dynamic \"%.*s\" {\nfor_each = var.any\n", STR_ARG(name));
            name = STR("content");
        }
        buffer_format(&sample->text, "%.*s { # opening\n", STR_ARG(name));
        add_body(sample, path);
        buffer_add(&sample->text, sample->style->is_dynamic ? STR("}\n}\n") : STR("}\n"));
    }
}

/* Each path as an expression, such as web[*].disk[0].size, after `start`. */
static void add_paths(Sample *sample, const char *start) {
    FOR_VECTOR (row, sample->rows) {
        if (!row->path.size || !old_schema(sample, row->path)) {
            continue;
        }
        buffer_add(&sample->text, str_of(start));
        for (Str path = one_step_past(STR(""), row->path); path.size;) {
            const Schema *schema = old_schema(sample, path);
            buffer_add(&sample->text, schema_name(schema));
            path = one_step_past(path, row->path);
            if (path.size) {
                buffer_add(&sample->text, schema_item(schema) ? STR("[0].") : STR("."));
            }
        }
        buffer_add(&sample->text, STR(", # read\n"));
    }
}

static void add_block(Sample *sample, Str title) {
    Buffer *text = &sample->text;
    if (sample->subject == SCHEMA_PROVIDER) {
        buffer_format(text, "provider \"%.*s\" {\n", STR_ARG(sample->type));
        add_body(sample, STR(""));
        buffer_add(text, STR("}\n"));
        return;
    }
    bool is_data = sample->subject == SCHEMA_DATA;
    buffer_format(text, "%s \"%.*s\" \"a\" {\n%s\n", is_data ? "data" : "resource",
                  STR_ARG(sample->type), sample->style->repetition);
    add_body(sample, STR(""));
    if (!is_data) {
        buffer_add(text, STR("lifecycle {\nignore_changes = [\n"));
        add_paths(sample, "");
        buffer_add(text, STR("]\n}\n"));
    }
    buffer_add(text, STR("}\noutput \"reads\" {\nvalue = [\n"));
    add_paths(sample,
              str_format(text->arena, "%s.a%s.", title.data, sample->style->instances).data);
    buffer_add(text, STR("]\n}\n"));
}

/* The rows that follow a split name the parts of what it moves. */
static void add_rows_after_splits(Arena *arena, Sample *sample) {
    for (size_t i = 0, own_count = sample->rows.count; i < own_count; i++) {
        if (sample->rows.items[i].verb == VERB_SPLIT) {
            Migrations later =
                migrations_after_split(arena, type_split_off(&sample->rows.items[i]));
            FOR_VECTOR (row, later) {
                VECTOR_PUSH(arena, sample->rows, *row);
            }
        }
    }
}

static Str sample_for(Arena *arena, Str title, const Style *style) {
    Sample sample = {buffer_new(arena, 0), style, SCHEMA_RESOURCE, title, {0}};
    if (str_contains(title, ".")) {
        sample.subject = str_is(str_cut(&sample.type, '.'), "data") ? SCHEMA_DATA : SCHEMA_PROVIDER;
    }
    sample.rows = migrations_of(arena, sample.subject, sample.type);
    add_rows_after_splits(arena, &sample);
    Str provider = provider_of_subject(sample.subject, sample.type);
    buffer_format(&sample.text,
                  "terraform {\nrequired_version = \">= 1.0\"\n"
                  "required_providers {\n%.*s = { version = \"< %u.99\" }\n}\n}\n"
                  "variable \"any\" {}\nvariable \"maybe\" {\ndefault = null\n}\n",
                  STR_ARG(provider), version_major(schema_history(provider).releases[0].version));
    add_block(&sample, title);
    Str text = buffer_text(&sample.text);
    return style->has_crlf ? str_replace(arena, text, STR("\n"), STR("\r\n")) : text;
}

Test(provider_rows, hold_for_every_way_of_writing_their_arguments) {
    cr_assert_gt(FACTS_MIGRATIONS.count, 0);
    for (size_t i = 0; i < FACTS_MIGRATIONS.count; i++) {
        Str title = str_of(FACTS_MIGRATIONS.text + FACTS_MIGRATIONS.rows[i].start);
        if (str_starts(title, STR("split."))) {
            continue;
        }
        for (size_t style = 0; style < COUNT_OF(STYLES); style++) {
            Arena arena = {0};
            Str fault = check_providers_input(&arena, sample_for(&arena, title, &STYLES[style]));
            if (fault.size) {
                cr_expect_fail("%s, style %zu: %.*s", title.data, style, STR_ARG(fault));
            }
            arena_free(&arena);
        }
    }
}
