/* How functions use their arguments. */
#include "analyze/demand.h"

#include "analyze/flags.h"
#include "schema/functions.h"

typedef struct Demand {
    Want want;
    const Use *use;
} Demand;

static Demand plain(Arena *arena, Want want, unsigned flags) {
    return (Demand){want, use_with(arena, NULL, flags)};
}

static const Use *list_of(Arena *arena, unsigned flags) {
    return use_around_item(arena, use_with(arena, NULL, AS_SCALAR | flags), AS_LIST);
}

static unsigned uses_shown_by_default(const Node *fallback) {
    if (!fallback) {
        return 0;
    }
    return AS_OPTIONAL | (is_unquoted_bool(fallback) ? USE_BESIDE_BARE_BOOL : 0U);
}

/* For a collection that has the result, or the result's items, somewhere inside. */
static const Use *use_of_container(Arena *arena, const Node *call) {
    const Use *result = call->use;
    unsigned scalar = node_has(call, FLAG_INTERPOLATED) ? AS_SCALAR : 0U;
    const Node *key = call->first->next;
    switch (call->function->result) {
    case GIVES_ELEMENT:
        return use_around_item(arena, use_with(arena, result, scalar), AS_LIST);
    case GIVES_LOOKUP:
        result = use_with(arena, result, scalar | uses_shown_by_default(key ? key->next : NULL));
        return node_is(key, NODE_STRING) ? use_around_key(arena, key->text, result)
                                         : use_around_item(arena, result, AS_MAP);
    case GIVES_VALUES:
        return use_around_item(arena, use_with(arena, use_of_item(arena, result), scalar), AS_MAP);
    case GIVES_ZIPMAP:
        return use_around_item(arena, use_of_item(arena, result), AS_LIST);
    case GIVES_TRANSPOSED:
        return use_around_item(arena, list_of(arena, USE_TEXT), AS_MAP);
    default:
        result = str_is(call->text, "chunklist") ? use_before_conversion(arena, result) : result;
        return use_with(arena, NULL,
                        use_flatten(result) | AS_LIST | AS_WHOLE |
                            (call->function->result == GIVES_FLAT ? USE_UNSEEN : 0U));
    }
}

/* matchkeys() gives all its items one type. */
static const Use *use_of_same_list(Arena *arena, const Node *call) {
    return str_is(call->text, "matchkeys") ? use_before_conversion(arena, call->use) : call->use;
}

static Demand demand_of_item(Arena *arena, const Node *call, const Node *argument, size_t index) {
    if (call->function->result == GIVES_LIST) {
        return (Demand){WANT_ANY, use_of_item(arena, call->use)};
    }
    if (call->function->result != GIVES_MAP) {
        return (Demand){WANT_ANY, call->use};
    }
    if (index % 2 == 0) {
        return plain(arena, WANT_TEXT, AS_SCALAR | USE_TEXT);
    }
    const Node *key = argument->previous;
    return (Demand){argument->type->was == WAS_STRING ? WANT_ANY : WANT_DIGITS,
                    key->kind == NODE_STRING ? use_of_key(arena, call->use, key->text)
                                             : use_of_item(arena, call->use)};
}

static Demand demand_of_argument(Arena *arena, const Node *call, const Node *argument,
                                 size_t index) {
    unsigned pieces = use_flatten(call->use) & USES_OF_PIECES;
    bool is_length = index == 2 && str_is(call->text, "substr");
    switch (function_parameter(call->function, index)) {
    case TAKES_TEXT:
        return plain(arena, WANT_TEXT, AS_SCALAR | USE_TEXT | pieces);
    case TAKES_SPELLING:
        return plain(arena, WANT_TEXT, AS_SCALAR | USE_TEXT | USE_ABSOLUTE | pieces);
    case TAKES_PATH:
        return plain(arena, WANT_TEXT, AS_SCALAR | USE_TEXT);
    case TAKES_INT:
        return plain(arena, WANT_INT,
                     AS_SCALAR | USE_NUMBER | (is_length ? USE_COMPARED_TO_NUMBER : 0U));
    case TAKES_FLOAT:
        return plain(arena, WANT_FLOAT, AS_SCALAR | USE_NUMBER);
    case TAKES_BOOL:
        return plain(arena, WANT_BOOL, AS_SCALAR | USE_BOOL);
    case TAKES_RESULT:
        return (Demand){WANT_TEXT, use_with(arena, use_before_conversion(arena, call->use),
                                            node_has(call, FLAG_INTERPOLATED) ? AS_SCALAR : 0U)};
    case TAKES_NEEDLE:
        return plain(arena, WANT_STRING, AS_SCALAR | USE_TEXT | USE_STRING);
    case TAKES_TEXTS:
        return (Demand){
            WANT_ANY,
            list_of(arena, USE_TEXT | pieces |
                               (str_is(call->text, "distinct") ? use_flatten(call->use) : 0))};
    case TAKES_HAYSTACK:
        return (Demand){str_is(call->text, "index") ? WANT_LIST : WANT_ANY,
                        list_of(arena, USE_TEXT | USE_STRING)};
    case TAKES_SAME_LIST:
        return (Demand){WANT_LIST, use_with(arena, use_of_same_list(arena, call), AS_LIST)};
    case TAKES_SAME_MAP:
        return (Demand){WANT_ANY, use_with(arena, call->use, AS_MAP | AS_WHOLE)};
    case TAKES_SOME_LIST:
        return (Demand){str_among(call->text, "element zipmap") ? WANT_LIST : WANT_ANY,
                        use_of_container(arena, call)};
    case TAKES_SOME_MAP:
        return (Demand){WANT_ANY, use_of_container(arena, call)};
    case TAKES_KEYS:
        return plain(arena, WANT_ANY, AS_MAP | AS_WHOLE);
    case TAKES_FORMATTED:
        return argument->type->shape == SHAPE_LIST
                   ? (Demand){WANT_ANY, list_of(arena, USE_TEXT | pieces)}
                   : plain(arena, WANT_ANY,
                           USE_TEXT | pieces |
                               (str_is(call->text, "format") ? AS_SCALAR : AS_WHOLE));
    case TAKES_ENCODED:
        return plain(arena, argument->type->shape == SHAPE_SCALAR ? WANT_STRING : WANT_ANY,
                     USE_TEXT | USE_STRING | USE_DECISIVE | USE_UNSEEN | AS_WHOLE | pieces);
    case TAKES_COUNTED:
        return argument->type->shape == SHAPE_SCALAR
                   ? plain(arena, WANT_STRING, AS_SCALAR | USE_TEXT | USE_STRING | USE_ABSOLUTE)
                   : plain(arena, WANT_ANY, argument->type->shape == SHAPE_MAP ? AS_WHOLE : 0U);
    case TAKES_ITEM:
        return demand_of_item(arena, call, argument, index);
    default:
        return plain(arena, WANT_ANY, USE_TEXT | USE_UNSEEN | AS_WHOLE);
    }
}

void demand_of_call(Arena *arena, const Node *call) {
    size_t index = 0;
    FOR_CHILDREN (argument, call) {
        Demand demand = demand_of_argument(arena, call, argument, index++);
        argument->want = (uint8_t)demand.want;
        argument->use = demand.use;
    }
}
