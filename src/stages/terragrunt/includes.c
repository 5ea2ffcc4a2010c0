/* Keeps what a Terragrunt configuration includes, and what it inherits from there. */
#include "stages/terragrunt/config.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"

/* Renames the file at the end of a path, and says whether the path is known to end well. */
static bool rename_file(Rewrite *rw, Node *path) {
    if (path->kind == NODE_TEMPLATE && path->first) {
        return rename_file(rw, node_last(path));
    }
    if (node_is_call(path, "find_in_parent_folders")) {
        Node *fallback = node_child(path, 1);
        if (fallback) {
            rename_file(rw, fallback);
        }
        return !path->first || rename_file(rw, path->first);
    }
    /* Its default can be renamed, but not what the environment says. */
    if (node_is_call(path, "get_env") && path->first) {
        rename_file(rw, node_last(path));
        return false;
    }
    if (!str_ends(path->text, STR(".tfvars"))) {
        return false;
    }
    path->text = terragrunt_name_for(rw->arena, path->text);
    changed(rw);
    return true;
}

static void follow_parent(Rewrite *rw, const Terragrunt *config, Node *path) {
    if (!rename_file(rw, path)) {
        tell(rw, LEVEL_TODO, path, "Make it lead to the .hcl file that now holds those settings.",
             "the included settings leave their file, and this path cannot be followed");
    } else if (!config->parent && !rw->module->input->outside) {
        Diagnostic *warning =
            tell(rw, LEVEL_WARNING, path, "Run tfupgrade on the included file too.",
                 "the included file was not found, so what it says of variable files is unknown");
        warning->is_step = true;
    }
}

static bool is_false_or_empty(const Node *value) {
    return is_empty_string(value) || (node_is(value, NODE_BOOL) && str_is(value->text, "false"));
}

/* In 0.18, false and "" were the same as no setting, and left the parent's in force. A parent that
 * is not in the tree may have any setting. */
static void keep_inheriting(Rewrite *rw, const Terragrunt *config, Node *value,
                            const Node *inherited) {
    if (!is_false_or_empty(value)) {
        return;
    }
    bool parent_differs =
        inherited && (inherited->kind != value->kind || !str_equal(inherited->text, value->text));
    if (parent_differs || !config->parent) {
        tell(
            rw, LEVEL_NOTE, value->parent, "",
            "this left the included file's %.*s in force, and would now override it; commented out",
            STR_ARG(item_name(value->parent)));
        comment_out(rw, value->parent);
    }
}

static Node *top_setting(const Terragrunt *config, const char *name) {
    if (!config) {
        return NULL;
    }
    return item_value(object_find(config->body, name));
}

/* skip was not inherited, and now is. The condition holds only in the file's own folder. */
static void keep_skip(Rewrite *rw, const Terragrunt *config) {
    Node *skip = top_setting(config, "skip");
    if (skip && str_is(skip->text, "false")) {
        comment_out(rw, skip->parent);
    } else if (node_is(skip, NODE_BOOL) && config->is_included) {
        set_value(rw, skip->parent, "path_relative_to_include() == \".\"");
    }
}

static void keep_include(Rewrite *rw, Terragrunt *config) {
    const Terragrunt *parent = config->parent;
    Node *path = setting_of(config, "include", "path");
    if (path) {
        follow_parent(rw, config, path);
        keep_inheriting(rw, config, top_setting(config, "prevent_destroy"),
                        top_setting(parent, "prevent_destroy"));
        keep_inheriting(rw, config, setting_of(config, "terraform", "source"),
                        setting_of(parent, "terraform", "source"));
    }
    keep_skip(rw, config);
}

static void keep_includes(Rewrite *rw) {
    for_each_terragrunt(rw, keep_include);
}

const Rule RULE_TERRAGRUNT_INCLUDES = {
    .doc = {.name = "terragrunt-includes",
            .applies = FROM_0_11,
            .summary = "Points each include at the new file, and keeps what is inherited",
            .reason = "An include that named a variable file now names the .hcl file beside it. "
                      "In Terragrunt 0.18, prevent_destroy = false or an empty source did not "
                      "override the included file, so they are commented out. Later releases also "
                      "inherit skip, which is therefore limited to the included file's own folder.",
            .before = "include {\n"
                      "  path = \"../terraform.tfvars\"\n"
                      "}\n"
                      "prevent_destroy = false",
            .after = "include {\n"
                     "  path = \"../terragrunt.hcl\"\n"
                     "}\n"
                     "# prevent_destroy = false"},
    .group = keep_includes,
};
