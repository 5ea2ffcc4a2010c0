/* Follows a ring of journals, works out which steps were taken, and takes them back. Recovery
 * may be interrupted too, so each of its steps is safe to repeat. */
#include "write/recover.h"

#include "os/path.h"
#include "os/sync.h"
#include "write/folders.h"
#include "write/journal.h"

#include <errno.h>
#include <stdlib.h>

enum { MOST_JOURNAL_BYTES = 1024 * 1024 * 1024 };

typedef struct Ring {
    Arena *scratch;
    Arena *arena; /* for the problem */
    const Scope *scope;
    Str id;
    VECTOR(Journal) journals;
    bool is_whole; /* the last journal points back to the first */
    Diagnostics *problems;
} Ring;

static Str show(const Ring *ring, Str real) {
    return scope_show(ring->arena, ring->scope, real);
}

static bool give_up(const Ring *ring, Str real, const char *message, const char *remedy) {
    VECTOR_PUSH(ring->arena, *ring->problems,
                file_problem(show(ring, real), str_of(message), str_of(remedy)));
    return false;
}

static bool succeeds(const Ring *ring, Str real, const char *action, int error) {
    if (error) {
        Diagnostic problem = file_failure(ring->arena, show(ring, real), action, error);
        problem.remedy = STR("Put that right, and run the same command again.");
        VECTOR_PUSH(ring->arena, *ring->problems, problem);
    }
    return !error;
}

/* Reads journals until one comes again, or is missing or damaged. False for an error. */
static bool read_ring(Ring *ring, Str first) {
    Arena *scratch = ring->scratch;
    Map seen = {0};
    for (Str path = first; !map_get(&seen, path);) {
        map_set(scratch, &seen, path, ring);
        Str text = {0};
        int error = file_read(scratch, path, MOST_JOURNAL_BYTES, &text);
        if (error) {
            return error == ENOENT || succeeds(ring, path, "read this journal", error);
        }
        Journal journal;
        if (!journal_parse(scratch, path, text, &journal)) {
            /* Nothing that it says is believed, but it is removed with the rest. */
            VECTOR_PUSH(scratch, ring->journals, (Journal){.path = path});
            return true;
        }
        VECTOR_PUSH(scratch, ring->journals, journal);
        Str next = path_follow(scratch, path_parent(path), journal.next_folder);
        /* By its real path, so that a link cannot lead us out of the PATHs. */
        Str folder = path_real(scratch, next);
        if (!folder.size) {
            return give_up(ring, path, "this journal speaks of a folder that is no longer there",
                           "Restore the files from version control, and delete the journal.");
        }
        path = journal_path(scratch, folder, ring->id);
        ring->is_whole = str_equal(path, first);
    }
    return true;
}

static bool may_undo(const Ring *ring, const Step *step) {
    if (step->existed) {
        return scope_holds(ring->scope, step->path);
    }
    return scope_allows_new_files(ring->scope, path_parent(step->path));
}

/* Its new text is still beside the file, so the step was not taken. */
static bool is_waiting(const Ring *ring, const Step *step) {
    return step->remains && file_exists(staged_path(ring->scratch, step, ring->id));
}

/* Finds the steps that were taken, and changes nothing. */
static bool plan_undo(const Ring *ring, const Journal *journal, Steps *taken) {
    FOR_VECTOR (step, journal->steps) {
        if (is_waiting(ring, step)) {
            continue;
        }
        StepState state = step_state(ring->scratch, step);
        if (state == STEP_NEITHER && step->remains) {
            return give_up(ring, step->path,
                           "this file has changed since an interrupted run replaced it",
                           "Restore it from version control and run the same command again, or "
                           "finish by hand and delete the .tfupgrade-* files.");
        }
        if (state == STEP_AFTER && !may_undo(ring, step)) {
            return give_up(ring, step->path,
                           "an interrupted run changed this file, which is outside the PATHs",
                           "Run tfupgrade with the PATHs of that run.");
        }
        if (state == STEP_AFTER) {
            VECTOR_PUSH(ring->scratch, *taken, *step);
        }
    }
    return true;
}

static int write_old_text(const Ring *ring, const Step *step, Str path) {
    Permissions permissions = step->permissions;
    int error = 0;
    if (step->remains) {
        /* The file that replaced it has its permissions, and is more to be trusted than a journal.
         */
        error = file_permissions(ring->scratch, step->path, &permissions);
    }
    if (!error) {
        error = file_remove(path); /* left by an earlier recovery */
    }
    if (!error) {
        error = file_create(path, step->old_text, &permissions);
    }
    return error;
}

