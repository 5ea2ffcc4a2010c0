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
    bool puts_off;        /* a question that groups which are still to come would answer */
    pthread_mutex_t lock; /* guards the next two, and each folder's total */
    Arena arena;
    Map voters; /* by real path */
} Survey;

/* The files of the group that asks. */
typedef struct Asker {
    Map parsed; /* see readings_lend */
    size_t bytes;
} Asker;

Survey survey_new(const Tree *tree, bool to_1);
/* A group tells whether a module's code has any sign of a release after 0.11. If not, a survey that
 * looks only for those is spared parsing it. */
void survey_tell(const Survey *survey, Str real, bool has_later_signs);
/* The votes in the nearest folder at or above a module's that holds any. Any thread may ask. If
 * memory runs out, or the question is put off, `arena` gives up. */
Votes survey_around(Survey *survey, Arena *arena, Str real, const Asker *asker);
void survey_free(Survey *survey);

#endif
