/* Turns blocks into attributes, and attributes into blocks. 0.11 took either for either. */
#include "rewrite/items.h"

#include "rewrite/questions.h"

/* A block's children are its type, its labels and its body. */
enum { TYPE_AND_BODY = 2 };

size_t label_count(const Node *item) {
    return node_count(item) - TYPE_AND_BODY;
}

void block_to_attribute(Rewrite *rw, Node *block) {
    item_set_kind(block, NODE_ATTRIBUTE);
    /* Each label, from the last, becomes the key of a map around the value. */
    while (last_label(block) != block->first) {
        Node *label = last_label(block);
        Node *value = item_value(block);
        Node *pair = node_new(rw->arena, NODE_ATTRIBUTE, (Str){0}, label);
        Node *map = node_new(rw->arena, NODE_OBJECT, (Str){0}, label);
        pair->gap = 1;
        map->close_gap = 1;
        node_append(pair, label);
        node_append(pair, value);
        node_append(map, pair);
        node_append(block, map);
    }
    changed(rw);
}

/* A new attribute before `item`, with its name and labels and no value yet. */
static Node *add_piece_before(Rewrite *rw, Node *item, const Node *origin) {
    Node *piece = node_new(rw->arena, NODE_ATTRIBUTE, (Str){0}, origin);
    for (const Node *key = item->first; key->next; key = key->next) {
        node_append(piece, node_clone(rw->arena, key));
    }
    piece->gap = 2;
    node_insert_before(item, piece);
    return piece;
}

/* The first piece takes the item's place, with the comments above it and after its bracket. */
static void take_place_of(Node *item, Node *piece) {
    piece->gap = item->gap;
    comments_move_outer(item, piece);
    Node *value = item_value(item);
    if (comment_any(value, COMMENT_OPENING) && !comment_any(value, COMMENT_CLOSING)) {
        Node opening = {0};
        comments_move_inner(value, &opening);
        move_comments_above(&opening, piece);
    }
}

/* In ingress = [{ ... }, "${var.rules}"], the expression stays as ingress = ["${var.rules}"]. */
static Node *list_of_one(Rewrite *rw, const Node *tuple, Node *element) {
    Node *list = node_new(rw->arena, NODE_TUPLE, (Str){0}, element);
    list->flags = tuple->flags;
    element->gap = 0;
    node_append(list, element);
    return list;
}

/* Gives each element of the value an item of its own, in the place of `item`. */
static void split(Rewrite *rw, Node *item, size_t labels_wanted) {
    Node *value = item_value(item);
    const Node *before = node_before(item);
    FOR_CHILDREN_SAFELY (element, value) {
        Node *piece = add_piece_before(rw, item, element);
        if (node_before(piece) == before) {
            take_place_of(item, piece);
        }
        Node around = {0};
        comments_move_outer(element, &around);
        move_comments_above(&around, piece);
        if (value->kind == NODE_OBJECT) {
            /* The key becomes one more label. */
            node_append_children(piece, element);
            attribute_to_blocks(rw, piece, labels_wanted);
        } else if (is_collection_literal(element)) {
            node_append(piece, element);
            attribute_to_blocks(rw, piece, labels_wanted);
        } else {
            node_append(piece, list_of_one(rw, value, element));
        }
    }
    /* The blank line before the item is now before its first piece, and must not be doubled. */
    if (node_before(item)) {
        item->gap = 1;
    }
    node_delete(item);
}

/* { web = { ... }, db = [{ ... }] }, in which web and db can be labels. */
static bool holds_only_bodies(const Node *object) {
    FOR_CHILDREN (item, object) {
        const Node *value = item_value(item);
        bool is_list_of_bodies = value->kind == NODE_TUPLE && node_is(value->first, NODE_OBJECT);
        if (value->kind != NODE_OBJECT && !is_list_of_bodies) {
            return false;
        }
    }
    return object->first != NULL;
}

static bool holds_object(const Node *tuple) {
    FOR_CHILDREN (element, tuple) {
        if (element->kind == NODE_OBJECT ||
            (element->kind == NODE_TUPLE && holds_object(element))) {
            return true;
        }
    }
    return false;
}

void attribute_to_blocks(Rewrite *rw, Node *item, size_t labels_wanted) {
    const Node *value = item_value(item);
    if (value->kind == NODE_TUPLE && holds_object(value)) {
        split(rw, item, labels_wanted);
        return;
    }
    if (value->kind != NODE_OBJECT) {
        return;
    }
    if (label_count(item) < labels_wanted && holds_only_bodies(value)) {
        split(rw, item, labels_wanted);
    } else if (item->kind == NODE_ATTRIBUTE) {
        item_set_kind(item, NODE_BLOCK);
        /* JSON spells the two alike. */
        if (!rw->unit->json) {
            changed(rw);
        }
    }
}
