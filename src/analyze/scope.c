/* Walks a tree in the order of its text, and keeps track of which names are in scope. */
#include "analyze/scope.h"

#include "syntax/tree/language.h"
#include "syntax/tree/walk.h"

/* A scope that is open, and what it takes to close it. */
typedef struct Scope {
    Str name;
    Symbol *hidden;     /* what the name means outside, or NULL */
    const Node *binder; /* NULL for a scope that only brings back what was hidden */
    const Node *until;  /* the first node past it, or NULL if it lasts to the end */
} Scope;

typedef struct Walk {
    Unit *unit;
    Arena *arena;
    const Node *root;
    Map meanings; /* from a name to its binding */
    VECTOR(Scope) open;
} Walk;

static const Scope *innermost(const Walk *walk) {
    return walk->open.count ? &walk->open.items[walk->open.count - 1] : NULL;
}

static void open_scope(Walk *walk, Scope scope, Symbol *meaning) {
    void **place = map_place(walk->arena, &walk->meanings, scope.name);
    scope.hidden = *place;
    *place = meaning;
    VECTOR_PUSH(walk->arena, walk->open, scope);
}

static void close_scope(Walk *walk) {
    const Scope *scope = innermost(walk);
    map_set(walk->arena, &walk->meanings, scope->name, scope->hidden);
    walk->open.count--;
}

/* Binds a name from here to the end of `holder`. */
static void bind(Walk *walk, Str name, Node *binder, const Node *holder) {
    Symbol *binding = ARENA_NEW(walk->arena, Symbol);
    *binding = (Symbol){.kind = SYMBOL_BINDING, .name = name, .unit = walk->unit, .node = binder};
    Scope scope = {.name = name, .binder = binder, .until = walk_past(holder, walk->root)};
    open_scope(walk, scope, binding);
}

/* Loops and directives */

static bool separates_names(char c) {
    return strchr(", \t\r\n/#", c) != NULL;
}

/* The loop's text is "value" or "key, value", perhaps with comments between the two. */
Str item_name_of_loop(const Node *loop) {
    size_t start = loop->text.size;
    while (start > 0 && !separates_names(loop->text.data[start - 1])) {
        start--;
    }
    return str_from(loop->text, start);
}

static void bind_loop_names(Walk *walk, Node *loop, const Node *holder) {
    Str names = loop->text;
    size_t first_end = 0;
    while (first_end < names.size && !separates_names(names.data[first_end])) {
        first_end++;
    }
    if (first_end < names.size) {
        bind(walk, str_slice(names, 0, first_end), loop, holder);
    }
    bind(walk, item_name_of_loop(loop), loop, holder);
}

/* A template's parts lie side by side, so the body of a %{ for } is not its child. */
static bool is_for_directive(const Node *node) {
    return node->kind == NODE_DIRECTIVE && node->first && node->text.size;
}

static void close_directive(Walk *walk, const Node *endfor) {
    const Node *binder = walk->open.count ? innermost(walk)->binder : NULL;
    if (!node_is(binder, NODE_DIRECTIVE) || binder->parent != endfor->parent) {
        return;
    }
    while (walk->open.count && innermost(walk)->binder == binder) {
        close_scope(walk);
    }
}

/* Loop names come into scope after the collection: in [for x in x : x], the middle x is another. */
static void open_loop_before(Walk *walk, const Node *node) {
    Node *holder = node->parent;
    if (node == walk->root || node == holder->first) {
        return;
    }
    if (holder->kind == NODE_FOR && node->previous == holder->first) {
        bind_loop_names(walk, holder, holder);
    } else if (is_for_directive(node->previous)) {
        bind_loop_names(walk, node->previous, holder);
    }
}

/* Blocks */

static Str iterator_of(const Node *dynamic) {
    const Node *chosen = item_value(object_find(item_value(dynamic), "iterator"));
    if (chosen) {
        return chosen->text;
    }
    return block_label(dynamic, 0);
}

static void open_block(Walk *walk, Node *block) {
    if (item_is(block, "dynamic") && item_block(block)) {
        bind(walk, iterator_of(block), block, block);
        return;
    }
    bool may_repeat = is_top_block(block, "resource") || is_top_block(block, "data") ||
                      is_top_block(block, "module");
    if (may_repeat && object_find(item_value(block), "for_each")) {
        bind(walk, STR("each"), block, block);
    }
}

/* A block's for_each lies inside the block, but outside the scope of its name. */
static void open_attribute(Walk *walk, const Node *attribute) {
    const Scope *around = innermost(walk);
    if (around && around->binder && around->binder == item_block(attribute) &&
        item_is(attribute, "for_each")) {
        Scope outside = {.name = around->name, .until = walk_past(attribute, walk->root)};
        open_scope(walk, outside, around->hidden);
    }
}

void bind_names(Unit *unit, Node *root) {
    Walk walk = {.unit = unit, .arena = arena_of(unit->module), .root = root};
    FOR_TREE (node, root) {
        while (walk.open.count && innermost(&walk)->until == node) {
            close_scope(&walk);
        }
        open_loop_before(&walk, node);
        if (node->kind == NODE_BLOCK) {
            open_block(&walk, node);
        } else if (node->kind == NODE_ATTRIBUTE) {
            open_attribute(&walk, node);
        } else if (node->kind == NODE_DIRECTIVE && str_is(node->text, "endfor") && !node->first) {
            close_directive(&walk, node);
        } else if (node->kind == NODE_REFERENCE && walk.open.count) {
            Symbol *binding = map_get(&walk.meanings, node->text);
            if (binding) {
                node->symbol = binding;
            }
        }
    }
}

bool is_iterator(const Symbol *binding) {
    return binding->node->kind == NODE_BLOCK;
}

Node *collection_of_binding(const Symbol *binding) {
    if (is_iterator(binding)) {
        return item_value(object_find(item_value(binding->node), "for_each"));
    }
    return binding->node->first;
}
