/* The words in allowed_uses that the tls provider once skipped, and now refuses. */
#include "rewrite/rule.h"

#include "rewrite/questions.h"
#include "schema/facts.h"
#include "stages/to_1/modules.h"

static bool is_unknown_use(Str word) {
    return !facts_list(&FACTS_CERTIFICATE_USES, word);
}

static void delete_unknown_uses(Rewrite *rw, Node *list) {
    FOR_CHILDREN_SAFELY (use, list) {
        if (use->kind == NODE_STRING && is_unknown_use(use->text)) {
            tell(rw, LEVEL_NOTE, use, "",
                 "the tls provider never put the use %s in a certificate, and now refuses it; "
                 "removed",
                 quoted(rw, use->text));
            delete_item(rw, use);
        }
    }
}

/* The list may have other readers, so it is left to a person. */
static void report_unknown_uses(Rewrite *rw, const Node *list) {
    const Type *uses = type_item(list->type);
    for (size_t i = 0; i < type_value_count(uses); i++) {
        if (is_unknown_use(uses->values[i])) {
            tell(rw, LEVEL_TODO, list, "Take it out of the list. The certificate stays as it is.",
                 "the tls provider never put the use %s in a certificate, and now refuses it",
                 quoted(rw, uses->values[i]));
        }
    }
}

static void check_uses(Rewrite *rw, Node *block) {
    bool is_certificate =
        item_is(block, "resource") &&
        str_among(block_label(block, 0), "tls_self_signed_cert tls_locally_signed_cert");
    Node *list = block_value(block, "allowed_uses");
    if (!is_certificate || !list || !list->type || !is_writable(rw->unit)) {
        return;
    }
    if (list->kind == NODE_TUPLE) {
        delete_unknown_uses(rw, list);
    } else {
        report_unknown_uses(rw, list);
    }
}

const Rule RULE_CERTIFICATE_USES = {
    .doc = {.name = "certificate-uses",
            .applies = ON_TO_LATEST,
            .summary = "Removes the uses of a certificate that never had an effect",
            .reason = "The tls provider skipped a word in allowed_uses that it did not know, and "
                      "from 4.0 refuses it. The converted state loses the word too, so the "
                      "certificate is not made again.",
            .before = "resource \"tls_self_signed_cert\" \"web\" {\n"
                      "  private_key_pem       = file(\"web.key\")\n"
                      "  validity_period_hours = 8760\n"
                      "  allowed_uses          = [\"server_auth\", \"non_repudiation\"]\n"
                      "}",
            .after = "resource \"tls_self_signed_cert\" \"web\" {\n"
                     "  private_key_pem       = file(\"web.key\")\n"
                     "  validity_period_hours = 8760\n"
                     "  allowed_uses          = [\"server_auth\"]\n"
                     "}"},
    .declaration = check_uses,
};
