/* Reads and writes the type constraints of variables. */
#include "analyze/constraint.h"

#include "analyze/parts.h"
#include "base/buffer.h"

static const Type *read_constraint(Arena *arena, const Node *node);

static const Type *scalar_constraint(Arena *arena, Now now) {
    return type_new(arena, (Type){.shape = SHAPE_SCALAR, .now = (uint8_t)now, .traits = IS_OPEN});
}

/* The braces of object({ name = string }). */
static const Type *read_object(Arena *arena, const Node *object) {
    Field *fields = ARENA_ARRAY(arena, Field, node_count(object));
    size_t count = 0;
    const Type *item = &TYPE_NONE;
    FOR_CHILDREN (pair, object) {
        const Type *value = read_constraint(arena, item_value(pair));
        fields[count++] = (Field){item_name(pair), value, false};
        item = type_join(arena, item, value);
    }
    return type_map(arena, item, fields, count, 0);
}

/* The `string` of list(string). A bare `list` holds anything. */
static const Type *read_argument(Arena *arena, const Node *node) {
    if (node->kind != NODE_CALL || !node->first) {
        return &TYPE_UNKNOWN;
    }
    return read_constraint(arena, node->first);
}

static const Type *read_constraint(Arena *arena, const Node *node) {
    Str word = node->text;
    if (str_is(word, "string")) {
        return scalar_constraint(arena, NOW_STRING);
    }
    if (str_is(word, "number")) {
        return scalar_constraint(arena, NOW_NUMBER);
    }
    if (str_is(word, "bool") || str_is(word, "boolean")) {
        return scalar_constraint(arena, NOW_BOOL);
    }
    if (str_is(word, "list")) {
        return type_list(arena, read_argument(arena, node), 0);
    }
    if (str_is(word, "set")) {
        return type_list(arena, read_argument(arena, node), IS_SET);
    }
    if (str_is(word, "tuple")) {
        return type_list(arena, &TYPE_UNKNOWN, 0);
    }
    if (str_is(word, "map")) {
        return type_map(arena, read_argument(arena, node), NULL, 0, 0);
    }
    if (str_is(word, "optional")) {
        return read_argument(arena, node);
    }
    if (node_is_call(node, "object") && node_is(node->first, NODE_OBJECT)) {
        return read_object(arena, node->first);
    }
    return &TYPE_UNKNOWN;
}

void read_constraints(Project *project) {
    FOR_VECTOR (entry, project->ordered) {
        Symbol *variable = *entry;
        if (variable->kind != SYMBOL_VARIABLE || variable->unit->release == RELEASE_0_11) {
            continue;
        }
        const Node *type = item_value(object_find(item_value(variable->node), "type"));
        /* JSON and half-upgraded files have it in quotes. */
        if (node_is(type, NODE_STRING)) {
            type = parse_expression(project->memory, type->text, type);
        }
        if (type) {
            variable->declared = read_constraint(project->memory.arena, type);
        }
    }
}

Shape declared_shape(const Node *variable) {
    const Node *body = item_value(variable);
    Str type = {0};
    if (node_literal_text(item_value(object_find(body, "type")), &type) && type.size) {
        if (str_is(type, "list")) {
            return SHAPE_LIST;
        }
        return str_is(type, "map") ? SHAPE_MAP : SHAPE_SCALAR;
    }
    const Node *fallback = item_value(object_find(body, "default"));
    if (node_is(fallback, NODE_TUPLE)) {
        return SHAPE_LIST;
    }
    return node_is(fallback, NODE_OBJECT) ? SHAPE_MAP : SHAPE_SCALAR;
}

const Use *use_of_constraint(Arena *arena, const Type *constraint) {
    if (constraint && constraint->shape == SHAPE_SCALAR) {
        return use_of_flags(arena, AS_SCALAR);
    }
    if (constraint && shape_is_collection(constraint->shape)) {
        const Use *item = use_of_constraint(arena, constraint->item);
        return use_around_item(arena, item, flags_of_shape(constraint->shape));
    }
    return NULL;
}

static Str scalar_text(Now now) {
    switch (now) {
    case NOW_STRING:
        return STR("string");
    case NOW_NUMBER:
        return STR("number");
    default:
        return STR("bool");
    }
}

static void add_constraint(Buffer *text, const Type *constraint);

static void add_object(Buffer *text, const Type *object) {
    buffer_add(text, STR("object({ "));
    for (size_t i = 0; i < object->count; i++) {
        if (i > 0) {
            buffer_add(text, STR(", "));
        }
        buffer_add(text, object->fields[i].key);
        buffer_add(text, STR(" = "));
        add_constraint(text, object->fields[i].type);
    }
    buffer_add(text, STR(" })"));
}

static void add_constraint(Buffer *text, const Type *constraint) {
    if (constraint->shape == SHAPE_SCALAR) {
        buffer_add(text, scalar_text(constraint->now));
    } else if (!shape_is_collection(constraint->shape)) {
        buffer_add(text, STR("any"));
    } else if (constraint->count) {
        add_object(text, constraint);
    } else {
        buffer_add(text, constraint->shape == SHAPE_LIST ? STR("list(") : STR("map("));
        add_constraint(text, constraint->item);
        buffer_add_char(text, ')');
    }
}

Str constraint_text(Arena *arena, const Type *constraint) {
    Buffer text = buffer_new(arena, sizeof "list(string)");
    add_constraint(&text, constraint);
    return buffer_text(&text);
}
