/* The count or for_each of a resource that a split makes, with the keys of split_keys.h. */
#include "stages/providers/split.h"

#include "analyze/reference.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "syntax/tree/walk.h"

static Node *address_with(Rewrite *rw, const Node *resource, const char *key) {
    Str address = str_format(rw->arena, "%.*s.%.*s%s", STR_ARG(block_label(resource, 0)),
                             STR_ARG(block_label(resource, 1)), key);
    return folded(rw, resource, address.data, NULL);
}

Node *instance_of(Rewrite *rw, const Node *resource) {
    const Node *repetition = repetition_of(resource);
    if (!repetition) {
        return address_with(rw, resource, "");
    }
    return address_with(rw, resource,
                        item_is(repetition, "count") ? "[count.index]" : "[each.key]");
}

/* Other names for an instance */

/* What stands for count.index, each.key and each.value, such as "each.value.index". */
typedef struct Terms {
    const char *index;
    const char *key;
    const char *value;
} Terms;

static const char *term_for(const Node *node, Terms terms) {
    if (node->kind != NODE_REFERENCE || !node->first) {
        return NULL;
    }
    if (str_is(node->text, "count")) {
        return terms.index;
    }
    if (!str_is(node->text, "each")) {
        return NULL;
    }
    return str_is(node->first->text, "key") ? terms.key : terms.value;
}

static Node *in_terms(Rewrite *rw, Node *tree, Terms terms) {
    FOR_TREE (node, tree) {
        const char *term = term_for(node, terms);
        if (!term) {
            continue;
        }
        Str path = str_of(term);
        Node *old_step = node->first;
        node_set_text(node, str_cut(&path, '.'));
        while (path.size) {
            node_insert_before(old_step,
                               node_new(rw->arena, NODE_FIELD, str_cut(&path, '.'), node));
        }
        node_detach(old_step);
    }
    return tree;
}

static void put_in_terms(Split *split, Terms terms) {
    in_terms(split->work.rw, split->block, terms);
    in_terms(split->work.rw, split->id, terms);
}

/* A name for a loop, which no loop that it will hold has. */
static const char *unused_name(const Split *split, const char *name) {
    while (mentions_name(split->block, str_of(name)) ||
           mentions_name(split->condition, str_of(name))) {
        name = str_format(split->work.rw->arena, "outer_%s", name).data;
    }
    return name;
}

static Terms terms_of_loop(const Split *split) {
    return (Terms){unused_name(split, "index"), unused_name(split, "key"),
                   unused_name(split, "value")};
}

/* Placing it */

static void put_first(Split *split, Node *attribute) {
    Node *body = item_value(split->block);
    node_prepend(body, attribute);
    put_on_own_lines(body);
    join_paragraph(attribute);
    if (!item_is(attribute->next, "provider")) {
        set_apart(attribute->next);
    }
}

static void repeat(Split *split, const char *name, Node *value) {
    put_first(split, node_new_attribute(split->work.rw->arena, str_of(name), value));
}

/* One instance, at most, for each of the old resource's */

static void repeat_by_count(Split *split, Node *count) {
    Rewrite *rw = split->work.rw;
    if (!mentions_name(split->condition, STR("count"))) {
        repeat(split, "count", folded(rw, count, "_1 ? _2 : 0", PARTS(split->condition, count)));
        return;
    }
    Terms loop = terms_of_loop(split);
    Str pattern = str_format(rw->arena, "{ for %s in range(_1) : %s => %s if _2 }", loop.index,
                             loop.index, loop.index);
    Node *condition = in_terms(rw, copy_of(rw, split->condition), loop);
    put_in_terms(split, (Terms){.index = "each.value"});
    repeat(split, "for_each", folded(rw, count, pattern.data, PARTS(count, condition)));
}

static void repeat_by_key(Split *split, Node *collection) {
    Rewrite *rw = split->work.rw;
    if (truth_of(split->condition) == TRUTH_TRUE) {
        repeat(split, "for_each", copy_of(rw, collection));
        return;
    }
    Terms loop = terms_of_loop(split);
    Str pattern = str_format(rw->arena, "{ for %s, %s in _1 : %s => %s if _2 }", loop.key,
                             loop.value, loop.key, loop.value);
    Node *condition = in_terms(rw, copy_of(rw, split->condition), loop);
    repeat(split, "for_each", folded(rw, collection, pattern.data, PARTS(collection, condition)));
}

/* An instance for each item */

/* A set has no positions. */
static Node *as_list(Rewrite *rw, Node *value) {
    bool is_list = value->kind == NODE_TUPLE || value->kind == NODE_FOR ||
                   is_call_among(value, "compact concat distinct flatten sort split tolist");
    return is_list ? value : folded(rw, value, "tolist(_1)", PARTS(value));
}

