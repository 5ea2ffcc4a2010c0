/* Makes required_version admit today's Terraform, and no release too old for the new code. */
#include "stages/to_1/modules.h"

#include "base/buffer.h"
#include "rewrite/items.h"
#include "stages/catalog.h"

static bool was_changed_for_1(const Module *module) {
    for (size_t i = 0; i < rule_count(); i++) {
        if ((rule_doc(i)->applies & (ON_TO_1 | ON_TO_LATEST)) && module->rule_counts[i]) {
            return true;
        }
    }
    return false;
}

/* Keeps what the constraint says of releases from `floor` on, unless that excludes today's:
 * "~> 1.3.0" becomes ">= 1.3", and "< 2.0" stays. */
static Str raised(Arena *arena, Str constraint, Version floor) {
    VersionRange range = constraint_range(constraint);
    if (range.low > floor) {
        floor = range.low;
    }
    Buffer text = buffer_new(arena, 0);
    buffer_add(&text, constraint_at_least(arena, floor));
    while (constraint.size) {
        Str term = str_trim(str_cut(&constraint, ','));
        Str rest = term;
        ConstraintTerm parts = constraint_next_term(&rest);
        bool admits_today = constraint_admits(term, TODAY) && !str_contains(term, "-");
        /* "~> 1.3" also said "< 2.0". */
        if (admits_today && str_is(parts.sign, "~>") && str_contains(parts.number, ".")) {
            buffer_format(&text, ", < %u.0", version_major(floor) + 1);
        }
        bool is_upper_bound = str_starts(parts.sign, STR("<"));
        bool is_gap = str_is(parts.sign, "!=") && version_of(parts.number) >= floor;
        if (admits_today && (is_upper_bound || is_gap)) {
            buffer_format(&text, ", %.*s", STR_ARG(term));
        }
    }
    return buffer_text(&text);
}

Str constraint_for_today(Arena *arena, Str constraint, Version needed) {
    Version floor = version_of(STR("1.0"));
    if (needed > floor) {
        floor = needed;
    }
    if (constraint_must_rise(constraint, needed)) {
        return raised(arena, constraint, floor);
    }
    return constraint;
}

static void raise_constraint(Rewrite *rw, Node *setting, Version needed) {
    Str constraint = {0};
    node_literal_text(item_value(setting), &constraint);
    Str fitting = constraint_for_today(rw->arena, constraint, needed);
    if (str_equal(fitting, constraint)) {
        return;
    }
    if (is_writable(rw->unit)) {
        date_comments(rw, setting);
        rewrite_to_literal(rw, item_value(setting), NODE_STRING, fitting);
    } else if (refuses_today(constraint)) {
        demand_edit(rw, setting,
                    str_format(rw->arena, "Change it to %s by hand", quoted(rw, fitting)),
                    "this constraint excludes today's Terraform");
    }
}

static void add_required_version(Rewrite *rw, Version needed) {
    Rewrite here = rewrite_in(rw, settings_file(rw->module));
    Node *body = item_value(settings_block(&here));
    /* A blank line will part the new setting from a block below it. */
    if (node_is(body->first, NODE_BLOCK) && !body->first->comments) {
        body->first->gap = 2;
    }
    Str constraint = constraint_for_today(rw->arena, STR(""), needed);
    node_prepend(body, node_new_attribute(rw->arena, STR("required_version"),
                                          node_new(rw->arena, NODE_STRING, constraint, body)));
    changed(&here);
}

static void require_1(Rewrite *rw) {
    /* 0.15 has the language of 1.0. */
    if (was_changed_for_1(rw->module)) {
        require_release(rw->module, "0.15");
    }
    Version needed = required_release(rw->module);
    Places settings = settings_named(rw->module, "required_version");
    bool is_stated = false;
    FOR_VECTOR (setting, settings) {
        Rewrite here = rewrite_in(rw, setting->unit);
        /* What this module needs may be too much for the others that share the file. */
        if (is_shared(setting->unit)) {
            raise_constraint(&here, setting->node, 0);
        } else {
            raise_constraint(&here, setting->node, needed);
            is_stated = true;
        }
    }
    if (needed && !is_stated && !rw->module->input->fragment) {
        add_required_version(rw, needed);
    }
}

const Rule RULE_VERSION_1 = {
    .doc = {.name = "version-1",
            .applies = ON_TO_1,
            .summary = "Makes required_version admit today's Terraform",
            .reason = "A constraint that excludes Terraform " TODAY " is raised. So is that of a "
                      "module which was changed for 1.x, to 1.0 or to the later release that a "
                      "change needs. Any other constraint stays.",
            .before = "terraform {\n"
                      "  required_version = \"~> 0.12.0\"\n"
                      "}",
            .after = "terraform {\n"
                     "  required_version = \">= 1.0\"\n"
                     "}"},
    .finish = require_1,
};
