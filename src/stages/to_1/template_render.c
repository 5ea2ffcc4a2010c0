/* Writes the expression that takes the place of a template_file: a call of templatefile(), or the
 * inline template with the value of each var in the place of its name. */
#include "stages/to_1/template.h"

#include "analyze/values.h"
#include "syntax/tree/walk.h"

/* 8080 becomes "8080", and anything else gets tostring(). */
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
            !is_surely_text(rw->module, item_value(pair))) {
            to_string(rw, item_value(pair));
        }
    }
}

/* A template of one interpolation gives that value as it is, and the provider gave a string. */
static bool is_lone_interpolation(const Node *parsed) {
    bool ends_with_added_break_alone = node_last(parsed)->text.size == strlen("\n");
    return node_count(parsed) == 2 && parsed->first->kind != NODE_TEXT &&
           ends_with_added_break_alone;
}

/* The text was parsed as a heredoc, which added a line break to it. */
static void drop_added_break(Node *parsed) {
    Node *last = node_last(parsed);
    last->text.size -= strlen("\n");
    if (!last->text.size) {
        node_detach(last);
    }
}

static Node *render_file(Rewrite *rw, const Template *template) {
    convert_vars(rw, template);
    Node *call = node_new(rw->arena, NODE_CALL, STR("templatefile"), template->given);
    node_append(call, template->given->first);
    node_append(call, template->vars);
    call->first->gap = 0;
    template->vars->gap = 0;
    if (is_lone_interpolation(template->parsed)) {
        return to_string(rw, call);
    }
    return call;
}

/* Steps stay after the value, so ${zones[0]} becomes ${var.zones[0]}. */
static void insert_var(Rewrite *rw, const Template *template, Node *reference) {
    Node *value = unwrapped(item_value(map_get(&template->pairs, reference->text)));
    value = node_clone(rw->arena, value);
    if (type_shows_at(reference) && !is_surely_text(rw->module, value)) {
        value = to_string(rw, value);
    }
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
    Node *node = walk_first_leaf(text);
    while (node != text) {
        Node *next = walk_up(node);
        if (node->kind == NODE_REFERENCE) {
            insert_var(rw, template, node);
        }
        node = next;
    }
    bool is_lone = is_lone_interpolation(text);
    drop_added_break(text);
    if (is_lone) {
        Node *value = text->first;
        node_detach(value);
        if (is_surely_text(rw->module, value)) {
            return value;
        }
        return to_string(rw, value);
    }
    /* It is a heredoc only if it was given as one. */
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
    if (template->is_file) {
        return render_file(rw, template);
    }
    return render_inline(rw, template);
}
