/* Follows a schema down the tree that value.c has made of flat attributes. */
#include "stages/state/unflatten.h"

#include "analyze/values.h"
#include "stages/state/json_build.h"

/* What 0.11 stores for a value that an interrupted apply never learnt. */
#define UNKNOWN_VALUE "74D93920-ED26-11E3-AC10-0800200C9A66"

enum { MOST_UNSTORED_ITEMS = 100, DEEPEST_TYPE = 64 };

typedef struct Unflattening {
    Arena *arena;
    bool has_misfit;
} Unflattening;

static Json json_of(Unflattening *work, const StateValue *value, const Schema *schema);

static Json misfit(Unflattening *work) {
    work->has_misfit = true;
    return JSON_NULL_TEXT;
}

/* Scalars */

/* Providers write a float as Go's %G does: 0.5, or 1E+06. */
static bool is_json_number(Str text) {
    Str exponent = text;
    Str mantissa = str_cut(&exponent, str_contains(text, "E") ? 'E' : 'e');
    Str fraction = str_without_start(mantissa, STR("-"));
    Str whole = str_cut(&fraction, '.');
    bool has_leading_zero = whole.size > 1 && whole.data[0] == '0';
    double number = 0;
    return str_all_digits(whole) && !has_leading_zero && !str_ends(mantissa, STR(".")) &&
           read_float(text, &number);
}

static Json scalar_json(Unflattening *work, Str text, SchemaKind kind) {
    if (kind == SCHEMA_STRING || kind == SCHEMA_ANY) {
        return quote_json(work->arena, text);
    }
    if (!text.size) {
        return JSON_NULL_TEXT;
    }
    if (kind == SCHEMA_NUMBER && is_json_number(text)) {
        return text;
    }
    if (kind == SCHEMA_BOOL && str_among(text, "true 1")) {
        return STR("true");
    }
    if (kind == SCHEMA_BOOL && str_among(text, "false 0")) {
        return STR("false");
    }
    return misfit(work);
}

/* Collections */

/* An item that is all empty is counted, and has no attribute of its own. */
static Json unstored_item(Unflattening *work, const Schema *item) {
    static const StateValue NO_FIELDS = {.kind = VALUE_MAP};
    return schema_has_parts(item) ? json_of(work, &NO_FIELDS, item) : JSON_NULL_TEXT;
}

static Json list_json(Unflattening *work, const StateValue *list, const Schema *schema) {
    int64_t count = 0;
    bool is_counted = read_int(list->text, &count) && count >= 0;
    bool is_ordered = schema_kind(schema) == SCHEMA_LIST && is_counted;
    if (list->kind == VALUE_MAP && list->items.count && schema_kind(schema) != SCHEMA_SET) {
        return misfit(work);
    }
    if ((list->items.count && !list->text.size) ||
        count > (int64_t)list->items.count + MOST_UNSTORED_ITEMS) {
        return misfit(work);
    }
    Buffer array = open_json(work->arena, '[');
    int64_t written = 0;
    FOR_VECTOR (item, list->items) {
        int64_t position = written;
        /* Keys past the count are hashes, if the list was a set in an older provider. */
        if (is_ordered && read_int(item->key, &position) && position >= count && written >= count) {
            break;
        }
        for (; written < position && position < count; written++) {
            add_element(&array, unstored_item(work, schema_item(schema)));
        }
        add_element(&array, json_of(work, item, schema_item(schema)));
        written++;
    }
    for (; written < count; written++) {
        add_element(&array, unstored_item(work, schema_item(schema)));
    }
    return close_json(&array);
}

/* In a map of scalars, whatever looks nested is a key with dots. */
static void add_entries(Unflattening *work, Buffer *object, Str prefix, const StateValue *map,
                        const Schema *element) {
    FOR_VECTOR (item, map->items) {
        Buffer key = buffer_new(work->arena, prefix.size + item->key.size + 1);
        buffer_add(&key, prefix);
        buffer_add(&key, item->key);
        if (schema_is_scalar(element) && item->items.count) {
            buffer_add_char(&key, '.');
            add_entries(work, object, buffer_text(&key), item, element);
        } else {
            add_member(object, buffer_text(&key), json_of(work, item, element));
        }
    }
}

static Json map_json(Unflattening *work, const StateValue *map, const Schema *element) {
    Buffer object = open_json(work->arena, '{');
    add_entries(work, &object, STR(""), map, element);
    return close_json(&object);
}

