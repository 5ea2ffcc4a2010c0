/* A group's files as a pass leaves them, and how they differ from the user's. */
#ifndef DRIVER_DRAFT_H
#define DRIVER_DRAFT_H

#include "workspace/project.h"

/* What a file of a draft was before any pass. */
typedef struct Original {
    const InputFile *file; /* for a new file, the one that lends it its mode, or NULL */
    bool is_new;
} Original;

typedef struct DraftModule {
    VECTOR(Original) originals; /* one for each file */
    VECTOR(const InputFile *) deleted;
} DraftModule;

typedef struct Draft {
    InputGroup group; /* the input of the next pass */
    DraftModule *modules;
} Draft;

Draft draft_of_input(Arena *arena, const InputGroup *group);
/* `project` was loaded from `before`. A module that it refused, or only read, stays as it was.
 * The result holds nothing from the project's own arena. */
Draft draft_after(Arena *arena, const Project *project, const Draft *before);
/* Fills in each outcome's changes, and its status unless that is STATUS_REFUSED. */
void list_changes(Arena *arena, const Draft *draft, ModuleOutcome *outcomes);

#endif
