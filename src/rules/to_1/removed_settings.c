#include "rules/to_1/modules.h"

#define RECONFIGURE "The state stays where it is: run terraform init -reconfigure."

typedef struct Removal {
    const char *backends;
    const char *setting;
    const char *successor; /* NULL if the setting had no effect */
} Removal;

static const Removal REMOVALS[] = {
    {"s3", "lock_table", "dynamodb_table"},
    {"s3", "skip_get_ec2_platforms", NULL},
    {"s3", "skip_requesting_account_id", NULL},
    {"gcs", "project", NULL},
    {"gcs", "region", NULL},
    {"azure azurerm", "arm_client_id", "client_id"},
    {"azure azurerm", "arm_client_secret", "client_secret"},
    {"azure azurerm", "arm_subscription_id", "subscription_id"},
    {"azure azurerm", "arm_tenant_id", "tenant_id"},
};

/* Returns whether the caller may make the change. */
static bool announce(Rewrite *rw, const Node *node, Str name, const char *successor) {
    const char *problem =
        str_format(rw->arena, "Terraform no longer has %s", quoted(rw, name)).data;
    if (!is_writable(rw->unit)) {
        demand_edit(rw, node,
                    successor ? str_format(rw->arena, "Rename it to %s by hand", successor)
                              : STR("Delete it by hand"),
                    problem);
        return false;
    }
    if (item_is(top_item(node), "terraform")) {
        tell(rw, LEVEL_NOTE, node, RECONFIGURE, "%s, so it is %s", problem,
             successor ? "renamed" : "removed");
    }
    changed(rw);
    return true;
}

static void apply_removal(Rewrite *rw, Node *settings, const Removal *removal) {
    Node *item = object_find(settings, removal->setting);
    /* 1.6 brought this name back, with an effect. */
    if (!item || (item_is(item, "skip_requesting_account_id") && rw->module->past_0_12)) {
        return;
    }
    bool renames = removal->successor && !object_find(settings, removal->successor);
    if (!announce(rw, item, item_name(item), renames ? removal->successor : NULL)) {
        return;
    }
    if (renames) {
        node_set_text(item->first, str_of(removal->successor));
        node_clear(item, FLAG_VERBATIM);
    } else {
        node_delete(item);
    }
}

static void apply_removals(Rewrite *rw, Str backend, Node *settings) {
    for (size_t i = 0; i < COUNT_OF(REMOVALS); i++) {
        if (str_among(backend, REMOVALS[i].backends)) {
            apply_removal(rw, settings, &REMOVALS[i]);
        }
    }
}

static void check_settings(Rewrite *rw, Str backend, Node *settings) {
    apply_removals(rw, backend, settings);
    const Node *path = str_is(backend, "gcs") ? object_find(settings, "path") : NULL;
    if (path) {
        tell(rw, LEVEL_TODO, path,
             "With 0.12, move the state to a prefix: 1.x reads PREFIX/default.tfstate.",
             "1.x no longer has the gcs backend's path");
    }
    const Node *role = str_is(backend, "s3") ? object_find(settings, "role_arn") : NULL;
    if (role && !rw->module->past_0_12) {
        tell(rw, LEVEL_NOTE, role, "For those releases, move it into assume_role, which 1.5 lacks.",
             "Terraform 1.10 and later no longer have role_arn here");
    }
}

/* `type` is the string that names the backend. */
static void check_backend(Rewrite *rw, Node *type, Node *settings) {
    if (rw->unit->legacy) {
        if (str_is(type->text, "gcs") && node_is(settings, NODE_OBJECT)) {
            apply_removals(rw, type->text, settings);
        }
        return;
    }
    if (str_among(type->text, "artifactory atlas etcd etcdv3 manta swift")) {
        tell(rw, LEVEL_TODO, type, "With 0.12, move the state to another backend.",
             "Terraform 1.3 and later have no %s backend", quoted(rw, type->text));
    }
    if (node_is(settings, NODE_OBJECT)) {
        check_settings(rw, type->text, settings);
    }
    if (str_is(type->text, "azure") && announce(rw, type, type->text, "azurerm")) {
        node_set_text(type, STR("azurerm"));
    }
}

static void drop_finished_experiments(Rewrite *rw, Node *setting) {
    Node *list = item_value(setting);
    FOR_CHILDREN_SAFELY (experiment, list) {
        if (str_is(experiment->text, "variable_validation")) {
            node_delete(node_has_one_child(list) ? setting : experiment);
            changed(rw);
        }
    }
}

static void check_block(Rewrite *rw, Node *block) {
    Node *body = item_value(block);
    if (item_is(block, "data") && str_is(block_label(block, 0), "terraform_remote_state")) {
        Node *type = item_value(object_find(body, "backend"));
        if (node_is(type, NODE_STRING)) {
            check_backend(rw, type, item_value(object_find(body, "config")));
        }
    } else if (item_is(block, "terraform")) {
        Node *backend = object_find(body, "backend");
        Node *experiments = object_find(body, "experiments");
        if (node_is(backend, NODE_BLOCK) && block_label(backend, 0).size) {
            check_backend(rw, backend->first->next, item_value(backend));
        }
        if (backend && rw->module->callers.count && !rw->unit->legacy) {
            tell(rw, LEVEL_NOTE, backend, "Delete it, unless the module is also applied by itself.",
                 "1.x warns that a called module's backend is ignored");
        }
        if (experiments) {
            drop_finished_experiments(rw, experiments);
        }
    }
}

const Rule RULE_REMOVED_SETTINGS = {
    .doc = {.name = "removed-settings",
            .applies = TO_0_11 | FOR_1,
            .summary = "Renames or drops the backend settings that 1.x lacks",
            .reason = "In backend blocks and terraform_remote_state, a setting that has a new name "
                      "gets it, and one that had no effect goes, as does the variable_validation "
                      "experiment. Where the state itself must move, because the backend or the "
                      "gcs path is gone, there is a TODO. Without --to 1, only the project and "
                      "region of gcs go, which 0.12 refuses.",
            .before = "terraform {\n"
                      "  backend \"s3\" {\n"
                      "    lock_table = \"locks\"\n"
                      "  }\n"
                      "}",
            .after = "terraform {\n"
                     "  backend \"s3\" {\n"
                     "    dynamodb_table = \"locks\"\n"
                     "  }\n"
                     "}"},
    .declaration = check_block,
};
