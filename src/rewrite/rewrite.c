/* Replaces expressions, and builds new ones from patterns. Whatever is built is typed at once. */
#include "rewrite/rule.h"

#include "analyze/infer.h"
#include "rewrite/pattern.h"
#include "rewrite/questions.h"

/* These say how 0.12 holds a value, so they follow the expression that is written. */
enum { TRAITS_OF_FORM = IS_BARE_BOOL | IS_SET };

/* What the parts of a pattern stand for, while it is filled in. */
typedef struct Filling {
    const Node *origin; /* gives the new nodes their place in the source */
    Node *self;         /* _0 */
    Node *const *parts; /* _1 and on */
    bool is_placed[MOST_PARTS + 1];
} Filling;

void changed(Rewrite *rw) {
    if (!rw->is_trial) {
        rw->unit->edited = true;
        rw->module->rule_counts[rw->rule_index]++;
    }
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

static void type_as_access(Rewrite *rw, Node *access, Node *part, Node *mention) {
    node_append(access, part);
    node_append_children(access, mention);
    infer_node(rw->unit, access);
}

/* Gives `part` the steps that follow its mention: _1[0] with var.zones is var.zones[0]. */
static Node *add_steps(Rewrite *rw, Node *part, Node *mention) {
    part->gap = 0;
    if (!takes_more_steps(part)) {
        Node *access = node_new(rw->arena, NODE_ACCESS, (Str){0}, mention);
        type_as_access(rw, access, part, mention);
        return access;
    }
    Node access = {.kind = NODE_ACCESS};
    type_as_access(rw, &access, part, mention);
    node_detach(part);
    node_append_children(part, &access);
    part->type = access.type;
    return part;
}

/* Puts a part in the place of its mention. */
static void substitute(Rewrite *rw, Node *mention, Filling *filling) {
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
}

/* Copies a piece of a pattern to the end of `parent`. Each node is typed after its children. */
static void append_filled_in(Rewrite *rw, Node *parent, const Node *model, Filling *filling) {
    /* A mention such as _1 is replaced at once, so it takes no lasting memory. */
    Node mention;
    bool is_mention = part_number(model) != NO_PART;
    Node *node = is_mention ? &mention : arena_alloc_raw(rw->arena, sizeof *node);
    *node = node_alone(model);
    node->start = filling->origin->start;
    node->end = filling->origin->end;
    node_append(parent, node);
    FOR_CHILDREN (child, model) {
        append_filled_in(rw, node, child, filling);
    }
    if (is_mention) {
        substitute(rw, node, filling);
    } else {
        infer_node(rw->unit, node);
    }
}

static Node *fill_in(Rewrite *rw, Str pattern, Filling *filling) {
    const Node *model = pattern_tree(rw->project->memory, pattern);
    /* A pattern that is made from the user's names may fail to parse. */
    if (!model) {
        tell(rw, LEVEL_ERROR, filling->origin, "Rename it, and run tfupgrade again.",
             "%s cannot be written in 0.12", quoted(rw, pattern));
        model = pattern_tree(rw->project->memory, STR("null"));
    }
    /* The root may be a part too, and only a node with a parent can be replaced. */
    Node holder = {.kind = NODE_PAREN};
    append_filled_in(rw, &holder, model, filling);
    Node *result = holder.first;
    node_detach(result);
    return result;
}

Node *build(Rewrite *rw, const Node *origin, const char *pattern, Node *const *parts) {
    return fill_in(rw, str_of(pattern), &(Filling){.origin = origin, .parts = parts});
}

Node *rewrite_to(Rewrite *rw, Node *node, const char *pattern, Node *const *parts) {
    /* `node` may move into the result, so a stand-in holds its place meanwhile. */
    Node stand_in = {.type = node->type, .want = node->want, .use = node->use};
    node_replace(node, &stand_in);
    Filling filling = {.origin = node, .self = node, .parts = parts};
    return become(rw, &stand_in, fill_in(rw, str_of(pattern), &filling));
}

Node *rewrite_to_literal(Rewrite *rw, Node *node, NodeKind kind, Str text) {
    Node *literal = node_new(rw->arena, kind, text, node);
    infer_node(rw->unit, literal);
    return become(rw, node, literal);
}
