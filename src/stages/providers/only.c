/* only: for a block that had a flag to switch it off, and is now on whenever it is there.
 *
 *   log {                        dynamic "log" {
 *     enabled = var.audit          for_each = var.audit ? [1] : []
 *   }                              content { ...
 */
#include "stages/providers/verbs.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "syntax/tree/walk.h"

static void make_dynamic(Rewrite *rw, Node *block, Node *condition) {
    Node *dynamic = new_dynamic_block(rw, item_name(block),
                                      folded(rw, block, "_1 ? [1] : []", PARTS(condition)));
    node_replace(argument_body(dynamic), item_value(block));
    node_append(block, node_new(rw->arena, NODE_OBJECT, (Str){0}, block));
    node_replace(block, dynamic);
    move_comments_above(block, dynamic);
}

static bool reads_key(const Node *dynamic) {
    FOR_TREE (node, argument_body(dynamic)) {
        if (node->kind == NODE_REFERENCE && str_equal(node->text, iterator_name(dynamic)) &&
            (!node->first || !str_is(node->first->text, "value"))) {
            return true;
        }
    }
    return false;
}

/* for_each = [for log in var.logs : log if log.enabled]. If the keys are read, it makes a map. */
static void filter_collection(Rewrite *rw, Node *dynamic, Node *condition) {
    Str name = iterator_name(dynamic);
    Node *loop = loop_like_dynamic(rw, dynamic, condition);
    if (reads_key(dynamic)) {
        Str key = str_format(rw->arena, "%.*s_key", STR_ARG(name));
        loop->text = str_format(rw->arena, "%s, %.*s", key.data, STR_ARG(name));
        node_insert_before(condition, node_new(rw->arena, NODE_REFERENCE, key, dynamic));
        node_set(loop, FLAG_KEYED);
    }
    node_insert_before(condition, node_new(rw->arena, NODE_REFERENCE, name, dynamic));
    replace_value(rw, block_item(dynamic, "for_each"), loop);
}

void keep_only_if(const Work *work, Node *item) {
    Rewrite *rw = work->rw;
    if (!argument_body(item)) {
        return;
    }
    Setting setting = {.resource = work->resource, .body = argument_body(item)};
    Node *condition = condition_value(rw, work->row->condition, &setting);
    if (truth_of(condition) == TRUTH_TRUE) {
        return;
    }
    if (truth_of(condition) == TRUTH_FALSE) {
        drop_argument(rw, item);
    } else if (is_dynamic(item)) {
        filter_collection(rw, item, condition);
    } else {
        make_dynamic(rw, item, condition);
        changed(rw);
    }
}
