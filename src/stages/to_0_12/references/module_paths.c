/* path.module and path.root, which were absolute in 0.11. */
#include "rewrite/rule.h"

#include "analyze/reference.h"

/* In command = "${path.module}/deploy.sh" the shell finds the script before anything has run. */
static bool starts_command(const Rewrite *rw, const Node *reference) {
    const Node *command = rw->value->node;
    const Node *text = item_value(command);
    if (!item_is(command, "command") || text->first != reference) {
        return false;
    }
    const Node *provisioner = command->parent;
    return !object_find(provisioner, "working_dir") && !object_find(provisioner, "interpreter");
}

static void make_absolute(Rewrite *rw, Node *reference) {
    if (!str_is(reference->text, "path") || !use_has(reference->use, USE_ABSOLUTE)) {
        return;
    }
    bool is_module_path = reference_is(reference, "path", "module");
    if (!is_module_path && !reference_is(reference, "path", "root")) {
        return;
    }
    bool is_stored = use_has(reference->use, USE_STORED);
    if (!is_stored && starts_command(rw, reference)) {
        return;
    }
    if (is_module_path && is_stored && !module_may_run_alone(rw->module)) {
        tell(
            rw, LEVEL_TODO, reference,
            "Expect one change to the resource that stores it, or ignore changes to that argument.",
            "0.11 stored a path under .terraform/modules here, and 0.12 gives another");
    }
    rewrite_to(rw, reference, "abspath(_0)", NULL);
}

const Rule RULE_MODULE_PATHS = {
    .doc = {.name = "module-paths",
            .applies = FROM_0_11,
            .summary = "Keeps path.module absolute where its text matters",
            .reason = "path.module and path.root are absolute in 0.11 and relative in 0.12. That "
                      "makes no difference to opening a file, but does where the path is stored, "
                      "cut, compared, or given to a command that may change folder. A called "
                      "module lay under .terraform/modules, which no "
                      "expression can give back, so storing its path gets a TODO.",
            .before = "locals {\n"
                      "  name = \"${basename(path.module)}\"\n"
                      "}",
            .after = "locals {\n"
                     "  name = basename(abspath(path.module))\n"
                     "}"},
    .kinds = KIND(REFERENCE),
    .expression = make_absolute,
};
