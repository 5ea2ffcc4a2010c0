/* The pipeline for one group of modules, in memory. Groups may run on separate threads. */
#ifndef UPGRADE_UPGRADE_H
#define UPGRADE_UPGRADE_H

#include "schema/schema.h"
#include "workspace/outcome.h"
#include "workspace/release.h"

/* What some modules show of their releases. */
typedef struct Votes {
    Releases releases;
    bool has_ours;  /* one may have been upgraded by tfupgrade, which hides what it was */
    bool has_dated; /* one proves nothing, but holds something that 0.15 dropped */
} Votes;

/* The votes of the modules nearest to a folder. It may be called from any thread. */
typedef Votes SurveyFunction(void *surveyor, Str real);

typedef struct UpgradeOptions {
    SurveyFunction *survey; /* NULL if there is no repository to ask */
    void *surveyor;
    const SchemaSet *schemas;
    Release from; /* --from, or RELEASE_UNKNOWN */
    bool to_1;    /* --to 1 */
    bool force;   /* read a module as 0.11 although its version constraint excludes 0.11 */
} UpgradeOptions;

/* The sources of a configuration file's module calls that could name a folder, so that the caller
 * can form groups. A file that does not parse has none. */
StrVector upgrade_list_sources(Arena *arena, Str bytes);

/* In a folder's path, the way to whichever folder includes the configuration. */
#define CHILD_FOLDER "\x02"

typedef struct TerragruntNeeds {
    bool has_block;
    bool includes;
    StrVector folders; /* its source, and those of the variable files that it names */
} TerragruntNeeds;

/* Likewise for the terragrunt block of a variable file. */
TerragruntNeeds upgrade_list_terragrunt_needs(Arena *arena, Str bytes);

/* What a module shows by itself, for a survey. */
Votes upgrade_vote_on_release(Arena *arena, Arena *scratch, const InputModule *input);

/* One outcome for each module of `group`, in its order and in `arena`. If memory runs out, the
 * arena is not reset, and every module is refused. */
ModuleOutcome *upgrade_group(Arena *arena, const InputGroup *group, const UpgradeOptions *options);

#endif
