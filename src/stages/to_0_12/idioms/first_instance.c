/* element(concat(web[*].id, [""]), 0) becomes try(web[0].id, ""). */
#include "stages/to_0_12/idioms/sweep.h"

#include "analyze/reference.h"
#include "rewrite/match.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"
#include "rewrite/steps.h"
#include "schema/functions.h"
#include "stages/to_0_12/idioms/dropped.h"
#include "stages/to_0_12/idioms/sizes.h"
#include "syntax/tree/walk.h"

/* try() must hide only that there is no instance. Terraform checks the names of attributes and
 * blocks even there, but not the keys of a map. */
static bool can_fail_only_by_count(const Rewrite *rw, const Node *splat) {
    bool reads_own_attribute = !address_of(splat).attribute->next;
    return reads_own_attribute || schema_read_by(rw->project, splat);
}

static bool can_be_tried(const Rewrite *rw, const Node *list) {
    return can_read_first_alone(list) && can_fail_only_by_count(rw, list) &&
           !reads_dropped_attribute(rw, list);
}

/* try() is unknown if anything that it names is, even in a branch or under a key that is not used.
 * So a fallback must be a value that would itself be unknown then. */
static bool needs_all_it_names(const Node *value) {
    FOR_TREE (node, value) {
        bool is_computed_index = node->kind == NODE_INDEX && !is_literal(node->first);
        if (node->kind == NODE_CALL || node->kind == NODE_CONDITIONAL || is_computed_index) {
            return false;
        }
    }
    return true;
}

static bool is_fallback(const Node *list) {
    return list->kind == NODE_TUPLE && node_has_one_child(list) && needs_all_it_names(list);
}

static bool are_alternatives(const Rewrite *rw, const Node *lists) {
    if (!is_call_among(lists, "concat coalescelist") || node_count(lists) < 2) {
        return false;
    }
    FOR_CHILDREN (list, lists) {
        if (!can_be_tried(rw, list) && (list->next || !is_fallback(list))) {
            return false;
        }
    }
    return true;
}

/* The call of concat() stays, with its line breaks, and changes its name. A splat of instances is a
 * tuple, so concat() converted nothing: a number or a null comes out of both forms as it is. */
static void try_in_turn(Rewrite *rw, Node *pick, Node *lists) {
    FOR_CHILDREN_SAFELY (list, lists) {
        if (list->kind == NODE_TUPLE) {
            node_replace(list, list->first);
        } else {
            pick_from_splat(rw, list, build(rw, list, "0", NULL));
        }
    }
    node_set_text(lists, STR("try"));
    lists->function = function_find(lists->text);
    become_keeping_type(rw, pick, lists);
}

/* The splat of a resource with no count has become [web.id], so concat([web.id], [""]) never needs
 * its fallback. Returns web.id, or NULL for any other lists. */
static Node *sure_first_item(const Node *lists) {
    if (!is_call_among(lists, "concat coalescelist") || node_count(lists) != 2) {
        return NULL;
    }
    const Node *list = lists->first;
    const Node *fallback = node_last(lists);
    bool has_constant_fallback = is_fallback(fallback) && is_literal(fallback->first);
    bool is_one_reference =
        list->kind == NODE_TUPLE && node_has_one_child(list) && list->first->kind == NODE_REFERENCE;
    return has_constant_fallback && is_one_reference ? list->first : NULL;
}

/* join() also made a string of any other type. */
static bool joins_one_string(const Rewrite *rw, const Node *separator, const Node *list) {
    const Symbol *resource = resource_listed_by(list);
    if (!resource || separator->kind != NODE_STRING || !has_one_instance_at_most(resource) ||
        reads_dropped_attribute(rw, list)) {
        return false;
    }
    const Node *attribute = address_of(list).attribute;
    bool is_id = str_is(attribute->text, "id") && !attribute->next;
    return is_id || schema_kind(schema_read_by(rw->project, list)) == SCHEMA_STRING;
}

static void replace_join(Rewrite *rw, Node *call) {
    Node *list = node_last(call);
    /* coalesce() mostly has a try() around it already, and a second one inside is no plainer. */
    if (joins_one_string(rw, call->first, list) && !node_is_call(call->parent, "coalesce")) {
        pick_from_splat(rw, list, build(rw, list, "0", NULL));
        rewrite_keeping_type(rw, call, "try(_1, \"\")", PARTS(list));
    }
}

static void replace_pick(Rewrite *rw, Node *node) {
    if (is_call_with(node, "join", 2)) {
        replace_join(rw, node);
        return;
    }
    Match found;
    bool picks_first = match(rw, node, "element(_1, 0)", &found) ||
                       match(rw, node, "element(_1, \"0\")", &found) ||
                       match(rw, node, "_1[0]", &found);
    bool gives_scalar = node->type && node->type->shape == SHAPE_SCALAR;
    if (!picks_first || !gives_scalar) {
        return;
    }
    Node *sure_item = sure_first_item(found._1);
    if (sure_item) {
        become_keeping_type(rw, node, sure_item);
    } else if (are_alternatives(rw, found._1)) {
        try_in_turn(rw, node, found._1);
    }
}

static void replace_picks(Rewrite *rw) {
    sweep(rw, KIND(CALL) | KIND(ACCESS), replace_pick);
}

const Rule RULE_FIRST_INSTANCE = {
    .doc = {.name = "first-instance",
            .applies = FROM_0_11,
            .summary = "Reads an instance that may not exist with try()",
            .reason = "0.11 needed concat(), coalescelist() or join() around a splat for this. A "
                      "resource with no count is read directly. One whose count is more than a "
                      "flag keeps its splat, since that makes the reader wait for all of them. So "
                      "does a read of a map's key, where try() would hide that the key is missing, "
                      "and a read of an attribute that the newest provider has dropped, which is "
                      "valid only in a splat of no instances.",
            .before = "resource \"aws_vpc\" \"main\" {\n"
                      "  count = \"${var.create ? 1 : 0}\"\n"
                      "}\n"
                      "\n"
                      "output \"id\" {\n"
                      "  value = \"${element(concat(aws_vpc.main.*.id, list(\"\")), 0)}\"\n"
                      "}",
            .after = "resource \"aws_vpc\" \"main\" {\n"
                     "  count = var.create ? 1 : 0\n"
                     "}\n"
                     "\n"
                     "output \"id\" {\n"
                     "  value = try(aws_vpc.main[0].id, \"\")\n"
                     "}"},
    .finish = replace_picks,
};
