/* The rows' syntax, and that every built-in row names what the schemas have. */
#include "rewrite/pattern.h"
#include "schema/facts.h"
#include "schema/migration.h"
#include "schema/tool/migrations.h"

#include <criterion/criterion.h>

static Arena arena;
static Arena scratch;

static void free_arenas(void) {
    arena_free(&arena);
    arena_free(&scratch);
}

TestSuite(migrations, .fini = free_arenas);

static Migrations rows_of(const char *line) {
    Migrations rows = {0};
    migrations_add_line(&arena, &rows, str_of(line));
    return rows;
}

Test(migrations, reads_every_part_of_a_row) {
    Migrations rows = rows_of("5.1 move a.b c = old || x ? 1 : 2 | if a || b | state | Do so.");
    cr_assert_eq(rows.count, 1);
    const Migration *row = rows.items;
    cr_expect_eq(row->release, version_of(STR("5.1")));
    cr_expect_eq(row->verb, VERB_MOVE);
    cr_expect(str_is(row->path, "a.b") && str_is(row->words, "c"));
    cr_expect(str_is(row->formula, "old || x ? 1 : 2") && str_is(row->condition, "a || b"));
    cr_expect_eq(row->flags, MIGRATION_STATE);
    cr_expect(str_is(row->advice, "Do so."));
}

Test(migrations, reads_the_clauses_of_a_split) {
    const Migration *row =
        rows_of("2.0 split a.b t.c = { l = self.id } | id \"${old}|x\" | with d e | reads f | each")
            .items;
    cr_expect(str_is(type_split_off(row), "t") && str_is(argument_split_off(row), "c"));
    cr_expect(str_is(row->id, "\"${old}|x\""));
    cr_expect(str_is(row->companions, "d e") && str_is(row->reads, "f"));
    cr_expect_eq(row->flags, MIGRATION_EACH);
}

Test(migrations, reads_where_the_old_behaviour_began) {
    Migrations rows = rows_of("5.0 default a = 1 | since 3.47");
    cr_expect_eq(rows.items[0].since, version_of(STR("3.47")));
}

Test(migrations, makes_a_row_for_each_path) {
    Migrations rows = rows_of("3.0 drop a b.c");
    cr_assert_eq(rows.count, 2);
    cr_expect(str_is(rows.items[1].path, "b.c"));
}

Test(migrations, knows_a_mistake) {
    cr_expect_eq(rows_of("3.0 rename a b").items[0].verb, VERB_UNKNOWN);
    cr_expect_eq(rows_of("3.0 drop a | harmles").items[0].verb, VERB_UNKNOWN);
}

Test(migrations, gathers_the_sections_of_a_title) {
    Str facts = migrations_as_facts(&arena, STR("[a b]\n# note\n1 x\n  y\n\n[a]\n2 z\n"));
    cr_expect_str_eq(facts.data, "a\t1 x y\t2 z\nb\t1 x y\n");
}

/* A type, with the rows before the one in hand. */
typedef struct Past {
    SchemaSubject subject;
    Str type;
    Migrations rows;
    bool is_split_off;
} Past;

static bool is_in_some_release(const Past *past, Str path) {
    SchemaHistory history = schema_history(provider_of_subject(past->subject, past->type));
    for (size_t i = 0; i < history.count; i++) {
        if (schema_at_path(schema_in_release(history.releases[i], past->subject, past->type),
                           path)) {
            return true;
        }
    }
    return false;
}

/* A row may also name a place that an earlier row has made. */
static bool is_known(const Past *past, Str path) {
    FOR_VECTOR (row, past->rows) {
        if (row->verb == VERB_MOVE &&
            (path_starts_with(path, row->words) || path_starts_with(row->words, path))) {
            return true;
        }
    }
    return is_in_some_release(past, path);
}

/* Where a move leads must be in the newest release, unless a later row takes it from there. */
static bool leads_somewhere(const Past *past, const Migration *row, const Migration *end) {
    Str type = past->type;
    for (const Migration *other = past->rows.items; other != end; other++) {
        if (other->verb == VERB_TYPE) {
            type = other->words;
        }
        if (other > row && other->path.size && path_starts_with(row->words, other->path)) {
            return true;
        }
    }
    return schema_at_path(schema_in_newest(past->subject, type), row->words) != NULL;
}

