/* Finds Terragrunt's block in a variable file, and the settings in a configuration. */
#include "workspace/terragrunt/config.h"

#include "base/path.h"

static bool is_setting(Str name) {
    return str_among(name, "terraform include remote_state dependencies prevent_destroy skip "
                           "iam_role lock");
}

/* terragrunt = { owner = "ops" } is an ordinary variable, since it has none of the settings. */
bool is_terragrunt_item(const Node *item) {
    const Node *body = item_value(item);
    if (!item_is(item, "terragrunt") || body->kind != NODE_OBJECT) {
        return false;
    }
    FOR_CHILDREN (setting, body) {
        if (is_setting(item_name(setting))) {
            return true;
        }
    }
    /* HCL1 also takes a setting as a label: terragrunt "include" { path = "..." } */
    return !body->first || is_setting(block_label(item, 0));
}

Node *terragrunt_item(const Node *root) {
    Node *last = NULL;
    FOR_CHILDREN (item, root) {
        if (is_terragrunt_item(item)) {
            last = item;
        }
    }
    return last;
}

Str terragrunt_name_for(Arena *arena, Str name) {
    Str base = path_name(name);
    Str folder = str_slice(name, 0, name.size - base.size);
    Str stem = str_slice(base, 0, str_find(base, STR(".tfvars")));
    if (str_is(base, OLD_CONFIG_NAME)) {
        stem = STR("terragrunt");
    }
    return str_format(arena, "%.*s%.*s.hcl", STR_ARG(folder), STR_ARG(stem));
}

Node *settings_of(const Terragrunt *config, const char *name) {
    if (!config) {
        return NULL;
    }
    Node *block = object_find(config->body, name);
    return node_is(block, NODE_BLOCK) ? item_value(block) : NULL;
}

Node *setting_of(const Terragrunt *config, const char *name, const char *setting) {
    return item_value(object_find(settings_of(config, name), setting));
}

const Node *arguments_named(const Terragrunt *config, Str name) {
    const Node *body = settings_of(config, "terraform");
    if (!body) {
        return NULL;
    }
    FOR_CHILDREN (block, body) {
        if (item_is(block, "extra_arguments") && str_equal(block_label(block, 0), name)) {
            return block;
        }
    }
    return NULL;
}
