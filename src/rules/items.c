#include "rules/items.h"

#include "analyze/symbols.h"

void block_to_attribute(Rewrite *rw, Node *block) {
    item_set_kind(block, NODE_ATTRIBUTE);

    for (Node *value = item_value(block); value->previous != block->first;
         value = item_value(block)) {
        Node *pair = node_new(rw->arena, NODE_ATTRIBUTE, (Str){0}, value->previous);
        Node *outer = node_new(rw->arena, NODE_OBJECT, (Str){0}, pair);
        pair->gap = outer->close_gap = 1;
        node_append(pair, value->previous);
        node_append(pair, value);
        node_append(outer, pair);
        node_append(block, outer);
    }
    changed(rw);
}

/* A new item before `item`, with its name and labels. */
static Node *copy_head(Rewrite *rw, Node *item, NodeKind kind, const Node *origin) {
    Node *copy = node_new(rw->arena, kind, (Str){0}, origin);
    for (const Node *key = item->first; key->next; key = key->next) {
        node_append(copy, node_clone(rw->arena, key));
    }
    node_insert_before(item, copy);
    return copy;
}

static bool holds_only_objects(const Node *object) {
    FOR_CHILDREN (item, object) {
        const Node *value = item_value(item);
        if (value->kind != NODE_OBJECT &&
            !(value->kind == NODE_TUPLE && node_is(value->first, NODE_OBJECT))) {
            return false;
        }
    }
    return object->first != NULL;
}

/* Gives each element of the value an item of its own, in the place of `item`. */
static void split(Rewrite *rw, Node *item, size_t label_count) {
    Node *value = item_value(item);
    Node *before = node_before(item);
    Node *body = item->parent;
    FOR_CHILDREN_SAFELY (element, value) {
        Node *piece = copy_head(rw, item, NODE_ATTRIBUTE, element);
        bool first = node_before(piece) == before;
        piece->gap = first ? item->gap : 2;
        if (first) {
            comments_move_outer(item, piece);
        }

        Node around = {0};
        if (first && comment_any(value, COMMENT_OPENING) && !comment_any(value, COMMENT_CLOSING)) {
            comments_move_inner(value, &around);
        }
        comments_move_outer(element, &around);
        move_comments_above(&around, piece);
        if (value->kind == NODE_OBJECT) {
            node_append_children(piece, element);
        } else if (element->kind == NODE_OBJECT || element->kind == NODE_TUPLE) {
            node_append(piece, element);
        } else {
            Node *list = node_new(rw->arena, NODE_TUPLE, (Str){0}, element);
            list->flags = value->flags;
            element->gap = 0;
            node_append(list, element);
            node_append(piece, list);
            node_clear(list, FLAG_VERBATIM);
            continue;
        }
        attribute_to_blocks(rw, piece, label_count);
    }
    item->gap = item->parent->first == item ? item->gap : 1;
    node_delete(item);
    node_clear(body, FLAG_VERBATIM);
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

void attribute_to_blocks(Rewrite *rw, Node *item, size_t label_count) {
    const Node *value = item_value(item);
    bool lacks_labels = node_count(item) < label_count + 2;
    if (value->kind == NODE_TUPLE
            ? holds_object(value)
            : value->kind == NODE_OBJECT && lacks_labels && holds_only_objects(value)) {
        split(rw, item, label_count);
    } else if (value->kind == NODE_OBJECT && item->kind == NODE_ATTRIBUTE) {
        item_set_kind(item, NODE_BLOCK);
        if (!rw->unit->json) {
            changed(rw);
        }
    }
}

void append_items(Node *object, Node *later) {
    if (later->first && !later->first->gap) {
        later->first->gap = 1;
    }
    node_append_children(object, later);
    comments_gather(later, object, COMMENT_CLOSING);
}

Node *drop_brackets(Rewrite *rw, Node *tuple) {
    Node *item = tuple->first;
    Node *holder = node_new(rw->arena, NODE_NULL, (Str){0}, tuple);
    node_append(tuple, holder);
    comments_move_inner(tuple, holder);
    comments_move_outer(item, holder);
    hoist_comments(rw, holder);
    return become(rw, tuple, item);
}

void keep_last_keys(Rewrite *rw, Node *object) {
    Map seen = {0};
    FOR_CHILDREN_SAFELY (item, object) {
        void **earlier =
            item->first->kind == NODE_STRING ? map_place(rw->arena, &seen, item_name(item)) : NULL;
        if (earlier && *earlier) {
            remove_item(rw, *earlier);
        }
        if (earlier) {
            *earlier = item;
        }
    }
}

void insert_at_top(Node *root, Node *block) {
    Node *first = root->first;
    node_prepend(root, block);
    if (first && first->gap >= 2 && comment_any(first, COMMENT_ABOVE) &&
        !comment_any(first, COMMENT_AFTER)) {
        comments_move_outer(first, block);
        block->gap = 2;
    } else if (first) {
        set_apart(first);
    }
}

void set_apart(Node *item) {
    uint8_t *gap = &item->gap;
    for (Comment *comment = comment_first(item); comment && gap == &item->gap;
         comment = comment_next(item, comment)) {
        gap = comment->place == COMMENT_ABOVE ? &comment->gap : gap;
    }
    *gap = *gap < 2 && node_before(item) ? 2 : *gap;
}

void set_value(Rewrite *rw, Node *attribute, const char *pattern) {
    Node *value = item_value(attribute);
    hoist_comments(rw, value);
    node_replace(value, build(rw, value, pattern, NULL));
    changed(rw);
}

Node *add_attribute(Rewrite *rw, Node *block, const char *name, const char *pattern) {
    Node *attribute = node_new_attribute(rw->arena, str_of(name), build(rw, block, pattern, NULL));
    body_append(item_value(block), attribute, false);
    changed(rw);
    return attribute;
}

Str free_local_name(const Rewrite *rw, Str name) {
    Str candidate = name;
    for (unsigned number = 2; find_symbol(rw->module, SYMBOL_LOCAL, candidate); number++) {
        candidate = str_format(rw->arena, "%.*s_%u", STR_ARG(name), number);
    }
    return candidate;
}

Symbol *add_local_after(Rewrite *rw, Node *block, Str name, Node *value) {
    Node *locals = node_new_block(rw->arena, STR("locals"), (Str){0}, block);
    Node *local = node_new_attribute(rw->arena, name, value);
    body_append(item_value(locals), local, false);
    locals->gap = 2;
    node_insert_after(block, locals);
    if (locals->next) {
        set_apart(locals->next);
    }
    changed(rw);
    return declare_local(rw->unit, local);
}

Unit *settings_file(Module *module) {
    for (unsigned attempt = 0;; attempt++) {
        Unit *unit =
            module_file(module, str_format(arena_of(module), "versions%.0u.tf", attempt), NULL);
        if (unit && (unit->is_new || (unit->input->selected && !unit->input->shared_id))) {
            return unit;
        }
    }
}

Node *settings_block(Rewrite *rw) {
    Node *block = object_find(rw->unit->root, "terraform");
    if (!node_is(block, NODE_BLOCK)) {
        block = node_new_block(rw->arena, STR("terraform"), (Str){0}, NULL);
        body_append(rw->unit->root, block, true);
    }
    return block;
}
