/* Writes the keys of a split's instances as code, and works them out for a state. */
#include "stages/providers/split_keys.h"

bool takes_each_item(const Migration *row) {
    return row->flags & (MIGRATION_EACH | MIGRATION_KEYED);
}

bool is_keyed_by_value(const Migration *row) {
    return row->flags & MIGRATION_KEYED;
}

static Str joined_key(Arena *arena, Str instance, Str item) {
    return str_format(arena, "%.*s/%.*s", STR_ARG(instance), STR_ARG(item));
}

Str pattern_of_joined_keys(Arena *arena, Str loop, const char *key, Str fields) {
    Str joined = joined_key(arena, str_format(arena, "${%s}", key), STR("${position}"));
    return str_format(arena,
                      "merge([for %.*s : { for position, item in _2 : "
                      "\"%.*s\" => { %.*s, item = item } }]...)",
                      STR_ARG(loop), STR_ARG(joined), STR_ARG(fields));
}

const Node *list_of_joined_keys(const Node *for_each) {
    bool has_two_loops = node_is_call(for_each, "merge") && node_is(for_each->first, NODE_FOR) &&
                         node_is(node_last(for_each->first), NODE_FOR);
    return has_two_loops ? node_last(for_each->first)->first : NULL;
}

Str key_of_item(Arena *arena, const Migration *row, const Node *repetition, Str instance,
                Str item) {
    bool has_value_as_key = is_keyed_by_value(row) && item_is(repetition, "for_each");
    Str own = has_value_as_key ? item : STR("0");
    return list_of_joined_keys(item_value(repetition)) ? joined_key(arena, instance, own) : own;
}
