/* The types of function results. The table of functions says which kind of result each gives. */
#include "analyze/infer.h"

#include "analyze/arithmetic.h"
#include "analyze/values.h"
#include "schema/functions.h"

static const Type *as_scalar(Arena *arena, const Type *type) {
    if (type->shape == SHAPE_SCALAR) {
        return type;
    }
    Type scalar = TYPE_STRING;
    scalar.now = type->now ? type->now : NOW_ANY;
    scalar.traits |= type->traits & ~(unsigned)OWN_TRAITS;
    return type_new(arena, scalar);
}

/* An item that the call picks out. 0.11's element() and lookup() give only strings. */
static const Type *picked(Arena *arena, const Node *call, const Type *item) {
    if (node_has(call, FLAG_INTERPOLATED)) {
        return type_stored(arena, as_scalar(arena, item));
    }
    return item->shape == SHAPE_NONE ? &TYPE_UNKNOWN : item;
}

/* Functions that give text */

/* "%03d" makes 10 into "010". Two digits do no harm: "07" is 7, and 0.11 refused "08". */
static bool pads_with_zeros(const Node *format) {
    for (size_t i = 0; i < type_value_count(format->type); i++) {
        Str text = format->type->values[i];
        bool pads_widely = str_starts(text, STR("%0")) && !str_among(text, "%02d %02s %02v");
        if (pads_widely || str_starts(text, STR("0%"))) {
            return true;
        }
    }
    return node_is(format->first, NODE_TEXT) && str_starts(format->first->text, STR("%0"));
}

/* format("web-%d", n) and format("%s/%s", a, b) give neither "", a flag nor a negative number. */
static bool formats_with_own_text(const Node *call) {
    if (!str_is(call->text, "format") || !node_is(call->first, NODE_STRING)) {
        return false;
    }
    Str format = call->first->text;
    if (format.size && format.data[0] != '%') {
        return true;
    }
    return str_contains(format, ",") || str_contains(format, "/") || str_contains(format, ":") ||
           str_contains(format, "_");
}

/* The traits that the result keeps from the last argument, or gains by what is done to it. */
static unsigned traits_from_subject(const Node *call) {
    Str name = call->text;
    const Type *subject = node_last(call)->type;
    unsigned kept = subject->traits & (IS_NEGATIVE | IS_CAPITALISED | IS_BOOL_WORD);
    if (str_is(name, "format") || str_is(name, "formatlist")) {
        return pads_with_zeros(call->first) ? kept | IS_OCTAL : kept;
    }
    if (str_is(name, "join") || str_is(name, "trimspace") || str_is(name, "chomp") ||
        str_is(name, "tostring")) {
        return kept | (subject->traits & (IS_OCTAL | IS_HEX));
    }
    if (!type_has(subject, IS_BOOL_WORD | IS_CAPITALISED)) {
        return 0;
    }
    if (str_is(name, "upper") || str_is(name, "title")) {
        return IS_CAPITALISED;
    }
    return str_is(name, "lower") ? IS_BOOL_WORD : 0U;
}

static const Type *infer_text(Arena *arena, const Node *call) {
    if (str_is(call->text, "base64encode") || str_is(call->text, "urlencode")) {
        return &TYPE_STRING;
    }
    unsigned traits = traits_from_subject(call);
    FOR_CHILDREN (argument, call) {
        traits |= argument->type->traits & TEXT_TRAITS;
    }
    if (formats_with_own_text(call)) {
        return type_with(arena, &TYPE_STRING, traits & (TEXT_TRAITS | IS_OCTAL), IS_EMPTY);
    }
    return type_with(arena, &TYPE_STRING, traits, 0);
}

static const Type *infer_digest(Arena *arena, const Node *call) {
    /* uuid() and timestamp() are the ones with no argument. */
    bool is_volatile =
        !call->first || str_is(call->text, "bcrypt") || type_has(call->first->type, IS_VOLATILE);
    return type_with(arena, &TYPE_STRING, is_volatile ? IS_VOLATILE : 0U, IS_EMPTY);
}

/* Functions that give lists */

/* Lists were often passed as text, so the pieces of visible text are visible too. */
static const Type *pieces_of(Arena *arena, const Type *text, char separator) {
    const Type *piece = &TYPE_STRING;
    for (size_t i = 0; i < type_value_count(text); i++) {
        Str rest = text->values[i];
        for (size_t taken = 0; rest.size && taken < MOST_FIELDS; taken++) {
            Str value = str_cut(&rest, separator);
            piece = type_join(arena, piece, type_of_text(arena, value, WAS_STRING, NOW_STRING));
        }
    }
    return piece;
}

