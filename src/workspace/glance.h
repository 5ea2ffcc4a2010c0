/* Parsing a file for a few facts, before its group is known. */
#ifndef UPGRADE_GLANCE_H
#define UPGRADE_GLANCE_H

#include "syntax/parse/parse.h"

/* `memory` lasts for this call only; what is to be kept goes in `arena`. */
typedef void Glance(Arena *arena, Memory memory, Str text, void *result);

/* If a tree outgrows the memory, `result` stays as it then is. */
void glance_at(Arena *arena, Str bytes, Glance *glance, void *result);

#endif
