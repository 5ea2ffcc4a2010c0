/* Reports the provisioners for configuration tools, which 0.15 removed. */
#include "stages/to_1/modules.h"

static void check_provisioner(Rewrite *rw, Node *block) {
    if (!item_is(block, "provisioner")) {
        return;
    }
    Str type = block_label(block, 0);
    if (str_among(type, "chef habitat puppet salt-masterless")) {
        demand_action(rw, block, "Run the tool from a remote-exec provisioner or from user data.",
                      str_format(rw->arena, "1.x has no %s provisioner", quoted(rw, type)).data);
    }
}

const Rule RULE_REMOVED_PROVISIONERS = {
    .doc = {.name = "removed-provisioners",
            .applies = ON_TO_1,
            .summary = "Reports the provisioners that 1.x lacks",
            .reason = "The chef, habitat, puppet and salt-masterless provisioners were removed in "
                      "0.15, and nothing built in does what they did.",
            .before = "resource \"null_resource\" \"node\" {\n"
                      "  provisioner \"puppet\" {\n"
                      "    server = \"puppet.internal\"\n"
                      "  }\n"
                      "}",
            .after = "resource \"null_resource\" \"node\" {\n"
                     "  # TF-UPGRADE-TODO: 1.x has no \"puppet\" provisioner.\n"
                     "  # Run the tool from a remote-exec provisioner or from user data.\n"
                     "  provisioner \"puppet\" {\n"
                     "    server = \"puppet.internal\"\n"
                     "  }\n"
                     "}"},
    .block = check_provisioner,
};
