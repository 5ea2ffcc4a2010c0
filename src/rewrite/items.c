/* Adds attributes and blocks, and arranges them in their bodies. */
#include "rewrite/items.h"

#include "analyze/symbols.h"
#include "rewrite/retype.h"
#include "rewrite/settings_blocks.h"

void start_line(Node *node) {
    if (!node->gap) {
        node->gap = 1;
    }
}

void put_on_own_lines(Node *container) {
    FOR_CHILDREN (child, container) {
        start_line(child);
    }
}

Node *put_in_brackets(Rewrite *rw, Node *attribute) {
    Node *value = item_value(attribute);
    Node *list = node_new(rw->arena, NODE_TUPLE, (Str){0}, value);
    node_append(attribute, list);
    node_append(list, value);
    value->gap = 0;
    return list;
}

Node *drop_brackets(Rewrite *rw, Node *tuple) {
    Node *item = tuple->first;
    /* The item's inner comments stay with it, so the others are gathered on a node apart. */
    Node holder = {.kind = NODE_NULL};
    node_append(tuple, &holder);
    comments_move_inner(tuple, &holder);
    comments_move_outer(item, &holder);
    hoist_comments(rw, &holder);
    node_detach(&holder);
    /* A tuple that stood for a merge of maps has the right type already. */
    bool is_merge = tuple->type && tuple->type->shape == SHAPE_MAP;
    if (!is_merge) {
        tuple->type = item->type;
    }
    return become_keeping_type(rw, tuple, item);
}

void append_items(Node *object, Node *later) {
    if (later->first) {
        start_line(later->first);
    }
    node_append_children(object, later);
    comments_gather(later, object, COMMENT_CLOSING);
}

void keep_last_keys(Rewrite *rw, Node *object) {
    Map seen = {0};
    FOR_CHILDREN_SAFELY (item, object) {
        if (item->first->kind != NODE_STRING) {
            continue;
        }
        void **earlier = map_place(rw->arena, &seen, item_name(item));
        if (*earlier) {
            remove_item(rw, *earlier);
        }
        *earlier = item;
    }
}

/* A blank line parts such a comment from the first item, so it is about the whole file. */
static bool has_heading(const Node *first) {
    return first->gap >= 2 && comment_any(first, COMMENT_ABOVE) &&
           !comment_any(first, COMMENT_AFTER);
}

void insert_at_top(Node *root, Node *block) {
    Node *first = root->first;
    node_prepend(root, block);
    if (first && has_heading(first)) {
        comments_move_outer(first, block);
        block->gap = 2;
    } else if (first) {
        set_apart(first);
    }
}

/* The line breaks before the first comment above an item, or else before the item. */
static uint8_t *topmost_gap(Node *item) {
    for (Comment *comment = comment_first(item); comment; comment = comment_next(item, comment)) {
        if (comment->place == COMMENT_ABOVE) {
            return &comment->gap;
        }
    }
    return &item->gap;
}

void set_apart(Node *item) {
    uint8_t *gap = topmost_gap(item);
    if (*gap < 2 && node_before(item)) {
        *gap = 2;
    }
}

void join_paragraph(Node *item) {
    *topmost_gap(item) = 1;
}

void detach_item(Node *item) {
    Node *next = item->next;
    bool starts_paragraph = *topmost_gap(item) >= 2;
    node_detach(item);
    if (next && !node_before(next)) {
        join_paragraph(next);
    } else if (next && starts_paragraph) {
        set_apart(next);
    }
}

void add_block_after(Node *block, Node *added) {
    added->gap = 2;
    node_insert_after(block, added);
    if (added->next) {
        set_apart(added->next);
    }
}

void delete_ignored_entry(Rewrite *rw, Node *entry) {
    Node *setting = entry->parent->parent;
    if (!node_has_one_child(entry->parent)) {
        node_delete(entry);
    } else if (!node_has_one_child(setting->parent)) {
        node_delete(setting);
    } else {
        node_delete(item_block(setting));
    }
    changed(rw);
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
    add_block_after(block, locals);
    changed(rw);
    return declare_local(rw->unit, local);
}

bool is_own_file(const Unit *unit) {
    return unit->input && unit->input->selected && !unit->input->shared_id;
}

Unit *settings_file(Module *module) {
    Unit *unit = module_file(module, STR("versions.tf"), NULL);
    for (unsigned number = 1; !unit || !(unit->is_new || is_own_file(unit)); number++) {
        unit = module_file(module, str_format(arena_of(module), "versions%u.tf", number), NULL);
    }
    return unit;
}

Node *settings_block(Rewrite *rw) {
    Node *block = object_find(rw->unit->root, "terraform");
    if (!node_is(block, NODE_BLOCK)) {
        block = node_new_block(rw->arena, STR("terraform"), (Str){0}, NULL);
        body_append(rw->unit->root, block, true);
        forget_settings_blocks(rw->module);
    }
    return block;
}
