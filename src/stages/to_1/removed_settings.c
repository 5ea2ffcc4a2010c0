/* Renames or drops the backend settings, and the experiments, that 1.x lacks. */
#include "stages/to_1/backends.h"

#include "rewrite/items.h"

typedef struct Removal {
    const char *backends; /* with spaces between them */
    const char *setting;
    const char *successor; /* NULL if the setting had no effect */
} Removal;

static const Removal REMOVALS[] = {
    {"s3", "lock_table", "dynamodb_table"},
    {"s3", "skip_get_ec2_platforms", NULL},
    {"gcs", "project", NULL},
    {"gcs", "region", NULL},
    {"azure azurerm", "arm_client_id", "client_id"},
    {"azure azurerm", "arm_client_secret", "client_secret"},
    {"azure azurerm", "arm_subscription_id", "subscription_id"},
    {"azure azurerm", "arm_tenant_id", "tenant_id"},
};

static void apply_removal(Rewrite *rw, Backend *backend, const Removal *removal) {
    Node *item = object_find(backend->settings, removal->setting);
    /* Terragrunt keeps the project for itself, to create the bucket in. */
    if (!item || (backend->holder == IN_TERRAGRUNT && item_is(item, "project"))) {
        return;
    }
    /* Where both names are given, the new one wins. */
    bool renames = removal->successor && !object_find(backend->settings, removal->successor);
    const char *remedy = "Delete it.";
    if (renames) {
        remedy = str_format(rw->arena, "Rename it to %s.", removal->successor).data;
    }
    Str problem = str_format(rw->arena, "Terraform no longer has %s", removal->setting);
    if (!may_repair(rw, backend, item, remedy, problem.data)) {
        return;
    }
    if (renames) {
        rename_setting(rw, item, removal->successor);
    } else {
        node_delete(item);
        changed(rw);
    }
}

static void apply_removals(Rewrite *rw, Backend *backend) {
    for (size_t i = 0; i < COUNT_OF(REMOVALS); i++) {
        if (str_among(backend->type, REMOVALS[i].backends)) {
            apply_removal(rw, backend, &REMOVALS[i]);
        }
    }
}

/* A backend that is gone needs its state moved, which no rewrite can do. */
static void check_type(Rewrite *rw, const Backend *backend) {
    Node *type = backend->type_node;
    if (str_among(backend->type, "artifactory atlas etcd etcdv3 manta swift")) {
        Str problem = str_format(rw->arena, "Terraform 1.3 and later have no %s backend",
                                 quoted(rw, backend->type));
        demand_action(rw, type, "With 0.12, move the state to another backend.", problem.data);
    }
    if (str_is(backend->type, "azure") &&
        may_repair(rw, backend, type, "Rename it to azurerm.", "1.x has no azure backend")) {
        node_set_text(type, STR("azurerm"));
        changed(rw);
    }
}

static void check_settings(Rewrite *rw, Backend *backend) {
    /* A map may repeat a key. The last one counts, so only that may be moved or renamed. */
    if (!backend->is_read_only) {
        keep_last_keys(rw, backend->settings);
    }
    apply_removals(rw, backend);
    if (str_is(backend->type, "s3")) {
        upgrade_s3_settings(rw, backend);
    }
    const Node *path = object_find(backend->settings, "path");
    if (path && str_is(backend->type, "gcs")) {
        demand_action(rw, path,
                      "With 0.12, move the state to a prefix: 1.x reads PREFIX/default.tfstate.",
                      "1.x no longer has the gcs backend's path");
    }
    const Node *endpoint = object_find(backend->settings, "endpoint");
    if (endpoint && str_among(backend->type, "azure azurerm")) {
        demand_action(rw, endpoint, "Name that cloud with environment or metadata_host instead.",
                      "1.x no longer takes this for the address of Resource Manager");
    }
}

void upgrade_settings(Rewrite *rw, Backend *backend) {
    /* Of all these, 0.12 refuses only those of gcs. */
    if (rw->project->target != RELEASE_LATER) {
        if (backend->settings && str_is(backend->type, "gcs")) {
            apply_removals(rw, backend);
        }
        return;
    }
    if (backend->type_node) {
        check_type(rw, backend);
    }
    if (backend->settings) {
        check_settings(rw, backend);
    }
}

/* 1.x refuses to be asked for an experiment that has become part of the language. */
static void drop_finished_experiments(Rewrite *rw, Node *setting) {
    Node *list = item_value(setting);
    FOR_CHILDREN_SAFELY (experiment, list) {
        bool is_optional_attributes = str_is(experiment->text, "module_variable_optional_attrs");
        if (!is_optional_attributes &&
            !str_among(experiment->text,
                       "variable_validation provider_sensitive_attrs config_driven_move")) {
            continue;
        }
        if (!is_writable(rw->unit)) {
            demand_edit(rw, experiment, STR("Delete it by hand"), "this experiment has ended");
            continue;
        }
        if (is_optional_attributes) {
            require_release(rw->module, "1.3");
        }
        if (node_has_one_child(list)) {
            node_delete(setting);
        } else {
            node_delete(experiment);
        }
        changed(rw);
    }
}

/* defaults() went with the experiment that brought it. */
static void check_call(Rewrite *rw, Node *call) {
    if (rw->project->target == RELEASE_LATER && node_is_call(call, "defaults")) {
        demand_action(rw, call, "Give each default as the second argument of optional().",
                      "Terraform 1.3 and later have no defaults() function");
    }
}

static void check_module(Rewrite *rw) {
    for_each_backend(rw, upgrade_settings);
    if (rw->project->target != RELEASE_LATER) {
        return;
    }
    Places backends = settings_named(rw->module, "backend");
    if (backends.count && rw->module->callers.count) {
        Rewrite here = rewrite_in(rw, backends.items[0].unit);
        tell(&here, LEVEL_NOTE, backends.items[0].node,
             "It does no harm, and serves if the module is also applied by itself.",
             "1.x warns that a called module's backend is ignored");
    }
    Places experiments = settings_named(rw->module, "experiments");
    FOR_VECTOR (setting, experiments) {
        Rewrite here = rewrite_in(rw, setting->unit);
        drop_finished_experiments(&here, setting->node);
    }
}

const Rule RULE_REMOVED_SETTINGS = {
    .doc = {.name = "removed-settings",
            .applies = FROM_0_11 | ON_TO_1,
            .summary = "Renames, moves or drops the backend settings that 1.x lacks",
            .reason = "In backend blocks, their variable files and terraform_remote_state, a "
                      "setting that has a new name gets it, and one that had no effect goes. For "
                      "s3, a role's settings move into assume_role, and endpoints into endpoints, "
                      "with a scheme. Where the state itself must move, because the backend or "
                      "the gcs path is gone, there is a TODO. Experiments that have ended go too. "
                      "Without --to 1, only the project and region of gcs go, which 0.12 refuses.",
            .before = "terraform {\n"
                      "  backend \"s3\" {\n"
                      "    lock_table = \"locks\"\n"
                      "    role_arn   = \"arn:aws:iam::123456789012:role/state\"\n"
                      "  }\n"
                      "}",
            .after = "terraform {\n"
                     "  backend \"s3\" {\n"
                     "    dynamodb_table = \"locks\"\n"
                     "\n"
                     "    assume_role = {\n"
                     "      role_arn = \"arn:aws:iam::123456789012:role/state\"\n"
                     "    }\n"
                     "  }\n"
                     "}"},
    .kinds = KIND(CALL),
    .expression = check_call,
    .finish = check_module,
};
