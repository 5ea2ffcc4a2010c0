/* Writes the text that text.h describes. */
#include "base/buffer.h"
#include "base/map.h"
#include "schema/tool/text.h"

enum { LINE_WIDTH = 100, LEAST_FIELDS_OF_A_SHAPE = 3 };

/* What is known of the objects that share one run of fields. */
typedef struct Shape {
    size_t uses;
    Str name;
} Shape;

typedef struct Writer {
    Arena *arena;
    Buffer out;
    const Schema *nodes;
    Shape *shapes; /* by the index of the first field */
    Map shape_names;
} Writer;

static Shape *shape_of(const Writer *writer, const Schema *object) {
    return &writer->shapes[object + object->children - writer->nodes];
}

static void count_uses(Writer *writer, const Schema *type) {
    while (schema_item(type)) {
        type = schema_item(type);
    }
    if (!schema_field_count(type)) {
        return;
    }
    /* A shape is written once, so what it holds is counted once. */
    Shape *shape = shape_of(writer, type);
    shape->uses++;
    if (shape->uses == 1) {
        for (size_t i = 0; i < schema_field_count(type); i++) {
            count_uses(writer, schema_field_at(type, i));
        }
    }
}

/* Wraps its lines between words. */
static void write_entry(Writer *writer, const char *word, Str name, Str type) {
    size_t line_start = writer->out.size;
    buffer_format(&writer->out, "%s %.*s", word, STR_ARG(name));
    while (type.size) {
        Str piece = str_cut(&type, ' ');
        if (writer->out.size - line_start + 1 + piece.size > LINE_WIDTH) {
            line_start = writer->out.size + 1;
            buffer_add(&writer->out, STR("\n "));
        }
        buffer_add_char(&writer->out, ' ');
        buffer_add(&writer->out, piece);
    }
    buffer_add_char(&writer->out, '\n');
}

static Str unused_shape_name(Writer *writer, Str stem) {
    Str name = stem;
    for (size_t number = 2; map_get(&writer->shape_names, name); number++) {
        name = str_format(writer->arena, "%.*s-%zu", STR_ARG(stem), number);
    }
    map_set(writer->arena, &writer->shape_names, name, writer);
    return name;
}

static Str type_text(Writer *writer, const Schema *type, Str owner);

static Str fields_text(Writer *writer, const Schema *object) {
    Buffer text = buffer_new(writer->arena, 0);
    buffer_add_char(&text, '{');
    for (size_t i = 0; i < schema_field_count(object); i++) {
        const Schema *field = schema_field_at(object, i);
        if (i > 0) {
            buffer_add_char(&text, ' ');
        }
        buffer_add(&text, schema_name(field));
        for (unsigned bit = 0; schema_flag_marks[bit]; bit++) {
            if (schema_has(field, 1U << bit)) {
                buffer_add_char(&text, schema_flag_marks[bit]);
            }
        }
        if (schema_kind(field) != SCHEMA_STRING) {
            buffer_add_char(&text, ':');
            buffer_add(&text, type_text(writer, field, schema_name(field)));
        }
    }
    buffer_add_char(&text, '}');
    return buffer_text(&text);
}

/* An object with several uses is written once, as a shape named after its first `owner`. */
static Str type_text(Writer *writer, const Schema *type, Str owner) {
    const char *word = schema_kind_words[schema_kind(type)];
    if (schema_item(type)) {
        Str item = type_text(writer, schema_item(type), owner);
        return str_format(writer->arena, "%s(%.*s)", word, STR_ARG(item));
    }
    if (schema_kind(type) != SCHEMA_OBJECT) {
        return str_of(word);
    }
    Shape *shape = shape_of(writer, type);
    if (schema_field_count(type) < LEAST_FIELDS_OF_A_SHAPE || shape->uses == 1) {
        return fields_text(writer, type);
    }
    if (shape->name.size == 0) {
        shape->name = unused_shape_name(writer, owner);
        write_entry(writer, "shape", shape->name, fields_text(writer, type));
    }
    return str_format(writer->arena, "@%.*s", STR_ARG(shape->name));
}

Str schema_write_text(Arena *arena, SchemaTable table) {
    Writer writer = {.arena = arena,
                     .out = buffer_new(arena, 0),
                     .nodes = table.nodes,
                     .shapes = ARENA_ARRAY(arena, Shape, table.node_count)};
    for (size_t subject = 0; subject < SCHEMA_SUBJECTS; subject++) {
        count_uses(&writer, &table.nodes[subject]);
    }
    for (size_t subject = 0; subject < SCHEMA_SUBJECTS; subject++) {
        for (size_t i = 0; i < schema_field_count(&table.nodes[subject]); i++) {
            const Schema *entry = schema_field_at(&table.nodes[subject], i);
            Str name = schema_name(entry);
            write_entry(&writer, schema_subject_words[subject], name,
                        type_text(&writer, entry, name));
        }
    }
    return buffer_text(&writer.out);
}