/* A type that is renamed may need an argument that only the new one has. */
static bool is_in_new_type(const Past *past, const Migration *row, const Migration *end) {
    for (const Migration *other = past->rows.items; other != end; other++) {
        if (other->verb == VERB_TYPE &&
            schema_at_path(schema_in_newest(past->subject, other->words), row->path)) {
            return true;
        }
    }
    return false;
}

/* The schemas lack what only a beta has, and what went before their oldest release. */
static bool is_beyond_schemas(const Past *past, const Migration *row) {
    SchemaHistory history = schema_history(provider_of_subject(past->subject, past->type));
    bool has_type = is_in_some_release(past, STR(""));
    return (row->flags & MIGRATION_BETA) ||
           (has_type && row->release <= history.releases[0].version);
}

/* A block may be given an argument ahead of its move to where that exists. */
static bool is_known_once_moved(const Past *past, const Migration *row, const Migration *end) {
    for (const Migration *move = row; move != end; move++) {
        if (move->verb == VERB_MOVE && path_starts_with(row->path, move->path)) {
            Str rest = str_from(row->path, move->path.size);
            Str moved = str_format(&arena, "%.*s%.*s", STR_ARG(move->words), STR_ARG(rest));
            return row->verb == VERB_DEFAULT && is_in_some_release(past, moved);
        }
    }
    return false;
}

static bool parses(Str formula) {
    return !formula.size || constant_pattern_tree((Memory){&arena, &scratch}, formula);
}

static const char *fault_of(const Past *past, const Migration *row, const Migration *end) {
    bool needs_advice = row->verb == VERB_GONE || row->verb == VERB_TODO ||
                        (row->verb == VERB_READS && !row->formula.size);
    bool needs_formula = row->verb == VERB_VALUE || row->verb == VERB_DEFAULT;
    if (row->verb == VERB_UNKNOWN || !row->release) {
        return "has an unknown verb or clause, or no release";
    }
    if (!parses(row->formula) || !parses(row->condition) || (needs_formula && !row->formula.size)) {
        return "lacks a formula, or has one that does not parse";
    }
    if (needs_advice && !past->is_split_off && !row->advice.size) {
        return "needs advice";
    }
    if (row->verb == VERB_SPLIT && (!row->id.size || !parses(row->id))) {
        return "lacks an id, or has one that does not parse";
    }
    if (row->verb == VERB_SPLIT &&
        !schema_at_path(schema_in_newest(SCHEMA_RESOURCE, type_split_off(row)),
                        argument_split_off(row))) {
        return "leads to a resource that the newest release lacks";
    }
    /* What a split brings has the names that it had in the old resource. */
    if (!past->is_split_off && !is_known(past, row->path) && !is_beyond_schemas(past, row) &&
        !is_known_once_moved(past, row, end) && !is_in_new_type(past, row, end)) {
        return "names what no release has";
    }
    if (row->verb == VERB_TYPE && !schema_in_newest(past->subject, row->words)) {
        return "leads to a type that the newest release lacks";
    }
    if (row->verb == VERB_MOVE && !leads_somewhere(past, row, end)) {
        return "leads to an argument that the newest release lacks";
    }
    return NULL;
}

Test(migrations, every_built_in_row_fits_the_schemas) {
    cr_assert_gt(FACTS_MIGRATIONS.count, 0);
    for (size_t i = 0; i < FACTS_MIGRATIONS.count; i++) {
        Str title = str_of(FACTS_MIGRATIONS.text + FACTS_MIGRATIONS.rows[i].start);
        Past past = {SCHEMA_RESOURCE, title, {0}, str_starts(title, STR("split."))};
        if (str_contains(title, ".") && !past.is_split_off) {
            past.subject = str_is(str_cut(&past.type, '.'), "data") ? SCHEMA_DATA : SCHEMA_PROVIDER;
        }
        Migrations rows = migrations_of(&arena, past.subject, past.type);
        past.type = str_without_start(past.type, STR("split."));
        past.rows.items = rows.items;
        FOR_VECTOR (row, rows) {
            const char *fault = fault_of(&past, row, rows.items + rows.count);
            cr_expect_null(fault, "%s: the row for %.*s %s", title.data, STR_ARG(row->path), fault);
            past.rows.count++;
        }
    }
}
