/* A group of modules as analysis sees it: files, what they declare, and how values flow. */
#ifndef WORKSPACE_PROJECT_H
#define WORKSPACE_PROJECT_H

#include "base/map.h"
#include "schema/schema.h"
#include "syntax/parse/parse.h"
#include "syntax/source.h"
#include "workspace/outcome.h"

typedef struct Module Module;
typedef struct Symbol Symbol;
typedef VECTOR(Symbol *) Symbols;
typedef VECTOR(Module *) Modules;

/* A parsed file. */
typedef struct Unit {
    Module *module;
    const InputFile *input; /* for a new file, the one that it comes from, or NULL */
    Str name;               /* a rule may change it */
    FileRole role;
    Source source;
    Node *root;
    Comments comments;
    Str output;          /* the bytes of its input, or a text in the project's `lasting` */
    Landmarks landmarks; /* of the output, if another pass follows */
    int added_lines;     /* at the top of the output, after it was printed */
    struct EarlyParse *next_parse; /* for the next pass, or NULL; see Project's hands_on_trees */
    /* The modules to which Terragrunt passes this variable file. With none, it serves its own. */
    Modules readers;
    struct Terragrunt *terragrunt; /* the terragrunt block that it held */
    /* RELEASE_0_11 if it has that release's meaning, and else RELEASE_0_12. It may differ from its
     * module's, as where a module is partly upgraded. */
    Release release;
    bool json;
    bool crlf;     /* its first line ends so */
    bool was_hcl2; /* parsed as HCL2, so that what no rule touches prints verbatim */
    bool is_override;
    bool frozen;         /* read for its declarations, and never changed */
    bool has_old_syntax; /* later code that 0.12 cannot parse yet */
    bool has_tight_not;  /* see Parsed */
    bool edited;
    bool is_new;
    bool deleted;
} Unit;

/* Why a module that does not say so is taken to be later than 0.11. */
typedef struct LaterSign {
    Unit *unit;
    uint32_t offset;
    const char *reason; /* NULL if there is nothing to explain */
} LaterSign;

/* How a later run could tell a module's 0.11 code, if git brought it back beside the new
 * versions.tf, from upgraded code. */
typedef enum Undoing {
    UNDOING_SHOWS,       /* by the code itself */
    UNDOING_NEEDS_MARK,  /* by its style, if the file says that an upgrade wrote it */
    UNDOING_HIDES,       /* not at all */
    UNDOING_HIDES_VALUES /* not at all, and a string in it has another value after 0.11 */
} Undoing;

/* The comment that UNDOING_NEEDS_MARK asks for. */
#define UNDOING_MARK "# If you undo the upgrade that tfupgrade made, delete this file too."

struct Module {
    struct Project *project;
    const InputModule *input;
    ModuleOutcome *outcome;
    VECTOR(Unit *) units;
    Release release;   /* that its code is for; past 0.12, its providers may be far newer */
    bool may_be_later; /* it is taken for 0.11 only because both readings gave the same code */
    LaterSign later_sign;
    /* What the version constraint has to record of the release, for later runs. */
    bool states_release; /* it excludes 0.11 already */
    Undoing undoing;
    /* --to 1 raises its constraint though nothing else changes: to record its release, or
     * because an undone upgrade left a versions.tf for 1.x, whose constraint the first pass lowers.
     */
    bool must_require_1;
    bool has_crlf; /* some file of it has such line ends */
    bool parsed;
    bool refused;
    bool is_held_back; /* a file that needs upgrading is not among those to write */
    bool is_run;       /* it has what only a root needs, such as a backend; it may be called too */
    bool is_root;
    bool run_by_terragrunt;
    bool needs_arguments;     /* a variable has no default */
    bool edited_across_files; /* a change that is right only if all its files are written */
    Map *names; /* one for each SymbolKind; resources and data sources map a type to a Map */
    Symbols symbols;
    Symbols callers;
    uint32_t *rule_counts; /* by the index of the rule */
};

typedef struct Project {
    Memory memory;
    Arena *lasting; /* outlives the pass */
    const SchemaSet *schemas;
    Release target; /* of this pass */
    bool has_next_pass;
    bool to_latest; /* this pass also takes providers to their newest releases */
    bool replaces_deprecated;
    bool
        keeps_deprecated; /* a trial, which asks only what the newest providers cannot do without */
    bool converts_states; /* some state of the group follows the code to 1.x */
    bool hands_on_trees; /* its HCL2 trees are in `lasting`, so that the next pass need not parse */
    Modules modules;
    VECTOR(struct Terragrunt *) terragrunts;
    Map shared;      /* declarations in files that several modules link to */
    Symbols ordered; /* each after its inputs, except where a cycle passes through a variable */
    bool has_cycle;
    struct Records *records; /* see analyze/records.h; made on first use */
    Map stored_types;        /* see analyze/stored.h */
    Map rule_states;         /* what rules remember, which only they can read */
} Project;

static inline Arena *arena_of(const Module *module) {
    return module->project->memory.arena;
}

/* Whether its source is HCL2 that an earlier pass has upgraded, verified and formatted. */
static inline bool is_from_earlier_pass(const Unit *unit) {
    return !unit->is_new && unit->input && unit->input->is_verified;
}

/* Adds a module with nothing read yet, and with an empty outcome. */
Module *project_add_module(Project *project, const InputModule *input);

static inline Memory memory_for_hcl2(const Project *project) {
    if (project->hands_on_trees) {
        return (Memory){project->lasting, project->memory.scratch};
    }
    return project->memory;
}

/* The caller may go on to add a remedy or commands. An error refuses the module. */
Diagnostic *unit_report(Unit *unit, uint32_t offset, Level level, const char *rule, Str message);
/* The configuration or variable file of that name, which is made if there is none. `origin` lends
 * it its mode. NULL if something else has the name. */
Unit *module_file(Module *module, Str name, const Unit *origin);
bool module_has_name(const Module *module, Str name);
/* Whether it is a root, or nothing shows that it is meant to be called. */
bool module_may_run_alone(const Module *module);

#endif
