/* What a module's required_version settings say of its release, and of an earlier upgrade. */
#include "workspace/release/candidate.h"

#include "schema/version.h"
#include "syntax/tree/walk.h"
#include "workspace/release/checksum.h"

typedef struct Setting {
    Reading *reading;
    const Node *node;
    Str text;
} Setting;

typedef VECTOR(Setting) Settings;

static void add_settings(Settings *settings, Reading *reading, const Node *block) {
    FOR_TREE (item, item_value(block)) {
        Str text = {0};
        if (item->kind == NODE_ATTRIBUTE && item_is(item, "required_version") &&
            node_literal_text(item_value(item), &text)) {
            VECTOR_PUSH(arena_of(reading->unit->module), *settings, (Setting){reading, item, text});
        }
    }
}

static Settings settings_of(const Candidate *candidate) {
    Settings settings = {0};
    FOR_VECTOR (reading, candidate->readings) {
        const Node *root = configuration_tree(reading);
        if (!root || reading->ahead) {
            continue;
        }
        FOR_CHILDREN (top, root) {
            if (item_is(top, "terraform")) {
                add_settings(&settings, reading, top);
            }
        }
    }
    return settings;
}

static Releases admitted_by(Str constraint) {
    Releases releases = 0;
    if (constraint_admits_below(constraint, "0.12")) {
        releases |= RELEASE_0_11;
    }
    if (constraint_admits_below(constraint, "0.13") &&
        constraint_admits_from(constraint, STR("0.12"))) {
        releases |= RELEASE_0_12;
    }
    if (constraint_admits_from(constraint, STR("0.13"))) {
        releases |= RELEASE_LATER;
    }
    return releases;
}

static Stamp stamp_of(Str constraint) {
    if (str_is(constraint, UPGRADED_CONSTRAINT)) {
        return STAMP_0_12;
    }
    return str_starts(constraint, STR(">= 1.")) ? STAMP_1 : STAMP_NONE;
}

/* Whether it is a versions.tf with nothing but what an upgrade puts into one. */
static bool could_be_our_file(Reading *reading) {
    const Node *root = configuration_tree(reading);
    if (!str_starts(reading->unit->name, STR("versions")) || !node_has_one_child(root)) {
        return false;
    }
    FOR_CHILDREN (item, item_value(root->first)) {
        if (!str_among(item_name(item), "required_version required_providers")) {
            return false;
        }
    }
    return true;
}

/* What the module shows without one of its files. */
static Candidate without_file(const Candidate *candidate, const Reading *left_out) {
    Candidate rest = {.module = candidate->module, .callees = candidate->callees};
    FOR_VECTOR (reading, candidate->readings) {
        if (reading != left_out) {
            VECTOR_PUSH(arena_of(rest.module), rest.readings, *reading);
        }
    }
    rest.evidence.is_dated = candidate->evidence.is_dated;
    find_later_code(&rest);
    find_later_calls(&rest);
    return rest;
}

/* "git checkout ." brings back the old code and leaves the new versions.tf, which git does not
 * track. It shows in code that the upgrade would have rewritten, or that 1.x cannot run. */
static bool is_left_from_undone_upgrade(Candidate *candidate, const Setting *setting) {
    Str text = setting->reading->text;
    bool has_old_json = str_contains(text, "checksum") &&
                        str_find(text, checksum_comment(candidate->module)) != STR_NOT_FOUND;
    bool is_surely_ours =
        has_old_json || stamp_of(setting->text) == STAMP_0_12 || str_contains(text, UNDOING_MARK);
    const Evidence *evidence = &candidate->evidence;
    bool has_own_hcl2 = !as_hcl1(setting->reading);
    if (evidence->later_code.releases && !has_own_hcl2) {
        return false;
    }
    Candidate rest = without_file(candidate, setting->reading);
    if (rest.evidence.later_code.releases) {
        return false;
    }
    bool is_stale = has_old_json || evidence->is_dated ||
                    (is_surely_ours && evidence->has_old_style) || old_code_of(&rest)->releases;
    if (is_stale) {
        setting->reading->ahead = true;
        candidate->evidence.later_code = rest.evidence.later_code;
        candidate->evidence.needs_hcl2 = false;
        candidate->evidence.hint = rest.evidence.hint;
        candidate->evidence.was_0_11 = is_surely_ours;
    }
    return is_stale;
}

