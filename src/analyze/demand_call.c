/* How functions use their arguments. The table of functions gives a kind for each parameter. */
#include "analyze/demand.h"

#include "analyze/flags.h"
#include "schema/functions.h"

typedef struct Demand {
    Want want;
    const Use *use;
} Demand;

static Demand plain(Arena *arena, Want want, unsigned flags) {
    return (Demand){want, use_of_flags(arena, flags)};
}

static const Use *list_of_scalars(Arena *arena, unsigned flags) {
    return use_around_item(arena, use_of_flags(arena, AS_SCALAR | flags), AS_LIST);
}

/* The map of lookup(map, key, default). */
static const Use *use_of_looked_up(Arena *arena, const Node *call) {
    const Node *key = call->first->next;
    unsigned flags = scalar_if_interpolated(call);
    if (key && key->next) {
        flags |= AS_OPTIONAL;
        if (is_unquoted_bool(key->next)) {
            flags |= USE_BESIDE_BARE_BOOL;
        }
    }
    const Use *value = use_with(arena, call->use, flags);
    if (node_is(key, NODE_STRING)) {
        return use_around_key(arena, key->text, value);
    }
    return use_around_item(arena, value, AS_MAP);
}

/* For a collection that has the result, or the result's items, somewhere inside. */
static const Use *use_of_container(Arena *arena, const Node *call) {
    const Use *result = call->use;
    unsigned scalar = scalar_if_interpolated(call);
    switch (call->function->result) {
    case GIVES_ELEMENT:
        return use_around_item(arena, use_with(arena, result, scalar), AS_LIST);
    case GIVES_LOOKUP:
        return use_of_looked_up(arena, call);
    case GIVES_VALUES:
        return use_around_item(arena, use_with(arena, use_of_item(arena, result), scalar), AS_MAP);
    case GIVES_ZIPMAP:
        return use_around_item(arena, use_of_item(arena, result), AS_LIST);
    case GIVES_TRANSPOSED:
        return use_around_item(arena, list_of_scalars(arena, USE_TEXT), AS_MAP);
    case GIVES_FLAT: /* which takes items of any depth */
        return use_of_flags(arena, use_flatten(result) | AS_LIST | AS_WHOLE | USE_UNSEEN);
    default:
        if (str_is(call->text, "chunklist")) {
            result = use_before_conversion(arena, result);
        }
        return use_of_flags(arena, use_flatten(result) | AS_LIST | AS_WHOLE);
    }
}

static const Use *use_of_same_list(Arena *arena, const Node *call) {
    /* matchkeys() gives all its items one type. */
    if (str_is(call->text, "matchkeys")) {
        return use_before_conversion(arena, call->use);
    }
    return call->use;
}

/* map(key, value, key, value...) */
static Demand demand_of_map_argument(Arena *arena, const Node *argument, size_t index) {
    bool is_key = index % 2 == 0;
    if (is_key) {
        return plain(arena, WANT_TEXT, AS_SCALAR | USE_TEXT);
    }
    const Use *map = argument->parent->use;
    const Node *key = argument->previous;
    Want want = argument->type->was == WAS_STRING ? WANT_ANY : WANT_DIGITS;
    if (key->kind == NODE_STRING) {
        return (Demand){want, use_of_key(arena, map, key->text)};
    }
    return (Demand){want, use_of_item(arena, map)};
}

/* An argument that becomes part of the result. */
static Demand demand_of_item(Arena *arena, const Node *argument, size_t index) {
    const Node *call = argument->parent;
    switch (call->function->result) {
    case GIVES_LIST:
        return (Demand){WANT_ANY, use_of_item(arena, call->use)};
    case GIVES_MAP:
        return demand_of_map_argument(arena, argument, index);
    default:
        return (Demand){WANT_ANY, call->use};
    }
}

static Demand demand_of_int(Arena *arena, const Node *call, size_t index) {
    enum { SUBSTR_LENGTH = 2 };
    /* substr() tests its length for -1, which means the rest. */
    if (index == SUBSTR_LENGTH && str_is(call->text, "substr")) {
        return plain(arena, WANT_INT, AS_SCALAR | USE_NUMBER | USE_COMPARED_TO_NUMBER);
    }
    return plain(arena, WANT_INT, AS_SCALAR | USE_NUMBER);
}

static Demand demand_of_texts(Arena *arena, const Node *call, unsigned pieces) {
    unsigned flags = USE_TEXT | pieces;
    /* Its result is the same items. */
    if (str_is(call->text, "distinct")) {
        flags |= use_flatten(call->use);
    }
    return (Demand){WANT_ANY, list_of_scalars(arena, flags)};
}