/* The list moves to the count or the for_each, and takes its comments along. */
static void repeat_with_list(Split *split, const char *name, Node *repetition, Node *item) {
    Rewrite *rw = split->work.rw;
    Node *holder = split->item;
    split->item = node_new_attribute(rw->arena, item_name(holder), item);
    node_insert_after(holder, split->item);
    start_line(split->item);
    detach_item(holder);
    rename_argument(rw, holder, str_of(name));
    replace_value(rw, holder, repetition);
    put_first(split, holder);
}

static void repeat_by_item(Split *split, Node *list) {
    Rewrite *rw = split->work.rw;
    if (is_keyed_by_value(split->work.row)) {
        const char *pattern = node_is_call(list, "toset") ? "_1" : "toset(_1)";
        repeat_with_list(split, "for_each", folded(rw, list, pattern, PARTS(list)),
                         folded(rw, list, "each.value", NULL));
    } else {
        repeat_with_list(split, "count", folded(rw, list, "length(_1)", PARTS(list)),
                         folded(rw, list, "_1[count.index]", PARTS(as_list(rw, list))));
    }
}

static void repeat_by_instance_and_item(Split *split, Node *list, const Node *repetition) {
    Rewrite *rw = split->work.rw;
    Terms loop = terms_of_loop(split);
    bool is_counted = item_is(repetition, "count");
    Str instances = str_format(rw->arena, "%s, %s in _1", loop.key, loop.value);
    Str fields = str_format(rw->arena, "key = %s, value = %s", loop.key, loop.value);
    if (is_counted) {
        instances = str_format(rw->arena, "%s in range(_1)", loop.index);
        fields = str_format(rw->arena, "index = %s", loop.index);
    }
    Str pattern =
        pattern_of_joined_keys(rw->arena, instances, is_counted ? loop.index : loop.key, fields);
    bool is_keyed = is_keyed_by_value(split->work.row);
    /* The position of an item in a set is its value. */
    Node *items = is_keyed ? folded(rw, list, "toset(_1)", PARTS(list)) : as_list(rw, list);
    items = in_terms(rw, copy_of(rw, items), loop);
    Node *all = folded(rw, list, pattern.data, PARTS(item_value(repetition), items));
    put_in_terms(split, (Terms){"each.value.index", "each.value.key", "each.value.value"});
    repeat_with_list(split, "for_each", all, folded(rw, list, "each.value.item", NULL));
}

static void repeat_for_list(Split *split, Node *repetition) {
    Rewrite *rw = split->work.rw;
    Node *list = item_value(split->item);
    list = folded(rw, list, "_1 != null ? _1 : []", PARTS(list));
    if (!repetition) {
        repeat_by_item(split, list);
        return;
    }
    repeat_by_instance_and_item(split, list, repetition);
    if (item_block(repetition) == split->block) {
        move_comments_above(repetition, item_value(split->block)->first);
        delete_item(rw, repetition);
    }
}

void give_instances(Split *split) {
    Rewrite *rw = split->work.rw;
    Node *repetition = repetition_of(split->work.resource);
    if (split->item) {
        repeat_for_list(split, repetition);
    } else if (repetition && item_is(repetition, "count")) {
        repeat_by_count(split, item_value(repetition));
    } else if (repetition) {
        repeat_by_key(split, item_value(repetition));
    } else if (truth_of(split->condition) != TRUTH_TRUE) {
        repeat(split, "count", folded(rw, split->block, "_1 ? 1 : 0", PARTS(split->condition)));
    }
}

/* Importing it */

static void add_setting(Rewrite *rw, Node *block, const char *name, Node *value) {
    body_append(item_value(block), node_new_attribute(rw->arena, str_of(name), value), false);
}

/* Puts the item in the place that was kept for it. */
static Node *id_with_item(const Split *split) {
    Rewrite *rw = split->work.rw;
    FOR_TREE (node, split->id) {
        if (node->kind == NODE_REFERENCE && str_is(node->text, ITEM_IN_ID)) {
            node_replace(node, copy_of(rw, item_value(split->item)));
            break;
        }
    }
    return split->id;
}

Node *import_block_for(Split *split) {
    Rewrite *rw = split->work.rw;
    Node *import = node_new_block(rw->arena, STR("import"), (Str){0}, split->block);
    const Node *repetition = repetition_of(split->block);
    if (repetition) {
        /* OpenTofu takes a tuple here, and no list. */
        const char *pattern =
            item_is(repetition, "count") ? "[for index in range(_1) : index]" : "_1";
        add_setting(rw, import, "for_each",
                    folded(rw, import, pattern, PARTS(item_value(repetition))));
    }
    add_setting(rw, import, "to", address_with(rw, split->block, repetition ? "[each.key]" : ""));
    add_setting(rw, import, "id", in_terms(rw, id_with_item(split), (Terms){.index = "each.key"}));
    return import;
}
