/* Lists inside brackets, which 0.11 spliced in: ["a", "${var.more}"] was one flat list. */
#include "rewrite/rule.h"

#include "analyze/bind.h"
#include "analyze/evidence.h"
#include "analyze/infer.h"
#include "rewrite/convert.h"
#include "rewrite/items.h"
#include "rewrite/retype.h"

/* What stands between one pair of brackets. */
typedef struct Contents {
    bool splices;         /* an item is a list, or may be one */
    bool splices_unknown; /* the shape of such an item is not known */
    bool keeps_lists;     /* the result has lists for items, which flatten() would spoil */
} Contents;

static bool has_unknown_shape(const Node *item) {
    return shape_is_uncertain(item->type->shape);
}

/* 0.11 spliced one level, so what came out of an inner list is not spliced again. */
static bool is_spliced(const Node *item) {
    return !node_has(item, FLAG_SPLICED) &&
           (item->type->shape == SHAPE_LIST || has_unknown_shape(item));
}

/* ["a", ["b", "c"]] becomes ["a", "b", "c"]. */
static void inline_literal_lists(Rewrite *rw, Node *tuple) {
    FOR_CHILDREN_SAFELY (inner, tuple) {
        if (inner->kind != NODE_TUPLE) {
            continue;
        }
        if (inner->first) {
            inner->first->gap = inner->gap;
            comments_move_outer(inner, inner->first);
        }
        while (inner->first) {
            node_set(inner->first, FLAG_SPLICED);
            node_insert_before(inner, inner->first);
        }
        delete_item(rw, inner);
    }
}

static Contents contents_of(const Node *tuple) {
    Contents contents = {0};
    FOR_CHILDREN (item, tuple) {
        const Type *in_result = item->type;
        if (is_spliced(item)) {
            contents.splices = true;
            contents.splices_unknown |= has_unknown_shape(item);
            in_result = type_item(item->type);
        }
        contents.keeps_lists |= in_result->shape == SHAPE_LIST;
    }
    return contents;
}

/* Wraps the run of plain items that starts at `first` in brackets of its own. */
static Node *group_items(Rewrite *rw, Node *first) {
    Node *group = node_new(rw->arena, NODE_TUPLE, (Str){0}, first);
    group->gap = first->gap;
    node_insert_before(first, group);
    node_append(group, first);
    while (group->next && !is_spliced(group->next)) {
        if (group->next->gap) {
            group->close_gap = 1;
        }
        node_append(group, group->next);
    }
    first->gap = group->close_gap;
    if (!first->next) {
        comments_move_outer(first, group);
    }
    return group;
}

static bool has_group_over_lines(const Node *tuple) {
    FOR_CHILDREN (group, tuple) {
        if (group->kind != NODE_TUPLE) {
            continue;
        }
        bool ends_with_heredoc = group->first && node_has(node_last(group), FLAG_HEREDOC);
        if (group->close_gap || ends_with_heredoc) {
            return true;
        }
    }
    return false;
}

/* ["a", "b", var.more] becomes concat(["a", "b"], var.more). */
static void concatenate(Rewrite *rw, Node *tuple, bool items_are_lists) {
    for (Node *item = tuple->first; item; item = item->next) {
        if (!is_spliced(item)) {
            item = group_items(rw, item);
        } else if (has_unknown_shape(item) && !items_are_lists) {
            item = rewrite_to(rw, item, "flatten([_0])", NULL);
        } else {
            item = as_list(rw, item);
        }
    }
    if (has_group_over_lines(tuple)) {
        put_on_own_lines(tuple);
        tuple->close_gap = 1;
    }
    tuple->kind = NODE_CALL;
    node_set_text(tuple, STR("concat"));
    changed(rw);
}

/* flatten() also undoes a list of lists, which 0.11 kept. Unless the items are used as scalars,
 * only a state can show that a remote output is none. */
static void ask_about_nesting(Rewrite *rw, const Node *tuple) {
    if (use_has(use_of_item(rw->arena, tuple->use), AS_SOME_SHAPE)) {
        return;
    }
    FOR_CHILDREN (item, tuple) {
        if (type_has(item->type, IS_FOREIGN) && has_unknown_shape(item)) {
            ask_for_states(rw->unit);
        }
    }
}

static void splice(Rewrite *rw, Node *tuple) {
    if (!tuple->first || !tuple_splices(rw->unit, tuple)) {
        return;
    }
    inline_literal_lists(rw, tuple);
    Contents contents = contents_of(tuple);
    if (!contents.splices) {
        return;
    }
    ask_about_nesting(rw, tuple);
    /* If its items are used as lists, what is spliced in must be a list of them. */
    bool items_are_lists = use_has(use_of_item(rw->arena, tuple->use), AS_LIST);
    bool may_splice_scalar = contents.splices_unknown && !items_are_lists;
    if (!may_splice_scalar && node_has_one_child(tuple)) {
        drop_brackets(rw, tuple);
    } else if (may_splice_scalar && !contents.keeps_lists) {
        rewrite_keeping_type(rw, tuple, "flatten(_0)", NULL);
    } else {
        concatenate(rw, tuple, items_are_lists);
    }
}

/* 0.11 let a string that was not yet known pass for a list: subnets = "${aws_subnet.a.id}" */
static void wrap_scalar(Rewrite *rw, Node *attribute) {
    Node *value = item_value(attribute);
    bool is_scalar_for_list = use_has(value->use, AS_LIST) && value->type->shape == SHAPE_SCALAR;
    if (!is_scalar_for_list || rw->value->target || block_schema(item_schema(attribute))) {
        return;
    }
    wrap_in_list(rw, value);
    /* "" stood for the empty list. */
    if (is_empty_string(value)) {
        node_detach(value);
    }
}

const Rule RULE_LIST_BRACKETS = {
    .doc = {.name = "list-brackets",
            .applies = FROM_0_11,
            .summary = "Keeps lists inside brackets spliced",
            .reason = "0.11 splices a list that stands inside brackets; 0.12 nests it. The "
                      "brackets go, or become concat(). Where the type cannot be known, as for a "
                      "remote module's output, flatten() is right either way.",
            .before = "locals {\n"
                      "  same = [\"${var.groups}\"]\n"
                      "  more = [\"default\", \"${var.groups}\"]\n"
                      "}",
            .after = "locals {\n"
                     "  same = var.groups\n"
                     "  more = concat([\"default\"], var.groups)\n"
                     "}"},
    .kinds = KIND(TUPLE),
    .expression = splice,
    .attribute = wrap_scalar,
};
