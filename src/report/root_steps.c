/* The commands that take each root's state over. Roots with the same commands are named together.
 */
#include "report/sections.h"

#include <stdlib.h>

enum { MOST_GROUPS = 8, MOST_ROOTS_NAMED = 10, MOST_ADVICE = 4 };

#define TODAY "today's Terraform"
#define MAY_FAIL "  # may end with \"Invalid legacy provider address\""

typedef enum ProcedureKind {
    PLAN_AGAIN,
    TAKE_OVER_ON_0_12,
    PLAN_ON_1,
    MOVE_PROVIDERS,
    CONVERT_STATE,
    PUSH_STATE,
    PROCEDURE_KINDS
} ProcedureKind;

/* What is said once, after the commands of all the roots that follow it. */
typedef struct Procedure {
    const char *engine;
    const char *advice[MOST_ADVICE]; /* up to the first NULL */
} Procedure;

static const Procedure PROCEDURES[PROCEDURE_KINDS] = {
    [PLAN_AGAIN] = {"the Terraform that you use now", {0}},
    [TAKE_OVER_ON_0_12] =
        {"Terraform 0.12.31",
         {"The plan should be empty. Apply it, also with `-refresh=false`: until 0.12 has applied "
          "once, a refresh can plan false changes.",
          "Then apply once more, with a refresh, before you raise any provider's version. That "
          "rewrites the flat state of 0.11, which newer providers refuse."}},
    [PLAN_ON_1] = {TODAY, {0}},
    [MOVE_PROVIDERS] =
        {TODAY,
         {"Run `state replace-provider` in each workspace, and also for any other provider that "
          "`init` names.",
          "The plan should change no value. Apply it before you raise any provider's version: that "
          "rewrites the flat state of 0.11, which newer providers refuse.",
          "Or have tfupgrade convert the state: save it with `terraform state pull`, and run this "
          "again with `--state ROOT=FILE`."}},
    [CONVERT_STATE] = {TODAY,
                       {"Do that for each root and workspace before any plan. Otherwise today's "
                        "providers may refuse the state, or replace certificates and passwords."}},
    [PUSH_STATE] = {TODAY,
                    {"FILE is the converted state of that root and workspace. The plan should "
                     "change no value. It must refresh, so leave out `-refresh=false`. Apply it, "
                     "and then delete both copies of the state: they hold its secrets.",
                     "For any other workspace, run tfupgrade again with its state, at any time "
                     "before its next plan."}},
};

static ProcedureKind procedure_for(const Report *report, const ModuleReport *root) {
    const Rollout *rollout = &root->outcome.rollout;
    if (root->converted_states.count) {
        return PUSH_STATE;
    }
    if (report->to_latest) {
        return CONVERT_STATE;
    }
    if (report->to_1) {
        return rollout->was_past_0_12 ? PLAN_ON_1 : MOVE_PROVIDERS;
    }
    return rollout->was_0_11 ? TAKE_OVER_ON_0_12 : PLAN_AGAIN;
}

static void add_command(Buffer *out, Runner runner, const char *arguments) {
    buffer_format(out, "%s\n", runner_command(out->arena, runner, str_of(arguments)).data);
}

static Str commands_for(Arena *arena, ProcedureKind kind, const Rollout *rollout) {
    Buffer out = buffer_new(arena, 0);
    Runner runner = rollout->runner;
    const char *init = rollout->has_new_backend_settings ? "init -reconfigure" : "init";
    StrVector moves = provider_move_commands(arena, runner, rollout->provider_moves);
    switch (kind) {
    case PLAN_AGAIN:
        add_command(&out, runner, init);
        add_command(&out, runner, "plan  # which should be empty");
        break;
    case TAKE_OVER_ON_0_12:
        add_command(&out, runner, init);
        add_command(&out, runner, "plan -refresh=false");
        break;
    case PLAN_ON_1:
        add_command(&out, runner, "init -reconfigure");
        add_command(&out, runner, "plan  # which should change no value");
        break;
    case MOVE_PROVIDERS:
        add_command(&out, runner, "init -reconfigure" MAY_FAIL);
        FOR_VECTOR (move, moves) {
            buffer_format(&out, "%s\n", move->data);
        }
        add_command(&out, runner, "init");
        add_command(&out, runner, "plan");
        break;
    case CONVERT_STATE:
        add_command(&out, runner, "init -reconfigure" MAY_FAIL);
        add_command(&out, runner, "state pull > FILE");
        buffer_add(
            &out,
            STR("tfupgrade --to latest --state ROOT=FILE  # in the folder of the first run\n"));
        break;
    default:
        add_command(&out, runner, "init -reconfigure" MAY_FAIL);
        add_command(&out, runner, "state push FILE");
        add_command(&out, runner, "init -upgrade      # which also updates the lock file");
        add_command(&out, runner, "plan");
    }
    return buffer_text(&out);
}

