/* Reads `terraform providers schema -json`, from 0.12's format to the current one. */
#include "schema/layout.h"

#include <jansson.h>

typedef struct Reader {
    Arena *scratch;
    /* The provider, resource type or data source being read. */
    const char *subject;
    Str problem;
} Reader;

typedef SchemaDraft ReadMember(Reader *reader, const char *name, json_t *json);

static SchemaDraft refuse(Reader *reader, const char *name, const char *fault) {
    if (reader->problem.size == 0) {
        reader->problem =
            str_format(reader->scratch, "in %.80s, \"%.80s\" %s", reader->subject, name, fault);
    }
    return (SchemaDraft){0};
}

static Str text_of(const json_t *json) {
    return (Str){json_string_value(json), json_string_length(json)};
}

static void add_field(Reader *reader, SchemaDraft *object, const char *name, SchemaDraft field) {
    field.name = str_of(name);
    if (field.name.size > SCHEMA_LONGEST_NAME) {
        field = refuse(reader, name, "is the start of a name that is too long");
    }
    VECTOR_PUSH(reader->scratch, object->children, field);
}

/* Adds each member of `parent[key]`, which Terraform leaves out when it is empty. */
static void add_members(Reader *reader, SchemaDraft *object, json_t *parent, const char *key,
                        ReadMember *read) {
    json_t *members = json_object_get(parent, key);
    if (members && !json_is_null(members) && !json_is_object(members)) {
        refuse(reader, key, "is not an object");
    }
    const char *name = NULL;
    json_t *member = NULL;
    json_object_foreach (members, name, member) {
        add_field(reader, object, name, read(reader, name, member));
    }
}

static SchemaDraft collection_of(Reader *reader, SchemaKind kind, SchemaDraft item) {
    SchemaDraft collection = {.kind = kind};
    VECTOR_PUSH(reader->scratch, collection.children, item);
    return collection;
}

/* A type is a word, or a pair such as ["list", "string"] or ["object", {"id": "string"}]. */
static SchemaDraft read_type(Reader *reader, const char *name, json_t *json) {
    Str word = text_of(json_is_array(json) ? json_array_get(json, 0) : json);
    json_t *inner = json_array_get(json, 1);
    SchemaDraft type = {0};
    if (str_among(word, "dynamic tuple")) {
        return type;
    }
    if (!schema_kind_of_word(word, &type.kind) ||
        (type.kind == SCHEMA_OBJECT && !json_is_object(inner))) {
        return refuse(reader, name, "has no valid type");
    }
    if (schema_kind_has_item(type.kind)) {
        return collection_of(reader, type.kind, read_type(reader, name, inner));
    }
    if (type.kind != SCHEMA_OBJECT) {
        return type;
    }
    const char *key = NULL;
    json_t *field = NULL;
    json_object_foreach (inner, key, field) {
        add_field(reader, &type, key, read_type(reader, key, field));
    }
    return type;
}

/* `object` itself, or a collection of it, as the nesting mode in `json` says. */
static SchemaDraft nest(Reader *reader, const char *name, json_t *json, SchemaDraft object) {
    Str mode = text_of(json_object_get(json, "nesting_mode"));
    SchemaKind kind = SCHEMA_ANY;
    if (str_among(mode, "single group")) {
        return object;
    }
    if (!schema_kind_of_word(mode, &kind) || !schema_kind_has_item(kind)) {
        return refuse(reader, name, "has no valid nesting_mode");
    }
    return collection_of(reader, kind, object);
}

static ReadMember read_attribute;
static ReadMember read_block_type;

static SchemaDraft read_body(Reader *reader, const char *name, json_t *json) {
    if (!json_is_object(json)) {
        return refuse(reader, name, "has no block");
    }
    SchemaDraft object = {.kind = SCHEMA_OBJECT};
    add_members(reader, &object, json, "attributes", read_attribute);
    add_members(reader, &object, json, "block_types", read_block_type);
    return object;
}

static bool says(json_t *json, const char *key) {
    return json_is_true(json_object_get(json, key));
}

