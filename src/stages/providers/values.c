/* value, default, blank, settle and case: the verbs that leave an argument where it is. */
#include "stages/providers/verbs.h"

#include "rewrite/match.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"
#include "stages/providers/origins.h"

Node *new_value_of(const Work *work, const Node *item) {
    Rewrite *rw = work->rw;
    Str formula = work->row->formula;
    Node *old = item_value(item);
    bool tests_for_null =
        str_contains(formula, "old == null") || str_contains(formula, "old != null");
    if (!formula.size || (old->kind == NODE_NULL && !tests_for_null)) {
        return copy_of(rw, old);
    }
    Setting setting = setting_of_item(work, item);
    Node *value = formula_value(rw, formula, &setting);
    if (!value || tests_for_null || item->kind == NODE_BLOCK || same_expression(value, old)) {
        return value;
    }
    return folded(rw, old, "_1 != null ? _2 : null", PARTS(old, value));
}

static void set_or_drop(Rewrite *rw, Node *attribute, Node *value) {
    if (same_expression(value, item_value(attribute))) {
        return;
    }
    if (value->kind == NODE_NULL) {
        drop_argument(rw, attribute);
    } else {
        replace_value(rw, attribute, value);
    }
}

static Node *condition_at(const Work *work, const Setting *setting) {
    return condition_value(work->rw, work->row->condition, setting);
}

/* value */

void change_value(const Work *work, Node *item) {
    Rewrite *rw = work->rw;
    Setting setting = setting_of_item(work, item);
    Node *condition = condition_at(work, &setting);
    if (item->kind != NODE_ATTRIBUTE || truth_of(condition) == TRUTH_FALSE) {
        return;
    }
    Node *value = new_value_of(work, item);
    if (!value) {
        Str change = str_format(rw->arena, "reads %.*s differently", STR_ARG(work->row->path));
        tell_of_change(rw, work->subject, work->row, item, change, "Correct it by hand.");
        return;
    }
    value = folded(rw, item, "_1 ? _2 : _3", PARTS(condition, value, item_value(item)));
    if (!work->is_in_doubt) {
        set_or_drop(rw, item, value);
    } else if (!same_expression(value, item_value(item))) {
        Str edit = str_format(rw->arena, "write %.*s", STR_ARG(on_one_line(rw, value)));
        tell_of_doubt(rw, work->subject, work->row, item, edit);
    }
}

/* default */

static Node *new_default(const Work *work, Node *condition, Node *value) {
    Rewrite *rw = work->rw;
    Str name = path_last_name(work->row->path);
    if (!schema_has(schema_at_path(work->subject->newest, work->row->path), SCHEMA_BLOCK)) {
        value = folded(rw, value, "_1 ? _2 : null", PARTS(condition, value));
        return node_new_attribute(rw->arena, name, value);
    }
    Node *block = node_new_block(rw->arena, name, (Str){0}, value);
    if (truth_of(condition) != TRUTH_TRUE) {
        block = new_dynamic_block(rw, name, folded(rw, value, "_1 ? [1] : []", PARTS(condition)));
    }
    while (value->first) {
        body_append(argument_body(block), value->first, false);
    }
    return block;
}

static Str edit_for_default(const Work *work, const Node *value) {
    Arena *arena = work->rw->arena;
    Str path = work->row->path;
    Str text = on_one_line(work->rw, value);
    /* An empty block is made only to hold the default that a later row gives. */
    if (value->kind == NODE_OBJECT && !value->first) {
        text = STR("{}");
        FOR_VECTOR (row, work->subject->rows) {
            if (row->verb == work->row->verb &&
                str_equal(path_holder(row->path), work->row->path)) {
                path = row->path;
                text = row->formula;
            }
        }
    }
    return str_format(arena, "set %.*s to %.*s, as it was by default", STR_ARG(path),
                      STR_ARG(text));
}

void write_default(const Work *work, Node *body) {
    Rewrite *rw = work->rw;
    Node *item = find_argument(body, path_last_name(work->row->path));
    bool is_always_set = item && (item->kind == NODE_BLOCK || !may_be_null(item_value(item)));
    Setting setting = {.resource = work->resource, .body = body, .is_for_todo = work->is_in_doubt};
    Node *condition = condition_at(work, &setting);
    if (is_always_set || rw->unit->is_override || truth_of(condition) == TRUTH_FALSE) {
        return;
    }
    Node *value = formula_value(rw, work->row->formula, &setting);
    if (!value || value->kind == NODE_NULL) {
        return;
    }
    if (work->is_in_doubt) {
        Str edit = edit_for_default(work, value);
        if (item) {
            edit = str_format(rw->arena, "wherever this is null, %s", edit.data);
        }
        tell_of_doubt(rw, work->subject, work->row, item ? item : owner_of_body(body), edit);
    } else if (item) {
        Node *old = item_value(item);
        const char *pattern = "_1 != null ? _1 : (_2 ? _3 : null)";
        set_or_drop(rw, item, folded(rw, item, pattern, PARTS(old, condition, value)));
    } else {
        item = new_default(work, condition, value);
        place_argument(rw, body, item);
        if (work->row->advice.size) {
            Str change =
                str_format(rw->arena, "changed the default of %.*s", STR_ARG(work->row->path));
            tell_of_change(rw, work->subject, work->row, item, change, "");
        }
    }
}