static bool needs_steps(const ModuleReport *module) {
    const Rollout *rollout = &module->outcome.rollout;
    bool is_changed_root = rollout->runner != RUNNER_NONE && rollout->has_changed &&
                           module->outcome.status != STATUS_REFUSED;
    return is_changed_root || module->converted_states.count;
}

/* Then in the order of their first roots, which lie in one array. */
static int most_roots_first(const void *a, const void *b) {
    const Tallied *left = *(Tallied *const *)a;
    const Tallied *right = *(Tallied *const *)b;
    if (left->places.count != right->places.count) {
        return left->places.count > right->places.count ? -1 : 1;
    }
    return left->first < right->first ? -1 : 1;
}

/* `ending` follows the names of the programs. */
static void add_group(Page *page, ProcedureKind kind, StrVector roots, const Rollout *rollout,
                      const char *ending) {
    const char *other_program = "";
    if (rollout->runner == RUNNER_TERRAGRUNT) {
        other_program = " and Terragrunt";
    } else if (page->report->to_1) {
        other_program = " or OpenTofu (as tofu)";
    }
    page_step(page, str_format(page->arena, "In %s, with %s%s%s:",
                               page_places(page, roots, MOST_ROOTS_NAMED).data,
                               PROCEDURES[kind].engine, other_program, ending));
    page_commands(page, commands_for(page->arena, kind, rollout));
}

/* A second run has no steps to give, so the groups that have no room are joined, not dropped. */
static void join_groups(Page *page, ProcedureKind kind, const Tally *groups, size_t start,
                        Runner runner) {
    Rollout joined = {.runner = runner};
    StrVector roots = {0};
    for (size_t i = start; i < groups->lines.count; i++) {
        const Tallied *group = groups->lines.items[i];
        const Rollout *rollout = group->first;
        if (rollout->runner == runner) {
            provider_moves_merge(page->arena, &joined.provider_moves, rollout->provider_moves);
            FOR_VECTOR (root, group->places) {
                VECTOR_PUSH(page->arena, roots, *root);
            }
        }
    }
    if (roots.count) {
        add_group(page, kind, roots, &joined, ", replacing only the providers that init names");
    }
}

static void add_procedure(Page *page, ProcedureKind kind, Tally *groups) {
    qsort((void *)groups->lines.items, groups->lines.count, sizeof(Tallied *), most_roots_first);
    size_t shown = page_room(page, groups->lines.count, MOST_GROUPS);
    for (size_t i = 0; i < shown; i++) {
        const Tallied *group = groups->lines.items[i];
        add_group(page, kind, group->places, group->first, "");
    }
    join_groups(page, kind, groups, shown, RUNNER_TERRAFORM);
    join_groups(page, kind, groups, shown, RUNNER_TERRAGRUNT);
    for (const char *const *advice = PROCEDURES[kind].advice; *advice; advice++) {
        page_advice(page, *advice);
    }
}

void add_root_steps(Page *page) {
    Tally groups[PROCEDURE_KINDS] = {0};
    bool has_roots = false;
    FOR_VECTOR (module, page->report->modules) {
        if (needs_steps(module)) {
            ProcedureKind kind = procedure_for(page->report, module);
            Str commands = commands_for(page->arena, kind, &module->outcome.rollout);
            tally_add(page->arena, &groups[kind], commands, module->path, &module->outcome.rollout);
            has_roots = true;
        }
    }
    for (ProcedureKind kind = 0; kind < PROCEDURE_KINDS; kind++) {
        if (groups[kind].lines.count) {
            add_procedure(page, kind, &groups[kind]);
        }
    }
    if (!has_roots) {
        page_advice(page, "Run tfupgrade on each root that uses these files, for its steps.");
    }
}
