/* Recognises an expression by a pattern: the inverse of rewrite_to().
 *
 *     Match found;
 *     if (match(rw, call, "lookup(_1, _2)", &found)) {
 *         rewrite_to(rw, call, "_1[_2]", found.parts);
 *     }
 *
 * _1 to _9 each stand for any expression, and for the same one wherever they are repeated. Steps
 * may follow: _1.id matches aws_instance.web[0].id, but nothing with a splat before the .id.
 * Parentheses and layout do not matter. Literals do: 0 does not match "0". */
#ifndef REWRITE_MATCH_H
#define REWRITE_MATCH_H

#include "rewrite/pattern.h"
#include "rewrite/rule.h"

/* The parts that were found, as written, with any parentheses around them. */
typedef union Match {
    Node *parts[MOST_PARTS];
    struct {
        Node *_1, *_2, *_3, *_4, *_5, *_6, *_7, *_8, *_9;
    };
} Match;

/* Holds a pattern's tree from its first use on. */
typedef _Atomic(const Node *) ParsedPattern;

/* `pattern` is a string literal. A NULL node matches nothing. */
#define match(rw, node, pattern, found)                                                            \
    __extension__({                                                                                \
        static ParsedPattern parsed_;                                                              \
        match_pattern((rw), (node), "" pattern, &parsed_, (found));                                \
    })

bool match_pattern(const Rewrite *rw, const Node *node, const char *pattern, ParsedPattern *parsed,
                   Match *found);
/* Whether the two differ at most in parentheses and layout. */
bool same_expression(const Node *a, const Node *b);

/* A rewrite as data. A table of rows is static and not const, since each keeps its tree:
 *
 *     static RewriteRow rows[] = {{.from = "_1 ? 1 : 0", .when = is_tested, .to = "_1"}}; */
typedef struct RewriteRow {
    const char *from;
    bool (*when)(const Rewrite *rw, const Node *node, const Match *found); /* NULL for always */
    const char *to;
    ParsedPattern parsed;
} RewriteRow;

/* Rewrites a node by the first row that fits, and returns what stands in its place; NULL if no
 * row fits. The comments of whatever the result leaves out move above it. */
Node *rewrite_by_rows(Rewrite *rw, Node *node, RewriteRow *rows, size_t count);

#endif
