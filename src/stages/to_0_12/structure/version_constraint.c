/* Writes the constraint that marks a module as upgraded, and notes the providers' constraints that
 * stand in the way of 0.12. */
#include "rewrite/rule.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "schema/facts.h"
#include "schema/version.h"
#include "stages/later/meaning.h"
#include "workspace/release/checksum.h"

#define QUOTED_CONSTRAINT "\"" UPGRADED_CONSTRAINT "\""

/* For the summary, if the constraint admits no release that works with 0.12. */
static void record_pin(Rewrite *rw, const Node *provider, Str constraint) {
    Str name = block_label(provider, 0);
    Str needed = schema_first_release_for_0_12(name);
    if (needed.size && !constraint_admits_from(constraint, needed)) {
        VECTOR_PUSH(rw->arena, rw->module->outcome->pins,
                    (Pin){PIN_PROVIDER, name, constraint, needed, rw->unit->source.path,
                          source_line(rw->arena, &rw->unit->source, provider->start)});
    }
}

static void check_provider(Rewrite *rw, Node *block) {
    if (!item_is(block, "provider") || rw->unit->release != RELEASE_0_11) {
        return;
    }
    Node *version = block_item(block, "version");
    Str constraint = {0};
    if (!node_literal_text(item_value(version), &constraint)) {
        return;
    }
    if (constraint.size) {
        record_pin(rw, block, constraint);
    } else {
        tell(rw, LEVEL_NOTE, version, "", "0.12 refuses an empty version; removed");
        remove_item(rw, version);
    }
}

/* Each of these tells whether an existing required_version has to be replaced. */
typedef bool IsStale(Str constraint);

static bool is_not_upgraded_one(Str constraint) {
    return !str_is(constraint, UPGRADED_CONSTRAINT);
}

static bool admits_only_0_11(Str constraint) {
    return !constraint_admits_from(constraint, STR("0.12"));
}

static bool admits_0_11(Str constraint) {
    return admits_only_0_11(constraint) || constraint_admits_below(constraint, "0.12");
}

/* Returns whether the file has a constraint. */
static bool edit_in_file(Rewrite *rw, IsStale *is_stale) {
    bool found = false;
    FOR_CHILDREN (block, rw->unit->root) {
        if (!is_top_block(block, "terraform")) {
            continue;
        }
        Node *setting = block_item(block, "required_version");
        if (!setting) {
            continue;
        }
        found = true;
        if (setting->kind == NODE_BLOCK) {
            tell(rw, LEVEL_ERROR, setting, "Write it as required_version = \"...\".",
                 "required_version must be an argument, not a block");
        } else if (!rw->unit->frozen && is_stale(block_text(block, "required_version"))) {
            date_comments(rw, setting);
            set_value(rw, setting, QUOTED_CONSTRAINT);
        }
    }
    return found;
}

/* Returns whether the module has a constraint, outside its override files. */
static bool edit_constraints(Rewrite *rw, IsStale *is_stale) {
    bool found = false;
    FOR_VECTOR (unit, rw->module->units) {
        Rewrite here = rewrite_in(rw, *unit);
        if ((*unit)->role == FILE_CONFIGURATION && edit_in_file(&here, is_stale)) {
            found |= !(*unit)->is_override;
        }
    }
    return found;
}

static bool was_edited(const Module *module) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->edited) {
            return true;
        }
    }
    return false;
}

/* The rules may have rewritten the only thing that showed a module to be later than 0.11. */
static bool would_pass_for_0_11(const Module *module) {
    if (module->states_release || !was_edited(module)) {
        return false;
    }
    FOR_VECTOR (unit, module->units) {
        bool is_hcl = (*unit)->role == FILE_CONFIGURATION && !(*unit)->json;
        if (is_hcl && has_bare_expression((*unit)->root)) {
            return false;
        }
    }
    return true;
}

/* "git checkout ." undoes every change but a new file. Whether that would leave a versions.tf that
 * speaks falsely for the restored code. */
static bool undoing_would_mislead(const Module *module) {
    if (module->release != RELEASE_0_11) {
        return !module->later_sign.reason;
    }
    if (module->undoing == UNDOING_HIDES) {
        return rule_that_changed_meaning(module) || rule_has_fired(module, "map-or-block");
    }
    return module->undoing == UNDOING_HIDES_VALUES;
}

static bool has_json_configuration(const Module *module) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->json && (*unit)->role == FILE_CONFIGURATION) {
            return true;
        }
    }
    return false;
}

/* JSON will not do, since --to 1 could not edit the constraint there. */
static bool can_hold_constraint(const Unit *unit) {
    bool is_ordinary_hcl = unit->role == FILE_CONFIGURATION && !unit->json && !unit->is_override;
    bool is_there_to_restore = !unit->is_new && !unit->deleted && unit->root->first;
    return is_ordinary_hcl && is_there_to_restore && is_own_file(unit);
}

/* If undoing would mislead, the constraint goes into a file that is restored too. */
static Unit *file_for_constraint(Module *module) {
    Unit *chosen = NULL;
    FOR_VECTOR (unit, module->units) {
        if (can_hold_constraint(*unit) &&
            (!chosen || str_among((*unit)->name, "main.tf versions.tf"))) {
            chosen = *unit;
        }
    }
    if (chosen && undoing_would_mislead(module)) {
        return chosen;
    }
    return settings_file(module);
}

/* A comment by which a later run can tell that the code beside a new file has been restored. */
static void mark_new_file(Rewrite *rw, Node *block) {
    const Module *module = rw->module;
    if (module->undoing == UNDOING_NEEDS_MARK) {
        comment_add_above(rw->arena, block, STR(UNDOING_MARK));
    } else if (module->release == RELEASE_0_11 && has_json_configuration(module) &&
               undoing_would_mislead(module)) {
        comment_add_above(rw->arena, block, checksum_comment(module));
    }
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
    if (rw->unit->is_new) {
        mark_new_file(rw, block);
    }
    Node *body = item_value(block);
    Node *first = body->first;
    node_prepend(body, add_attribute(rw, block, "required_version", QUOTED_CONSTRAINT));
    if (first) {
        set_apart(first);
    }
}

/* A folder of variable files or of empty files gets none, and nor does a fragment. */
static bool can_take_constraint(const Module *module) {
    bool has_code = false;
    bool has_configuration = false;
    FOR_VECTOR (unit, module->units) {
        has_code |= (*unit)->root->first != NULL;
        has_configuration |= (*unit)->role == FILE_CONFIGURATION;
    }
    return has_code && has_configuration && !module->input->fragment;
}

static void require_constraint(Rewrite *rw, IsStale *is_stale) {
    if (!edit_constraints(rw, is_stale) && can_take_constraint(rw->module)) {
        Rewrite here = rewrite_in(rw, file_for_constraint(rw->module));
        add_constraint(&here);
    }
}

static void write_constraint(Rewrite *rw) {
    if (rw->module->release == RELEASE_0_11) {
        require_constraint(rw, is_not_upgraded_one);
    } else if (would_pass_for_0_11(rw->module)) {
        require_constraint(rw, admits_0_11);
    } else {
        edit_constraints(rw, admits_only_0_11);
    }
}

const Rule RULE_VERSION_CONSTRAINT = {
    .doc = {.name = "version-constraint",
            .applies = FROM_0_11 | FROM_LATER,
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