static const Type *infer_split(Arena *arena, const Node *call) {
    const Type *item = infer_text(arena, call);
    const Node *separator = call->first;
    const Node *text = separator->next;
    if (text && separator->kind == NODE_STRING && separator->text.size == 1) {
        item = type_join(arena, item, pieces_of(arena, text->type, separator->text.data[0]));
    }
    return type_list(arena, item, IS_OPEN | HAS_SEVERAL);
}

static bool may_be_reordered(const Type *list) {
    return type_has(list, IS_UNORDERED) && type_has(list, HAS_SEVERAL);
}

/* A list that is made from a set, item by item, has the set's order. */
static unsigned order_of_arguments(const Node *call) {
    FOR_CHILDREN (argument, call) {
        for (const Type *list = argument->type; list->shape == SHAPE_LIST; list = list->item) {
            if (may_be_reordered(list)) {
                return IS_UNORDERED;
            }
        }
    }
    return 0;
}

static const Type *item_as_string(Arena *arena, const Type *list) {
    Type text = *as_scalar(arena, type_item(list));
    text.now = NOW_STRING;
    return type_new(arena, text);
}

static const Type *infer_texts(Arena *arena, const Node *call) {
    Str name = call->text;
    if (str_is(name, "split")) {
        return infer_split(arena, call);
    }
    unsigned traits = ANY_LIST_TRAITS;
    if (str_is(name, "compact") || str_is(name, "formatlist")) {
        traits |= order_of_arguments(call);
    }
    if (str_is(name, "compact") || str_is(name, "sort")) {
        return type_list(arena, item_as_string(arena, call->first->type), traits);
    }
    return type_list(arena, infer_text(arena, call), traits);
}

/* list(a, b) */
static const Type *infer_list(Arena *arena, const Node *call) {
    if (!call->first) {
        return type_list(arena, &TYPE_NONE, IS_EMPTY);
    }
    const Type *item = &TYPE_NONE;
    FOR_CHILDREN (argument, call) {
        item = type_join(arena, item, argument->type);
    }
    return type_list(arena, item, call->first->next ? HAS_SEVERAL : 0U);
}

static bool all_may_be_empty(const Node *call) {
    FOR_CHILDREN (argument, call) {
        if (!type_has(argument->type, IS_EMPTY)) {
            return false;
        }
    }
    return true;
}

static const Type *infer_concatenation(Arena *arena, const Node *call) {
    const Type *item = &TYPE_NONE;
    unsigned traits = HAS_SEVERAL;
    FOR_CHILDREN (argument, call) {
        item = type_join(arena, item, type_item(argument->type));
        if (may_be_reordered(argument->type)) {
            traits |= IS_UNORDERED;
        }
    }
    if (all_may_be_empty(call)) {
        traits |= IS_EMPTY;
    }
    return type_list(arena, item, traits);
}

static const Type *infer_flatten(Arena *arena, const Node *call) {
    const Type *item = call->first->type;
    while (item->shape == SHAPE_LIST) {
        item = item->item;
    }
    return type_list(arena, item, ANY_LIST_TRAITS | order_of_arguments(call));
}

/* Functions that give an argument, or a part of one */

/* In 0.11 all of them but coalesce() give a list. */
static const Type *as_old_list(Arena *arena, const Node *call, const Type *type) {
    if (type->shape != SHAPE_LIST && node_has(call, FLAG_INTERPOLATED)) {
        return type_list(arena, &TYPE_UNKNOWN, ANY_LIST_TRAITS);
    }
    return type;
}

/* 0.12's coalesce() converts all its arguments to strings if one is. */
static const Type *as_coalesced(Arena *arena, const Node *call, const Type *type) {
    Type scalar = *picked(arena, call, type);
    FOR_CHILDREN (argument, call) {
        if (argument->type->now == NOW_STRING) {
            scalar.now = NOW_STRING;
        }
    }
    return type_new(arena, scalar);
}

/* coalesce(), coalescelist() and try() */
static const Type *infer_alternatives(Arena *arena, const Node *call) {
    const Type *type = &TYPE_NONE;
    FOR_CHILDREN (argument, call) {
        type = type_join(arena, type, type_stored(arena, argument->type));
    }
    if (str_is(call->text, "coalesce")) {
        type = as_coalesced(arena, call, type);
    } else {
        type = as_old_list(arena, call, type);
    }
    if (str_is(call->text, "try") || all_may_be_empty(call)) {
        return type_with(arena, type, IS_EMPTY, IS_SET);
    }
    return type_with(arena, type, 0, IS_SET | IS_EMPTY | IS_BLANK);
}