static Json object_json(Unflattening *work, const StateValue *value, const Schema *schema) {
    if (value->kind == VALUE_LIST && value->items.count) {
        return misfit(work);
    }
    Buffer object = open_json(work->arena, '{');
    for (size_t i = 0; i < schema_field_count(schema); i++) {
        const Schema *field = schema_field_at(schema, i);
        Str name = schema_name(field);
        add_member(&object, name, json_of(work, value_at_key(value, name), field));
    }
    const StateValue *before = NULL;
    FOR_VECTOR (item, value->items) {
        bool is_repeat = before && str_equal(before->key, item->key);
        if (!schema_field(schema, item->key) && !is_repeat) {
            add_member(&object, item->key, json_of(work, item, NULL));
        }
        before = item;
    }
    return close_json(&object);
}

static Json json_of(Unflattening *work, const StateValue *value, const Schema *schema) {
    SchemaKind kind = schema_kind(schema);
    bool is_list = kind == SCHEMA_LIST || kind == SCHEMA_SET;
    if (!value || value->kind == VALUE_NULL || str_is(value->text, UNKNOWN_VALUE)) {
        return is_list && schema_has(schema, SCHEMA_BLOCK) ? STR("[]") : JSON_NULL_TEXT;
    }
    if (value->kind == VALUE_TEXT) {
        return scalar_json(work, value->text, kind);
    }
    if (value->kind == VALUE_TOO_DEEP) {
        return misfit(work);
    }
    if (schema_is_scalar(schema)) {
        return value->items.count ? misfit(work) : JSON_NULL_TEXT;
    }
    if (kind == SCHEMA_OBJECT) {
        return object_json(work, value, schema);
    }
    if (is_list || (kind == SCHEMA_ANY && value->kind == VALUE_LIST)) {
        return list_json(work, value, schema);
    }
    return map_json(work, value, schema_item(schema));
}

Json unflatten(Arena *arena, const StateValue *attributes, const Schema *schema) {
    Unflattening work = {.arena = arena};
    Json json = object_json(&work, attributes, schema);
    return work.has_misfit ? (Json){0} : json;
}

/* Values that have no schema */

static Json type_at_depth(Arena *arena, Json value, size_t depth) {
    bool is_object = view_is_object(value);
    if (view_is_string(value)) {
        return STR("\"string\"");
    }
    if (view_is_absent(value) || depth == DEEPEST_TYPE) {
        return STR("\"dynamic\"");
    }
    if (!is_object && !view_is_array(value)) {
        return str_among(value, "true false") ? STR("\"bool\"") : STR("\"number\"");
    }
    Buffer each = open_json(arena, is_object ? '{' : '[');
    Json last = {0};
    bool are_alike = true;
    FOR_JSON (item, value) {
        Json type = type_at_depth(arena, item.value, depth + 1);
        are_alike &= !view_is_absent(item.value) && (!last.size || str_equal(type, last));
        last = type;
        if (is_object) {
            add_member(&each, view_text(arena, item.key), type);
        } else {
            add_element(&each, type);
        }
    }
    if (are_alike && last.size) {
        return str_format(arena, "[\"%s\",%.*s]", is_object ? "map" : "list", STR_ARG(last));
    }
    return str_format(arena, "[\"%s\",%s]", is_object ? "object" : "tuple", close_json(&each).data);
}

Json implied_type(Arena *arena, Json value) {
    return type_at_depth(arena, value, 0);
}

static Json with_its_type(Arena *arena, Json value) {
    if (view_is_absent(value)) {
        return JSON_NULL_TEXT;
    }
    Buffer pair = open_json(arena, '{');
    add_member(&pair, STR("value"), value);
    add_member(&pair, STR("type"), implied_type(arena, value));
    return close_json(&pair);
}

Json unflatten_remote_state(Arena *arena, const StateValue *attributes) {
    Json stored = unflatten(arena, attributes, NULL);
    if (!stored.size) {
        return stored;
    }
    Buffer outputs = open_json(arena, '{');
    FOR_JSON (member, stored) {
        Str name = view_text(arena, member.key);
        if (!str_among(name, "backend config defaults environment id workspace")) {
            add_member(&outputs, name, member.value);
        }
    }
    Buffer object = open_json(arena, '{');
    add_member(&object, STR("backend"), view_member(stored, "backend"));
    add_member(&object, STR("config"), with_its_type(arena, view_member(stored, "config")));
    add_member(&object, STR("defaults"), with_its_type(arena, view_member(stored, "defaults")));
    add_member(&object, STR("outputs"), with_its_type(arena, close_json(&outputs)));
    add_member(&object, STR("workspace"), view_member(stored, "workspace"));
    return close_json(&object);
}
