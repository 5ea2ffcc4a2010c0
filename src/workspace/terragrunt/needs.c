/* A first look at a variable file, for the folders that its terragrunt block names. */
#include "workspace/terragrunt/needs.h"

#include "base/path.h"
#include "syntax/tree/walk.h"
#include "workspace/terragrunt/calls.h"
#include "workspace/terragrunt/config.h"
#include "workspace/text.h"

const Node *terragrunt_block_in(Memory memory, Str bytes) {
    if (!str_contains(bytes, "terragrunt")) {
        return NULL;
    }
    Str text = text_with_lf(memory.arena, text_of_bytes(memory.arena, bytes));
    const Node *root = parse_hcl1(memory, text).root;
    if (!root) {
        return NULL;
    }
    Node *body = item_value(terragrunt_item(root));
    if (body) {
        parse_calls(memory, body);
    }
    return body;
}

/* Keys and labels are strings too, but something always follows them. */
static bool is_string_value(const Node *node) {
    return node->kind == NODE_STRING && (node->parent->kind == NODE_TUPLE || !node->next);
}

PathValues path_values_of(Arena *arena, const Node *body) {
    PathValues values = {0};
    FOR_TREE (node, body) {
        if (node->kind == NODE_TEMPLATE || is_string_value(node)) {
            VECTOR_PUSH(arena, values, node);
        }
    }
    return values;
}

bool differs_by_includer(const Node *value) {
    FOR_TREE (node, value) {
        if (node_is_call(node, "path_relative_to_include")) {
            return true;
        }
    }
    return false;
}

Str folder_named_by(const PathContext *context, const Node *value) {
    Str text = {0};
    if (!known_text(context, value, &text)) {
        return (Str){0};
    }
    text = without_var_file_flag(text);
    if (!text.size || memchr(text.data, '\0', text.size)) {
        return (Str){0};
    }
    if (value->parent->kind == NODE_ATTRIBUTE && item_is(value->parent, "source")) {
        bool is_remote = str_contains(text, ":"); /* git::https://..., git@host:... */
        return is_remote ? (Str){0} : path_follow(context->arena, context->run_folder, text);
    }
    if (str_ends(text, STR(".tfvars"))) {
        return path_follow(context->arena, context->run_folder, path_parent(text));
    }
    return (Str){0};
}