static const Type *infer_either(Arena *arena, const Node *call) {
    if (str_among(call->text, "coalesce coalescelist try")) {
        return infer_alternatives(arena, call);
    }
    const Type *given = call->first->type;
    const Type *type = as_old_list(arena, call, type_stored(arena, given));
    bool may_be_empty = type_has(given, IS_EMPTY) || str_among(call->text, "slice matchkeys");
    return type_with(arena, type, may_be_empty ? IS_EMPTY : 0U, IS_SET | IS_EMPTY);
}

/* Functions on maps */

static const Type *type_looked_up(Arena *arena, const Type *map, const Node *key) {
    if (!node_is(key, NODE_STRING)) {
        return type_item(map);
    }
    const Type *found = type_at_key(arena, map, key->text);
    if (!map->count || type_field(map, key->text)) {
        return found;
    }
    /* The map shows other keys, and what they hold says nothing of this one. */
    if (!type_has(map, IS_OPEN)) {
        return &TYPE_NONE;
    }
    return type_new(
        arena, (Type){.shape = SHAPE_UNKNOWN, .now = found->now, .traits = IS_OPEN | IS_EMPTY});
}

static const Type *infer_lookup(Arena *arena, const Node *call) {
    const Type *map = call->first->type;
    const Node *key = call->first->next;
    const Type *found = type_looked_up(arena, map, key);
    if (node_has(call, FLAG_INTERPOLATED) && found->shape != SHAPE_NONE) {
        found = as_scalar(arena, found);
    }
    if (key && key->next) {
        /* A typed map converts the default to the type of its values. */
        Type either = *type_join(arena, found, type_stored(arena, key->next->type));
        either.now |= map->now;
        found = type_new(arena, either);
    }
    return picked(arena, call, found);
}

static const Type *infer_merge(Arena *arena, const Node *call) {
    const Type *merged = &TYPE_NONE;
    FOR_CHILDREN (argument, call) {
        merged = type_merge(arena, merged, argument->type);
    }
    if (type_has(merged, IS_VOLATILE)) {
        return type_with(arena, merged, IS_VOLATILE_MERGE, 0);
    }
    return merged;
}

static Result result_of(const Node *call) {
    /* In max(var.sizes...), the arguments are not those that the signature describes. */
    if (!call->function || node_has(call, FLAG_EXPANDED)) {
        return GIVES_UNKNOWN;
    }
    Result result = call->function->result;
    bool needs_argument = result != GIVES_LIST && result != GIVES_MAP && result != GIVES_DIGEST;
    if (needs_argument && !call->first) {
        return GIVES_UNKNOWN;
    }
    return result;
}

static const Type *any_list_of(Arena *arena, const Type *item) {
    return type_list(arena, item, ANY_LIST_TRAITS);
}

const Type *infer_call(Arena *arena, const Node *call) {
    switch (result_of(call)) {
    case GIVES_TEXT:
        return infer_text(arena, call);
    case GIVES_DIGEST:
        return infer_digest(arena, call);
    case GIVES_FILE:
        return &TYPE_STRING;
    case GIVES_INT:
        return type_of_numeric_call(arena, call, &TYPE_INT);
    case GIVES_FLOAT:
        return type_of_numeric_call(arena, call, &TYPE_FLOAT);
    case GIVES_BOOL:
        return &TYPE_BOOL;
    case GIVES_TEXTS:
        return infer_texts(arena, call);
    case GIVES_EITHER:
        return infer_either(arena, call);
    case GIVES_CONCATENATION:
        return infer_concatenation(arena, call);
    case GIVES_LIST:
        return infer_list(arena, call);
    case GIVES_MERGE:
        return infer_merge(arena, call);
    case GIVES_ELEMENT:
        return picked(arena, call, type_item(call->first->type));
    case GIVES_LOOKUP:
        return infer_lookup(arena, call);
    case GIVES_MAP:
        return infer_map(arena, call);
    case GIVES_VALUES:
        return any_list_of(arena, picked(arena, call, type_item(call->first->type)));
    case GIVES_ZIPMAP:
        return type_map(arena, type_item(node_last(call)->type), NULL, 0, ANY_MAP_TRAITS);
    case GIVES_FLAT:
        return infer_flatten(arena, call);
    case GIVES_CHUNKS:
        return any_list_of(arena, any_list_of(arena, type_item(call->first->type)));
    case GIVES_TRANSPOSED:
        return type_map(arena, any_list_of(arena, &TYPE_STRING), NULL, 0, ANY_MAP_TRAITS);
    case GIVES_SET:
        return type_list(arena, type_item(call->first->type), ANY_LIST_TRAITS | IS_SET);
    default:
        return &TYPE_UNKNOWN;
    }
}
