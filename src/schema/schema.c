/* Reads the nodes of a table; layout.h says how they lie. */
#include "schema/layout.h"

const char schema_kind_words[][sizeof "string"] = {"any",  "string", "number", "bool",
                                                   "list", "set",    "map",    "object"};

const char schema_subject_words[][sizeof "provisioner"] = {"provider",    "resource", "data",
                                                           "provisioner", "backend",  "core"};

bool schema_kind_of_word(Str word, SchemaKind *kind) {
    for (size_t i = 0; i < COUNT_OF(schema_kind_words); i++) {
        if (str_is(word, schema_kind_words[i])) {
            *kind = (SchemaKind)i;
            return true;
        }
    }
    return false;
}

SchemaKind schema_kind(const Schema *schema) {
    return schema ? (SchemaKind)schema->kind : SCHEMA_ANY;
}

bool schema_has(const Schema *schema, SchemaFlag flag) {
    return schema && (schema->flags & flag) != 0;
}

Str schema_name(const Schema *schema) {
    if (!schema) {
        return STR("");
    }
    return (Str){(const char *)schema + schema->name, schema->name_size};
}

const Schema *schema_item(const Schema *collection) {
    if (!schema_kind_has_item(schema_kind(collection))) {
        return NULL;
    }
    return collection + collection->children;
}

size_t schema_field_count(const Schema *object) {
    return schema_kind(object) == SCHEMA_OBJECT ? object->child_count : 0;
}

const Schema *schema_field_at(const Schema *object, size_t index) {
    if (index >= schema_field_count(object)) {
        return NULL;
    }
    return object + object->children + index;
}

const Schema *schema_field(const Schema *object, Str name) {
    size_t low = 0;
    size_t high = schema_field_count(object);
    while (low < high) {
        size_t middle = (low + high) / 2;
        const Schema *field = object + object->children + middle;
        int order = compare_names(name, schema_name(field));
        if (order == 0) {
            return field;
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return NULL;
}

const Schema *block_schema(const Schema *field) {
    const Schema *object = schema_item(field);
    if (!object) {
        object = field;
    }
    return schema_kind(object) == SCHEMA_OBJECT ? object : NULL;
}

const Schema *schema_at_path(const Schema *object, Str path) {
    const Schema *field = object;
    while (path.size) {
        field = schema_field(block_schema(field), str_cut(&path, '.'));
    }
    return field;
}
