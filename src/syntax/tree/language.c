/* What Terraform makes of each place in a configuration: an expression, a literal or a keyword. */
#include "syntax/tree/language.h"

#include "base/unicode.h"
#include "syntax/tree/walk.h"

Node *top_item(const Node *node) {
    while (node->parent && node->parent->parent) {
        node = node->parent;
    }
    return (Node *)node;
}

static bool is_resource(const Node *block) {
    return is_top_block(block, "resource") || is_top_block(block, "data");
}

static Role role_in_top_block(const Node *block, Str name) {
    if (item_is(block, "variable")) {
        return str_is(name, "type") ? ROLE_KEYWORD : ROLE_LITERAL;
    }
    if (is_resource(block)) {
        return str_is(name, "depends_on") || str_is(name, "provider") ? ROLE_KEYWORD
                                                                      : ROLE_EXPRESSION;
    }
    if (item_is(block, "output")) {
        if (str_is(name, "value")) {
            return ROLE_EXPRESSION;
        }
        return str_is(name, "depends_on") || str_is(name, "type") ? ROLE_KEYWORD : ROLE_LITERAL;
    }
    if (item_is(block, "module")) {
        if (str_is(name, "providers")) {
            return ROLE_KEYWORD;
        }
        return str_is(name, "source") || str_is(name, "version") ? ROLE_LITERAL : ROLE_EXPRESSION;
    }
    if (item_is(block, "provider")) {
        return str_among(name, "alias version") ? ROLE_LITERAL : ROLE_EXPRESSION;
    }
    return item_is(block, "terraform") ? ROLE_LITERAL : ROLE_EXPRESSION;
}

Role attribute_role(const Node *attribute) {
    const Node *block = item_block(attribute);
    Str name = item_name(attribute);
    if (!block) {
        return ROLE_LITERAL;
    }
    const Node *outer = item_block(block);
    if (!outer) {
        return role_in_top_block(block, name);
    }
    if (item_is(block, "lifecycle") && is_resource(outer)) {
        return str_is(name, "ignore_changes") ? ROLE_KEYWORD : ROLE_LITERAL;
    }
    if ((item_is(block, "provisioner") && str_among(name, "when on_failure")) ||
        (item_is(block, "dynamic") && str_is(name, "iterator"))) {
        return ROLE_KEYWORD;
    }
    return item_is(top_item(outer), "terraform") ? ROLE_LITERAL : ROLE_EXPRESSION;
}

static bool is_resource_meta_argument(const Node *item) {
    return item_is(item, "count") || item_is(item, "for_each") || item_is(item, "provider") ||
           item_is(item, "depends_on") || item_is(item, "lifecycle") ||
           item_is(item, "provisioner") || item_is(item, "connection");
}

bool is_plugin_argument(const Node *item) {
    const Node *block = item_block(item);
    if (!block) {
        return false;
    }
    const Node *top = top_item(block);
    bool in_resource = is_resource(top);
    if (!in_resource && !item_is(top, "provider")) {
        return false;
    }
    if (block == top) {
        if (in_resource) {
            return !is_resource_meta_argument(item);
        }
        return !item_is(item, "alias") && !item_is(item, "version");
    }
    if (item_is(block, "provisioner")) {
        return !str_among(item_name(item), "when on_failure connection");
    }
    return !(item_block(block) == top && item_is(block, "lifecycle"));
}

const Node *remote_state_attribute(const Node *reference) {
    if (!str_is(reference->text, "data") || !reference->first ||
        !str_is(reference->first->text, "terraform_remote_state")) {
        return NULL;
    }
    const Node *step = node_child(reference, 2);
    if (step && step->kind != NODE_FIELD) { /* an instance's index, or a splat */
        step = step->next;
    }
    return node_is(step, NODE_FIELD) ? step : NULL;
}

int top_label_count(Str type) {
    if (str_is(type, "resource") || str_is(type, "data")) {
        return 2;
    }
    if (str_is(type, "variable") || str_is(type, "output") || str_is(type, "module") ||
        str_is(type, "provider")) {
        return 1;
    }
    return str_among(type, "locals terraform atlas") ? 0 : -1;
}

bool is_reserved_variable_name(Str name) {
    return str_is(name, "count") || str_is(name, "version") || str_is(name, "source") ||
           str_is(name, "providers") || str_is(name, "provider") || str_is(name, "lifecycle") ||
           str_is(name, "depends_on") || str_is(name, "for_each") || str_is(name, "locals");
}

static bool may_follow_in_name(char c) {
    char name[] = {'_', c};
    return unicode_is_identifier((Str){name, sizeof name});
}

Str as_identifier(Arena *arena, Str name) {
    if (unicode_is_identifier(name)) {
        return name;
    }
    Buffer safe = buffer_new(arena, name.size + 1);
    if (!name.size || is_digit(name.data[0]) || name.data[0] == '-') {
        buffer_add_char(&safe, '_');
    }
    for (size_t i = 0; i < name.size; i++) {
        if (may_follow_in_name(name.data[i])) {
            buffer_add_char(&safe, name.data[i]);
        } else {
            buffer_add_char(&safe, '_');
        }
    }
    return buffer_text(&safe);
}

/* What HCL1 can write outside quotes. */
static bool is_hcl1_form(const Node *node) {
    return node->kind == NODE_ATTRIBUTE || node->kind == NODE_BLOCK ||
           is_collection_literal(node) || is_literal(node);
}

/* What HCL1 reads as one token: a template, a negative number, or a key such as path.module. */
static bool is_hcl1_token(const Node *node) {
    if (node->kind == NODE_REFERENCE) {
        return node->parent->kind == NODE_ATTRIBUTE && node == node->parent->first;
    }
    bool is_negation = node->kind == NODE_UNARY && node->op == OP_NEGATE;
    return node->kind == NODE_TEMPLATE || (is_negation && node->first->kind == NODE_NUMBER);
}

bool has_bare_expression(const Node *root) {
    const Node *node = root;
    while (node) {
        if (is_hcl1_token(node)) {
            node = walk_past(node, root);
        } else if (is_hcl1_form(node)) {
            node = walk_down(node, root);
        } else {
            return true;
        }
    }
    return false;
}
