/* What a folder's code says that bears on a state, which is needed before any module is analysed.
 */
#ifndef WORKSPACE_STATE_OUTLINE_H
#define WORKSPACE_STATE_OUTLINE_H

#include "base/map.h"

/* A resource, a data source or a module call. */
typedef struct Declared {
    Str source; /* of a call; empty if it is only the old name in a moved or removed block */
    bool is_data;
    bool is_in_state; /* for the user of the outline to set */
} Declared;

typedef struct Outline {
    Map declared; /* by address: "aws_vpc.main", "data.aws_ami.web", "module.net" */
    Map outputs;
    size_t managed_count; /* of its resources and calls */
    size_t data_count;
    bool keeps_state_elsewhere; /* a backend puts it anywhere but in terraform.tfstate */
    bool is_partial;            /* some of its code cannot be read */
} Outline;

/* Adds a configuration file of any release. `bytes` must last as long as the outline. */
void outline_add_file(Arena *arena, Outline *outline, Str bytes);

#endif
