/* Replaces expressions, and builds new ones from patterns. Whatever is built is typed at once. */
#include "rewrite/rule.h"

#include "analyze/infer.h"
#include "rewrite/pattern.h"
#include "syntax/tree/walk.h"

/* These say how 0.12 holds a value, so they follow the expression that is written. */
enum { TRAITS_OF_FORM = IS_BARE_BOOL | IS_SET };

/* What the parts of a pattern stand for, while it is filled in. */
typedef struct Filling {
    Node *self;         /* _0 */
    Node *const *parts; /* _1 and on */
    bool is_placed[MOST_PARTS + 1];
} Filling;

void changed(Rewrite *rw) {
    rw->unit->edited = true;
    rw->module->rule_counts[rw->rule_index]++;
}

Rewrite rewrite_in(const Rewrite *rw, Unit *unit) {
    Rewrite elsewhere = *rw;
    elsewhere.unit = unit;
    elsewhere.module = unit->module;
    return elsewhere;
}

/* A replacement has the value that 0.11 gave the old expression, in its own form for 0.12. So
 * tostring(3) is a string in 0.12, and is still known to be "3". */
static const Type *type_of_replacement(Arena *arena, const Type *old, const Type *fresh) {
    if (!old || old == fresh) {
        return fresh;
    }
    /* The old type of a collection would misdescribe the items, if they have been converted. */
    bool is_same_collection = old->shape != SHAPE_SCALAR && old->shape == fresh->shape;
    if (is_same_collection && old->now != fresh->now) {
        return fresh;
    }
    Type type = *old;
    if (fresh->shape != SHAPE_UNKNOWN) {
        type.now = fresh->now;
    }
    type.traits = (old->traits & ~(unsigned)TRAITS_OF_FORM) | (fresh->traits & TRAITS_OF_FORM);
    if (type.now == old->now && type.traits == old->traits) {
        return old;
    }
    return type_new(arena, type);
}

Node *become(Rewrite *rw, Node *node, Node *replacement) {
    node_replace(node, replacement);
    replacement->type = type_of_replacement(rw->arena, node->type, replacement->type);
    replacement->want = node->want;
    replacement->use = node->use;
    changed(rw);
    return replacement;
}

/* A step that is added after a splat would apply to each item, and not to the list. */
static bool takes_more_steps(const Node *node) {
    FOR_CHILDREN (step, node) {
        if (step->kind == NODE_SPLAT) {
            return false;
        }
    }
    return node->kind == NODE_REFERENCE || node->kind == NODE_ACCESS;
}

/* Gives `part` the steps that follow its mention: _1[0] with var.zones is var.zones[0]. */
static Node *add_steps(Rewrite *rw, Node *part, Node *mention) {
    Node *access = node_new(rw->arena, NODE_ACCESS, (Str){0}, mention);
    node_append(access, part);
    part->gap = 0;
    node_append_children(access, mention);
    infer_node(rw->unit, access);
    if (!takes_more_steps(part)) {
        return access;
    }
    node_detach(part);
    node_append_children(part, access);
    part->type = access->type;
    return part;
}

/* Puts a part in the place of its mention, and returns what then stands there. */
static Node *substitute(Rewrite *rw, Node *mention, Filling *filling) {
    int number = part_number(mention);
    Node *part = number == 0 ? filling->self : filling->parts[number - 1];
    if (filling->is_placed[number]) {
        part = node_clone(rw->arena, part);
    }
    filling->is_placed[number] = true;
    if (mention->first) {
        part = add_steps(rw, part, mention);
    }
    node_replace(mention, part);
    return part;
}

/* Goes from the leaves up, so that each node is typed from its children. */
static Node *fill_in(Rewrite *rw, Node *tree, Filling *filling) {
    /* The root may be a part too, and only a node with a parent can be replaced. */
    Node holder = {.kind = NODE_PAREN};
    node_append(&holder, tree);
    for (Node *node = walk_first_leaf(tree); node != &holder; node = walk_up(node)) {
        if (part_number(node) == NO_PART) {
            infer_node(rw->unit, node);
        } else {
            node = substitute(rw, node, filling);
        }
    }
    Node *result = holder.first;
    node_detach(result);
    return result;
}

/* A pattern that is made from the user's names may fail to parse. */
static Node *copy_of_pattern(Rewrite *rw, Str pattern, const Node *origin) {
    const Node *tree = pattern_tree(rw->project->memory, pattern);
    if (!tree) {
        tell(rw, LEVEL_ERROR, origin, "Rename it, and run tfupgrade again.",
             "%s cannot be written in 0.12", quoted(rw, pattern));
        return node_new(rw->arena, NODE_NULL, STR("null"), origin);
    }
    Node *copy = node_clone(rw->arena, tree);
    FOR_TREE (node, copy) {
        node->start = origin->start;
        node->end = origin->end;
    }
    return copy;
}

Node *build(Rewrite *rw, const Node *origin, const char *pattern, Node *const *parts) {
    return fill_in(rw, copy_of_pattern(rw, str_of(pattern), origin), &(Filling){.parts = parts});
}

Node *rewrite_to(Rewrite *rw, Node *node, const char *pattern, Node *const *parts) {
    /* `node` may move into the result, so a stand-in holds its place meanwhile. */
    Node stand_in = {.type = node->type, .want = node->want, .use = node->use};
    node_replace(node, &stand_in);
    Node *tree = copy_of_pattern(rw, str_of(pattern), node);
    return become(rw, &stand_in, fill_in(rw, tree, &(Filling){.self = node, .parts = parts}));
}

Node *rewrite_to_literal(Rewrite *rw, Node *node, NodeKind kind, Str text) {
    Node *literal = node_new(rw->arena, kind, text, node);
    infer_node(rw->unit, literal);
    return become(rw, node, literal);
}
