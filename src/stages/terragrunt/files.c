/* Writes the settings of each terragrunt block to a file of their own, such as terragrunt.hcl. */
#include "stages/terragrunt/config.h"

#include "base/path.h"

static bool is_empty(const Unit *unit) {
    return !unit->root->first && !unit->root->comments;
}

/* Other folders may reach a shared file through links, and an unseen parent may name it. */
static bool may_be_needed(const Terragrunt *config) {
    return config->keeps_file || config->unit->input->shared_id ||
           (settings_of(config, "include") && !config->parent);
}

/* Someone would delete a file that is empty for no visible reason. */
static void explain_if_empty(Rewrite *rw, Unit *unit, Str text) {
    if (is_empty(unit) && !unit->json) {
        Comment *comment = ARENA_NEW(rw->arena, Comment);
        comment->text = text;
        comment_attach(unit->root, comment, COMMENT_CLOSING);
    }
}

/* This comes last, so that no rule for Terraform's language meets Terragrunt's. */
static void write_file(Rewrite *rw, Terragrunt *config) {
    Str name = terragrunt_name_for(rw->arena, rw->unit->name);
    if (module_has_name(rw->module, name)) {
        tell(rw, LEVEL_ERROR, config->body, "Rename one of them, and run tfupgrade again.",
             "this block and another would both move to %s", quoted(rw, path_name(name)));
        return;
    }
    Unit *file = module_file(rw->module, name, rw->unit);
    file->root = config->body;
    file->role = FILE_TERRAGRUNT;
    file->release = RELEASE_0_12;
    changed(rw);
    rw->unit->deleted = is_empty(rw->unit) && !may_be_needed(config);
    explain_if_empty(rw, rw->unit,
                     STR("# Input variables go here. This file is needed even when it sets none."));
    explain_if_empty(rw, file, STR("# This file marks its folder as one that Terragrunt runs."));
}

static void write_files(Rewrite *rw) {
    for_each_own_terragrunt(rw, write_file);
}

const Rule RULE_TERRAGRUNT_FILES = {
    .doc = {.name = "terragrunt-files",
            .applies = FROM_0_11 | FROM_LATER,
            .summary = "Moves a terragrunt block from its variable file to terragrunt.hcl",
            .reason = "Terragrunt 0.19 and later read terragrunt.hcl, and 0.12 refuses function "
                      "calls in a variable file. The block of another file, such as root.tfvars, "
                      "moves to root.hcl. A variable file that is left empty is deleted, unless a "
                      "Terragrunt configuration names it. An existing terragrunt.hcl is never "
                      "changed: the block is commented out, with a TODO.",
            .before = "# terraform.tfvars\n"
                      "terragrunt = {\n"
                      "  include {\n"
                      "    path = \"${find_in_parent_folders()}\"\n"
                      "  }\n"
                      "}\n"
                      "\n"
                      "size = 3",
            .after = "# terragrunt.hcl\n"
                     "include {\n"
                     "  path = find_in_parent_folders()\n"
                     "}\n"
                     "\n"
                     "# terraform.tfvars\n"
                     "size = 3"},
    .finish = write_files,
};
