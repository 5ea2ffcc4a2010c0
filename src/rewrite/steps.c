/* Adds, removes and regroups the steps of references. */
#include "rewrite/steps.h"

#include "analyze/reference.h"
#include "rewrite/retype.h"

void set_field(Rewrite *rw, Node *step, Str name) {
    step->kind = NODE_FIELD;
    step->first = NULL;
    node_set_text(step, name);
    changed(rw);
}

void insert_field_before(Rewrite *rw, Node *step, Str name) {
    Node *field = node_new(rw->arena, NODE_FIELD, name, step);
    node_set(field, FLAG_DOTTED);
    field->type = &TYPE_UNKNOWN;
    step->type = &TYPE_UNKNOWN;
    node_insert_before(step, field);
    changed(rw);
}

/* The step [0]. A pattern is a whole expression, so it needs a name before the step. */
static Node *new_index_0(Rewrite *rw, const Node *origin) {
    return build(rw, origin, "list[0]", NULL)->first;
}

void pick_first_item_before(Rewrite *rw, Node *step) {
    Node *index = new_index_0(rw, step);
    node_set(index, FLAG_DOTTED);
    index->type = step->type;
    step->type = step->type->item;
    node_insert_before(step, index);
    changed(rw);
}

void pick_first_instance(Rewrite *rw, Node *reference) {
    node_insert_after(address_of(reference).name, new_index_0(rw, reference));
    changed(rw);
}

void pick_from_splat(Rewrite *rw, Node *reference, Node *key) {
    Node *splat = address_of(reference).instance;
    splat->kind = NODE_INDEX;
    node_append(splat, key);
    reference->type = type_item(reference->type);
    changed(rw);
}

void replace_splat_with_list(Rewrite *rw, Node *reference, Node *splat) {
    const Type *list = reference->type;
    node_detach(splat);
    changed(rw);
    reference->type = type_item(list);
    rewrite_to(rw, reference, "[_0]", NULL)->type = list;
}

void refer_to_self(Rewrite *rw, Node *reference) {
    const Node *attribute = address_of(reference).attribute;
    while (reference->first != attribute) {
        node_detach(reference->first);
    }
    node_set_text(reference, STR("self"));
    changed(rw);
}

void refer_to_local(Rewrite *rw, Node *reference, const Symbol *local) {
    node_set_text(reference, STR("local"));
    node_set_text(reference->first, local->name);
    reference->type = local->type;
    rw->module->edited_across_files |= local->unit != rw->unit;
    changed(rw);
}

Node *split_before(Rewrite *rw, Node *step) {
    Node *reference = step->parent;
    Node *start = node_new(rw->arena, NODE_REFERENCE, reference->text, reference);
    start->type = step->type;
    while (reference->first != step) {
        node_append(start, reference->first);
    }
    reference->kind = NODE_ACCESS;
    node_set_text(reference, (Str){0});
    node_prepend(reference, start);
    return start;
}

Node *loop_over_splat(Rewrite *rw, Node *reference, Node *splat, const char *pattern) {
    Node *item = node_new(rw->arena, NODE_REFERENCE, STR("item"), reference);
    item->type = type_item(reference->type);
    while (splat->next) {
        node_append(item, splat->next);
    }
    node_detach(splat);
    rewrite_keeping_type(rw, reference, pattern, PARTS(item));
    return item;
}
