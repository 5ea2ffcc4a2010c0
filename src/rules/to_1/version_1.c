#include "rules/to_1/modules.h"

#include "analyze/version.h"
#include "base/buffer.h"
#include "rules/items.h"

#define CONSTRAINT ">= 1.0"

static bool was_changed_for_1(const Module *module) {
    for (size_t i = 0; i < rule_count(); i++) {
        if ((rule_doc(i)->applies & FOR_1) && module->rule_counts[i]) {
            return true;
        }
    }
    return false;
}

/* Keeps the terms that speak of 1.x, such as "< 2.0". */
static Str raised(Rewrite *rw, Str constraint) {
    Buffer text = buffer_new(rw->arena, 0);
    buffer_add(&text, STR(CONSTRAINT));
    while (constraint.size) {
        Str term = str_trim(str_cut(&constraint, ','));
        if ((str_starts(term, STR("<")) && constraint_admits(term, "1.0.1")) ||
            (str_starts(term, STR("!=")) && !str_starts(str_trim(str_from(term, 2)), STR("0")))) {
            buffer_format(&text, ", %.*s", STR_ARG(term));
        }
    }
    return buffer_text(&text);
}

static void raise_constraint(Rewrite *rw, Node *setting, bool needs_1) {
    Str constraint = {0};
    node_literal_text(item_value(setting), &constraint);
    bool excludes_1 = !constraint_admits_from(constraint, STR("1.0"));
    if (!is_writable(rw->unit)) {
        if (excludes_1) {
            ask_for_edit(rw, setting, STR("Change it to \"" CONSTRAINT "\" by hand"),
                         "this constraint excludes Terraform 1.x");
        }
    } else if (excludes_1 || (needs_1 && constraint_admits_below(constraint, "0.15"))) {
        rewrite_to_literal(rw, item_value(setting), NODE_STRING, raised(rw, constraint));
    }
}

static void require_1(Rewrite *rw) {
    bool needs_1 = was_changed_for_1(rw->module);
    Places settings = settings_named(rw->module, "required_version");
    bool is_stated = false;
    FOR_VECTOR (setting, settings) {
        Rewrite here = rewrite_in(rw, setting->unit);
        raise_constraint(&here, setting->node, needs_1 && !is_shared(setting->unit));
        is_stated |= !is_shared(setting->unit);
    }
    if (!needs_1 || is_stated || rw->module->input->fragment) {
        return;
    }
    Rewrite here = rewrite_in(rw, settings_file(rw->module));
    Node *body = item_value(settings_block(&here));
    if (body->first && body->first->kind == NODE_BLOCK && !body->first->comments) {
        body->first->gap = 2;
    }
    node_prepend(body, node_new_attribute(rw->arena, STR("required_version"),
                                          node_new(rw->arena, NODE_STRING, STR(CONSTRAINT), body)));
    changed(&here);
}

const Rule RULE_VERSION_1 = {
    .doc = {.name = "version-1",
            .applies = FOR_1,
            .summary = "Makes required_version admit Terraform 1.x",
            .reason = "A constraint that excludes 1.x is raised. So is that of a module which was "
                      "changed for 1.x, since earlier releases may no longer read it. Any other "
                      "constraint stays.",
            .before = "terraform {\n"
                      "  required_version = \"~> 0.12.0\"\n"
                      "}",
            .after = "terraform {\n"
                     "  required_version = \"" CONSTRAINT "\"\n"
                     "}"},
    .finish = require_1,
};
