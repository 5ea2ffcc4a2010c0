/* Walks a module once, and keeps the nodes at which an idiom can start. */
#include "stages/to_0_12/idioms/sweep.h"

#include "rewrite/items.h"
#include "rewrite/state.h"
#include "syntax/tree/language.h"
#include "syntax/tree/walk.h"

enum {
    SWEPT_KINDS =
        KIND(ATTRIBUTE) | KIND(CALL) | KIND(ACCESS) | KIND(BINARY) | KIND(CONDITIONAL) | KIND(PAREN)
};

typedef struct Start {
    Unit *unit;
    Node *node;
} Start;

typedef struct Starts {
    bool are_gathered;
    VECTOR(Start) all;
} Starts;

static const StateKind STARTS = STATE_KIND(Starts);

/* A file that modules share must come out the same for each, whatever their types and counts. */
static bool takes_idioms(const Unit *unit) {
    return unit->role == FILE_CONFIGURATION && unit->release == RELEASE_0_11 && !unit->json &&
           is_own_file(unit);
}

static bool is_among(const Node *node, unsigned kinds) {
    return (kinds & (1U << node->kind)) != 0;
}

static void gather_in_item(Arena *arena, Starts *starts, Unit *unit, Node *item) {
    if (item->kind == NODE_BLOCK) {
        FOR_CHILDREN (inner, item_value(item)) {
            gather_in_item(arena, starts, unit, inner);
        }
        return;
    }
    /* A keyword, such as a provisioner's `when`, is never evaluated, and so has no types. */
    if (attribute_role(item) != ROLE_KEYWORD) {
        for (Node *node = walk_first_leaf(item); node != item; node = walk_up(node)) {
            if (is_among(node, SWEPT_KINDS)) {
                VECTOR_PUSH(arena, starts->all, (Start){unit, node});
            }
        }
    }
    VECTOR_PUSH(arena, starts->all, (Start){unit, item});
}

static void gather_in_file(Arena *arena, Starts *starts, Unit *unit) {
    FOR_CHILDREN (block, unit->root) {
        /* These hold only literals, which stay as their author wrote them. */
        if (block->kind == NODE_BLOCK && !item_is(block, "variable") &&
            !item_is(block, "terraform")) {
            gather_in_item(arena, starts, unit, block);
        }
    }
}

static const Starts *starts_in_module(Rewrite *rw) {
    Starts *starts = module_state(rw->module, &STARTS);
    if (starts->are_gathered) {
        return starts;
    }
    starts->are_gathered = true;
    FOR_VECTOR (unit, rw->module->units) {
        if (takes_idioms(*unit)) {
            gather_in_file(rw->arena, starts, *unit);
        }
    }
    return starts;
}

void sweep(Rewrite *rw, unsigned kinds, Idiom *idiom) {
    const Starts *starts = starts_in_module(rw);
    FOR_VECTOR (start, starts->all) {
        bool was_replaced = !start->node->parent;
        if (is_among(start->node, kinds) && !was_replaced) {
            Rewrite here = rewrite_in(rw, start->unit);
            idiom(&here, start->node);
        }
    }
}

bool is_on_one_line(const Node *expression) {
    FOR_TREE (node, expression) {
        bool starts_line = node != expression && node->gap;
        if (starts_line || node->close_gap ||
            node_has(node, FLAG_HEREDOC | FLAG_BREAK_FIRST | FLAG_BREAK_SECOND)) {
            return false;
        }
    }
    return true;
}
