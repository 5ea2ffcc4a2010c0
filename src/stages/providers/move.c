/* move: renames an argument, or takes it out of some blocks and into others.
 *
 *   5.0 move cluster_mode.num_node_groups num_node_groups
 *   3.0 move condition.values condition.path_pattern.values | if block.field == "path-pattern"
 */
#include "stages/providers/verbs.h"

#include "rewrite/items.h"
#include "rewrite/match.h"
#include "rewrite/questions.h"
#include "stages/providers/origins.h"

/* An argument on its way. */
typedef struct Move {
    const Work *work;
    Node *item;
    Node *body;      /* that which the old path and the new one share */
    Str way;         /* from there to the new place */
    Node *condition; /* under which it is set there */
    bool needs_own_block;
} Move;

static void give_up(const Move *move, const char *remedy) {
    const Work *work = move->work;
    Str change = str_format(work->rw->arena, "replaced %.*s with %.*s", STR_ARG(work->row->path),
                            STR_ARG(work->row->words));
    tell_of_change(work->rw, work->subject, work->row, move->item, change, remedy);
}

static const Schema *new_schema(const Work *work) {
    return schema_at_path(work->subject->newest, work->row->words);
}

/* What is in the new place already, unless that takes any number of blocks. */
static Node *occupant_of(const Move *move) {
    const Schema *schema = new_schema(move->work);
    bool takes_many = schema_has(schema, SCHEMA_BLOCK) && !schema_has(schema, SCHEMA_AT_MOST_ONE);
    if (takes_many || (move->item->kind == NODE_BLOCK && !move->work->row->formula.size)) {
        return NULL;
    }
    Nodes there = arguments_at(move->work->rw->arena, move->body, move->way);
    FOR_VECTOR (other, there) {
        if (*other != move->item) {
            return *other;
        }
    }
    return NULL;
}

/* Code that served two releases may set both names, and leave one of them null. */
static void merge_with(const Move *move, Node *occupant, Node *value) {
    Rewrite *rw = move->work->rw;
    Node *other = item_value(occupant);
    bool can_merge = occupant->kind == NODE_ATTRIBUTE && occupant->parent == move->body;
    if (can_merge && !same_expression(other, value) && may_be_null(other)) {
        replace_value(rw, occupant, folded(rw, other, "_1 != null ? _1 : _2", PARTS(other, value)));
    } else if (!can_merge || (!same_expression(other, value) && !may_be_null(value))) {
        give_up(move, "Both are set here. Keep the value that was in force, under the new name.");
        return;
    }
    drop_argument(rw, move->item);
}

/* Going in */

static Node *new_block(const Move *move, Str name) {
    Rewrite *rw = move->work->rw;
    if (truth_of(move->condition) == TRUTH_TRUE) {
        return node_new_block(rw->arena, name, (Str){0}, move->item);
    }
    return new_dynamic_block(rw, name,
                             folded(rw, move->item, "_1 ? [1] : []", PARTS(move->condition)));
}

/* A block that an earlier row made for another argument is now needed for this one too. */
static void widen_condition(const Move *move, Node *block) {
    Rewrite *rw = move->work->rw;
    Match found;
    if (!is_dynamic(block) || !node_has(block, FLAG_MADE) ||
        !match(rw, dynamic_collection(block), "_1 ? [1] : []", &found) ||
        same_expression(found._1, move->condition)) {
        return;
    }
    Node *wider = folded(rw, block, "_1 || _2 ? [1] : []", PARTS(found._1, move->condition));
    node_replace(dynamic_collection(block), wider);
}

/* Makes the blocks on the way that are missing, and returns the body of the last. */
static Node *make_way(Move *move) {
    Node *body = move->body;
    for (Str blocks = path_holder(move->way); blocks.size;) {
        Str name = str_cut(&blocks, '.');
        Node *block = find_argument(body, name);
        if (argument_body(block) && !move->needs_own_block) {
            widen_condition(move, block);
        } else {
            block = new_block(move, name);
            place_argument(move->work->rw, body, block);
            move->condition = new_bool(move->work->rw->arena, true, block);
        }
        body = argument_body(block);
    }
    return body;
}

static void put_in_place(const Move *move, Node *item, Node *body) {
    Rewrite *rw = move->work->rw;
    rename_argument(rw, item, path_last_name(move->way));
    if (item->parent != body) {
        detach_item(item);
        place_argument(rw, body, item);
    }
    if (move->work->row->flags & MIGRATION_STATE) {
        ask_for_state_change(rw, move->work->subject, item);
    }
}

/* Attributes */

/* Under a condition that only the plan will settle, the argument is copied, for another row to
 * move or drop. */
