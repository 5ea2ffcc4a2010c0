/* Providers, as blocks, calls and required_providers name them. A configuration's name is "aws" or
 * "aws.east", and its provider's is "aws". */
#ifndef STAGES_TO_1_PROVIDERS_H
#define STAGES_TO_1_PROVIDERS_H

#include "stages/to_1/modules.h"

/* Calls are followed this far, which bounds the depth of recursion. */
enum { DEEPEST_CALL = 256 };

static inline Str provider_of(Str configuration) {
    return str_cut(&configuration, '.');
}

static inline bool is_aliased(Str configuration) {
    return provider_of(configuration).size < configuration.size;
}

/* These take a reference, quoted or not, and give an empty name for NULL. */
Str configuration_named_by(Arena *arena, const Node *reference);
Str provider_named_by(const Node *reference);
/* For a provider block. */
Str configuration_declared_by(Arena *arena, const Node *block);
/* Whether a provider block sets nothing but its alias and version. */
bool is_empty_configuration(const Node *block);
bool takes_no_settings(const Rewrite *rw, Str provider);
/* Whether the module has a provider block of that name. */
bool has_configuration(const Module *module, Str configuration);
/* Likewise, for a block that is not empty. */
bool has_settings_for(const Module *module, Str configuration);
/* Whether an empty block of that name in the current module can go. */
bool is_proxy(const Rewrite *rw, Str configuration);
/* The first pair of a call's providers argument, or NULL. */
Node *first_passed(const Node *call);
#define FOR_PASSED(pair, call) for (Node *pair = first_passed(call); pair; pair = pair->next)
/* Whether the call gives its module a configuration of that name. */
bool call_passes(const Symbol *call, Str configuration);
/* Adds `provider = provider` to the call's providers argument, which is absent or an object. */
void pass_provider(Rewrite *rw, const Symbol *call, Str provider);

/* The provider's entry in required_providers, outside override files; no node if it has none. */
Located find_requirement(const Module *module, Str provider);
/* The text that an entry, in either form, gives as its "source" or "version". */
Str requirement_text(const Node *entry, const char *field);
/* Its source as the module or its neighbours declare it, else the known one, else empty. */
Str source_for(const Module *module, Str provider);
/* Gives an entry the form of an object, with its source if that is known. */
void complete_requirement(Rewrite *rw, Node *entry);
/* The complete entry that governs the current file, made if need be; no node if that cannot be
 * written. */
Located require_provider(Rewrite *rw, Str provider);
/* The same rule, at work in the file that has the provider's entry, else in one that could. */
Rewrite at_requirement(const Rewrite *rw, Str provider);
/* Joins a constraint to those of an entry, in either form, since all of them hold at once. */
void add_constraint(Rewrite *rw, Node *entry, Str constraint);
/* Constrains a provider for this module alone. A new entry has 0.12's form, aws = "~> 2.70". */
void constrain_provider(Rewrite *rw, Str provider, Str constraint);

#endif
