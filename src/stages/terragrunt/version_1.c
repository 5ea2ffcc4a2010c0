/* Makes Terragrunt's settings fit Terragrunt 1.0 and today's Terraform. */
#include "stages/terragrunt/later.h"

#include "rewrite/items.h"
#include "stages/terragrunt/arguments.h"
#include "stages/terragrunt/backend.h"
#include "stages/to_1/modules.h"

/* no_run also stops a run in the folder itself, as skip did. */
static void replace_skip(Rewrite *rw, const Terragrunt *config) {
    Node *skip = object_find(config->body, "skip");
    if (!node_is(skip, NODE_ATTRIBUTE)) {
        return;
    }
    if (!is_writable(rw->unit) || object_find(config->body, "exclude")) {
        demand_action(rw, skip, "Say it with an exclude block.", "Terragrunt 1.0 has no skip");
        return;
    }
    Node *block = node_new_block(rw->arena, STR("exclude"), (Str){0}, skip);
    body_append(item_value(block), node_new_attribute(rw->arena, STR("if"), item_value(skip)),
                false);
    add_attribute(rw, block, "actions", "[\"all\"]");
    add_attribute(rw, block, "no_run", "true");
    node_replace(skip, block);
    node_clear(config->body, FLAG_VERBATIM);
    set_apart(block);
    if (block->next) {
        set_apart(block->next);
    }
}

/* terragrunt hcl validate refuses an include with no name. One that is exposed keeps none, since a
 * name would change the references to it. */
static void name_include(Rewrite *rw, const Terragrunt *config) {
    Node *body = settings_of(config, "include");
    bool has_no_name = body && label_count(body->parent) == 0;
    if (has_no_name && !object_find(body, "expose") && is_writable(rw->unit)) {
        node_insert_before(body, node_new(rw->arena, NODE_STRING, STR("root"), body));
        changed(rw);
    }
}

static void check_removed_settings(Rewrite *rw, const Terragrunt *config) {
    FOR_CHILDREN (item, config->body) {
        if (str_among(item_name(item),
                      "retryable_errors retry_max_attempts retry_sleep_interval_sec")) {
            demand_action(rw, item, "Say it with a retry block inside an errors block.",
                          "Terragrunt 1.0 no longer has this setting");
        }
    }
    const Node *constraint = object_find(config->body, "terragrunt_version_constraint");
    if (constraint && !constraint_admits_from(item_value(constraint)->text, STR("1.0"))) {
        demand_action(rw, constraint, "Raise it once every machine has Terragrunt 1.0.",
                      "this constraint excludes Terragrunt 1.0");
    }
}

static void upgrade_settings_in(Rewrite *rw, const Terragrunt *config) {
    upgrade_remote_state(rw, config);
    upgrade_flags(rw, config);
    replace_skip(rw, config);
    name_include(rw, config);
    check_removed_settings(rw, config);
}

static void upgrade_file(Rewrite *rw, Terragrunt *config) {
    upgrade_settings_in(rw, config);
    /* Only files named terragrunt.hcl are found by themselves, so root.hcl can only get TODOs. */
    Includes includes = includes_of(rw->module, config);
    FOR_VECTOR (included, includes.files) {
        if (!included->is_loaded) {
            Rewrite there = rewrite_in(rw, included->config.unit);
            included->config.is_included = true;
            upgrade_settings_in(&there, &included->config);
        }
    }
}

static void upgrade_files(Rewrite *rw) {
    for_each_later_file(rw, upgrade_file);
}

const Rule RULE_TERRAGRUNT_1 = {
    .doc = {.name = "terragrunt-1",
            .applies = ON_TO_1,
            .summary = "Fits terragrunt.hcl to Terragrunt 1.0 and today's Terraform",
            .reason = "remote_state gets the changes that a backend block does, with a "
                      "terraform_version_constraint if they need one. Flags that 1.x lacks leave "
                      "extra_arguments, the -force of destroy becomes -auto-approve, skip "
                      "becomes an exclude block, and an include gets a name.",
            .before = "# terragrunt.hcl\n"
                      "skip = true",
            .after = "# terragrunt.hcl\n"
                     "exclude {\n"
                     "  if      = true\n"
                     "  actions = [\"all\"]\n"
                     "  no_run  = true\n"
                     "}"},
    .finish = upgrade_files,
};
