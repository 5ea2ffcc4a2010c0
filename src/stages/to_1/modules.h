/* What the rules for Terraform 1.x ask about whole modules. */
#ifndef STAGES_TO_1_MODULES_H
#define STAGES_TO_1_MODULES_H

#include "rewrite/rule.h"
#include "rewrite/settings_blocks.h"
#include "schema/version.h"

/* Whether a change to the file would be written. A change that spans files needs that of each. */
bool is_writable(const Unit *unit);
/* Whether other modules link to it, so that a change must not depend on which of them asks. */
bool is_shared(const Unit *unit);
/* Whether a change that suits this module alone may be made in the file. */
bool is_writable_alone(const Unit *unit);
/* Parses a file that is no part of the input, at a path from the module's folder. It is frozen, and
 * is not among the module's units. NULL if it is missing, or is not HCL2. */
Unit *read_unloaded_file(Module *module, Str way);

/* A TODO. Where the file can take no comment, each run reports it until it is settled. */
void demand_action(Rewrite *rw, const Node *node, const char *remedy, const char *problem);
/* These ask for a change that cannot be written to the current file: with a TODO if 1.x refuses
 * the code as it is, and with a warning if 1.x only warns. */
void demand_edit(Rewrite *rw, const Node *node, Str edit, const char *problem);
void suggest_edit(Rewrite *rw, const Node *node, Str edit, const char *problem);

/* Has required_version raised to a release, such as "1.6", that a rewrite needs. */
void require_release(Module *module, const char *release);
void require_version(Module *module, Version version);
/* The latest of the releases that have been required, or 0. */
Version required_release(const Module *module);
/* The constraint, raised if it excludes today's Terraform or admits one before `needed`. */
Str constraint_for_today(Arena *arena, Str constraint, Version needed);
/* The releases of Terraform that the module's own constraints admit. */
VersionRange admitted_releases(const Module *module);

/* Whether Terraform may be run in its folder, so that it is a root, whatever else calls it. */
bool may_be_applied(const Module *module);
/* Whether it shows, or its callers all do, that it has run on 0.13 or later. */
bool runs_past_0_12(const Module *module);
/* Whether the module needs 0.15 or later, which has refused any misplaced secret already. */
bool has_met_secrecy_checks(const Module *module);

/* The modules that call one, directly or not. */
typedef struct Ancestors {
    Modules modules; /* nearest first */
    bool is_partial; /* the calls go too deep to follow them all */
} Ancestors;

const Ancestors *ancestors_of(const Module *module);

#endif
