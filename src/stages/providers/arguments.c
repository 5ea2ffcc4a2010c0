/* Applies the rows of each resource, data source and provider block to its arguments, in order. */
#include "stages/providers/verbs.h"

#include "rewrite/questions.h"
#include "stages/providers/configurations.h"
#include "stages/providers/release.h"
#include "stages/to_1/modules.h"

static Truth truth_at(const Work *work, const Node *item) {
    Setting setting = setting_of_item(work, item);
    if (item == work->resource) {
        setting = (Setting){.resource = work->resource, .body = item_value(item)};
    }
    return truth_of(condition_value(work->rw, work->row->condition, &setting));
}

static Str change_to(const Work *work, const char *verb) {
    Str name = work->row->path.size ? work->row->path : work->subject->type;
    return str_format(work->rw->arena, "%s %.*s", verb, STR_ARG(name));
}

static void drop(const Work *work, Node *item) {
    if (truth_at(work, item) != TRUTH_TRUE) {
        return;
    }
    if (work->is_in_doubt) {
        tell_of_doubt(work->rw, work->subject, work->row, item, STR("delete this"));
    } else {
        drop_argument(work->rw, item);
    }
}

/* The provider can no longer manage it, so nothing is lost by taking it out of the code. */
static void comment_out_what_is_gone(const Work *work, Node *item) {
    if (truth_at(work, item) == TRUTH_FALSE) {
        return;
    }
    tell_of_change(work->rw, work->subject, work->row, item, change_to(work, "removed"), "");
    if (node_has(item, FLAG_MADE)) {
        delete_item(work->rw, item);
    } else {
        comment_out(work->rw, item);
    }
}

static void write_todo(const Work *work, Node *item) {
    if (truth_at(work, item) != TRUTH_FALSE) {
        bool remains = schema_at_path(work->subject->newest, work->row->path) != NULL;
        Str change = change_to(work, remains ? "changed" : "removed");
        tell_of_change(work->rw, work->subject, work->row, item, change, "");
    }
}

/* Only something outside the tree can make this change matter. */
static void warn_of_change(const Work *work, Node *item) {
    if (truth_at(work, item) != TRUTH_FALSE && !work->is_in_doubt) {
        tell_of_change(work->rw, work->subject, work->row, item, change_to(work, "changed"), "");
    }
}

/* The converted state gets the value. Without it, this row's resource would be replaced. */
static void ask_for_fill(const Work *work, Node *resource) {
    if ((work->row->flags & MIGRATION_STATE) && !work->is_in_doubt) {
        ask_for_state_change(work->rw, work->subject, resource);
    }
}

static void ask_for_stamp(const Work *work, Node *resource) {
    if (!work->is_in_doubt) {
        ask_for_state(work->rw, work->subject, resource, "would refuse this");
    }
}

typedef void Action(const Work *work, Node *node);

/* The others are for reads, types and splits, which come apart from these. */
static Action *const ACTIONS[VERB_UNKNOWN + 1] = {[VERB_MOVE] = move_argument,
                                                  [VERB_VALUE] = change_value,
                                                  [VERB_DEFAULT] = write_default,
                                                  [VERB_BLANK] = unset_if_blank,
                                                  [VERB_SETTLE] = settle_blank,
                                                  [VERB_CASE] = correct_case,
                                                  [VERB_REPEAT] = repeat_block,
                                                  [VERB_IGNORE] = ignore_if_unset,
                                                  [VERB_ONLY] = keep_only_if,
                                                  [VERB_DROP] = drop,
                                                  [VERB_GONE] = comment_out_what_is_gone,
                                                  [VERB_FILL] = ask_for_fill,
                                                  [VERB_STAMP] = ask_for_stamp,
                                                  [VERB_TODO] = write_todo,
                                                  [VERB_WARN] = warn_of_change};

