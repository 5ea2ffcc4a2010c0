/* The record from which a group's half-made changes are undone.
 *
 * Each folder that changes gets a journal, which speaks only of names in that folder and points to
 * the next folder, in a ring. All are on disk before the first file is replaced, and none is
 * removed until the last one is. So a whole ring may need undoing, and one that a run left broken
 * never does. */
#ifndef WRITE_JOURNAL_H
#define WRITE_JOURNAL_H

#include "os/file.h"
#include "workspace/disk/work_file.h"

/* What happens to one name. A rename is two steps. */
typedef struct Step {
    Str path;
    bool existed;
    bool remains;
    uint64_t old_hash;
    uint64_t new_hash;
    uint64_t number;         /* in the name of the file that holds the new text meanwhile */
    Str old_text;            /* not kept once the journal is written */
    Permissions permissions; /* to bring back a file that does not remain */
} Step;

typedef VECTOR(Step) Steps;

typedef struct Journal {
    Str path;
    Str next_folder; /* relative, so that the tree can be moved */
    Steps steps;
} Journal;

Str journal_path(Arena *arena, Str folder, Str id);
Str staged_path(Arena *arena, const Step *step, Str id);
Str restored_path(Arena *arena, const Step *step, Str id);

typedef enum StepState { STEP_BEFORE, STEP_AFTER, STEP_NEITHER } StepState;

/* What the name holds now. */
StepState step_state(Arena *arena, const Step *step);

Str journal_text(Arena *arena, const Journal *journal);
/* The text is not trusted. False if it is cut short, or names anything outside its folder. */
bool journal_parse(Arena *arena, Str path, Str text, Journal *journal);

#endif