static SchemaDraft read_attribute(Reader *reader, const char *name, json_t *json) {
    json_t *nested = json_object_get(json, "nested_type");
    SchemaDraft attribute;
    if (nested) {
        attribute = nest(reader, name, nested, read_body(reader, name, nested));
        attribute.flags = SCHEMA_NEVER_BLOCK;
    } else {
        attribute = read_type(reader, name, json_object_get(json, "type"));
    }
    if (says(json, "required")) {
        attribute.flags |= SCHEMA_REQUIRED;
    }
    if (says(json, "sensitive")) {
        attribute.flags |= SCHEMA_SENSITIVE;
    }
    if (says(json, "computed") && !says(json, "optional")) {
        attribute.flags |= SCHEMA_READ_ONLY;
    }
    return attribute;
}

static SchemaDraft read_block_type(Reader *reader, const char *name, json_t *json) {
    SchemaDraft body = read_body(reader, name, json_object_get(json, "block"));
    SchemaDraft block = nest(reader, name, json, body);
    block.flags = SCHEMA_BLOCK;
    if (json_integer_value(json_object_get(json, "min_items")) > 0) {
        block.flags |= SCHEMA_REQUIRED;
    }
    bool is_collection = block.kind != SCHEMA_OBJECT;
    if (is_collection && json_integer_value(json_object_get(json, "max_items")) == 1) {
        block.flags |= SCHEMA_AT_MOST_ONE;
    }
    return block;
}

static SchemaDraft read_subject(Reader *reader, const char *name, json_t *json) {
    reader->subject = name;
    return read_body(reader, name, json_object_get(json, "block"));
}

/* Since 0.13, `address` is a whole source address, which ends in the provider's name. */
static void read_provider(Reader *reader, const char *address, json_t *json,
                          SchemaDraft *subjects) {
    const char *slash = strrchr(address, '/');
    const char *name = slash ? slash + 1 : address;
    json_t *configuration = json_object_get(json, "provider");
    reader->subject = "provider_schemas";
    if (!json_is_object(json)) {
        refuse(reader, address, "is not an object");
    }
    if (json_is_object(json_object_get(configuration, "block"))) {
        add_field(reader, &subjects[SCHEMA_PROVIDER], name,
                  read_subject(reader, name, configuration));
    }
    reader->subject = name;
    add_members(reader, &subjects[SCHEMA_RESOURCE], json, "resource_schemas", read_subject);
    reader->subject = name;
    add_members(reader, &subjects[SCHEMA_DATA], json, "data_source_schemas", read_subject);
}

static Str read_document(Arena *arena, json_t *document, SchemaTable *table) {
    json_t *providers = json_object_get(document, "provider_schemas");
    if (json_object_size(providers) == 0) {
        return STR("it describes no provider; give the output of `terraform providers schema "
                   "-json`, run after `terraform init`");
    }
    Arena scratch = {.on_exhausted = arena->on_exhausted};
    Reader reader = {.scratch = &scratch};
    SchemaDraft subjects[SCHEMA_SUBJECTS] = {0};
    const char *address = NULL;
    json_t *provider = NULL;
    json_object_foreach (providers, address, provider) {
        read_provider(&reader, address, provider, subjects);
    }
    Str problem = str_copy(arena, reader.problem);
    if (problem.size == 0) {
        *table = schema_pack(arena, subjects, SCHEMA_SUBJECTS);
    }
    arena_free(&scratch);
    return problem;
}

Str schema_read_json(Arena *arena, Str json, SchemaTable *table) {
    /* Windows PowerShell writes redirected output as UTF-16, or as UTF-8 with a mark. */
    if (str_starts(json, STR("\xff\xfe")) || str_starts(json, STR("\xfe\xff"))) {
        return STR("it is encoded as UTF-16; save it as UTF-8");
    }
    Str mark = STR("\xef\xbb\xbf");
    if (str_starts(json, mark)) {
        json = str_from(json, mark.size);
    }
    json_error_t error;
    json_t *document = json_loadb(json.size ? json.data : "", json.size, 0, &error);
    if (!document) {
        return str_format(arena, "it is not valid JSON: line %d, column %d: %s", error.line,
                          error.column, error.text);
    }
    Str problem = read_document(arena, document, table);
    json_decref(document);
    return problem;
}
