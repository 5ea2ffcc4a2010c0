/* Reads the rows of one type, when that type is first met. The build has gathered them in a table
 * of facts, with a tab after each row. */
#include "schema/migration.h"

#include "schema/facts.h"

#include <strings.h>

/* In the order of Verb, and of the bits of MigrationFlag. */
static const char *const VERBS[] = {"move",   "value", "default", "blank",  "settle", "case",
                                    "ignore", "only",  "drop",    "gone",   "todo",   "warn",
                                    "reads",  "type",  "split",   "repeat", "fill",   "stamp"};
static const char *const FLAGS[] = {"deprecated", "harmless",  "on-request",  "state",
                                    "moved",      "beta",      "unless-beta", "each",
                                    "keyed",      "renumbered"};

/* `count` if it is none of them. */
static size_t place_among(Str word, const char *const *words, size_t count) {
    size_t place = 0;
    while (place < count && !str_is(word, words[place])) {
        place++;
    }
    return place;
}

/* As str_cut(), with a longer separator, and without spaces around the result. */
static Str cut_at(Str *text, Str separator) {
    size_t end = str_find(*text, separator);
    if (end == STR_NOT_FOUND) {
        end = text->size;
    }
    Str piece = str_slice(*text, 0, end);
    *text = str_trim(str_without_start(str_from(*text, end), separator));
    return str_trim(piece);
}

static Str cut_word(Str *text) {
    Str word = str_cut(text, ' ');
    *text = str_trim(*text);
    return word;
}

static void read_clause(Migration *row, Str clause) {
    size_t flag = place_among(clause, FLAGS, COUNT_OF(FLAGS));
    if (flag < COUNT_OF(FLAGS)) {
        row->flags |= 1U << flag;
    } else if (str_starts(clause, STR("if "))) {
        row->condition = str_without_start(clause, STR("if "));
    } else if (str_starts(clause, STR("except "))) {
        row->exceptions = str_without_start(clause, STR("except "));
    } else if (str_starts(clause, STR("since "))) {
        row->since = version_of(str_without_start(clause, STR("since ")));
    } else if (str_starts(clause, STR("id "))) {
        row->id = str_without_start(clause, STR("id "));
    } else if (str_starts(clause, STR("with "))) {
        row->companions = str_without_start(clause, STR("with "));
    } else if (str_starts(clause, STR("reads "))) {
        row->reads = str_without_start(clause, STR("reads "));
    } else if (str_starts(clause, STR("after "))) {
        row->after = str_without_start(clause, STR("after "));
    } else if (str_ends(clause, STR("."))) {
        row->advice = clause;
    } else {
        row->verb = VERB_UNKNOWN;
    }
}

/* With the other verbs, each word is a path that the row holds for. */
static bool takes_words_after_path(Verb verb) {
    return verb == VERB_MOVE || verb == VERB_CASE || verb == VERB_SPLIT;
}

void migrations_add_line(Arena *arena, Migrations *rows, Str line) {
    Migration row = {.formula = cut_at(&line, STR(" | "))};
    Str words = cut_at(&row.formula, STR(" = "));
    row.release = version_of(cut_word(&words));
    row.verb = (Verb)place_among(cut_word(&words), VERBS, COUNT_OF(VERBS));
    while (line.size) {
        read_clause(&row, cut_at(&line, STR(" | ")));
    }
    if (takes_words_after_path(row.verb)) {
        row.path = cut_word(&words);
    }
    if (takes_words_after_path(row.verb) || row.verb == VERB_TYPE || !words.size) {
        row.words = words;
        VECTOR_PUSH(arena, *rows, row);
        return;
    }
    while (words.size) {
        row.path = cut_word(&words);
        VECTOR_PUSH(arena, *rows, row);
    }
}

Str subject_title(Arena *arena, SchemaSubject subject, Str name) {
    if (subject == SCHEMA_RESOURCE) {
        return name;
    }
    const char *prefix = subject == SCHEMA_DATA ? "data" : "provider";
    return str_format(arena, "%s.%.*s", prefix, STR_ARG(name));
}

Migrations migrations_of(Arena *arena, SchemaSubject subject, Str name) {
    Migrations rows = {0};
    Str lines = fact_of(&FACTS_MIGRATIONS, subject_title(arena, subject, name));
    while (lines.size) {
        migrations_add_line(arena, &rows, str_cut(&lines, '\t'));
    }
    return rows;
}

Migrations migrations_after_split(Arena *arena, Str type) {
    Str title = str_format(arena, "split.%.*s", STR_ARG(type));
    Migrations rows = migrations_of(arena, SCHEMA_RESOURCE, title);
    /* What has just been moved has the old shape, on any release. */
    FOR_VECTOR (row, rows) {
        row->flags |= MIGRATION_DEPRECATED;
    }
    return rows;
}

Str type_split_off(const Migration *row) {
    Str words = row->words;
    return str_cut(&words, '.');
}

Str argument_split_off(const Migration *row) {
    Str words = row->words;
    str_cut(&words, '.');
    return words;
}

StrVector types_renamed_in_state(Arena *arena, Str type) {
    StrVector types = {0};
    Migrations rows = migrations_of(arena, SCHEMA_RESOURCE, type);
    FOR_VECTOR (row, rows) {
        if (row->verb == VERB_TYPE && !(row->flags & MIGRATION_MOVED)) {
            VECTOR_PUSH(arena, types, row->words);
        }
    }
    return types;
}

bool provider_has_migrations(Str provider) {
    return facts_list(&FACTS_MIGRATED_PROVIDERS, provider);
}

Str rightly_cased(Str text, Str words) {
    while (words.size) {
        Str word = str_cut(&words, ' ');
        bool is_same_word = word.size == text.size && !strncasecmp(word.data, text.data, word.size);
        if (is_same_word && !str_equal(word, text)) {
            return word;
        }
    }
    return (Str){0};
}