/* formatlist() takes lists too. */
static Demand demand_of_formatted(Arena *arena, const Node *argument, unsigned pieces) {
    if (argument->type->shape == SHAPE_LIST) {
        return (Demand){WANT_ANY, list_of_scalars(arena, USE_TEXT | pieces)};
    }
    unsigned shape = str_is(argument->parent->text, "format") ? AS_SCALAR : AS_WHOLE;
    return plain(arena, WANT_ANY, USE_TEXT | pieces | shape);
}

/* jsonencode(var.size) gave "\"3\"", and gives "3" if the value is now a number. */
static Demand demand_of_encoded(Arena *arena, const Node *argument, unsigned pieces) {
    Want want = argument->type->shape == SHAPE_SCALAR ? WANT_STRING : WANT_ANY;
    return plain(arena, want,
                 USE_TEXT | USE_STRING | USE_DECISIVE | USE_UNSEEN | AS_WHOLE | pieces);
}

/* length() counts a text's characters, so they matter, but no value of a collection does. */
static Demand demand_of_counted(Arena *arena, const Node *argument) {
    switch (argument->type->shape) {
    case SHAPE_SCALAR:
        return plain(arena, WANT_STRING, AS_SCALAR | USE_TEXT | USE_STRING | USE_ABSOLUTE);
    case SHAPE_MAP:
        return plain(arena, WANT_ANY, AS_WHOLE);
    default:
        return (Demand){WANT_ANY, NULL};
    }
}

/* A string that may be the result. coalesce() first compares it with "". */
static Demand demand_of_result(Arena *arena, const Node *call) {
    unsigned flags = scalar_if_interpolated(call);
    if (str_is(call->text, "coalesce")) {
        flags |= USE_COMPARED_TO_TEXT;
    }
    return (Demand){WANT_TEXT, use_with(arena, use_before_conversion(arena, call->use), flags)};
}

/* These go by position, so 0.12 refuses to give them a set. */
static Want want_of_list(const Node *call) {
    if (str_is(call->text, "element") || str_is(call->text, "index") ||
        str_is(call->text, "zipmap")) {
        return WANT_LIST;
    }
    return WANT_ANY;
}

/* `pieces` are the uses of the result that hold for any text that goes into it. */
static Demand demand_of_argument(Arena *arena, const Node *argument, size_t index,
                                 unsigned pieces) {
    const Node *call = argument->parent;
    switch (function_parameter(call->function, index)) {
    case TAKES_TEXT:
        return plain(arena, WANT_TEXT, AS_SCALAR | USE_TEXT | pieces);
    case TAKES_SPELLING:
        return plain(arena, WANT_TEXT, AS_SCALAR | USE_TEXT | USE_ABSOLUTE | pieces);
    case TAKES_PATH:
        return plain(arena, WANT_TEXT, AS_SCALAR | USE_TEXT);
    case TAKES_INT:
        return demand_of_int(arena, call, index);
    case TAKES_FLOAT:
        return plain(arena, WANT_FLOAT, AS_SCALAR | USE_NUMBER);
    case TAKES_BOOL:
        return plain(arena, WANT_BOOL, AS_SCALAR | USE_BOOL);
    case TAKES_RESULT:
        return demand_of_result(arena, call);
    case TAKES_NEEDLE:
        return plain(arena, WANT_STRING, AS_SCALAR | USE_TEXT | USE_STRING);
    case TAKES_TEXTS:
        return demand_of_texts(arena, call, pieces);
    case TAKES_HAYSTACK:
        return (Demand){want_of_list(call), list_of_scalars(arena, USE_TEXT | USE_STRING)};
    case TAKES_SAME_LIST:
        return (Demand){WANT_LIST, use_with(arena, use_of_same_list(arena, call), AS_LIST)};
    case TAKES_SAME_MAP:
        return (Demand){WANT_ANY, use_with(arena, call->use, AS_MAP | AS_WHOLE)};
    case TAKES_SOME_LIST:
        return (Demand){want_of_list(call), use_of_container(arena, call)};
    case TAKES_SOME_MAP:
        return (Demand){WANT_ANY, use_of_container(arena, call)};
    case TAKES_KEYS:
        return plain(arena, WANT_ANY, AS_MAP | AS_WHOLE);
    case TAKES_FORMATTED:
        return demand_of_formatted(arena, argument, pieces);
    case TAKES_ENCODED:
        return demand_of_encoded(arena, argument, pieces);
    case TAKES_COUNTED:
        return demand_of_counted(arena, argument);
    case TAKES_ITEM:
        return demand_of_item(arena, argument, index);
    default:
        return plain(arena, WANT_ANY, USE_TEXT | USE_UNSEEN | AS_WHOLE);
    }
}

void demand_of_call(Arena *arena, const Node *call) {
    unsigned pieces = use_flatten(call->use) & USES_OF_PIECES;
    size_t index = 0;
    FOR_CHILDREN (argument, call) {
        Demand made = demand_of_argument(arena, argument, index, pieces);
        demand(argument, made.want, made.use);
        index++;
    }
}