/* 0.11 obeys only the last constraint. Later releases obey them all, unless an override file has
 * one, which in every release replaces the others. */
static Releases admitted_by_all(Settings settings, const Setting **decisive) {
    Releases after_0_11 = RELEASES_AFTER_0_11;
    const Setting *override = NULL;
    FOR_VECTOR (setting, settings) {
        after_0_11 &= admitted_by(setting->text);
        *decisive = setting;
        if (setting->reading->unit->is_override) {
            override = setting;
        }
    }
    if (override) {
        *decisive = override;
        return admitted_by(override->text);
    }
    return after_0_11 | (admitted_by((*decisive)->text) & RELEASE_0_11);
}

static Clue clue_at(const Setting *setting, Releases releases, const char *reason) {
    return (Clue){releases, reason, setting->reading->unit, setting->node->start};
}

static void weigh_settings(Evidence *evidence, Settings settings) {
    const Setting *decisive = NULL;
    Releases admitted = admitted_by_all(settings, &decisive);
    if (!(admitted & RELEASE_0_11)) {
        evidence->constraint = clue_at(decisive, admitted, "its version constraint excludes 0.11");
    } else if (admitted != RELEASES_ALL) {
        evidence->constraint =
            clue_at(decisive, admitted, "its version constraint excludes later releases");
    }
}

/* --to 1 keeps the terms that follow, such as "< 2.0". It writes a higher floor only beside code
 * that proves its release anyway. */
static bool has_our_floor(Str constraint) {
    return str_is(str_cut(&constraint, ','), ">= 1.0");
}

static void note_stamp(Evidence *evidence, const Setting *setting) {
    Stamp stamp = stamp_of(setting->text);
    if (stamp == STAMP_0_12 && evidence->stamp == STAMP_NONE) {
        evidence->stamp = STAMP_0_12;
    }
    /* People write ">= 1.0" too, and old style shows that it was one of them. */
    if (stamp == STAMP_1 && !evidence->has_old_style && has_our_floor(setting->text)) {
        evidence->stamp = STAMP_1;
    }
}

/* The first setting that an upgrade could have written, in a file of its own; or NULL. */
static const Setting *find_our_setting(Settings settings) {
    FOR_VECTOR (setting, settings) {
        if (stamp_of(setting->text) != STAMP_NONE && could_be_our_file(setting->reading)) {
            return setting;
        }
    }
    return NULL;
}

/* Notes what one setting hints at, and returns whether it counts as a constraint. */
static bool believe(Evidence *evidence, const Setting *setting, bool force) {
    if (!(admitted_by(setting->text) & RELEASE_0_11)) {
        /* Not even --force upgrades our own output again. */
        if (force && stamp_of(setting->text) != STAMP_0_12) {
            evidence->is_forced = true;
            return false;
        }
        keep_strongest(&evidence->hint,
                       clue_at(setting, RELEASES_AFTER_0_11, "this constraint excludes 0.11"));
    }
    /* A constraint that the code cannot meet, such as ">= 1.0" above type = "list", was raised
     * ahead of the upgrade. */
    if (evidence->is_dated && !constraint_admits_below(setting->text, "0.15")) {
        return false;
    }
    note_stamp(evidence, setting);
    evidence->refuses_today |= refuses_today(setting->text);
    evidence->may_be_raised |= constraint_must_rise(setting->text, version_of(STR("0.15")));
    return true;
}

void find_constraints(Candidate *candidate, bool force) {
    Settings all = settings_of(candidate);
    const Setting *ours = find_our_setting(all);
    Settings believed = {0};
    FOR_VECTOR (setting, all) {
        if (setting == ours && is_left_from_undone_upgrade(candidate, setting)) {
            candidate->module->must_require_1 = stamp_of(setting->text) == STAMP_1;
        } else if (believe(&candidate->evidence, setting, force)) {
            VECTOR_PUSH(arena_of(candidate->module), believed, *setting);
        }
    }
    if (believed.count) {
        weigh_settings(&candidate->evidence, believed);
    }
}
