/* Adds a state's values to a digest, one instance at a time. */
#include "analyze/digest.h"

#include "analyze/values.h"

static Shape shape_of_value(const StateValue *value) {
    switch (value->kind) {
    case VALUE_TEXT:
        return SHAPE_SCALAR;
    case VALUE_LIST:
        return SHAPE_LIST;
    case VALUE_MAP:
        return SHAPE_MAP;
    default:
        return SHAPE_UNKNOWN;
    }
}

static void note_order(Digest *list, const StateValue *before, const StateValue *after) {
    bool are_texts = before->kind == VALUE_TEXT && after->kind == VALUE_TEXT;
    list->has_several = true;
    list->is_unsorted_as_text |= !are_texts || str_compare(before->text, after->text) >= 0;
    double first = 0;
    double second = 0;
    if (read_float(before->text, &first) && read_float(after->text, &second)) {
        list->is_unsorted_as_numbers |= first >= second;
    }
}

static void add_items(Arena *arena, Digest *list, const StateValue *value) {
    FOR_VECTOR (item, value->items) {
        if (!list->item) {
            list->item = ARENA_NEW(arena, Digest);
        }
        digest_add(arena, list->item, item);
        list->traits |= list->item->traits;
        int64_t position = 0;
        list->is_set |= read_int(item->key, &position) && position != item - value->items.items;
        if (item != value->items.items) {
            note_order(list, item - 1, item);
        }
    }
}

static void add_members(Arena *arena, Digest *map, const StateValue *value) {
    FOR_VECTOR (item, value->items) {
        Digest *member = map_get(&map->members_by_key, item->key);
        if (!member) {
            member = ARENA_NEW(arena, Digest);
            member->key = str_copy(arena, item->key);
            map_set(arena, &map->members_by_key, member->key, member);
            VECTOR_PUSH(arena, map->members, member);
        }
        digest_add(arena, member, item);
        map->traits |= member->traits;
        map->has_dotted_key |= str_contains(item->key, ".");
    }
}

void digest_add(Arena *arena, Digest *digest, const StateValue *value) {
    if (value->kind == VALUE_NULL) {
        return;
    }
    Shape shape = shape_of_value(value);
    bool is_like_others = digest->shape == SHAPE_NONE || digest->shape == shape;
    digest->shape = is_like_others ? shape : SHAPE_MIXED;
    if (shape == SHAPE_SCALAR) {
        digest->traits |= traits_of_text(value->text);
    } else if (shape == SHAPE_LIST) {
        add_items(arena, digest, value);
    } else {
        add_members(arena, digest, value);
    }
}

bool digest_keeps_order(const Digest *set, const Schema *element) {
    if (!set || !set->has_several) {
        return true;
    }
    switch (schema_kind(element)) {
    case SCHEMA_STRING:
        return !set->is_unsorted_as_text;
    case SCHEMA_NUMBER:
        return !set->is_unsorted_as_numbers;
    case SCHEMA_ANY:
        return !set->is_unsorted_as_text && !set->is_unsorted_as_numbers;
    default:
        return false;
    }
}
