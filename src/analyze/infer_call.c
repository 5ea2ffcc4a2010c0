/* The types of function results. */
#include "analyze/infer.h"

#include "analyze/values.h"
#include "schema/functions.h"

enum { ANY_LIST = IS_OPEN | IS_EMPTY | HAS_SEVERAL };

static const Type *as_scalar(Arena *arena, const Type *type) {
    if (type->shape == SHAPE_SCALAR) {
        return type;
    }
    Type scalar = TYPE_STRING;
    scalar.now = type->now ? type->now : NOW_ANY;
    scalar.traits |= type->traits & ~(unsigned)OWN_TRAITS;
    return type_new(arena, scalar);
}

/* 0.11's element and lookup give only strings; later ones give anything. */
static const Type *picked(Arena *arena, const Node *call, const Type *type) {
    return node_has(call, FLAG_INTERPOLATED) ? type_stored(arena, as_scalar(arena, type))
           : type->shape == SHAPE_NONE       ? &TYPE_UNKNOWN
                                             : type;
}

/* "%03d" makes 10 into "010". Two digits do no harm: "07" is 7, and 0.11 refused "08". */
static bool pads_with_zeros(const Node *format) {
    for (size_t i = 0; i < type_value_count(format->type); i++) {
        Str text = format->type->values[i];
        if (str_starts(text, STR("0%")) ||
            (str_starts(text, STR("%0")) && !str_among(text, "%02d %02s %02v"))) {
            return true;
        }
    }
    return node_is(format->first, NODE_TEXT) && str_starts(format->first->text, STR("%0"));
}

static const Type *infer_text(Arena *arena, const Node *call) {
    unsigned traits = 0;
    FOR_CHILDREN (argument, call) {
        traits |= argument->type->traits & TEXT_TRAITS;
    }
    const Type *subject = node_last(call)->type;
    if (str_among(call->text, "base64encode urlencode")) {
        traits = 0;
    } else if (str_among(call->text, "upper title") &&
               type_has(subject, IS_BOOL_WORD | IS_CAPITALISED)) {
        traits |= IS_CAPITALISED;
    } else if (str_among(call->text, "join trimspace chomp tostring")) {
        traits |=
            subject->traits & (IS_NEGATIVE | IS_CAPITALISED | IS_BOOL_WORD | IS_OCTAL | IS_HEX);
    } else if (str_among(call->text, "format formatlist")) {
        traits |= subject->traits & (IS_NEGATIVE | IS_CAPITALISED | IS_BOOL_WORD);
        traits |= pads_with_zeros(call->first) ? IS_OCTAL : 0U;
    } else if (str_is(call->text, "lower") && type_has(subject, IS_BOOL_WORD | IS_CAPITALISED)) {
        traits |= IS_BOOL_WORD;
    }
    bool formats_text = str_is(call->text, "format") && node_is(call->first, NODE_STRING) &&
                        call->first->text.size &&
                        (call->first->text.data[0] != '%' ||
                         strpbrk(str_copy(arena, call->first->text).data, ",/:_"));
    traits &= formats_text ? TEXT_TRAITS | IS_OCTAL : ~0U;
    return type_with(arena, &TYPE_STRING, traits, formats_text ? IS_EMPTY : 0U);
}

static const Type *infer_digest(Arena *arena, const Node *call) {
    bool changes =
        !call->first || str_is(call->text, "bcrypt") || type_has(call->first->type, IS_VOLATILE);
    return type_with(arena, &TYPE_STRING, changes ? IS_VOLATILE : 0U, IS_EMPTY);
}

/* Lists were often passed as text, so the pieces of visible text are visible too. */
static const Type *pieces_of(Arena *arena, const Type *text, char separator) {
    const Type *piece = &TYPE_STRING;
    for (size_t i = 0; i < type_value_count(text); i++) {
        Str rest = text->values[i];
        for (size_t taken = 0; rest.size && taken < MOST_FIELDS; taken++) {
            Str *value = ARENA_NEW(arena, Str);
            *value = str_cut(&rest, separator);
            piece = type_join(arena, piece, type_of_text(arena, value, WAS_STRING, NOW_STRING));
        }
    }
    return piece;
}

/* A list that is made from a set, item by item, has the set's order. */
static unsigned order_of_arguments(const Node *call) {
    FOR_CHILDREN (argument, call) {
        const Type *list = argument->type;
        for (; list->shape == SHAPE_LIST; list = list->item) {
            if (type_has(list, IS_UNORDERED) && type_has(list, HAS_SEVERAL)) {
                return IS_UNORDERED;
            }
        }
    }
    return 0;
}

static const Type *infer_texts(Arena *arena, const Node *call) {
    const Node *first = call->first;
    const Type *item = infer_text(arena, call);
    if (str_is(call->text, "split")) {
        bool visible = first->next && node_is(first, NODE_STRING) && first->text.size == 1;
        item = visible ? type_join(arena, item,
                                   pieces_of(arena, first->next->type, first->text.data[0]))
                       : item;
        return type_list(arena, item, IS_OPEN | HAS_SEVERAL);
    }
    if (str_among(call->text, "compact sort")) {
        Type text = *as_scalar(arena, type_item(first->type));
        text.now = NOW_STRING;
        item = type_new(arena, text);
    }
    bool keeps_order = str_among(call->text, "compact formatlist");
    return type_list(arena, item, ANY_LIST | (keeps_order ? order_of_arguments(call) : 0U));
}

