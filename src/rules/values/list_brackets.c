#include "rules/rule.h"

#include "analyze/bind.h"
#include "analyze/infer.h"
#include "rules/convert.h"
#include "rules/items.h"

static bool is_unknown(const Node *item) {
    return shape_is_uncertain(item->type->shape);
}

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
        node_delete(inner);
        changed(rw);
    }
}

static bool is_spliced(const Node *item) {
    return !node_has(item, FLAG_SPLICED) && (item->type->shape == SHAPE_LIST || is_unknown(item));
}

/* Wraps the run of plain items that starts at `first` in brackets of its own. */
static Node *group_items(Rewrite *rw, Node *first) {
    Node *group = node_new(rw->arena, NODE_TUPLE, (Str){0}, first);
    group->gap = first->gap;
    node_insert_before(first, group);
    while (group->next && !is_spliced(group->next)) {
        group->close_gap |= group->first && group->next->gap;
        node_append(group, group->next);
    }
    first->gap = group->close_gap;
    if (!first->next) {
        comments_move_outer(first, group);
    }
    return group;
}

static void concatenate(Rewrite *rw, Node *tuple, bool holds_lists) {
    for (Node *item = tuple->first; item; item = item->next) {
        item = !is_spliced(item)                  ? group_items(rw, item)
               : is_unknown(item) && !holds_lists ? rewrite_to(rw, item, "flatten([_0])", NULL)
                                                  : as_list(rw, item);
    }
    bool spans_lines = false;
    FOR_CHILDREN (item, tuple) {
        spans_lines |=
            item->kind == NODE_TUPLE &&
            (item->close_gap || node_has(node_last(item) ? node_last(item) : item, FLAG_HEREDOC));
    }
    for (Node *item = spans_lines ? tuple->first : NULL; item; item = item->next) {
        item->gap = item->gap ? item->gap : 1;
        tuple->close_gap = 1;
    }
    tuple->kind = NODE_CALL;
    node_set_text(tuple, STR("concat"));
    changed(rw);
}

static void splice(Rewrite *rw, Node *tuple) {
    if (!tuple_splices(rw->unit, tuple)) {
        return;
    }
    inline_literal_lists(rw, tuple);
    size_t spliced = 0;
    bool unknown = false;
    bool nested = false;
    FOR_CHILDREN (item, tuple) {
        spliced += is_spliced(item);
        unknown |= is_spliced(item) && is_unknown(item);
        nested |= (is_spliced(item) ? type_item(item->type) : item->type)->shape == SHAPE_LIST;
    }
    /* If its items are used as lists, what is spliced in must be a list of them. */
    bool holds_lists = use_has(use_of_item(rw->arena, tuple->use), AS_LIST);
    if (spliced && node_has_one_child(tuple) && (!unknown || holds_lists)) {
        const Type *type = tuple->first->type;
        drop_brackets(rw, tuple)->type = type;
    } else if (unknown && !nested && !holds_lists) {
        const Type *type = tuple->type;
        rewrite_to(rw, tuple, "flatten(_0)", NULL)->type = type;
    } else if (spliced) {
        concatenate(rw, tuple, holds_lists);
    }
}

/* 0.11 let a string that was not yet known pass for a list. */
static void wrap_scalar(Rewrite *rw, Node *attribute) {
    Node *value = item_value(attribute);
    if (value->type->shape != SHAPE_SCALAR || rw->value->target || !use_has(value->use, AS_LIST) ||
        block_schema(item_schema(attribute))) {
        return;
    }
    const Type *list = type_list(rw->arena, value->type, 0);
    rewrite_to(rw, value, node_is(value, NODE_STRING) && !value->text.size ? "[]" : "[_0]", NULL)
        ->type = list;
}

const Rule RULE_LIST_BRACKETS = {
    .doc = {.name = "list-brackets",
            .applies = TO_0_11,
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
