/* Hands Terragrunt's remote_state to the rules for backends. */
#include "stages/terragrunt/backend.h"

#include "rewrite/items.h"
#include "stages/to_1/backends.h"
#include "syntax/tree/walk.h"

#define CONSTRAINT_NAME "terraform_version_constraint"

bool has_own_code(const Terragrunt *config) {
    const Module *module = config->unit->module;
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->role == FILE_CONFIGURATION) {
            return str_equal(module->input->real, config->folder);
        }
    }
    return false;
}

/* Then path_relative_to_include() gives ".". A source that uses it is meant for children. */
static bool is_run_without_include(const Terragrunt *config) {
    if (settings_of(config, "include")) {
        return false;
    }
    const Node *source = setting_of(config, "terraform", "source");
    FOR_TREE (node, source) {
        if (node->kind == NODE_CALL && str_starts(node->text, STR("path_relative_"))) {
            return has_own_code(config);
        }
    }
    return has_own_code(config) || (source && !config->is_included);
}

/* terraform_version_constraint is to a unit what required_version is to a module. */
static void fit_constraint(Rewrite *rw, const Terragrunt *config, Version needed) {
    Node *value = item_value(object_find(config->body, CONSTRAINT_NAME));
    if (!value && needed) {
        Str text = constraint_for_today(rw->arena, STR(""), needed);
        value = node_new(rw->arena, NODE_STRING, text, config->body);
        body_append(config->body, node_new_attribute(rw->arena, STR(CONSTRAINT_NAME), value), true);
        changed(rw);
    }
    if (!node_is(value, NODE_STRING)) {
        return;
    }
    Str fitting = constraint_for_today(rw->arena, value->text, needed);
    if (str_equal(fitting, value->text)) {
        return;
    }
    if (is_writable(rw->unit)) {
        node_set_text(value, fitting);
        changed(rw);
    } else {
        demand_edit(rw, value,
                    str_format(rw->arena, "Change it to %s by hand", quoted(rw, fitting)),
                    "this constraint excludes today's Terraform");
    }
}

/* Which releases may have run it. A terragrunt.hcl with no code beside it could be of any age. */
static void set_age(Backend *backend, const Terragrunt *config) {
    const Module *module = config->unit->module;
    const Node *constraint = item_value(object_find(config->body, CONSTRAINT_NAME));
    backend->releases = admitted_releases(module);
    if (node_is(constraint, NODE_STRING)) {
        backend->releases =
            range_intersection(backend->releases, constraint_range(constraint->text));
    }
    backend->may_be_past_0_12 =
        config->unit->release != RELEASE_0_11 && (!has_own_code(config) || runs_past_0_12(module));
}

void upgrade_remote_state(Rewrite *rw, const Terragrunt *config) {
    Node *type = setting_of(config, "remote_state", "backend");
    Node *settings = setting_of(config, "remote_state", "config");
    Backend backend = {.holder = IN_TERRAGRUNT, .is_read_only = !is_writable(rw->unit)};
    if (node_is(type, NODE_STRING) && node_is(settings, NODE_OBJECT)) {
        backend.type = type->text;
        backend.type_node = type;
        backend.settings = settings;
        if (is_run_without_include(config)) {
            backend.own_path = STR(".");
        }
        set_age(&backend, config);
        keep_s3_object(rw, &backend);
        upgrade_settings(rw, &backend);
    }
    if (rw->project->target == RELEASE_LATER) {
        fit_constraint(rw, config, backend.needs);
    }
}
