/* The way into the pipeline. It owns the working memory, and gives it back whatever happens. */
#include "driver/upgrade.h"

#include "driver/leftovers.h"
#include "driver/passes.h"
#include "driver/remotes.h"

static ReadGroup read_afresh(Arena *arena, Memory work, const InputGroup *group,
                             const UpgradeOptions *options) {
    arena_reset(work.arena);
    return read_and_weigh(arena, work, group, options);
}

static void upgrade(Arena *arena, Memory work, const InputGroup *group,
                    const UpgradeOptions *options, ModuleOutcome *outcomes) {
    ReadGroup read = read_and_weigh(arena, work, group, options);
    bool has_copied = plan_remote_calls(arena, read.candidates, group, options);
    /* After git checkout ., files that an earlier upgrade made may stand beside the old code. */
    Leftovers leftovers = {0};
    InputGroup rest = group_without_leftovers((Memory){arena, work.scratch}, group, &leftovers);
    if (leftovers.count) {
        run_passes(read_afresh(arena, work, &rest, options), &rest, options, outcomes);
        if (accept_leftovers(leftovers, outcomes)) {
            return;
        }
        memset(outcomes, 0, group->count * sizeof *outcomes);
    }
    /* A copy has another path, which its files and the evidence must give. */
    if (has_copied || leftovers.count) {
        read = read_afresh(arena, work, group, options);
    }
    run_passes(read, group, options, outcomes);
}

static void end_work(Arena *arena, Memory work, jmp_buf *outer) {
    arena->on_exhausted = outer;
    arena_free(work.arena);
    arena_free(work.scratch);
}

ModuleOutcome *upgrade_group(Arena *arena, const InputGroup *group, const UpgradeOptions *options) {
    ModuleOutcome *outcomes = ARENA_ARRAY(arena, ModuleOutcome, group->count);
    const Memory work = {ARENA_NEW(arena, Arena), ARENA_NEW(arena, Arena)};
    jmp_buf *outer = arena->on_exhausted;
    jmp_buf exhausted;
    arena->on_exhausted = &exhausted;
    work.arena->on_exhausted = &exhausted;
    work.scratch->on_exhausted = &exhausted;
    if (setjmp(exhausted)) {
        end_work(arena, work, outer);
        arena_give_up(arena);
    }
    upgrade(arena, work, group, options, outcomes);
    end_work(arena, work, outer);
    return outcomes;
}
