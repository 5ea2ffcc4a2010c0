/* Copies a formula's tree from the leaves up, and folds each node as it is made. */
#include "stages/providers/formula.h"

#include "analyze/constant.h"
#include "analyze/symbols.h"
#include "rewrite/pattern.h"
#include "rewrite/questions.h"
#include "stages/providers/nested.h"
#include "stages/to_1/providers.h"

typedef struct Filling {
    Rewrite *rw;
    const Setting *setting; /* NULL for a pattern in C */
    Node *const *parts;
    const Node *origin;
    bool is_condition;
} Filling;

static Node *fill(const Filling *filling, const Node *model);

Node *copy_of(Rewrite *rw, const Node *value) {
    Node *copy = node_clone(rw->arena, value);
    copy->gap = 0;
    return copy;
}

Str on_one_line(Rewrite *rw, const Node *value) {
    Str text = printed(rw, value);
    bool spans_lines = str_contains(text, "\n") || str_contains(text, "\r");
    return spans_lines ? STR("what the provider's upgrade guide gives") : text;
}

static Node *copy_node(const Filling *filling, const Node *model) {
    Node *node = arena_alloc_raw(filling->rw->arena, sizeof *node);
    *node = node_alone(model);
    node->start = filling->origin->start;
    node->end = filling->origin->end;
    return node;
}

/* Adds `first` and its later siblings. False if one of them cannot be made. */
static bool fill_children(const Filling *filling, Node *node, const Node *first) {
    for (const Node *model = first; model; model = model->next) {
        Node *child = fill(filling, model);
        if (!child) {
            return false;
        }
        node_append(node, child);
    }
    return true;
}

static Node *fill_steps(const Filling *filling, Node *value, const Node *first_step) {
    Node steps = {.kind = NODE_ACCESS};
    if (!fill_children(filling, &steps, first_step)) {
        return NULL;
    }
    return with_steps(filling->rw->arena, value, &steps);
}

/* Names */

/* A block has no value, but a formula may ask whether it is there. */
static Node *value_of_item(const Filling *filling, const Node *item) {
    Rewrite *rw = filling->rw;
    if (is_dynamic(item)) {
        return folded(rw, item, "length(_1) > 0 ? {} : null", PARTS(dynamic_collection(item)));
    }
    if (item->kind == NODE_BLOCK) {
        return folded(rw, item, "{}", NULL);
    }
    const Node *value = item_value(item);
    if (filling->is_condition && is_literal(expression_behind(value))) {
        value = expression_behind(value);
        return node_new(rw->arena, value->kind, value->text, item);
    }
    return copy_of(rw, value);
}

static bool is_inside(const Node *node, const Node *ancestor) {
    while (node && node != ancestor) {
        node = node->parent;
    }
    return node != NULL;
}

/* The innermost body that holds both the item and the place where the formula is applied. */
static const Node *shared_body(const Node *item, const Node *place) {
    const Node *body = item->parent;
    while (item_block(body->parent) && !is_inside(place, body)) {
        body = owner_of_body(body)->parent;
    }
    return body;
}

/* The steps lead on through nested blocks, and any that are left apply to the value. */
static Node *fill_argument(const Filling *filling, const Node *item, const Node *step) {
    while (item && argument_body(item) && node_is(step, NODE_FIELD)) {
        item = find_argument(argument_body(item), step->text);
        step = step->next;
    }
    if (!item) {
        return new_null(filling->rw->arena, filling->origin);
    }
    Node *value = fill_steps(filling, value_of_item(filling, item), step);
    if (!value) {
        return NULL;
    }
    return value_for_outer_body(filling->rw, value, item,
                                shared_body(item, filling->setting->body));
}

static Node *fill_from_body(const Filling *filling, const Node *body, const Node *model) {
    if (!body) {
        return NULL;
    }
    return fill_argument(filling, find_argument(body, model->first->text), model->first->next);
}

/* all("filter.name") is the list of the values at that path, in every block on the way. */
static Node *fill_all(const Filling *filling, const Node *model) {
    Rewrite *rw = filling->rw;
    Node *list = node_new(rw->arena, NODE_TUPLE, (Str){0}, filling->origin);
    Nodes items = arguments_at(rw->arena, filling->setting->body, model->first->text);
    FOR_VECTOR (item, items) {
        node_append(list, value_of_item(filling, *item));
    }
    return list;
}

/* What a formula's own name stands for. `*is_own` is false for any other reference. */
static Node *fill_name(const Filling *filling, const Node *model, bool *is_own) {
    const Setting *setting = filling->setting;
    Rewrite *rw = filling->rw;
    *is_own = true;
    if (filling->parts && part_number(model) > 0) {
        Node *part = copy_of(rw, filling->parts[part_number(model) - 1]);
        return fill_steps(filling, part, model->first);
    }
    if (!setting || !str_among(model->text, "old self block resource provider")) {
        *is_own = false;
        return NULL;
    }
    if (str_is(model->text, "provider")) {
        return provider_setting(rw, setting->resource, model->first->text);
    }
    if (str_is(model->text, "block")) {
        return fill_from_body(filling, setting->body, model);
    }
    if (str_is(model->text, "resource")) {
        return fill_from_body(filling, item_value(setting->resource), model);
    }
    if (str_is(model->text, "old") && !setting->read) {
        return fill_argument(filling, setting->item, model->first);
    }
    const Node *value = str_is(model->text, "old") ? setting->read : setting->self;
    return fill_steps(filling, copy_of(rw, value), model->first);
}

