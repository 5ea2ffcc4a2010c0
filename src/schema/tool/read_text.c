/* Reads the text that text.h describes. */
#include "base/map.h"
#include "schema/tool/text.h"

#include <ctype.h>

typedef struct Reader {
    Arena *arena;
    Str rest;
    size_t line;
    Map shapes;
    Str problem;
} Reader;

/* Drops the rest of the text, so that every loop ends. */
static void expected(Reader *reader, const char *what) {
    if (reader->problem.size == 0) {
        reader->problem = str_format(reader->arena, "%zu: expected %s", reader->line, what);
    }
    reader->rest.size = 0;
}

/* The next character that is neither space nor comment; NUL at the end. */
static char peek(Reader *reader) {
    bool in_comment = false;
    for (; reader->rest.size; reader->rest = str_from(reader->rest, 1)) {
        char c = reader->rest.data[0];
        if (c == '\n') {
            reader->line++;
            in_comment = false;
        } else if (c == '#') {
            in_comment = true;
        } else if (!in_comment && !isspace((unsigned char)c)) {
            return c;
        }
    }
    return '\0';
}

static bool take(Reader *reader, char c) {
    if (peek(reader) != c) {
        return false;
    }
    reader->rest = str_from(reader->rest, 1);
    return true;
}

static void require(Reader *reader, const char *punctuation) {
    if (!take(reader, punctuation[0])) {
        expected(reader, punctuation);
    }
}

static bool is_name_character(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '-';
}

static Str read_name(Reader *reader) {
    peek(reader);
    Str name = {reader->rest.data, 0};
    while (name.size < reader->rest.size && is_name_character(name.data[name.size])) {
        name.size++;
    }
    reader->rest = str_from(reader->rest, name.size);
    if (name.size == 0) {
        expected(reader, "a name");
    }
    return name;
}

static SchemaDraft read_type(Reader *reader);

static SchemaDraft read_field(Reader *reader) {
    Str name = read_name(reader);
    unsigned flags = 0;
    for (unsigned bit = 0; schema_flag_marks[bit]; bit++) {
        if (take(reader, schema_flag_marks[bit])) {
            flags |= 1U << bit;
        }
    }
    SchemaDraft field = {.kind = SCHEMA_STRING};
    if (take(reader, ':')) {
        field = read_type(reader);
    }
    field.name = name;
    field.flags = flags;
    return field;
}

static SchemaDraft read_type(Reader *reader) {
    SchemaDraft type = {.kind = SCHEMA_OBJECT};
    if (take(reader, '{')) {
        while (reader->problem.size == 0 && !take(reader, '}')) {
            SchemaDraft field = read_field(reader);
            VECTOR_PUSH(reader->arena, type.children, field);
        }
    } else if (take(reader, '@')) {
        const SchemaDraft *shape = map_get(&reader->shapes, read_name(reader));
        if (shape) {
            return *shape;
        }
        expected(reader, "the name of an earlier shape");
    } else if (!schema_kind_of_word(read_name(reader), &type.kind)) {
        expected(reader, "a type");
    } else if (schema_kind_has_item(type.kind)) {
        require(reader, "(");
        SchemaDraft item = read_type(reader);
        VECTOR_PUSH(reader->arena, type.children, item);
        require(reader, ")");
    }
    return type;
}

/* NULL if the word names none. */
static SchemaDraft *subject_named(SchemaDraft *subjects, Str word) {
    for (size_t i = 0; i < SCHEMA_SUBJECTS; i++) {
        if (str_is(word, schema_subject_words[i])) {
            return &subjects[i];
        }
    }
    return NULL;
}

static void read_entry(Reader *reader, SchemaDraft *subjects) {
    Str word = read_name(reader);
    SchemaDraft *subject = subject_named(subjects, word);
    if (!subject && !str_is(word, "shape")) {
        expected(reader, "an entry");
    }
    Str name = read_name(reader);
    SchemaDraft *entry = ARENA_NEW(reader->arena, SchemaDraft);
    *entry = read_type(reader);
    if (subject) {
        entry->name = name;
        VECTOR_PUSH(reader->arena, subject->children, *entry);
    } else {
        map_set(reader->arena, &reader->shapes, name, entry);
    }
}

Str schema_read_text(Arena *arena, Str text, SchemaDraft subjects[SCHEMA_SUBJECTS]) {
    Reader reader = {.arena = arena, .rest = text, .line = 1};
    while (peek(&reader)) {
        read_entry(&reader, subjects);
    }
    return reader.problem;
}

/* The object of that name in `parent`, which is added if there is none. */
static SchemaDraft *object_in(Arena *arena, SchemaDraft *parent, Str name) {
    FOR_VECTOR (child, parent->children) {
        if (str_equal(child->name, name)) {
            return child;
        }
    }
    VECTOR_PUSH(arena, parent->children, (SchemaDraft){.name = name, .kind = SCHEMA_OBJECT});
    return &parent->children.items[parent->children.count - 1];
}

Str schema_read_release(Arena *arena, Str text, Str provider, Str release, SchemaDraft *providers) {
    SchemaDraft subjects[SCHEMA_SUBJECTS] = {0};
    Str problem = schema_read_text(arena, text, subjects);
    SchemaDraft *added = object_in(arena, object_in(arena, providers, provider), release);
    for (size_t i = 0; i < SCHEMA_SUBJECTS; i++) {
        object_in(arena, added, str_of(schema_subject_words[i]))->children = subjects[i].children;
    }
    return problem;
}
