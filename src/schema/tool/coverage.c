/* For `make coverage`: lists each type, argument and attribute that a built-in release has, that
 * the newest lacks, and that has no row in src/schema/migrations. Then counts them all. */
#include "base/map.h"
#include "schema/facts.h"
#include "schema/migration.h"

#include <stdio.h>

/* From the worst to the best. */
typedef enum Cover { NO_ROW, ADVISED, REWRITTEN, COVER_COUNT } Cover;

typedef struct Survey {
    Arena *arena;
    Map seen;
    size_t counts[COVER_COUNT];
    Str title; /* of the type in hand */
    Migrations rows;
} Survey;

static bool is_first_time(Survey *survey, Str key) {
    void **place = map_place(survey->arena, &survey->seen, key);
    bool is_first = *place == NULL;
    *place = survey;
    return is_first;
}

static Cover cover_by(const Migration *row) {
    bool only_advises = row->verb == VERB_GONE || row->verb == VERB_TODO ||
                        (row->verb == VERB_READS && !row->formula.size);
    return only_advises ? ADVISED : REWRITTEN;
}

/* A row for one value of an argument may stand before that for the rest, so the last one counts. */
static Cover cover_of(const Survey *survey, Str path) {
    Cover cover = NO_ROW;
    FOR_VECTOR (row, survey->rows) {
        bool is_about_type = !row->path.size;
        bool names_it = is_about_type ? !path.size : path_starts_with(path, row->path);
        if (names_it && (row->verb != VERB_READS || cover == NO_ROW)) {
            cover = cover_by(row);
        }
    }
    return cover;
}

static void count(Survey *survey, Str path) {
    Str name = str_format(survey->arena, "%.*s %.*s", STR_ARG(survey->title), STR_ARG(path));
    if (is_first_time(survey, name)) {
        Cover cover = cover_of(survey, path);
        survey->counts[cover]++;
        if (cover == NO_ROW) {
            printf("no row: %s\n", str_copy(survey->arena, str_trim(name)).data);
        }
    }
}

static void compare(Survey *survey, const Schema *old, const Schema *newest, Str holder) {
    /* Some types hold the same blocks at millions of paths, so each pair is compared once. */
    const Schema *first_old = schema_field_at(old, 0);
    const Schema *first_new = schema_field_at(newest, 0);
    Str pair = str_format(survey->arena, "%.*s %p %p", STR_ARG(survey->title),
                          (const void *)first_old, (const void *)first_new);
    if (first_old == first_new || !is_first_time(survey, pair)) {
        return;
    }
    for (size_t i = 0; i < schema_field_count(old); i++) {
        const Schema *field = schema_field_at(old, i);
        const Schema *kept = schema_field(newest, schema_name(field));
        Str path = str_format(survey->arena, "%.*s%s%.*s", STR_ARG(holder), holder.size ? "." : "",
                              STR_ARG(schema_name(field)));
        if (!kept) {
            count(survey, path);
        } else if (block_schema(kept)) {
            compare(survey, block_schema(field), block_schema(kept), path);
        }
    }
}

static void survey_release(Survey *survey, SchemaRelease release) {
    for (SchemaSubject subject = SCHEMA_PROVIDER; subject <= SCHEMA_DATA; subject++) {
        const Schema *types = schemas_in_release(release, subject);
        for (size_t i = 0; i < schema_field_count(types); i++) {
            const Schema *type = schema_field_at(types, i);
            const Schema *newest = schema_in_newest(subject, schema_name(type));
            survey->title = subject_title(survey->arena, subject, schema_name(type));
            survey->rows = migrations_of(survey->arena, subject, schema_name(type));
            if (newest) {
                compare(survey, type, newest, STR(""));
            } else {
                count(survey, STR(""));
            }
        }
    }
}

int main(void) {
    Arena arena = {0};
    const Facts *providers = &FACTS_MIGRATED_PROVIDERS;
    for (size_t i = 0; i < providers->count; i++) {
        const char *provider = providers->text + providers->rows[i].start;
        SchemaHistory history = schema_history(str_of(provider));
        Survey survey = {.arena = &arena};
        for (size_t older = 0; older + 1 < history.count; older++) {
            survey_release(&survey, history.releases[older]);
        }
        printf("%s: %zu rewritten, %zu with advice in a TODO, %zu with no row\n", provider,
               survey.counts[REWRITTEN], survey.counts[ADVISED], survey.counts[NO_ROW]);
    }
    arena_free(&arena);
    return 0;
}