/* is_empty(block), is_empty(block.NAME) or is_empty(old) */
static Node *fill_is_empty(const Filling *filling, const Node *name) {
    const Setting *setting = filling->setting;
    const Node *value = setting->body;
    if (name->first || str_is(name->text, "old")) {
        const Node *item = name->first ? find_argument(value, name->first->text) : setting->item;
        value = argument_body(item) ? argument_body(item) : item_value(item);
    }
    /* An alias or a version is no setting. */
    if (value && is_top_block(value->parent, "provider")) {
        return new_bool(filling->rw->arena, is_empty_configuration(value->parent), filling->origin);
    }
    bool has_parts = node_is(value, NODE_OBJECT) || node_is(value, NODE_TUPLE);
    return new_bool(filling->rw->arena, has_parts && !value->first, filling->origin);
}

/* is_decisive(old) or is_ignored("NAME") */
static bool holds_for_setting(const Setting *setting, const Node *question) {
    if (node_is_call(question, "is_decisive")) {
        return setting->read && use_has(setting->read->use, USE_DECISIVE);
    }
    const Symbol *resource = symbol_of_block(setting->resource);
    return resource && is_ignored(resource, question->first->text);
}

/* Choices. What is not chosen is not made, since data() adds a block to the file. */

static Node *fill_conditional(const Filling *filling, const Node *model) {
    Node *condition = fill(filling, model->first);
    if (!condition) {
        return NULL;
    }
    if (truth_of(condition) != TRUTH_UNKNOWN) {
        bool holds = truth_of(condition) == TRUTH_TRUE;
        return fill(filling, holds ? model->first->next : node_last(model));
    }
    Node *node = copy_node(filling, model);
    node_append(node, condition);
    if (!fill_children(filling, node, model->first->next)) {
        return NULL;
    }
    return fold(filling->rw->arena, node);
}

static Node *fill_either(const Filling *filling, const Node *model) {
    FOR_CHILDREN (choice, model) {
        Node *value = fill(filling, choice);
        if (value && (value->kind != NODE_NULL || !choice->next)) {
            return value;
        }
    }
    return NULL;
}

static Node *fill(const Filling *filling, const Node *model) {
    if (model->kind == NODE_REFERENCE) {
        bool is_own = false;
        Node *value = fill_name(filling, model, &is_own);
        if (is_own) {
            return value;
        }
    } else if (model->kind == NODE_CONDITIONAL) {
        return fill_conditional(filling, model);
    } else if (node_is_call(model, "either")) {
        return fill_either(filling, model);
    } else if (node_is_call(model, "all")) {
        return fill_all(filling, model);
    } else if (node_is_call(model, "is_empty")) {
        return fill_is_empty(filling, model->first);
    } else if (filling->setting && is_call_among(model, "is_decisive is_ignored")) {
        return new_bool(filling->rw->arena, holds_for_setting(filling->setting, model),
                        filling->origin);
    }
    Node *node = copy_node(filling, model);
    if (!fill_children(filling, node, model->first)) {
        return NULL;
    }
    if (node_is_call(node, "beside")) {
        return attribute_beside(filling->rw, node);
    }
    if (is_call_among(node, "declares may_declare")) {
        return whether_declared(filling->rw, node);
    }
    if (node_is_call(node, "data")) {
        return data_source_for(filling->rw, node, filling->setting);
    }
    return fold(filling->rw->arena, node);
}

static Node *apply(Rewrite *rw, Str formula, const Setting *setting, bool is_condition) {
    const Node *origin = setting->read ? setting->read : setting->item;
    Filling filling = {.rw = rw,
                       .setting = setting,
                       .origin = origin ? origin : setting->body,
                       .is_condition = is_condition};
    return fill(&filling, constant_pattern_tree(rw->project->memory, formula));
}

Node *formula_value(Rewrite *rw, Str formula, const Setting *setting) {
    return apply(rw, formula, setting, false);
}

Node *condition_value(Rewrite *rw, Str condition, const Setting *setting) {
    if (!condition.size) {
        return new_bool(rw->arena, true, NULL);
    }
    return apply(rw, condition, setting, true);
}

Node *folded(Rewrite *rw, const Node *origin, const char *pattern, Node *const *parts) {
    Filling filling = {.rw = rw, .parts = parts, .origin = origin};
    return fill(&filling, pattern_tree(rw->project->memory, str_of(pattern)));
}