static Nodes places_for(const Work *work) {
    Arena *arena = work->rw->arena;
    Node *body = item_value(work->resource);
    Nodes whole = {0};
    if (work->row->verb == VERB_DEFAULT || work->row->verb == VERB_IGNORE) {
        return bodies_at(arena, body, path_holder(work->row->path));
    }
    if (work->row->path.size && work->row->verb != VERB_FILL) {
        return arguments_at(arena, body, work->row->path);
    }
    if (!work->rw->unit->is_override) {
        VECTOR_PUSH(arena, whole, work->resource);
    }
    return whole;
}

static void apply_row(Work *work) {
    Action *action = ACTIONS[work->row->verb];
    Nodes places = action ? places_for(work) : (Nodes){0};
    bool may_be_ignored = work->row->verb == VERB_MOVE && block_item(work->resource, "lifecycle");
    if (!places.count && !may_be_ignored) {
        return;
    }
    Bearing bearing = bearing_of(work->subject, work->row);
    if (bearing == ROW_PAST) {
        return;
    }
    work->is_in_doubt = bearing == ROW_IN_DOUBT;
    bool stays =
        may_be_ignored && places.count == 1 && truth_at(work, places.items[0]) == TRUTH_FALSE;
    FOR_VECTOR (place, places) {
        action(work, *place);
    }
    if (may_be_ignored && !stays) {
        move_ignored(work);
    }
}

Nodes apply_rows(Rewrite *rw, const Subject *subject, Node *block) {
    Made made = {0};
    FOR_VECTOR (row, subject->rows) {
        Work work = {.rw = rw, .subject = subject, .row = row, .resource = block};
        if (row->verb != VERB_SPLIT) {
            apply_row(&work);
        } else if (bearing_of(subject, row) == ROW_DUE) {
            apply_split(&work, &made);
        }
    }
    place_imports(rw, &made);
    return made.resources;
}

static void migrate_arguments(Rewrite *rw, Node *block) {
    Subject subject;
    if (!is_writable(rw->unit) || !subject_of(rw->module, block, &subject)) {
        return;
    }
    if (stands_for_passed_configuration(rw, block)) {
        return;
    }
    write_lists_as_blocks(rw, block, subject.newest);
    Nodes split_off = apply_rows(rw, &subject, block);
    FOR_VECTOR (resource, split_off) {
        migrate_arguments(rw, *resource);
    }
    if (subject.newest && !is_past_newest(&subject)) {
        fit_forms(rw, item_value(block), subject.newest);
        drop_ignored_that_are_gone(rw, &subject, block);
    }
}

static void finish_module(Rewrite *rw) {
    redirect_reads_to_splits(rw);
    Places added = add_missing_configurations(rw);
    FOR_VECTOR (block, added) {
        Rewrite there = rewrite_in(rw, block->unit);
        migrate_arguments(&there, block->node);
    }
}

static void gather_evidence(Rewrite *rw) {
    gather_release_evidence(rw->project);
}

const Rule RULE_PROVIDER_ARGUMENTS = {
    .doc = {.name = "provider-arguments",
            .applies = ON_TO_LATEST,
            .summary = "Follows the arguments that providers renamed, reshaped or removed",
            .reason =
                "Each change that a provider has made is a row of data, which is applied "
                "to plain and dynamic blocks and to ignore_changes. A default that has "
                "changed is written out as it was. Such a change leaves no trace in the "
                "code, so it is applied only if the constraints, the lock file, the state "
                "or the code show an earlier release; if nothing shows the release, it gets "
                "a TODO. An argument that became a resource is written as one, with an import "
                "block in a root, and elsewhere with an entry in the state that --state converts.",
            .before = "resource \"aws_eip\" \"nat\" {\n"
                      "  vpc = true\n"
                      "}",
            .after = "resource \"aws_eip\" \"nat\" {\n"
                     "  domain = \"vpc\"\n"
                     "}"},
    .analysed = gather_evidence,
    .declaration = migrate_arguments,
    .finish = finish_module,
};
