/* The name that workspaces had until Terraform 0.10. */
#include "rewrite/rule.h"

#include "rewrite/match.h"

static RewriteRow old_names[] = {{.from = "terraform.env", .to = "terraform.workspace"}};

static void use_new_name(Rewrite *rw, Node *reference) {
    if (str_is(reference->text, "terraform")) {
        rewrite_by_rows(rw, reference, old_names, COUNT_OF(old_names));
    }
}

const Rule RULE_WORKSPACE_NAME = {
    .doc = {.name = "workspace-name",
            .applies = FROM_0_11 | FROM_LATER,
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
