#include "rules/rule.h"

#include "analyze/reference.h"

static void use_new_name(Rewrite *rw, Node *reference) {
    if (reference_is(reference, "terraform", "env")) {
        node_set_text(reference->first, STR("workspace"));
        changed(rw);
    }
}

const Rule RULE_WORKSPACE_NAME = {
    .doc = {.name = "workspace-name",
            .applies = TO_0_11 | TO_LATER,
            .summary = "Writes terraform.env as terraform.workspace",
            .reason = "0.12 no longer has the older name.",
            .before = "locals {\n"
                      "  stage = \"${terraform.env}\"\n"
                      "}",
            .after = "locals {\n"
                     "  stage = terraform.workspace\n"
                     "}"},
    .kinds = KIND(REFERENCE),
    .expression = use_new_name,
};
