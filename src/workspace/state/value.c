/* Builds trees from nested JSON, and from the flat attributes of 0.11:
 *
 *   "ids.#": "2", "ids.1409": "b", "ids.870": "a", "tags.%": "1", "tags.a.io/x": "y"
 *
 * is { ids = ["a", "b"], tags = { "a.io/x" = "y" } }. The keys of a set's elements are their
 * hashes, and 0.11 ordered them as numbers. */
#include "workspace/state/value.h"

#include <stdlib.h>

/* Each level goes over all that is below it, so this keeps the time linear. */
enum { DEEPEST = 32 };

static int by_key(const void *a, const void *b) {
    return str_compare(((const StateValue *)a)->key, ((const StateValue *)b)->key);
}

/* For keys that are all digits. */
static int by_number(const void *a, const void *b) {
    size_t a_digits = ((const StateValue *)a)->key.size;
    size_t b_digits = ((const StateValue *)b)->key.size;
    if (a_digits == b_digits) {
        return by_key(a, b);
    }
    return a_digits < b_digits ? -1 : 1;
}

static void sort_items(StateValue *value, int (*compare)(const void *, const void *)) {
    if (value->items.count) {
        qsort(value->items.items, value->items.count, sizeof(StateValue), compare);
    }
}

static StateValue nested_value(Arena *arena, Json json, size_t depth) {
    if (view_is_absent(json)) {
        return (StateValue){.kind = VALUE_NULL};
    }
    if (!view_is_object(json) && !view_is_array(json)) {
        return (StateValue){.kind = VALUE_TEXT, .text = view_text(arena, json)};
    }
    if (depth == DEEPEST) {
        return (StateValue){.kind = VALUE_TOO_DEEP};
    }
    StateValue value = {.kind = view_is_object(json) ? VALUE_MAP : VALUE_LIST};
    FOR_JSON (member, json) {
        StateValue item = nested_value(arena, member.value, depth + 1);
        item.key = view_text(arena, member.key);
        VECTOR_PUSH(arena, value.items, item);
    }
    if (value.kind == VALUE_MAP) {
        sort_items(&value, by_key);
    }
    return value;
}

/* Flat attributes, in order, whose keys share their first `shared` bytes. */
typedef struct Run {
    const StateValue *first;
    const StateValue *end;
    size_t shared;
} Run;

/* Those from `first` on whose keys start with the same `shared` bytes as its own. */
static Run run_from(const StateValue *first, const StateValue *end, size_t shared) {
    Str start = str_slice(first->key, 0, shared);
    Run run = {first, first, shared};
    while (run.end != end && str_starts(run.end->key, start)) {
        run.end++;
    }
    return run;
}

/* The attribute that counts a list ("#") or a map ("%"), or NULL. */
static const StateValue *count_in(Run run, const char *sign) {
    for (const StateValue *attribute = run.first; attribute != run.end; attribute++) {
        if (str_is(str_from(attribute->key, run.shared), sign)) {
            return attribute;
        }
    }
    return NULL;
}

static bool holds_collection(Run run) {
    for (const StateValue *attribute = run.first; attribute != run.end; attribute++) {
        if (str_ends(attribute->key, STR(".#")) || str_ends(attribute->key, STR(".%"))) {
            return true;
        }
    }
    return false;
}

static void add_scalars(Arena *arena, StateValue *holder, Run run) {
    for (const StateValue *attribute = run.first; attribute != run.end; attribute++) {
        StateValue item = *attribute;
        item.key = str_from(item.key, run.shared);
        if (!str_is(item.key, "#") && !str_is(item.key, "%")) {
            VECTOR_PUSH(arena, holder->items, item);
        }
    }
}

static bool has_only_numbered_items(const StateValue *value) {
    FOR_VECTOR (item, value->items) {
        if (!str_all_digits(item->key)) {
            return false;
        }
    }
    return true;
}

static StateValue flat_value(Arena *arena, Run run, size_t depth);

static void add_flat_items(Arena *arena, StateValue *holder, Run run, size_t depth) {
    bool is_map = count_in(run, "%") != NULL;
    while (run.first != run.end) {
        Str key = str_from(run.first->key, run.shared);
        size_t dot = str_find(key, STR("."));
        Run inner = {run.first, run.first + 1, run.shared};
        if (dot != STR_NOT_FOUND) {
            inner = run_from(run.first, run.end, run.shared + dot + 1);
        }
        /* In a map of strings, a dot is part of the key. */
        if (dot == STR_NOT_FOUND || (is_map && !holds_collection(inner))) {
            add_scalars(arena, holder, (Run){inner.first, inner.end, run.shared});
        } else {
            StateValue item = flat_value(arena, inner, depth + 1);
            item.key = str_slice(key, 0, dot);
            VECTOR_PUSH(arena, holder->items, item);
        }
        run.first = inner.end;
    }
}

static StateValue flat_value(Arena *arena, Run run, size_t depth) {
    if (depth == DEEPEST) {
        return (StateValue){.kind = VALUE_TOO_DEEP};
    }
    const StateValue *list_count = count_in(run, "#");
    const StateValue *count = list_count ? list_count : count_in(run, "%");
    StateValue value = {.kind = VALUE_MAP, .text = count ? count->text : (Str){0}};
    /* Providers leave old items behind a count of 0, which 0.11 ignored. */
    if (!count || !str_is(count->text, "0")) {
        add_flat_items(arena, &value, run, depth);
    }
    if (list_count && has_only_numbered_items(&value)) {
        value.kind = VALUE_LIST;
        sort_items(&value, by_number);
    } else {
        sort_items(&value, by_key);
    }
    return value;
}

const StateValue *state_attributes(Arena *arena, const StateObject *object) {
    StateValue *value = ARENA_NEW(arena, StateValue);
    *value = nested_value(arena, object->attributes, 0);
    if (object->is_flat && value->items.count) {
        const StateValue *first = value->items.items;
        *value = flat_value(arena, (Run){first, first + value->items.count, 0}, 0);
    }
    return value;
}

const StateValue *state_outputs(Arena *arena, const State *state) {
    StateValue *outputs = ARENA_NEW(arena, StateValue);
    outputs->kind = VALUE_MAP;
    FOR_JSON (member, state->outputs) {
        StateValue output = nested_value(arena, view_member(member.value, "value"), 0);
        output.key = view_text(arena, member.key);
        VECTOR_PUSH(arena, outputs->items, output);
    }
    sort_items(outputs, by_key);
    return outputs;
}

const StateValue *value_at_key(const StateValue *map, Str key) {
    if (!map || map->kind != VALUE_MAP || !map->items.count) {
        return NULL;
    }
    const StateValue wanted = {.key = key};
    const StateValue *found =
        bsearch(&wanted, map->items.items, map->items.count, sizeof wanted, by_key);
    return found && found->kind != VALUE_NULL ? found : NULL;
}
