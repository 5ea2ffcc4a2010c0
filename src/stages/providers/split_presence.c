/* An argument may be null or "", or be a dynamic block that makes none. The resource that takes its
 * place must then not exist. */
#include "stages/providers/split.h"

#include "rewrite/items.h"
#include "rewrite/match.h"
#include "rewrite/questions.h"
#include "stages/providers/origins.h"
#include "syntax/tree/walk.h"

/* Whether the branch is the `x` of x != "" ? x : y, or of x == "" ? y : x. */
static bool is_tested_for_blank(Rewrite *rw, const Node *conditional, const Node *branch) {
    Match found;
    bool is_first = branch == conditional->first->next;
    bool is_test = is_first ? match(rw, conditional->first, "_1 != \"\"", &found)
                            : match(rw, conditional->first, "_1 == \"\"", &found);
    return is_test && same_expression(found._1, branch);
}

static Node *presence_of_value(Rewrite *rw, Node *value);

static Node *presence_of_branch(Rewrite *rw, const Node *conditional, Node *branch) {
    if (is_tested_for_blank(rw, conditional, branch)) {
        return folded(rw, branch, "_1 != null", PARTS(branch));
    }
    return presence_of_value(rw, branch);
}

/* It tests the conditions of a choice in preference to its values, since an id is not known until
 * its resource exists, and a count must be. */
static Node *presence_of_value(Rewrite *rw, Node *value) {
    value = node_unparenthesised(value);
    if (value->kind != NODE_CONDITIONAL) {
        const char *pattern = may_be_blank(value) ? "_1 != null && _1 != \"\"" : "_1 != null";
        return folded(rw, value, pattern, PARTS(value));
    }
    Node *chosen = presence_of_branch(rw, value, value->first->next);
    Node *other = presence_of_branch(rw, value, node_last(value));
    if (same_expression(chosen, other)) {
        return chosen;
    }
    const char *pattern = "_1 ? _2 : _3";
    if (truth_of(other) == TRUTH_FALSE) {
        pattern = "_1 && _2";
    } else if (truth_of(chosen) == TRUTH_FALSE) {
        pattern = "!_1 && _3";
    }
    return folded(rw, value, pattern, PARTS(value->first, chosen, other));
}

static Node *presence_of_block(Rewrite *rw, const Node *block) {
    if (!is_dynamic(block)) {
        return new_bool(rw->arena, true, block);
    }
    Match found;
    if (match(rw, dynamic_collection(block), "_1 ? [] : [_2]", &found)) {
        return folded(rw, block, "!_1", found.parts);
    }
    return folded(rw, block, "length(_1) > 0", PARTS(dynamic_collection(block)));
}

Node *presence_of_argument(Rewrite *rw, const Migration *row, Nodes arguments) {
    Node *first = arguments.items[0];
    Str name = path_last_name(row->path);
    const Schema *resource = schema_in_newest(SCHEMA_RESOURCE, type_split_off(row));
    bool is_list =
        is_empty_tuple(item_value(first)) || schema_has_parts(schema_field(resource, name));
    if (first->kind == NODE_ATTRIBUTE && is_list) {
        return folded(rw, first, "_1 != null ? length(_1) > 0 : false", PARTS(item_value(first)));
    }
    if (first->kind == NODE_ATTRIBUTE) {
        return presence_of_value(rw, item_value(first));
    }
    Node *any = new_bool(rw->arena, false, first);
    FOR_VECTOR (block, arguments) {
        if (str_equal(argument_name(*block), name)) {
            any = folded(rw, first, "_1 || _2", PARTS(any, presence_of_block(rw, *block)));
        }
    }
    return any;
}

static bool is_unset(const Node *value) {
    return value->kind == NODE_NULL || is_empty_string(value);
}

static void drop_idle_choice(Rewrite *rw, Node *attribute) {
    Match found;
    if (!match(rw, item_value(attribute), "_1 ? _2 : _3", &found)) {
        return;
    }
    if (is_unset(found._2) || is_unset(found._3)) {
        replace_value(rw, attribute, copy_of(rw, is_unset(found._2) ? found._3 : found._2));
    }
}

/* The x of `c ? [x] : []`, or NULL. */
static Node *only_item_of(Rewrite *rw, const Node *collection) {
    Match found;
    bool is_choice = match(rw, collection, "_1 ? [_2] : []", &found) ||
                     match(rw, collection, "_1 ? [] : [_2]", &found);
    return is_choice ? found._2 : NULL;
}

/* Puts `item` in the place of each NAME.value. False, with nothing done, if the key is read. */
static bool inline_iterator(Rewrite *rw, const Node *dynamic, const Node *item) {
    Nodes reads = {0};
    FOR_TREE (node, argument_body(dynamic)) {
        if (node->kind != NODE_REFERENCE || !str_equal(node->text, iterator_name(dynamic))) {
            continue;
        }
        if (!item || !node->first || !str_is(node->first->text, "value")) {
            return false;
        }
        VECTOR_PUSH(rw->arena, reads, node);
    }
    FOR_VECTOR (read, reads) {
        node_detach((*read)->first);
        node_replace(*read, with_steps(rw->arena, copy_of(rw, item), *read));
    }
    return true;
}

Node *assume_present(Rewrite *rw, Node *argument, const Schema *schema) {
    if (argument->kind == NODE_ATTRIBUTE) {
        drop_idle_choice(rw, argument);
    }
    if (!is_dynamic(argument)) {
        return argument;
    }
    const Node *item = only_item_of(rw, dynamic_collection(argument));
    bool makes_one = item || schema_has(schema, SCHEMA_AT_MOST_ONE);
    if (!makes_one || !inline_iterator(rw, argument, item)) {
        return argument;
    }
    Node *block = node_new_block(rw->arena, argument_name(argument), (Str){0}, argument);
    Node *content = argument_body(argument);
    Node *holder = content->parent;
    node_replace(item_value(block), lifted(content));
    node_append(holder, node_new(rw->arena, NODE_OBJECT, (Str){0}, holder));
    node_replace(argument, block);
    move_comments_above(argument, block);
    return block;
}
