/* repeat: writes a block once for each item of a list in it, where the argument now takes one item.
 *
 *   4.0 repeat grant.permissions
 */
#include "stages/providers/verbs.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"

static void repeat_written_out(Rewrite *rw, Node *block, Node *attribute) {
    const Node *list = item_value(attribute);
    for (const Node *item = node_last(list); item != list->first; item = item->previous) {
        Node *copy = node_clone(rw->arena, block);
        Node *own = find_argument(argument_body(copy), item_name(attribute));
        replace_value(rw, own, copy_of(rw, item));
        node_insert_after(block, copy);
        set_apart(copy);
    }
    replace_value(rw, attribute, copy_of(rw, list->first));
}

static void repeat_dynamically(Rewrite *rw, Node *block, Node *attribute) {
    Node *dynamic = new_dynamic_block(rw, item_name(block), copy_of(rw, item_value(attribute)));
    Str item = str_format(rw->arena, "%.*s.value", STR_ARG(item_name(block)));
    replace_value(rw, attribute, folded(rw, attribute, item.data, NULL));
    node_replace(argument_body(dynamic), item_value(block));
    node_replace(block, dynamic);
}

void repeat_block(const Work *work, Node *item) {
    Node *block = owner_of_body(item->parent);
    const Node *list = item_value(item);
    if (list->kind == NODE_TUPLE && list->first) {
        repeat_written_out(work->rw, block, item);
    } else if (!is_dynamic(block)) {
        repeat_dynamically(work->rw, block, item);
    } else {
        Str change = str_format(work->rw->arena, "takes one item of %.*s in each block",
                                STR_ARG(work->row->path));
        tell_of_change(work->rw, work->subject, work->row, item, change,
                       "Make a block for each item.");
    }
}
