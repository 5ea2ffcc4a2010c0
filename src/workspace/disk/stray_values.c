/* Notes the names that stray variable files set to something that a bool or a number would refuse
 * or respell. No value is kept. */
#include "workspace/disk/stray_values.h"

#include "workspace/early_parse.h"

static bool is_scalar(const Node *value) {
    return node_is(value, NODE_STRING) || node_is(value, NODE_NUMBER) || node_is(value, NODE_BOOL);
}

static bool is_plain_whole_number(Str text) {
    bool has_leading_zero = text.size > 1 && text.data[0] == '0';
    return text.size && str_all_digits(text) && !has_leading_zero;
}

void tree_read_stray_settings(Arena *kept, Memory passing, TreeModule *module, Str bytes) {
    /* A Terragrunt unit says which module its files are for. */
    if (!module->wanted || module->folder->has_configuration || module->has_terragrunt_block) {
        return;
    }
    /* A syntax error is reported when the file's own group is loaded. */
    const Node *root = early_parse_root(parse_early(passing, bytes));
    if (!root) {
        return;
    }
    FOR_CHILDREN (item, root) {
        const Node *value = item_value(item);
        if (is_scalar(value)) {
            StraySetting setting = {.name = str_copy(kept, item_name(item)),
                                    .is_bool = str_among(value->text, "true false"),
                                    .is_number = is_plain_whole_number(value->text)};
            VECTOR_PUSH(kept, module->stray_settings, setting);
        }
    }
}

static void add_settings(Arena *arena, StrayValues *values, const TreeModule *module) {
    FOR_VECTOR (setting, module->stray_settings) {
        if (!setting->is_bool) {
            map_set(arena, &values->not_bools, setting->name, setting);
        }
        if (!setting->is_number) {
            map_set(arena, &values->not_numbers, setting->name, setting);
        }
    }
}

void tree_share_stray_values(Tree *tree) {
    Map by_top = {0};
    FOR_VECTOR (module, tree->modules) {
        if (!(*module)->stray_settings.count || (*module)->has_terragrunt_block) {
            continue;
        }
        Str top = tree_top_above(tree, (*module)->folder->real);
        void **values = map_place(tree->arena, &by_top, top);
        if (!*values) {
            *values = ARENA_NEW(tree->arena, StrayValues);
        }
        add_settings(tree->arena, *values, *module);
    }
    if (!by_top.count) {
        return;
    }
    FOR_VECTOR (module, tree->modules) {
        if ((*module)->wanted) {
            Str top = tree_top_above(tree, (*module)->folder->real);
            (*module)->stray_values = map_get(&by_top, top);
        }
    }
}
