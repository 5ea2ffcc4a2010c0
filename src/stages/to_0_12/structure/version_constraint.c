/* Writes the constraint that marks a module as upgraded. */
#include "rewrite/rule.h"

#include "analyze/version.h"
#include "rewrite/items.h"
#include "stages/later/checksum.h"
#include "stages/later/meaning.h"
#include "syntax/tree/walk.h"

#define QUOTED_CONSTRAINT "\"" UPGRADED_CONSTRAINT "\""

static void check_provider(Rewrite *rw, Node *block) {
    Node *version = item_is(block, "provider") ? object_find(item_value(block), "version") : NULL;
    Str constraint = {0};
    if (!rw->unit->legacy || !node_literal_text(item_value(version), &constraint)) {
        return;
    }
    if (!constraint.size) {
        tell(rw, LEVEL_NOTE, version, "", "0.12 refuses an empty version; removed");
        remove_item(rw, version);
    }
    Str needed = constraint.size ? schema_first_release_for_0_12(block_label(block, 0)) : (Str){0};
    if (needed.size && !constraint_admits_from(constraint, needed)) {
        VECTOR_PUSH(rw->arena, rw->module->outcome->pins,
                    (Pin){PIN_PROVIDER, block_label(block, 0), constraint, needed,
                          rw->unit->source.path,
                          source_line(rw->arena, &rw->unit->source, block->start)});
    }
}

/* Returns whether the file has a constraint. */
static bool edit_constraints(Rewrite *rw, bool required) {
    bool found = false;
    FOR_CHILDREN (block, rw->unit->root) {
        Node *setting = is_top_block(block, "terraform")
                            ? object_find(item_value(block), "required_version")
                            : NULL;
        Str constraint = setting ? block_text(block, "required_version") : (Str){0};
        bool stale = !constraint_admits_from(constraint, STR("0.12"));
        if (required && !str_is(constraint, UPGRADED_CONSTRAINT)) {
            stale |= constraint_admits_below(constraint, "0.12") || rw->module->legacy;
        }
        if (setting && stale && !rw->unit->frozen) {
            set_value(rw, setting, QUOTED_CONSTRAINT);
        }
        found |= setting != NULL;
    }
    return found;
}

static bool has_bare_expression(const Node *root) {
    for (const Node *node = root; node;
         node = node->kind == NODE_TEMPLATE ? walk_past(node, root) : walk_down(node, root)) {
        if (node->kind >= NODE_CALL || node->kind == NODE_NULL) {
            return true;
        }
    }
    return false;
}

/* The rules may have rewritten the only thing that showed a module to be later than 0.11. */
static bool would_pass_for_0_11(const Module *module) {
    bool edited = false;
    FOR_VECTOR (unit, module->units) {
        edited |= (*unit)->edited;
    }
    for (size_t i = 0; edited && i < module->units.count; i++) {
        const Unit *unit = module->units.items[i];
        if (unit->role == FILE_CONFIGURATION && !unit->json && has_bare_expression(unit->root)) {
            return false;
        }
    }
    return edited && !module->states_release;
}

/* "git checkout ." undoes every change but a new file. Whether that would leave a versions.tf that
 * speaks falsely for the restored code. */
static bool undoing_would_mislead(const Module *module) {
    if (!module->legacy) {
        return !module->later_sign.reason;
    }
    bool was_repaired = rule_that_changed_meaning(module) || rule_has_fired(module, "map-or-block");
    return module->undoing == UNDOING_HIDES_VALUES ||
           (module->undoing == UNDOING_HIDES && was_repaired);
}

static bool has_json_configuration(const Module *module) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->json && (*unit)->role == FILE_CONFIGURATION) {
            return true;
        }
    }
    return false;
}

/* If it would, the constraint goes into a file that is restored too. JSON will not do, since --to 1
 * could not edit it there. */
static Unit *file_for_constraint(Module *module) {
    Unit *chosen = NULL;
    FOR_VECTOR (entry, module->units) {
        Unit *unit = *entry;
        bool can_hold = unit->role == FILE_CONFIGURATION && !unit->is_new && !unit->json &&
                        !unit->is_override && !unit->deleted && unit->input->selected &&
                        !unit->input->shared_id && unit->root->first;
        bool is_usual = str_among(unit->name, "main.tf versions.tf");
        if (can_hold && (!chosen || is_usual)) {
            chosen = unit;
        }
    }
    return chosen && undoing_would_mislead(module) ? chosen : settings_file(module);
}

/* It goes first in its block, and a new block goes first in a file of other code. */
static void add_constraint(Rewrite *rw) {
    Node *root = rw->unit->root;
    bool is_new_block = !object_find(root, "terraform");
    Node *block = settings_block(rw);
    if (is_new_block && root->first != block && !str_is(rw->unit->name, "versions.tf")) {
        block->gap = 0;
        insert_at_top(root, block);
    }
    if (rw->unit->is_new && rw->module->undoing == UNDOING_NEEDS_MARK) {
        comment_add_above(rw->arena, block, STR(UNDOING_MARK));
    } else if (rw->unit->is_new && rw->module->legacy && has_json_configuration(rw->module) &&
               undoing_would_mislead(rw->module)) {
        comment_add_above(rw->arena, block, checksum_comment(rw->module));
    }
    Node *body = item_value(block);
    Node *first = body->first;
    node_prepend(body, add_attribute(rw, block, "required_version", QUOTED_CONSTRAINT));
    if (first) {
        set_apart(first);
    }
}

static void write_constraint(Rewrite *rw) {
    bool required = rw->module->legacy || would_pass_for_0_11(rw->module);
    bool found = false;
    bool has_code = false;
    bool has_configuration = false;
    FOR_VECTOR (unit, rw->module->units) {
        if ((*unit)->role == FILE_CONFIGURATION) {
            Rewrite here = rewrite_in(rw, *unit);
            found |= edit_constraints(&here, required) && !(*unit)->is_override;
            has_configuration = true;
        }
        has_code |= (*unit)->root->first != NULL;
    }
    if (required && !found && has_code && has_configuration && !rw->module->input->fragment) {
        Rewrite here = rewrite_in(rw, file_for_constraint(rw->module));
        add_constraint(&here);
    }
}

const Rule RULE_VERSION_CONSTRAINT = {
    .doc = {.name = "version-constraint",
            .applies = TO_0_11 | TO_LATER,
            .summary = "Requires Terraform 0.12.20 or later",
            .reason = "The constraint keeps 0.11 away from the upgraded code, and tells later runs "
                      "that the module is done; 0.12.20 brought try(). An existing "
                      "required_version is edited, and otherwise versions.tf is written; but if "
                      "the old code would pass for upgraded beside that file, the constraint goes "
                      "into an existing one, so that undoing the upgrade removes it. Provider "
                      "constraints that admit no release for 0.12 are listed in the summary.",
            .before = "terraform {\n"
                      "  required_version = \"~> 0.11.0\"\n"
                      "}",
            .after = "terraform {\n"
                     "  required_version = \">= 0.12.20\"\n"
                     "}"},
    .declaration = check_provider,
    .finish = write_constraint,
};
