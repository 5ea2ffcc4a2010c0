#include "stages/to_1/template.h"

#include "analyze/symbols.h"
#include "analyze/values.h"
#include "syntax/tree/walk.h"

static bool is_surely_text(const Module *module, const Node *value) {
    const Symbol *variable =
        value->kind == NODE_REFERENCE && str_is(value->text, "var") && node_has_one_child(value)
            ? find_symbol(module, SYMBOL_VARIABLE, value->first->text)
            : NULL;
    const Node *type = variable ? object_find(item_value(variable->node), "type") : NULL;
    return value->kind == NODE_STRING || value->kind == NODE_TEMPLATE ||
           (value->kind == NODE_CALL &&
            str_among(value->text, "tostring join format jsonencode")) ||
           (type && str_is(item_value(type)->text, "string"));
}

static Node *to_string(Rewrite *rw, Node *value) {
    if (value->kind == NODE_NUMBER && is_canonical_number(value->text)) {
        value->kind = NODE_STRING;
        node_clear(value, FLAG_VERBATIM);
        return value;
    }
    Node *call = node_new(rw->arena, NODE_CALL, STR("tostring"), value);
    if (value->parent) {
        node_replace(value, call);
    }
    node_append(call, value);
    return call;
}

/* The provider made every var a string. */
static void convert_vars(Rewrite *rw, const Template *template) {
    FOR_CHILDREN (pair, template->vars) {
        if (map_get(&template->computed, item_name(pair)) &&
            !is_surely_text(rw->module, unwrapped(item_value(pair)))) {
            to_string(rw, item_value(pair));
        }
    }
}

/* A template of one interpolation gives that value as it is, and the provider gave a string. */
static bool is_lone_interpolation(const Node *parsed) {
    return node_count(parsed) == 2 && parsed->first->kind != NODE_TEXT &&
           node_last(parsed)->text.size == 1;
}

static Node *render_file(Rewrite *rw, const Template *template) {
    Node *call = node_new(rw->arena, NODE_CALL, STR("templatefile"), template->given);
    node_append(call, template->given->first);
    node_append(call, template->vars);
    call->first->gap = template->vars->gap = 0;
    return is_lone_interpolation(template->parsed) ? to_string(rw, call) : call;
}

static void insert_var(Rewrite *rw, const Template *template, Node *reference) {
    Node *value = unwrapped(item_value(object_find_text(template->vars, reference->text)));
    value = node_clone(rw->arena, value);
    if (reference->first) {
        Node *access = node_new(rw->arena, NODE_ACCESS, (Str){0}, reference);
        node_append(access, value);
        node_append_children(access, reference);
        value = access;
    }
    node_replace(reference, value);
}

static Node *render_inline(Rewrite *rw, const Template *template) {
    Node *text = template->parsed;
    for (Node *node = walk_first_leaf(text), *next; node != text; node = next) {
        next = walk_up(node);
        if (node->kind == NODE_REFERENCE) {
            insert_var(rw, template, node);
        }
    }
    bool is_lone = is_lone_interpolation(text);
    node_last(text)->text.size--;
    if (!node_last(text)->text.size) {
        node_detach(node_last(text));
    }
    if (is_lone) {
        Node *value = text->first;
        node_detach(value);
        return is_surely_text(rw->module, value) ? value : to_string(rw, value);
    }
    const Node *given = template->given;
    node_clear(text, FLAG_HEREDOC);
    if (node_has(given, FLAG_HEREDOC)) {
        node_set(text, given->flags & (FLAG_HEREDOC | FLAG_INDENTED));
        text->text = template->closing;
    }
    splice_strings(rw, text);
    return text;
}

Node *render_template(Rewrite *rw, const Template *template) {
    convert_vars(rw, template);
    return template->is_file ? render_file(rw, template) : render_inline(rw, template);
}
