/* Paths through nested blocks, and the edits that all the verbs of a migration share. */
#include "stages/providers/nested.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "schema/migration.h"
#include "stages/providers/formula.h"
#include "syntax/tree/walk.h"

/* By custom these end a resource. */
#define CLOSING_ITEMS "lifecycle depends_on provisioner connection timeouts tags"

/* Paths */

Str path_last_name(Str path) {
    Str name = {0};
    while (path.size) {
        name = str_cut(&path, '.');
    }
    return name;
}

Str path_holder(Str path) {
    return str_without_end(str_without_end(path, path_last_name(path)), STR("."));
}

Str common_holder(Str a, Str b) {
    Str holder = path_holder(a);
    while (!path_starts_with(path_holder(b), holder)) {
        holder = path_holder(holder);
    }
    return holder;
}

Str path_within_holder(Str path, Str holder) {
    return str_without_start(str_from(path, holder.size), STR("."));
}

size_t path_depth(Str path) {
    size_t depth = 0;
    for (; path.size; depth++) {
        str_cut(&path, '.');
    }
    return depth;
}

/* Finding */

bool is_dynamic(const Node *item) {
    return node_is(item, NODE_BLOCK) && item_is(item, "dynamic") && block_value(item, "for_each") &&
           node_is(block_item(item, "content"), NODE_BLOCK);
}

Str argument_name(const Node *item) {
    return is_dynamic(item) ? block_label(item, 0) : item_name(item);
}

Node *argument_body(const Node *item) {
    if (is_dynamic(item)) {
        return block_value(item, "content");
    }
    return node_is(item, NODE_BLOCK) ? item_value(item) : NULL;
}

Node *owner_of_body(const Node *body) {
    Node *outer = item_block(body->parent);
    return is_dynamic(outer) ? outer : body->parent;
}

Node *find_argument(const Node *body, Str name) {
    FOR_CHILDREN (item, body) {
        if (str_equal(argument_name(item), name)) {
            return item;
        }
    }
    return NULL;
}

static void add_arguments_at(Arena *arena, const Node *body, Str path, Nodes *found) {
    Str name = str_cut(&path, '.');
    FOR_CHILDREN (item, body) {
        if (!str_equal(argument_name(item), name)) {
            continue;
        }
        if (!path.size) {
            VECTOR_PUSH(arena, *found, item);
        } else if (argument_body(item)) {
            add_arguments_at(arena, argument_body(item), path, found);
        }
    }
}

Nodes arguments_at(Arena *arena, const Node *body, Str path) {
    Nodes found = {0};
    add_arguments_at(arena, body, path, &found);
    return found;
}

Nodes bodies_at(Arena *arena, Node *body, Str path) {
    Nodes bodies = {0};
    if (!path.size) {
        VECTOR_PUSH(arena, bodies, body);
        return bodies;
    }
    Nodes blocks = arguments_at(arena, body, path);
    FOR_VECTOR (block, blocks) {
        if (argument_body(*block)) {
            VECTOR_PUSH(arena, bodies, argument_body(*block));
        }
    }
    return bodies;
}

bool has_todo(const Node *item) {
    for (const Comment *comment = comment_first(item); comment;
         comment = comment_next(item, comment)) {
        if (comment_is_todo(comment)) {
            return true;
        }
    }
    return false;
}

/* Dynamic blocks */

Str iterator_name(const Node *dynamic) {
    const Node *chosen = block_value(dynamic, "iterator");
    return chosen ? chosen->text : block_label(dynamic, 0);
}

Node *dynamic_collection(const Node *dynamic) {
    return block_value(dynamic, "for_each");
}

static bool is_mention(const Node *node, Str name) {
    return node->kind == NODE_REFERENCE && str_equal(node->text, name);
}

bool mentions_name(const Node *tree, Str name) {
    FOR_TREE (node, tree) {
        if (is_mention(node, name)) {
            return true;
        }
    }
    return false;
}

Node *new_dynamic_block(Rewrite *rw, Str name, Node *collection) {
    Node *dynamic = node_new_block(rw->arena, STR("dynamic"), name, collection);
    Node *body = item_value(dynamic);
    body_append(body, node_new_attribute(rw->arena, STR("for_each"), collection), false);
    body_append(body, node_new_block(rw->arena, STR("content"), (Str){0}, collection), false);
    return dynamic;
}

