/* A replacement can leave what is around it clumsy. These tidy that up, and leave alone what the
 * author wrote. Only the rewrite layer tells the two apart. */
#ifndef REWRITE_TIDY_H
#define REWRITE_TIDY_H

#include "rewrite/rule.h"

/* The parentheses in (a / b) * 2 serve nothing once it is (floor(a / b)) * 2. */
void drop_idle_parentheses(Rewrite *rw, Node *parentheses);
/* Once count.index is replaced, "web-${0}" reads better as "web-0". */
void absorb_literals(Rewrite *rw, Node *template);
/* Whether a replacement has left a string as a part of the template, as in "web-${"a"}". */
bool holds_replaced_string(const Node *template);
/* Makes one part of each run of literal parts. */
void join_texts(Rewrite *rw, Node *template);

#endif
