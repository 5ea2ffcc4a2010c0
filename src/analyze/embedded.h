/* Code that the tree holds only as text: a template's, and that in the strings of a .tf.json. */
#ifndef ANALYZE_EMBEDDED_H
#define ANALYZE_EMBEDDED_H

#include "workspace/project.h"

/* A template with its names bound, and the span of `origin`. NULL if it does not parse. */
Node *parse_template(Unit *unit, Str text, const Node *origin);
/* The template in a string of a later JSON file, with its references resolved but not typed. NULL
 * for any other node. */
Node *code_in_json(Unit *unit, const Node *node);

#endif