static Node *attribute_to_place(const Move *move, Node *value, bool is_copy) {
    Rewrite *rw = move->work->rw;
    if (is_copy || move->item->kind == NODE_BLOCK) {
        return node_new_attribute(rw->arena, argument_name(move->item), value);
    }
    if (!same_expression(value, item_value(move->item))) {
        replace_value(rw, move->item, value);
    }
    return move->item;
}

static void move_value(Move *move) {
    Rewrite *rw = move->work->rw;
    bool is_copy = truth_of(move->condition) == TRUTH_UNKNOWN;
    Node *value = new_value_of(move->work, move->item);
    if (!value) {
        give_up(move, "Its value cannot be worked out from this one. Write it by hand.");
        return;
    }
    value = value_for_outer_body(rw, value, move->item, move->body);
    if (is_copy) {
        move->condition = value_for_outer_body(rw, move->condition, move->item, move->body);
    }
    Node *occupant = occupant_of(move);
    if (value->kind == NODE_NULL) {
        drop_argument(rw, move->item);
        return;
    }
    /* Only the plan can tell which of the two dynamic blocks is made, so both stand. */
    move->needs_own_block = is_copy && occupant && occupant->parent != move->body &&
                            is_dynamic(owner_of_body(occupant->parent));
    if (occupant && !move->needs_own_block) {
        merge_with(move, occupant, value);
        return;
    }
    Node *own_condition = move->condition;
    if (!is_copy) {
        move->condition = folded(rw, value, "_1 != null", PARTS(value));
    }
    bool had_way = !move->needs_own_block &&
                   bodies_at(rw->arena, move->body, path_holder(move->way)).count > 0;
    Node *body = make_way(move);
    if (had_way) {
        value = folded(rw, value, "_1 ? _2 : null", PARTS(own_condition, value));
    }
    put_in_place(move, attribute_to_place(move, value, is_copy), body);
    if (!is_copy && move->item->kind == NODE_BLOCK) {
        drop_argument(rw, move->item);
    }
}

/* Blocks */

/* A block that leaves a dynamic one becomes dynamic in the same way. */
static Node *repeated_like(Rewrite *rw, Node *block, const Node *dynamic) {
    Node *repeated =
        new_dynamic_block(rw, item_name(block), copy_of(rw, dynamic_collection(dynamic)));
    Node *iterator = node_new(rw->arena, NODE_REFERENCE, iterator_name(dynamic), block);
    node_insert_after(item_value(repeated)->first,
                      node_new_attribute(rw->arena, STR("iterator"), iterator));
    node_replace(argument_body(repeated), item_value(block));
    node_append(block, node_new(rw->arena, NODE_OBJECT, (Str){0}, block));
    node_replace(block, repeated);
    return repeated;
}

static void move_block(Move *move) {
    const Node *dynamic = NULL;
    size_t dynamic_count = is_dynamic(move->item);
    for (const Node *item = move->item; item->parent != move->body;) {
        item = owner_of_body(item->parent);
        if (is_dynamic(item)) {
            dynamic = item;
            dynamic_count++;
        }
    }
    if (dynamic_count > 1 || truth_of(move->condition) != TRUTH_TRUE) {
        give_up(move, "Move it by hand.");
        return;
    }
    if (dynamic) {
        move->item = repeated_like(move->work->rw, move->item, dynamic);
    }
    /* A block that is made only to hold this one is needed only if there is one. */
    if (is_dynamic(move->item)) {
        move->condition = folded(move->work->rw, move->item, "length(_1) > 0",
                                 PARTS(dynamic_collection(move->item)));
    }
    /* It may be on its own way, as in: move versioning versioning.configuration */
    if (path_holder(move->way).size) {
        detach_item(move->item);
    }
    put_in_place(move, move->item, make_way(move));
}

void move_argument(const Work *work, Node *item) {
    const Migration *row = work->row;
    Str shared = common_holder(row->path, row->words);
    Setting setting = setting_of_item(work, item);
    Move move = {.work = work,
                 .item = item,
                 .body = item->parent,
                 .way = path_within_holder(row->words, shared),
                 .condition = condition_value(work->rw, row->condition, &setting)};
    for (size_t out = path_depth(row->path) - path_depth(shared); out > 1; out--) {
        move.body = owner_of_body(move.body)->parent;
    }
    if (truth_of(move.condition) == TRUTH_FALSE) {
        return;
    }
    if (work->is_in_doubt) {
        tell_of_doubt(work->rw, work->subject, row, item,
                      str_format(work->rw->arena, "set %.*s in its place", STR_ARG(row->words)));
    } else if (item->kind == NODE_BLOCK && !row->formula.size) {
        move_block(&move);
    } else {
        move_value(&move);
    }
}