Node *loop_like_dynamic(Rewrite *rw, const Node *dynamic, Node *value) {
    Str name = iterator_name(dynamic);
    Str key_name = str_format(rw->arena, "%.*s_key", STR_ARG(name));
    Node *loop = node_new(rw->arena, NODE_FOR, name, dynamic);
    FOR_TREE (node, value) {
        if (!is_mention(node, name) || !node->first) {
            continue;
        }
        if (str_is(node->first->text, "key")) {
            node_set_text(node, key_name);
            loop->text = str_format(rw->arena, "%s, %.*s", key_name.data, STR_ARG(name));
        }
        node_detach(node->first);
    }
    node_append(loop, copy_of(rw, dynamic_collection(dynamic)));
    node_append(loop, value);
    return loop;
}

Node *value_for_outer_body(Rewrite *rw, Node *value, const Node *item, const Node *body) {
    while (item->parent != body) {
        item = owner_of_body(item->parent);
        if (!is_dynamic(item)) {
            continue;
        }
        if (mentions_name(value, iterator_name(item))) {
            value = folded(rw, item, "one(_1)", PARTS(loop_like_dynamic(rw, item, value)));
        } else {
            value = folded(rw, item, "length(_1) > 0 ? _2 : null",
                           PARTS(dynamic_collection(item), value));
        }
    }
    return value;
}

/* Changing */

/* The label of a dynamic block is also the name of its iterator, unless it chooses one. */
static void rename_iterator(Rewrite *rw, Node *dynamic, Str name) {
    Str old = iterator_name(dynamic);
    const Node *content = argument_body(dynamic);
    if (mentions_name(content, name)) {
        Node *kept = node_new(rw->arena, NODE_REFERENCE, old, dynamic);
        node_insert_after(block_item(dynamic, "for_each"),
                          node_new_attribute(rw->arena, STR("iterator"), kept));
        return;
    }
    FOR_TREE (node, content) {
        if (is_mention(node, old)) {
            node_set_text(node, name);
        }
    }
}

void rename_argument(Rewrite *rw, Node *item, Str name) {
    if (str_equal(argument_name(item), name)) {
        return;
    }
    if (is_dynamic(item) && !block_item(item, "iterator")) {
        rename_iterator(rw, item, name);
    }
    node_set_text(is_dynamic(item) ? last_label(item) : item->first, name);
    node_clear(item, FLAG_VERBATIM);
    changed(rw);
}

/* NULL if it comes first. */
static Node *item_to_follow(const Node *body, const Node *item) {
    Node *last = NULL;
    FOR_CHILDREN (other, body) {
        if (other->kind == NODE_BLOCK && item->kind == NODE_ATTRIBUTE) {
            break;
        }
        if (!str_among(item_name(other), CLOSING_ITEMS)) {
            last = other;
        }
    }
    return last;
}

static bool spans_lines(const Node *item) {
    return item && (item->kind == NODE_BLOCK || item_value(item)->close_gap);
}

void place_argument(Rewrite *rw, Node *body, Node *item) {
    Node *before = item_to_follow(body, item);
    if (before) {
        node_insert_after(before, item);
    } else {
        node_prepend(body, item);
    }
    put_on_own_lines(body);
    join_paragraph(item);
    if (spans_lines(item) || spans_lines(before)) {
        set_apart(item);
    }
    if (item->next && (spans_lines(item) || spans_lines(item->next))) {
        set_apart(item->next);
    }
    changed(rw);
}

/* A copy that prints from the source brings the comments in it along. */
static bool holds_whole_copy(const Node *tree, const Node *original) {
    FOR_TREE (node, tree) {
        if (node_has(node, FLAG_VERBATIM) && node->start == original->start &&
            node->end == original->end) {
            return true;
        }
    }
    return false;
}

void replace_value(Rewrite *rw, Node *attribute, Node *value) {
    Node *old = item_value(attribute);
    if (!holds_whole_copy(value, old)) {
        hoist_comments(rw, old);
    }
    node_replace(old, value);
    node_clear(attribute, FLAG_VERBATIM);
    changed(rw);
}

void drop_argument(Rewrite *rw, Node *item) {
    if (item->kind == NODE_ATTRIBUTE && node_has(item, FLAG_VERBATIM)) {
        remove_item(rw, item);
    } else {
        delete_item(rw, item);
    }
}
