/* A module's changes, as they fall on real files. */
#ifndef WRITE_EDIT_H
#define WRITE_EDIT_H

#include "workspace/disk/tree.h"
#include "workspace/outcome.h"

typedef struct Edit {
    ChangeKind kind;
    Str old_path; /* real; empty for a new file */
    Str new_path; /* real; empty for one that is deleted */
    Str model;    /* the file whose permissions the result takes; may be empty */
    Str before;
    Str after;
} Edit;

typedef VECTOR(Edit) Edits;

/* False, with `*problem`, for a change that would break a link or reach outside the PATHs. */
bool edit_place(Arena *arena, const Scope *scope, const TreeModule *module, const Change *change,
                Edit *edit, Diagnostic *problem);

#endif
