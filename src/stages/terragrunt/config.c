#include "stages/terragrunt/config.h"

#include "base/path.h"

static bool is_setting(Str name) {
    return str_among(name, "terraform include remote_state dependencies prevent_destroy skip "
                           "iam_role lock");
}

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
    return !body->first || is_setting(block_label(item, 0));
}

Node *terragrunt_item(const Node *root) {
    Node *last = NULL;
    FOR_CHILDREN (item, root) {
        last = is_terragrunt_item(item) ? item : last;
    }
    return last;
}

Str terragrunt_name_for(Arena *arena, Str name) {
    Str base = path_name(name);
    Str stem = str_slice(base, 0, str_find(base, STR(".tfvars")));
    name.size -= base.size;
    stem = str_is(base, OLD_CONFIG_NAME) ? STR("terragrunt") : stem;
    return str_format(arena, "%.*s%.*s.hcl", STR_ARG(name), STR_ARG(stem));
}

Node *settings_of(const Terragrunt *config, const char *name) {
    Node *block = config ? object_find(config->body, name) : NULL;
    return node_is(block, NODE_BLOCK) ? item_value(block) : NULL;
}

Node *setting_of(const Terragrunt *config, const char *name, const char *setting) {
    return item_value(object_find(settings_of(config, name), setting));
}

const Node *arguments_named(const Terragrunt *config, Str name) {
    const Node *body = settings_of(config, "terraform");
    for (const Node *block = body ? body->first : NULL; block; block = block->next) {
        if (item_is(block, "extra_arguments") && str_equal(block_label(block, 0), name)) {
            return block;
        }
    }
    return NULL;
}

void for_each_terragrunt(Rewrite *rw, void (*visit)(Rewrite *, Terragrunt *)) {
    FOR_VECTOR (config, rw->project->terragrunts) {
        if ((*config)->unit) {
            Rewrite here = rewrite_in(rw, (*config)->unit);
            visit(&here, *config);
        }
    }
}

void for_each_own_terragrunt(Rewrite *rw, void (*visit)(Rewrite *, Terragrunt *)) {
    for (size_t i = 0; i < rw->module->units.count; i++) {
        Rewrite here = rewrite_in(rw, rw->module->units.items[i]);
        if (here.unit->terragrunt) {
            visit(&here, here.unit->terragrunt);
        }
    }
}
