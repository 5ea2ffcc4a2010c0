/* A pattern is an HCL2 expression in which _0 to _9 stand for parts. Rules use patterns through
 * rewrite_to() and match(); this is what those two share. */
#ifndef REWRITE_PATTERN_H
#define REWRITE_PATTERN_H

#include "syntax/parse/parse.h"

enum { MOST_PARTS = 9, NO_PART = -1 };

/* 2 for the node _2, with or without steps after it; NO_PART for any other node. */
static inline int part_number(const Node *node) {
    bool is_part = node->kind == NODE_REFERENCE && node->text.size == 2 &&
                   node->text.data[0] == '_' && is_digit(node->text.data[1]);
    return is_part ? node->text.data[1] - '0' : NO_PART;
}

/* These give a tree that all threads share and none may change, or NULL if the text is no
 * expression. The first is for text that is part of the program, and its tree lasts as long. The
 * second takes text that may hold the user's names, and its tree may last only as `memory` does. */
const Node *constant_pattern_tree(Memory memory, Str pattern);
const Node *pattern_tree(Memory memory, Str pattern);

#endif
