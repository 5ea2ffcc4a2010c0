#include "ast/language.h"

Node *top_item(const Node *node) {
    while (node->parent && node->parent->parent) {
        node = node->parent;
    }
    return (Node *)node;
}

bool is_top_block(const Node *item, const char *type) {
    return node_is(item, NODE_BLOCK) && item_is(item, type) && item->parent &&
           !item->parent->parent;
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
        return str_among(name, "depends_on type") ? ROLE_KEYWORD : ROLE_LITERAL;
    }
    if (item_is(block, "module")) {
        return str_is(name, "providers")           ? ROLE_KEYWORD
               : str_among(name, "source version") ? ROLE_LITERAL
                                                   : ROLE_EXPRESSION;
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

bool is_plugin_argument(const Node *item) {
    const Node *top = top_item(item);
    const Node *block = item_block(item);
    if (block == top) {
        return is_resource(top)
                   ? !str_among(item_name(item), "count for_each provider depends_on lifecycle "
                                                 "provisioner connection")
                   : item_is(top, "provider") && !str_among(item_name(item), "alias version");
    }
    return block && (is_resource(top) || item_is(top, "provider")) &&
           !(item_block(block) == top && item_is(block, "lifecycle")) &&
           !(item_is(block, "provisioner") &&
             str_among(item_name(item), "when on_failure connection"));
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
    if (str_among(type, "variable output module provider")) {
        return 1;
    }
    return str_among(type, "locals terraform atlas") ? 0 : -1;
}
