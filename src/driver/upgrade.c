/* The way into the pipeline. It owns the working memory, and turns its exhaustion into a refusal.
 */
#include "driver/upgrade.h"

#include "driver/leftovers.h"
#include "driver/passes.h"

static void upgrade(Arena *arena, Memory work, const InputGroup *group,
                    const UpgradeOptions *options, ModuleOutcome *outcomes) {
    /* After git checkout ., files that an earlier upgrade made may stand beside the old code. */
    Leftovers leftovers = {0};
    InputGroup rest = group_without_leftovers((Memory){arena, work.scratch}, group, &leftovers);
    if (leftovers.count) {
        run_passes(arena, work, &rest, options, outcomes);
        if (accept_leftovers(leftovers, outcomes)) {
            return;
        }
        memset(outcomes, 0, group->count * sizeof *outcomes);
    }
    run_passes(arena, work, group, options, outcomes);
}

static Str path_of_largest_file(const InputModule *module) {
    Str path = module->path;
    size_t size = 0;
    FOR_VECTOR (file, module->files) {
        if (file->bytes.size > size) {
            path = file->path;
            size = file->bytes.size;
        }
    }
    return path;
}

static void refuse_for_memory(const InputModule *module, Diagnostic *room, ModuleOutcome *outcome) {
    *room = (Diagnostic){
        .level = LEVEL_ERROR,
        .rule = "limit",
        .path = path_of_largest_file(module),
        .message = STR("there is not enough memory for this module and those linked to it")};
    *outcome = (ModuleOutcome){.status = STATUS_REFUSED, .diagnostics = {room, 1, 1}};
}

ModuleOutcome *upgrade_group(Arena *arena, const InputGroup *group, const UpgradeOptions *options) {
    /* Set aside first, since nothing can be allocated once memory has run out. */
    Diagnostic *refusals = ARENA_ARRAY(arena, Diagnostic, group->count);
    ModuleOutcome *outcomes = ARENA_ARRAY(arena, ModuleOutcome, group->count);
    const Memory work = {ARENA_NEW(arena, Arena), ARENA_NEW(arena, Arena)};
    jmp_buf *outer = arena->on_exhausted;
    jmp_buf exhausted;
    arena->on_exhausted = &exhausted;
    work.arena->on_exhausted = &exhausted;
    work.scratch->on_exhausted = &exhausted;
    if (!setjmp(exhausted)) {
        upgrade(arena, work, group, options, outcomes);
    } else {
        for (size_t i = 0; i < group->count; i++) {
            refuse_for_memory(&group->items[i], &refusals[i], &outcomes[i]);
        }
    }
    arena->on_exhausted = outer;
    arena_free(work.arena);
    arena_free(work.scratch);
    return outcomes;
}
