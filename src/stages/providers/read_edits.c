/* Changes a reference around one of its steps, and keeps the steps that follow. */
#include "stages/providers/read.h"

#include "analyze/reference.h"
#include "base/unicode.h"
#include "rewrite/match.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"
#include "stages/providers/nested.h"

/* A formula for a read */

/* In a.*.b[0], the old splat reaches only as far as the dots do. */
static Node *end_of_reach(const Node *splat) {
    Node *step = splat->next;
    while (step && (!node_has(splat, FLAG_DOTTED) || step->kind == NODE_FIELD ||
                    node_has(step, FLAG_DOTTED))) {
        step = step->next;
    }
    return step;
}

static Node *first_splat_over(const Node *step) {
    for (Node *splat = step->parent->first; splat != step; splat = splat->next) {
        if (splat->kind != NODE_SPLAT) {
            continue;
        }
        const Node *end = end_of_reach(splat);
        for (const Node *reached = splat; reached != end; reached = reached->next) {
            if (reached == step) {
                return splat;
            }
        }
    }
    return NULL;
}

static void move_steps_from(Node *first, Node *to) {
    for (Node *step = first, *next; step; step = next) {
        next = step->next;
        node_append(to, step);
    }
}

/* An access that has lost its steps is just its subject. */
static Node *without_idle_access(Node *node) {
    return node->kind == NODE_ACCESS && node_has_one_child(node) ? lifted(node->first) : node;
}

typedef struct Edit {
    Rewrite *rw;
    Node *resource;
    Str formula;
    size_t distance_to_set;
} Edit;

static Node *edited(const Edit *edit, Node *node, Node *step);

/* aws_route53_zone.all[*].name becomes [for item in aws_route53_zone.all : "${item.name}."]. */
static Node *edited_in_loop(const Edit *edit, Node *node, Node *splat, Node *step) {
    Arena *arena = edit->rw->arena;
    Str name = STR("item");
    while (mentions_name(node, name)) {
        name = str_format(arena, "inner_%.*s", STR_ARG(name));
    }
    Node later = {.kind = NODE_ACCESS};
    move_steps_from(end_of_reach(splat), &later);
    Node *item = node_new(arena, NODE_REFERENCE, name, node);
    move_steps_from(splat->next, item);
    Node *result = edited(edit, item, step);
    if (!result) {
        return NULL;
    }
    /* The splat also makes a list of what is none, so it stays unless there is a count. */
    const Symbol *resource = symbol_read_by(node);
    if (is_resource_or_data(resource) && block_item(resource->node, "count") &&
        address_of(node).instance == splat) {
        node_detach(splat);
    } else {
        node_clear(splat, FLAG_DOTTED | FLAG_VERBATIM);
    }
    Node *loop = node_new(arena, NODE_FOR, name, node);
    node_append(loop, node);
    node_append(loop, result);
    return with_steps(arena, loop, &later);
}

/* net.subnet[0].name becomes tolist(net.subnet)[0].name. `step` stays among its children. */
static Node *picked_from_list(const Edit *edit, Node *node, Node *step) {
    Node *set = step;
    for (size_t names = 0; set && names < edit->distance_to_set;) {
        set = node_before(set);
        names += node_is(set, NODE_FIELD);
    }
    if (!set || set == step) {
        return node;
    }
    Node later = {.kind = NODE_ACCESS};
    move_steps_from(set->next, &later);
    return with_steps(edit->rw->arena, folded(edit->rw, node, "tolist(_1)", PARTS(node)), &later);
}

/* `node` is a copy, with `step` among its children. */
static Node *edited(const Edit *edit, Node *node, Node *step) {
    Node *splat = first_splat_over(step);
    if (splat) {
        return edited_in_loop(edit, node, splat, step);
    }
    node = picked_from_list(edit, node, step);
    Node later = {.kind = NODE_ACCESS};
    move_steps_from(step->next, &later);
    Node *read = copy_of(edit->rw, node);
    node_detach(step);
    Setting setting = {.resource = edit->resource, .self = without_idle_access(node), .read = read};
    Node *result = formula_value(edit->rw, edit->formula, &setting);
    return result ? with_steps(edit->rw->arena, result, &later) : NULL;
}

/* "${arn}:*" in a template is written ${arn}:*, and not ${"${arn}:*"}. The template may be one that
 * can only be printed from its source, so the text is fitted in after the closing brace. */
static Node *spliced_into_template(Rewrite *rw, Node *old, Node *value) {
    Node *template = old->parent;
    Node *ending = value->kind == NODE_TEMPLATE ? node_last(value) : NULL;
    if (template->kind != NODE_TEMPLATE || !node_is(ending, NODE_TEXT) || node_count(value) != 2) {
        return value;
    }
    bool is_verbatim = node_has(template, FLAG_VERBATIM);
    if (is_verbatim && !str_starts(str_from(rw->unit->source.text, old->hole_end), STR("}"))) {
        return value;
    }
    node_insert_after(old, ending);
    if (is_verbatim) {
        ending->hole_start = ending->hole_end = old->hole_end + 1;
        node_set(template, FLAG_VERBATIM);
    }
    ensure_typed(ending);
    return lifted(value->first);
}

/* trimsuffix(x, "."), replace(x, ":*", ""), or replace() with "/[.]$/" or "/\\.$/" */
static bool removes_ending(Arena *arena, const Node *call, Str ending) {
    if (is_call_with(call, "trimsuffix", 2)) {
        return str_equal(node_last(call)->text, ending);
    }
    if (!is_call_with(call, "replace", 3) || !is_empty_string(node_last(call))) {
        return false;
    }
    Str sought = call->first->next->text;
    return str_equal(sought, ending) ||
           str_equal(sought, str_format(arena, "/[%.*s]$/", STR_ARG(ending))) ||
           str_equal(sought, str_format(arena, "/\\%.*s$/", STR_ARG(ending)));
}