static int put_back(const Ring *ring, const Step *step) {
    if (!step->existed) {
        return file_remove(step->path);
    }
    return file_rename(restored_path(ring->scratch, step, ring->id), step->path);
}

/* In the order of a commit: write the texts beside the files, sync, rename, sync. */
static bool undo(const Ring *ring, Str first, Steps taken) {
    Arena *scratch = ring->scratch;
    const char *action = "put this file back as it was";
    StrVector files = {0};
    StrVector folders = {0};
    FOR_VECTOR (step, taken) {
        VECTOR_PUSH(scratch, folders, str_copy(scratch, path_parent(step->path)));
        if (step->existed) {
            Str restored = restored_path(scratch, step, ring->id);
            VECTOR_PUSH(scratch, files, restored);
            if (!succeeds(ring, step->path, action, write_old_text(ring, step, restored))) {
                return false;
            }
        }
    }
    if (!succeeds(ring, first, "sync to disk", sync_to_disk(scratch, files, folders))) {
        return false;
    }
    FOR_VECTOR (step, taken) {
        if (!succeeds(ring, step->path, action, put_back(ring, step))) {
            return false;
        }
    }
    return succeeds(ring, first, "sync to disk", sync_to_disk(scratch, (StrVector){0}, folders));
}

static bool remove_work_file(const Ring *ring, Str path) {
    if (!scope_allows_new_files(ring->scope, path_parent(path))) {
        return true;
    }
    int error = file_remove(path);
    remove_empty_copy_folders(ring->scratch, path_parent(path));
    return succeeds(ring, path, "remove this temporary file", error);
}

/* The journal goes first: while the ring is whole, a missing staged file means a step taken. */
static bool remove_ring(const Ring *ring) {
    FOR_VECTOR (journal, ring->journals) {
        if (!remove_work_file(ring, journal->path)) {
            return false;
        }
        FOR_VECTOR (step, journal->steps) {
            if (!remove_work_file(ring, staged_path(ring->scratch, step, ring->id))) {
                return false;
            }
        }
    }
    return true;
}

/* A ring that someone broke, by deleting a journal or copying a folder, may still show this. */
static bool is_half_done(const Ring *ring) {
    bool some_wait = false;
    bool some_taken = false;
    FOR_VECTOR (journal, ring->journals) {
        FOR_VECTOR (step, journal->steps) {
            some_wait = some_wait || is_waiting(ring, step);
            some_taken = some_taken || step_state(ring->scratch, step) == STEP_AFTER;
        }
    }
    return some_wait && some_taken;
}

static bool recover_ring(Ring *ring, Str first) {
    if (!read_ring(ring, first)) {
        return false;
    }
    if (ring->is_whole || is_half_done(ring)) {
        Steps taken = {0};
        FOR_VECTOR (journal, ring->journals) {
            if (!plan_undo(ring, journal, &taken)) {
                return false;
            }
        }
        if (!undo(ring, first, taken)) {
            return false;
        }
    }
    return remove_ring(ring);
}

bool recover_journal(Arena *arena, const Scope *scope, Str path, Diagnostics *problems) {
    Arena scratch = {0};
    Ring ring = {&scratch, arena, scope, work_file_id(path), .problems = problems};
    bool recovered = recover_ring(&ring, path);
    arena_free(&scratch);
    return recovered;
}

static int compare_paths(const void *a, const void *b) {
    return path_compare(*(const Str *)a, *(const Str *)b);
}

void recover_leftovers(Arena *arena, const Scope *scope, StrVector paths, Diagnostics *problems) {
    qsort(paths.items, paths.count, sizeof(Str), compare_paths);
    Map failed_ids = {0};
    FOR_VECTOR (path, paths) {
        bool is_ours =
            is_journal(path_name(*path)) && scope_allows_new_files(scope, path_parent(*path));
        bool has_failed = map_get(&failed_ids, work_file_id(*path)) != NULL;
        if (is_ours && !has_failed && !recover_journal(arena, scope, *path, problems)) {
            map_set(arena, &failed_ids, work_file_id(*path), path);
        }
    }
    /* What is left belongs to no journal, unless its ring must wait for another run. */
    const Ring none = {arena, arena, scope, .problems = problems};
    FOR_VECTOR (path, paths) {
        if (!map_get(&failed_ids, work_file_id(*path))) {
            remove_work_file(&none, *path);
        }
    }
}
