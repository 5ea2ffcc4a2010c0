/* A group of modules as analysis sees it: files, what they declare, and how values flow. */
#ifndef ANALYZE_PROJECT_H
#define ANALYZE_PROJECT_H

#include "base/map.h"
#include "parse/parse.h"
#include "schema/schema.h"
#include "source/outcome.h"
#include "source/source.h"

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
    Str output;
    /* The modules to which Terragrunt passes this variable file. With none, it serves its own. */
    Modules readers;
    struct Terragrunt *terragrunt; /* the terragrunt block that it held */
    bool legacy;                   /* has 0.11's meaning */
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

typedef enum SymbolKind {
    SYMBOL_VARIABLE,
    SYMBOL_LOCAL,
    SYMBOL_OUTPUT,
    SYMBOL_CALL,
    SYMBOL_RESOURCE,
    SYMBOL_DATA,
    SYMBOL_VALUE /* any attribute that holds an expression */
} SymbolKind;

struct Symbol {
    SymbolKind kind;
    uint8_t visit; /* the state of a search */
    bool was_inlined;
    bool keeps_bools;  /* of a variable: see flags.h */
    uint8_t zero_seen; /* what zero.c has found of it, or 0 */
    uint8_t constancy; /* what constant.c has found of it, or 0 */
    uint8_t secrecy;   /* for Terraform 1.x: whether it holds a sensitive value, and whose */
    uint32_t readers;  /* references to it */
    Str name;          /* a rule may change it; look-ups go by the one first declared */
    Unit *unit;
    Node *node; /* a block; for a local or a value, an attribute */
    const struct Type *type;
    const struct Use *use;
    /* A value's inputs are what it reads. The others' are the values given to them. */
    Symbols inputs;
    union {
        struct {            /* a value */
            Symbol *owner;  /* the declaration that holds it, or NULL */
            Symbol *target; /* the variable, local or output that it is given to, or NULL */
        };
        struct {                         /* a variable */
            const struct Type *declared; /* its constraint in 0.12; NULL for none */
            Node *moved_default;         /* a default that now stands in a local */
            Symbol *as_text;             /* the local that holds its bools as 0.11's text */
        };
        struct {         /* a resource or a data source */
            Node *count; /* its count or for_each */
            Node *lifecycle;
            Map *arguments;
        };
        struct {            /* a call */
            Module *callee; /* NULL if it is not in the group, or does not parse */
            bool is_local;  /* its source is a folder that holds a module */
        };
    };
};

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
    bool legacy;    /* written for 0.11, and not yet upgraded */
    bool past_0_12; /* shows that it needs 0.13 or later, so its providers may be far newer */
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
    bool is_root;
    bool run_by_terragrunt;
    bool needs_arguments;     /* a variable has no default */
    bool edited_across_files; /* a change that is right only if all its files are written */
    Map names[SYMBOL_VALUE];  /* by kind; resources and data sources map a type to a Map */
    Symbols symbols;
    Symbols callers;
    struct ProviderTree *provider_tree; /* made on first use */
    uint8_t template_need;              /* likewise: whether the template provider must stay */
    uint64_t least_release; /* the Version of Terraform that its rewrites for 1.x need, or 0 */
    size_t *rule_counts;    /* by the index of the rule */
};

typedef struct Project {
    Memory memory;
    const SchemaSet *schemas;
    bool to_1; /* the rules for Terraform 1.x apply */
    Modules modules;
    VECTOR(struct Terragrunt *) terragrunts;
    Map later_terragrunts; /* with to_1: their .hcl files, by real path */
    Map shared;            /* declarations in files that several modules link to */
    Symbols ordered; /* each after its inputs, except where a cycle passes through a variable */
    bool has_cycle;
    Map patterns; /* the trees of the patterns that rules have built from */
} Project;

static inline Arena *arena_of(const Module *module) {
    return module->project->memory.arena;
}

static inline void module_set_release(Module *module, Release release) {
    module->legacy = release == RELEASE_0_11;
    module->past_0_12 = release == RELEASE_LATER;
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
