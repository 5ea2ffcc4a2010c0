/* Asks the rest of a repository which release it is on, for a module that does not show its own. */
#ifndef FS_SURVEY_H
#define FS_SURVEY_H

#include "workspace/disk/scope.h"
#include "workspace/release/decide.h"

#include <pthread.h>

/* It reads each folder at most once, and only when asked. Nothing is written until every group is
 * upgraded, so an answer does not depend on which thread asks, or when. */
typedef struct Survey {
    const Scope *scope;
    bool to_1;
    pthread_mutex_t turn;
    Arena kept;
    Arena arena; /* this and the next hold one module at a time */
    Arena scratch;
    Map votes_by_path; /* of each folder with all that is below it */
} Survey;

Survey survey_new(const Scope *scope, bool to_1);
/* A SurveyFunction for a Survey: the votes in the nearest folder at or above `real` that holds any.
 */
Votes survey_around(Survey *survey, Str real);
void survey_free(Survey *survey);

#endif