/* blank */

/* length() refuses a null. */
#define NULL_IF_EMPTY_MAP "try(length(_1), 0) > 0 ? _1 : null"

/* NULL for a value that needs none. Any collection that is computed may well be empty, but text is
 * taken to be set. */
static const char *pattern_for_blank(const Node *value, const Schema *field) {
    bool is_name =
        value->kind == NODE_REFERENCE && node_last(value) && node_last(value)->kind == NODE_FIELD;
    if (!schema_has_parts(field)) {
        if (!may_be_blank(value)) {
            return NULL;
        }
        return is_name ? "_1 != \"\" ? _1 : null" : "try(coalesce(_1), null)";
    }
    if (is_collection_literal(value) || value->kind == NODE_NULL) {
        return NULL;
    }
    if (is_name && !may_be_null(value)) {
        return "length(_1) > 0 ? _1 : null";
    }
    return schema_kind(field) == SCHEMA_MAP ? NULL_IF_EMPTY_MAP : "try(coalescelist(_1), null)";
}

static Node *null_for_blank(Rewrite *rw, Node *value, const Schema *field) {
    if (is_empty_string(value) || (is_collection_literal(value) && !value->first)) {
        return new_null(rw->arena, value);
    }
    if (value->kind == NODE_CONDITIONAL) {
        Node *chosen = null_for_blank(rw, value->first->next, field);
        Node *other = null_for_blank(rw, node_last(value), field);
        return folded(rw, value, "_1 ? _2 : _3", PARTS(value->first, chosen, other));
    }
    const char *pattern = pattern_for_blank(value, field);
    if (!pattern) {
        return value;
    }
    Node *copy = copy_of(rw, value);
    ensure_typed(copy);
    return build(rw, value, pattern, PARTS(copy));
}

static bool is_null_if_blank(const Rewrite *rw, const Node *value) {
    Match found;
    return match(rw, value, "_1 != \"\" ? _1 : null", &found) ||
           match(rw, value, "_1 == \"\" ? null : _1", &found) ||
           match(rw, value, "length(_1) > 0 ? _1 : null", &found) ||
           match(rw, value, "length(_1) == 0 ? null : _1", &found) ||
           match(rw, value, NULL_IF_EMPTY_MAP, &found) ||
           match(rw, value, "try(coalesce(_1), null)", &found) ||
           match(rw, value, "try(coalescelist(_1), null)", &found);
}

void unset_if_blank(const Work *work, Node *item) {
    Setting setting = setting_of_item(work, item);
    if (item->kind != NODE_ATTRIBUTE || truth_of(condition_at(work, &setting)) == TRUTH_FALSE ||
        is_null_if_blank(work->rw, item_value(item))) {
        return;
    }
    const Schema *field = schema_at_path(work->subject->newest, work->row->path);
    set_or_drop(work->rw, item, null_for_blank(work->rw, item_value(item), field));
}

/* settle */

/* The old provider stored null and an empty value alike, and today's replaces the resource if code
 * and state differ. The converted state gets what the code gives, so the code must give only one.
 */
void settle_blank(const Work *work, Node *item) {
    const Node *value = item_value(item);
    if (item->kind != NODE_ATTRIBUTE || work->is_in_doubt || !may_be_blank(value)) {
        return;
    }
    if ((work->row->flags & MIGRATION_STATE) && !is_null_if_blank(work->rw, value)) {
        ask_for_state_change(work->rw, work->subject, work->resource);
    }
    if (may_be_null(value)) {
        unset_if_blank(work, item);
    }
}

/* case */

/* { tcp = "Tcp" }, for each word that the tree shows in a wrong case. */
static Node *table_of_corrections(Rewrite *rw, const Node *value, Str words) {
    Node *table = node_new(rw->arena, NODE_OBJECT, (Str){0}, value);
    StrVector shown = shown_texts(rw->arena, value);
    FOR_VECTOR (text, shown) {
        Str word = rightly_cased(*text, words);
        if (word.size && !object_find_text(table, *text)) {
            Node *pair =
                node_new_attribute(rw->arena, *text, node_new(rw->arena, NODE_STRING, word, value));
            pair->gap = 0;
            node_append(table, pair);
        }
    }
    return table;
}

static void correct_case_in(const Work *work, Node *value) {
    Rewrite *rw = work->rw;
    if (value->kind == NODE_TUPLE || value->kind == NODE_CONDITIONAL) {
        FOR_CHILDREN_SAFELY (part, value) {
            if (value->kind == NODE_TUPLE || part != value->first) {
                correct_case_in(work, part);
            }
        }
        return;
    }
    Node *table = table_of_corrections(rw, value, work->row->words);
    if (!table->first) {
        return;
    }
    bool is_list = node_is(value->parent, NODE_ATTRIBUTE) &&
                   schema_has_parts(schema_at_path(work->subject->newest, work->row->path));
    const char *pattern = is_list ? "[for word in _2 : lookup(_1, word, word)]"
                                  : "_2 != null ? lookup(_1, _2, _2) : null";
    hoist_comments(rw, value);
    node_replace(value, folded(rw, value, pattern, PARTS(table, value)));
    changed(rw);
}

void correct_case(const Work *work, Node *item) {
    if (item->kind == NODE_ATTRIBUTE) {
        correct_case_in(work, item_value(item));
    }
}
