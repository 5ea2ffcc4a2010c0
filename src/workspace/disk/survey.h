/* Asks the rest of a repository which release it is on, for a module that does not show its own. */
#ifndef WORKSPACE_DISK_SURVEY_H
#define WORKSPACE_DISK_SURVEY_H

#include "workspace/disk/tree.h"
#include "workspace/release/decide.h"

#include <pthread.h>

/* It looks at a folder only when asked, and uses what the search has listed and read. Nothing is
 * written until every group is upgraded, so an answer does not depend on which thread asks, or
 * when. */
typedef struct Survey {
    const Tree *tree;
    bool to_1;
    pthread_mutex_t lock; /* guards the next two, and each folder's total */
    Arena arena;
    Map voters; /* by real path */
} Survey;

Survey survey_new(const Tree *tree, bool to_1);
/* The votes in the nearest folder at or above a module's that holds any. Any thread may ask. If
 * memory runs out, it is as if `arena` had run out. `parsed` is from readings_lend. */
Votes survey_around(Survey *survey, Arena *arena, Str real, const Map *parsed);
void survey_free(Survey *survey);

#endif
