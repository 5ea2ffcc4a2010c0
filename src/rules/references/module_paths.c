#include "rules/rule.h"

#include "analyze/reference.h"

static void make_absolute(Rewrite *rw, Node *reference) {
    if (!use_has(reference->use, USE_ABSOLUTE)) {
        return;
    }
    bool of_module = reference_is(reference, "path", "module");
    bool moves = of_module && !module_may_run_alone(rw->module);
    if (moves && !use_has(reference->use, USE_STORED) &&
        !item_is(item_block(rw->value->node), "provisioner")) {
        tell(rw, LEVEL_WARNING, reference, "That matters only if its text ends up in a resource.",
             "this was a path under .terraform/modules in 0.11, and is the module's own folder in "
             "0.12");
    } else if (moves && use_has(reference->use, USE_STORED)) {
        tell(
            rw, LEVEL_TODO, reference,
            "Expect one change to the resource that stores it, or ignore changes to that argument.",
            "0.11 stored a path under .terraform/modules here, and 0.12 gives another");
    }
    if (of_module || reference_is(reference, "path", "root")) {
        rewrite_to(rw, reference, "abspath(_0)", NULL);
    }
}

const Rule RULE_MODULE_PATHS = {
    .doc = {.name = "module-paths",
            .applies = TO_0_11,
            .summary = "Keeps path.module absolute where its text matters",
            .reason = "path.module and path.root are absolute in 0.11 and relative in 0.12. That "
                      "makes no difference to opening a file, but does where the path is stored, "
                      "cut or compared. A called module lay under .terraform/modules, which no "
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
