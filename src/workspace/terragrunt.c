/* A first look at a variable file, for the folders that its terragrunt block names. */
#include "driver/upgrade.h"
#include "workspace/glance.h"

#include "base/path.h"
#include "stages/terragrunt/calls.h"
#include "stages/terragrunt/config.h"
#include "syntax/tree/walk.h"

/* Empty if it names none. Only ways between folders matter, so the root stands for the file's. */
static Str folder_named(Arena *arena, const Node *value, Str run_folder) {
    Vantage vantage = {arena, run_folder, STR("/"), NULL};
    Str text = without_var_file_flag(text_from(&vantage, value));
    if (str_contains(text, UNKNOWN_TEXT) || memchr(text.data, '\0', text.size)) {
        return (Str){0};
    }
    if (value->parent->kind == NODE_ATTRIBUTE && item_is(value->parent, "source")) {
        return str_contains(text, ":") ? (Str){0} : text;
    }
    return str_ends(text, STR(".tfvars")) ? path_parent(text) : (Str){0};
}

static void add_folder(Arena *arena, TerragruntNeeds *needs, const Node *value) {
    Str from_child = folder_named(arena, value, STR("/" CHILD_FOLDER));
    if (str_contains(from_child, CHILD_FOLDER)) {
        VECTOR_PUSH(arena, needs->folders, path_join(arena, STR(CHILD_FOLDER), from_child));
    }
    if (from_child.size) {
        VECTOR_PUSH(arena, needs->folders, str_copy(arena, folder_named(arena, value, STR("/"))));
    }
}

static void find_needs(Arena *arena, Memory memory, Str text, void *result) {
    TerragruntNeeds *needs = result;
    const Node *root = parse_hcl1(memory, text).root;
    Node *body = root ? item_value(terragrunt_item(root)) : NULL;
    if (!body) {
        return;
    }
    needs->has_block = true;
    needs->includes = object_find(body, "include") != NULL;
    parse_calls(memory, body);
    FOR_TREE (node, body) {
        if (node->kind == NODE_TEMPLATE || (node->kind == NODE_STRING && node->text.size &&
                                            (node->parent->kind == NODE_TUPLE || !node->next))) {
            add_folder(arena, needs, node);
        }
    }
}

TerragruntNeeds upgrade_list_terragrunt_needs(Arena *arena, Str bytes) {
    TerragruntNeeds needs = {0};
    if (str_contains(bytes, "terragrunt")) {
        glance_at(arena, bytes, find_needs, &needs);
    }
    return needs;
}
