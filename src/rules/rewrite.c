/* How rules change the tree. */
#include "rules/rule.h"

#include "analyze/infer.h"
#include "ast/walk.h"
#include "schema/functions.h"

enum { MOST_PARTS = 10 };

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

static const Type *inherit_type(Arena *arena, const Type *old, const Type *fresh) {
    if (!old || old == fresh) {
        return fresh;
    }
    /* These say how 0.12 holds the value, so they follow the new expression. */
    const unsigned representation = IS_BARE_BOOL | IS_SET;
    Type type = *old;
    if (old->shape != SHAPE_SCALAR && old->shape == fresh->shape && old->now != fresh->now) {
        return fresh;
    }
    type.now = fresh->shape == SHAPE_UNKNOWN ? old->now : fresh->now;
    type.traits = (old->traits & ~representation) | (fresh->traits & representation);
    return type_new(arena, type);
}

static void take_over(Rewrite *rw, const Node *old, Node *replacement) {
    replacement->type = inherit_type(rw->arena, old->type, replacement->type);
    replacement->want = old->want;
    replacement->use = old->use;
    changed(rw);
}

Node *become(Rewrite *rw, Node *node, Node *replacement) {
    node_replace(node, replacement);
    take_over(rw, node, replacement);
    return replacement;
}

static int part_number(const Node *node) {
    bool is_part = node->kind == NODE_REFERENCE && node->text.size == 2 &&
                   node->text.data[0] == '_' && is_digit(node->text.data[1]);
    return is_part ? node->text.data[1] - '0' : -1;
}

static bool takes_steps(const Node *node) {
    FOR_CHILDREN (step, node) {
        if (step->kind == NODE_SPLAT) {
            return false;
        }
    }
    return node->kind == NODE_REFERENCE || node->kind == NODE_ACCESS;
}

/* Puts a part in the place of its mention, with any steps that follow the mention. */
static Node *substitute(Rewrite *rw, Node *mention, Node *part) {
    if (mention->first) {
        Node *access = node_new(rw->arena, NODE_ACCESS, (Str){0}, mention);
        node_append(access, part);
        part->gap = 0;
        node_append_children(access, mention);
        infer_node(rw->unit, access);
        if (takes_steps(part)) {
            node_detach(part);
            node_append_children(part, access);
            part->type = access->type;
        } else {
            part = access;
        }
    }
    node_replace(mention, part);
    return part;
}

/* `holder` has the parsed pattern as its only child. */
static Node *fill_in(Rewrite *rw, Node *holder, Node *self, Node *const *parts) {
    bool moved[MOST_PARTS] = {0};
    for (Node *node = walk_first_leaf(holder->first); node != holder; node = walk_up(node)) {
        int number = part_number(node);
        if (number >= 0) {
            Node *part = number ? parts[number - 1] : self;
            node = substitute(rw, node, moved[number] ? node_clone(rw->arena, part) : part);
            moved[number] = true;
        } else {
            node->function = node->kind == NODE_CALL ? function_find(node->text) : NULL;
            infer_node(rw->unit, node);
        }
    }
    Node *result = holder->first;
    node_detach(result);
    return result;
}

/* The same few patterns come up again and again, so each is parsed once. */
static Node *parse_pattern(Project *project, Str pattern, const Node *origin) {
    Arena *arena = project->memory.arena;
    Node *parsed = map_get(&project->patterns, pattern);
    if (!parsed) {
        pattern = str_copy(arena, pattern);
        parsed = parse_expression(project->memory, pattern, origin);
        map_set(arena, &project->patterns, pattern, parsed);
    }
    Node *copy = parsed ? node_clone(arena, parsed) : NULL;
    FOR_TREE (node, copy) {
        node->start = origin->start;
        node->end = origin->end;
    }
    return copy;
}

static Node *build_around(Rewrite *rw, const Node *origin, const char *pattern, Node *self,
                          Node *const *parts) {
    Node *parsed = parse_pattern(rw->project, str_of(pattern), origin);
    if (!parsed) {
        tell(rw, LEVEL_ERROR, origin, "Rename it, and run tfupgrade again.",
             "%s cannot be written in 0.12", quoted(rw, str_of(pattern)));
        parsed = node_new(rw->arena, NODE_NULL, STR("null"), origin);
    }
    Node holder = {.kind = NODE_PAREN};
    node_append(&holder, parsed);
    return fill_in(rw, &holder, self, parts);
}

Node *build(Rewrite *rw, const Node *origin, const char *pattern, Node *const *parts) {
    return build_around(rw, origin, pattern, NULL, parts);
}

Node *rewrite_to(Rewrite *rw, Node *node, const char *pattern, Node *const *parts) {
    Node stand_in = {.type = node->type, .want = node->want, .use = node->use};
    node_replace(node, &stand_in);
    return become(rw, &stand_in, build_around(rw, node, pattern, node, parts));
}

Node *rewrite_to_literal(Rewrite *rw, Node *node, NodeKind kind, Str text) {
    Node *literal = node_new(rw->arena, kind, text, node);
    infer_node(rw->unit, literal);
    return become(rw, node, literal);
}