static const Type *infer_either(Arena *arena, const Node *call) {
    const Type *type = &TYPE_NONE;
    bool alternatives = str_among(call->text, "coalesce coalescelist try");
    unsigned empty = IS_EMPTY;
    unsigned sure_string = 0;
    for (const Node *argument = call->first; argument;
         argument = alternatives ? argument->next : NULL) {
        type = type_join(arena, type, type_stored(arena, argument->type));
        empty &= str_is(call->text, "try") ? IS_EMPTY : argument->type->traits;
        sure_string |= argument->type->now == NOW_STRING;
    }
    if (str_is(call->text, "coalesce")) {
        Type scalar = *picked(arena, call, type);
        scalar.now = sure_string ? NOW_STRING : scalar.now;
        type = type_new(arena, scalar);
    } else if (type->shape != SHAPE_LIST && node_has(call, FLAG_INTERPOLATED)) {
        type = type_list(arena, &TYPE_UNKNOWN, ANY_LIST);
    }
    return type_with(arena, type, str_among(call->text, "slice matchkeys") ? IS_EMPTY : empty,
                     IS_SET | IS_EMPTY | (alternatives && !empty ? IS_BLANK : 0U));
}

static const Type *infer_items(Arena *arena, const Node *call, bool of_lists) {
    const Type *item = &TYPE_NONE;
    unsigned empty = IS_EMPTY;
    unsigned traits = of_lists || node_count(call) > 1 ? HAS_SEVERAL : 0U;
    FOR_CHILDREN (argument, call) {
        item = type_join(arena, item, of_lists ? type_item(argument->type) : argument->type);
        empty &= of_lists ? argument->type->traits : 0;
        bool reordered = of_lists && type_has(argument->type, IS_UNORDERED) &&
                         type_has(argument->type, HAS_SEVERAL);
        traits |= reordered ? IS_UNORDERED : 0U;
    }
    return type_list(arena, item, empty | traits);
}

static const Type *infer_lookup(Arena *arena, const Node *call) {
    const Type *map = call->first->type;
    const Node *key = call->first->next;
    const Type *found =
        node_is(key, NODE_STRING) ? type_at_key(arena, map, key->text) : type_item(map);
    if (node_is(key, NODE_STRING) && map->count && !type_field(map, key->text)) {
        /* What other keys hold says nothing of this one. */
        found = type_has(map, IS_OPEN) ? type_new(arena, (Type){.shape = SHAPE_UNKNOWN,
                                                                .now = found->now,
                                                                .traits = IS_OPEN | IS_EMPTY})
                                       : &TYPE_NONE;
    }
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

static const Type *infer_flatten(Arena *arena, const Node *call) {
    const Type *type = call->first->type;
    while (type->shape == SHAPE_LIST) {
        type = type->item;
    }
    return type_list(arena, type, ANY_LIST | order_of_arguments(call));
}

static const Type *infer_merge(Arena *arena, const Node *call) {
    const Type *merged = &TYPE_NONE;
    FOR_CHILDREN (argument, call) {
        merged = type_merge(arena, merged, argument->type);
    }
    return type_with(arena, merged, type_has(merged, IS_VOLATILE) ? IS_VOLATILE_MERGE : 0U, 0);
}

const Type *infer_call(Arena *arena, const Node *call) {
    Result result =
        call->function && !node_has(call, FLAG_EXPANDED) ? call->function->result : GIVES_UNKNOWN;
    if (!call->first && result != GIVES_LIST && result != GIVES_MAP && result != GIVES_DIGEST) {
        return &TYPE_UNKNOWN;
    }
    switch (result) {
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
    case GIVES_LIST:
        return infer_items(arena, call, result == GIVES_CONCATENATION);
    case GIVES_MERGE:
        return infer_merge(arena, call);
    case GIVES_ELEMENT:
        return picked(arena, call, type_item(call->first->type));
    case GIVES_LOOKUP:
        return infer_lookup(arena, call);
    case GIVES_MAP:
        return infer_map(arena, call);
    case GIVES_VALUES:
        return type_list(arena, picked(arena, call, type_item(call->first->type)), ANY_LIST);
    case GIVES_ZIPMAP:
        return type_map(arena, type_item(node_last(call)->type), NULL, 0, IS_OPEN | IS_EMPTY);
    case GIVES_FLAT:
        return infer_flatten(arena, call);
    case GIVES_CHUNKS:
        return type_list(arena, type_list(arena, type_item(call->first->type), ANY_LIST), ANY_LIST);
    case GIVES_TRANSPOSED:
        return type_map(arena, type_list(arena, &TYPE_STRING, ANY_LIST), NULL, 0,
                        IS_OPEN | IS_EMPTY);
    case GIVES_SET:
        return type_list(arena, type_item(call->first->type), ANY_LIST | IS_SET);
    default:
        return &TYPE_UNKNOWN;
    }
}
