/* What the tree shows that a value may be, where types do not say. */
#ifndef STAGES_PROVIDERS_ORIGINS_H
#define STAGES_PROVIDERS_ORIGINS_H

#include "base/vector.h"
#include "syntax/tree/node.h"

bool may_be_null(const Node *value);
/* "", [] or {} */
bool may_be_blank(const Node *value);
bool may_be(const Node *value, Str literal);
bool may_end_with(const Node *value, Str ending);
/* Every string that the value, or a part of it, is shown to come from. */
StrVector shown_texts(Arena *arena, const Node *value);

#endif
