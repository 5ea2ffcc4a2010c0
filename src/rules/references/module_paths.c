#include "rules/rule.h"

#include "analyze/reference.h"

/* In command = "${path.module}/deploy.sh" the shell finds the script before anything has run. */
static bool starts_command(const Rewrite *rw, const Node *reference) {
    const Node *command = rw->value->node;
    return item_is(command, "command") && reference->parent == item_value(command) &&
           reference->parent->first == reference && !object_find(command->parent, "working_dir") &&
           !object_find(command->parent, "interpreter");
}

static void make_absolute(Rewrite *rw, Node *reference) {
    bool of_module = reference_is(reference, "path", "module");
    if (!use_has(reference->use, USE_ABSOLUTE) ||
        !(of_module || reference_is(reference, "path", "root")) ||
        (!use_has(reference->use, USE_STORED) && starts_command(rw, reference))) {
        return;
    }
    if (of_module && !module_may_run_alone(rw->module) && use_has(reference->use, USE_STORED)) {
        tell(
            rw, LEVEL_TODO, reference,
            "Expect one change to the resource that stores it, or ignore changes to that argument.",
            "0.11 stored a path under .terraform/modules here, and 0.12 gives another");
    }
    rewrite_to(rw, reference, "abspath(_0)", NULL);
}

const Rule RULE_MODULE_PATHS = {
    .doc = {.name = "module-paths",
            .applies = TO_0_11,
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
