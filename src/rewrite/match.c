/* Compares an expression with a pattern, node by node, and collects the parts. */
#include "rewrite/match.h"

#include "syntax/tree/walk.h"

#include <stdatomic.h>

/* The other flags are layout. */
enum { FLAGS_WITH_MEANING = FLAG_KEYED | FLAG_EXPANDED };

static bool text_has_meaning(const Node *node) {
    switch (node->kind) {
    case NODE_STRING:
    case NODE_NUMBER:
    case NODE_BOOL:
    case NODE_TEXT:
    case NODE_DIRECTIVE:
    case NODE_CALL:
    case NODE_REFERENCE:
    case NODE_FIELD:
    case NODE_FOR:
        return true;
    default:
        return false;
    }
}

/* Leaves their children aside. */
static bool same_node(const Node *a, const Node *b) {
    if (a->kind != b->kind || a->op != b->op) {
        return false;
    }
    if (text_has_meaning(a) && !str_equal(a->text, b->text)) {
        return false;
    }
    return (a->flags & FLAGS_WITH_MEANING) == (b->flags & FLAGS_WITH_MEANING);
}

bool same_expression(const Node *a, const Node *b) {
    const Node *in_a = a;
    const Node *in_b = b;
    /* While each pair has as many children, the two walks stay in step. */
    while (in_a) {
        in_a = node_unparenthesised(in_a);
        in_b = node_unparenthesised(in_b);
        if (!same_node(in_a, in_b) || node_count(in_a) != node_count(in_b)) {
            return false;
        }
        in_a = walk_down(in_a, a);
        in_b = walk_down(in_b, b);
    }
    return true;
}

static bool bind_part(Match *found, int number, const Node *node) {
    Node **part = &found->parts[number - 1];
    if (*part) {
        return same_expression(*part, node);
    }
    *part = (Node *)node;
    return true;
}

static bool matches(Arena *arena, const Node *pattern, const Node *node, Match *found);

/* Both lists must end together. */
static bool siblings_match(Arena *arena, const Node *pattern, const Node *node, Match *found) {
    while (pattern && node && matches(arena, pattern, node, found)) {
        pattern = pattern->next;
        node = node->next;
    }
    return !pattern && !node;
}

/* The first of the last `count` steps, or NULL if they do not apply to one value. In web[*].id,
 * .id applies to each instance and not to web[*]. */
static const Node *last_steps(const Node *node, size_t count) {
    if (node->kind != NODE_REFERENCE && node->kind != NODE_ACCESS) {
        return NULL;
    }
    size_t left = node_count(node);
    const Node *step = node->first;
    for (; left > count; left--) {
        if (step->kind == NODE_SPLAT) {
            return NULL;
        }
        step = step->next;
    }
    bool is_subject = node->kind == NODE_ACCESS && step == node->first;
    if (left < count || is_subject) {
        return NULL;
    }
    return step;
}

/* What `step` applies to. In var.amis["eu"], var.amis is no node of its own, so one is made. */
static const Node *subject_of(Arena *arena, const Node *step, size_t step_count) {
    const Node *whole = step->parent;
    if (whole->kind == NODE_ACCESS && whole->first->next == step) {
        return whole->first;
    }
    Node *subject = node_clone(arena, whole);
    for (size_t i = 0; i < step_count; i++) {
        node_detach(node_last(subject));
    }
    subject->type = step->type ? step->type : &TYPE_UNKNOWN;
    return subject;
}

/* _1, or _1.tags[_2] */
static bool part_matches(Arena *arena, const Node *pattern, const Node *node, Match *found) {
    if (!pattern->first) {
        return bind_part(found, part_number(pattern), node);
    }
    size_t step_count = node_count(pattern);
    const Node *step = last_steps(node_unparenthesised(node), step_count);
    return step && siblings_match(arena, pattern->first, step, found) &&
           bind_part(found, part_number(pattern), subject_of(arena, step, step_count));
}

static bool matches(Arena *arena, const Node *pattern, const Node *node, Match *found) {
    pattern = node_unparenthesised(pattern);
    if (part_number(pattern) > 0) {
        return part_matches(arena, pattern, node, found);
    }
    node = node_unparenthesised(node);
    return same_node(pattern, node) && siblings_match(arena, pattern->first, node->first, found);
}

bool match_pattern(const Rewrite *rw, const Node *node, const char *pattern, ParsedPattern *parsed,
                   Match *found) {
    const Node *tree = atomic_load(parsed);
    if (!tree) {
        tree = constant_pattern_tree(rw->project->memory, str_of(pattern));
        atomic_store(parsed, tree);
    }
    *found = (Match){0};
    return tree && node && matches(rw->arena, tree, node, found);
}

static Node *apply_row(Rewrite *rw, Node *node, const RewriteRow *row, const Match *found) {
    Node *result = rewrite_to(rw, node, row->to, found->parts);
    /* Unless _0 took it into the result, the old node now holds only what was left out. */
    Node *anchor = comment_anchor(rw, result);
    if (!node->parent && anchor) {
        move_comments_above(node, anchor);
    }
    return result;
}

Node *rewrite_by_rows(Rewrite *rw, Node *node, RewriteRow *rows, size_t count) {
    for (size_t i = 0; i < count; i++) {
        RewriteRow *row = &rows[i];
        Match found;
        if (match_pattern(rw, node, row->from, &row->parsed, &found) &&
            (!row->when || row->when(rw, node, &found))) {
            return apply_row(rw, node, row, &found);
        }
    }
    return NULL;
}
