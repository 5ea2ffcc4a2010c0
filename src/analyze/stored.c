/* Turns the values in a state into types. */
#include "analyze/stored.h"

#include "analyze/records.h"
#include "analyze/values.h"

static const Type *type_of_scalar(Arena *arena, Str text) {
    Type scalar = {.shape = SHAPE_SCALAR,
                   .was = WAS_STRING,
                   .now = NOW_STRING,
                   .traits = traits_of_text(text) | IS_OPEN};
    double number = 0;
    if (read_float(text, &number)) {
        scalar.now |= NOW_NUMBER;
    }
    if (type_has(&scalar, IS_BOOL_WORD)) {
        scalar.now |= NOW_BOOL;
    }
    return type_new(arena, scalar);
}

static const Type *collection_of(Arena *arena, Shape shape, const Type *item) {
    if (shape == SHAPE_LIST) {
        return type_list(arena, item, ANY_LIST_TRAITS);
    }
    return type_map(arena, item, NULL, 0, ANY_MAP_TRAITS);
}

static const Type *type_of_value(Arena *arena, const StateValue *value) {
    const Type *item = &TYPE_NONE;
    FOR_VECTOR (each, value->items) {
        item = type_join(arena, item, type_of_value(arena, each));
    }
    switch (value->kind) {
    case VALUE_NULL:
        return &TYPE_NONE;
    case VALUE_TEXT:
        return type_of_scalar(arena, value->text);
    case VALUE_LIST:
        return collection_of(arena, SHAPE_LIST, item);
    case VALUE_MAP:
        return collection_of(arena, SHAPE_MAP, item);
    default:
        return &TYPE_UNKNOWN;
    }
}

/* A collection that is empty wherever it is stored may come to hold anything. */
static const Type *with_unknown_items(Arena *arena, const Type *type) {
    if (type->shape == SHAPE_NONE) {
        return &TYPE_UNKNOWN;
    }
    if (!shape_is_collection(type->shape)) {
        return type;
    }
    return collection_of(arena, type->shape, with_unknown_items(arena, type->item));
}

/* The type of the output in all these maps, or NULL if one lacks it. It is worked out once. */
static const Type *type_of_output(Project *project, StateValues maps, Str output) {
    Arena *arena = project->memory.arena;
    uintptr_t first = maps.count ? (uintptr_t)value_at_key(maps.items[0], output) : 0;
    Str key = {(const char *)&first, sizeof first};
    const Type *type = map_get(&project->stored_types, key);
    if (type || !first) {
        return type;
    }
    type = &TYPE_NONE;
    FOR_VECTOR (map, maps) {
        const StateValue *value = value_at_key(*map, output);
        if (!value) {
            return NULL;
        }
        type = type_join(arena, type, type_of_value(arena, value));
    }
    type = with_unknown_items(arena, type);
    map_set(arena, &project->stored_types, str_copy(arena, key), (void *)type);
    return type;
}

/* 0.11 stored each output as an attribute of the data source. */
const Type *stored_remote_output(const Symbol *remote_state, Str output) {
    if (!is_resource_or_data(remote_state) || !is_fully_recorded(remote_state)) {
        return NULL;
    }
    return type_of_output(remote_state->unit->module->project, recorded_instances(remote_state),
                          output);
}

const Type *stored_output_in_file(const Module *module, Str path, Str output) {
    NamedFiles *files = module->input->named_files;
    if (!files) {
        return NULL;
    }
    const StateValue *outputs = map_get(&files->outputs_by_path, path);
    if (!outputs) {
        path = str_copy(files->arena, path);
        outputs = state_outputs(files->arena, state_read(files->arena, path, false));
        map_set(files->arena, &files->outputs_by_path, path, (void *)outputs);
    }
    return type_of_output(module->project, (StateValues){&outputs, 1, 1}, output);
}
