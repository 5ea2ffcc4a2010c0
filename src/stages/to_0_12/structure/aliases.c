/* Reads provider aliases from the code, and keeps them by their text. */
#include "stages/to_0_12/structure/aliases.h"

Alias alias_in(const Node *reference) {
    if (!node_is(reference, NODE_REFERENCE) || !reference->first) {
        return (Alias){0};
    }
    return (Alias){reference->text, reference->first->text};
}

Alias alias_declared_by(const Node *block) {
    if (!is_top_block(block, "provider")) {
        return (Alias){0};
    }
    return (Alias){block_label(block, 0), block_text(block, "alias")};
}

Str alias_text(Arena *arena, Alias alias) {
    return str_format(arena, "%.*s.%.*s", STR_ARG(alias.provider), STR_ARG(alias.name));
}

bool add_alias(Arena *arena, Aliases *aliases, Alias alias) {
    if (!alias.name.size) {
        return false;
    }
    void **place = map_place(arena, &aliases->by_text, alias_text(arena, alias));
    bool is_new = !*place;
    *place = aliases;
    return is_new;
}

void add_aliases_declared_in(const Unit *unit, Aliases *aliases) {
    FOR_CHILDREN (block, unit->root) {
        add_alias(arena_of(unit->module), aliases, alias_declared_by(block));
    }
}