/* trimsuffix("${zone.name}.", ".") needs neither the dot nor the change. */
static bool is_undone_at_once(Arena *arena, const Node *old, const Node *value) {
    const Node *ending = value->kind == NODE_TEMPLATE ? node_last(value) : NULL;
    return node_is(ending, NODE_TEXT) && node_count(value) == 2 && old->parent->first == old &&
           same_expression(value->first, old) && removes_ending(arena, old->parent, ending->text);
}

static size_t place_among_siblings(const Node *node) {
    size_t place = 0;
    for (; node_before(node); node = node_before(node)) {
        place++;
    }
    return place;
}

static void rename_step(Rewrite *rw, Node *step, Str name) {
    Node *holder = step->kind == NODE_INDEX ? step->first : step;
    if (!str_equal(holder->text, name)) {
        node_set_text(holder, name);
        changed(rw);
    }
}

/* A resource's arguments mean the same only in its own module, and if it has one instance. */
static bool can_take_arguments(const Read *read, const Node *old) {
    const Symbol *resource = symbol_read_by(old);
    return is_resource_or_data(resource) && resource->node == read->resource &&
           resource->unit->module == read->value->unit->module && !repetition_of(resource->node);
}

bool rewrite_read(Rewrite *rw, const Read *read, Node *step, Str formula) {
    /* Another attribute needs no loop in the place of a splat. */
    Str other = str_without_start(formula, STR("self."));
    if (str_starts(formula, STR("self.")) && unicode_is_identifier(other) &&
        step->kind == NODE_FIELD) {
        node_set_text(step, other);
        changed(rw);
        return true;
    }
    Node *old = step->parent;
    if (str_starts(formula, STR("resource.")) && !can_take_arguments(read, old)) {
        return false;
    }
    /* Another attribute of the same object needs no loop for a splat. */
    Str sibling = str_without_start(formula, STR("self."));
    if (sibling.size < formula.size && unicode_is_identifier(sibling)) {
        rename_step(rw, step, sibling);
        return true;
    }
    Edit edit = {rw, read->resource, formula, distance_to_picked_set(rw, read, step)};
    Node *copy = copy_of(rw, old);
    Node *copied_step = node_child(copy, place_among_siblings(step));
    if (old->kind == NODE_CALL) {
        /* The attribute is always there, so lookup(zone, "name", "") is zone.name. */
        Node steps = {.kind = NODE_ACCESS};
        copied_step = node_new(rw->arena, NODE_FIELD, step->text, step);
        node_append(&steps, copied_step);
        copy = with_steps(rw->arena, lifted(copy->first), &steps);
    }
    Node *value = copied_step->parent == copy ? edited(&edit, copy, copied_step) : NULL;
    if (!value) {
        return false;
    }
    if (!is_undone_at_once(rw->arena, old, value) && !same_expression(old, value)) {
        /* Those around it pass to what replaces it. */
        FOR_CHILDREN (part, old) {
            hoist_comments(rw, part);
        }
        value = spliced_into_template(rw, old, value);
        ensure_typed(value);
        node_replace(old, value);
        changed(rw);
    }
    return true;
}

/* A move */

/* Whether only [0] stands between the steps, so that they lead to one value. */
static bool leads_to_one_value(const Node *first, const Node *last) {
    if (!first || !last || first->parent->kind == NODE_CALL) {
        return false;
    }
    for (const Node *step = first; step != last; step = step->next) {
        bool is_first_item = step->kind == NODE_INDEX && str_is(step->first->text, "0");
        if (step->kind != NODE_FIELD && !is_first_item) {
            return false;
        }
    }
    return true;
}

/* The steps for the names of `path` from `depth` on go before `place`, and into `steps`. */
static void insert_steps(Rewrite *rw, Node *place, Str path, size_t depth, Node **steps) {
    for (size_t i = 0; path.size; i++) {
        Str name = str_cut(&path, '.');
        if (i >= depth) {
            steps[i] = node_new(rw->arena, NODE_FIELD, name, place);
            ensure_typed(steps[i]);
            node_insert_before(place, steps[i]);
        }
    }
}

/* fit_read_to_kinds() adds the [0] that a new block needs. */
static bool replace_steps(Rewrite *rw, Read *read, const Migration *row) {
    size_t shared = path_depth(common_holder(row->path, row->words));
    size_t old_depth = path_depth(row->path);
    size_t new_depth = path_depth(row->words);
    size_t later_count = path_depth(read->path) - old_depth;
    Node *first = read->steps[shared];
    Node *last = read->steps[old_depth - 1];
    if (!leads_to_one_value(first, last) || new_depth + later_count > LONGEST_TRACE) {
        return false;
    }
    memmove(&read->steps[new_depth], &read->steps[old_depth], later_count * sizeof(Node *));
    insert_steps(rw, first, row->words, shared, read->steps);
    while (first != last && first->next != last) {
        node_detach(first->next);
    }
    node_detach(first);
    node_detach(last);
    changed(rw);
    return true;
}

bool redirect_read(Rewrite *rw, Read *read, const Migration *row) {
    if (path_depth(row->path) == path_depth(row->words) &&
        str_equal(path_holder(row->path), path_holder(row->words))) {
        Node *step = read->steps[path_depth(row->path) - 1];
        if (step) {
            rename_step(rw, step, path_last_name(row->words));
        }
    } else if (!replace_steps(rw, read, row)) {
        return false;
    }
    read->path = str_format(rw->arena, "%.*s%.*s", STR_ARG(row->words),
                            STR_ARG(str_from(read->path, row->path.size)));
    return true;
}
