/* The calls that Terragrunt 0.18 replaced in its file's text, and the paths that they spell. */
#ifndef RULES_TERRAGRUNT_CALLS_H
#define RULES_TERRAGRUNT_CALLS_H

#include "base/map.h"
#include "syntax/parse/parse.h"

/* Turns the strings that hold calls into templates. Any other ${...} stays text. */
void parse_calls(Memory memory, Node *body);
bool gives_list(const Node *node);

/* From where a configuration is read: an included one speaks of the folder that includes it. */
typedef struct Vantage {
    Arena *arena;
    Str run_folder;
    Str own_folder;
    const Map *files; /* has the real paths of the files that a search can find */
} Vantage;

/* Stands in a text for what only Terragrunt can know, such as an environment variable. */
#define UNKNOWN_TEXT "\x01"

/* The text of a string, template or call, with folders relative to the run's. */
Str text_from(const Vantage *vantage, const Node *node);
/* The real path of the nearest file of that name above the run's folder, or an empty one. */
Str find_above(const Vantage *vantage, Str name);
/* The path in an argument -var-file=PATH; any other text as it is. */
Str without_var_file_flag(Str argument);

#endif
