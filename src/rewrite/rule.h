/* What a rule is, and what it works with. */
#ifndef REWRITE_RULE_H
#define REWRITE_RULE_H

#include "analyze/demand.h"
#include "analyze/type.h"
#include "base/spelling.h"
#include "rewrite/rule_doc.h"
#include "syntax/tree/edit.h"
#include "syntax/tree/language.h"

typedef struct Rule Rule;

/* Where a rule is at work. */
typedef struct Rewrite {
    Project *project;
    Arena *arena;
    Module *module;
    Unit *unit;
    Symbol *value; /* the attribute that holds the expression */
    const Rule *rule;
    size_t rule_index;
    const struct Pass *pass;
    bool is_trial; /* it works on a copy that is in no file, so that no change counts */
} Rewrite;

/* A rule sets the hooks that it needs. They run in this order, each over the whole group. */
struct Rule {
    RuleDoc doc;
    /* Once, on the files as they were parsed. The rule chooses the file with rewrite_in(). */
    void (*group)(Rewrite *rw);
    /* Before anything is declared: each file, then each block in it, outer ones first. */
    void (*file)(Rewrite *rw);
    void (*block)(Rewrite *rw, Node *block);
    /* Names are declared and modules linked; there are no types yet. */
    void (*module)(Rewrite *rw);
    /* Once, like `group`, when all is typed and no expression has been rewritten yet. */
    void (*analysed)(Rewrite *rw);
    /* Each node of the `kinds` given, typed, with its children already rewritten. */
    unsigned kinds;
    void (*expression)(Rewrite *rw, Node *node);
    /* Whatever then stands in the place of a node that has a `want`, or is AS_MARKED. */
    void (*fit)(Rewrite *rw, Node *node);
    /* Each attribute, once its expression is done. */
    void (*attribute)(Rewrite *rw, Node *attribute);
    /* Each top-level block of a configuration file, then each module. */
    void (*declaration)(Rewrite *rw, Node *block);
    void (*finish)(Rewrite *rw);
};

#define KIND(kind) (1U << (unsigned)(NODE_##kind))

/* Changing the tree. More is in match.h (patterns that recognise), convert.h (conversions),
 * steps.h (references), items.h (attributes and blocks), retype.h (facts about types),
 * questions.h, and state.h (what a rule remembers). */

/* Records that the rule changed the current file. */
void changed(Rewrite *rw);
/* The same rule, at work in another file. */
Rewrite rewrite_in(const Rewrite *rw, Unit *unit);
/* Puts `replacement` in the place of an expression. It keeps its own 0.12 type, and takes over the
 * rest: the 0.11 type, the visible values, the use and the want. */
Node *become(Rewrite *rw, Node *node, Node *replacement);
/* New, typed nodes from an HCL2 pattern, in which _1, _2... stand for `parts`. A part moves to its
 * first mention, and is copied to the others. */
Node *build(Rewrite *rw, const Node *origin, const char *pattern, Node *const *parts);
/* become() and build() in one; _0 stands for `node` itself. */
Node *rewrite_to(Rewrite *rw, Node *node, const char *pattern, Node *const *parts);
#define PARTS(...) ((Node *const[]){__VA_ARGS__})
/* Replaces an expression with a string, number or bool. */
Node *rewrite_to_literal(Rewrite *rw, Node *node, NodeKind kind, Str text);
/* Runs every `fit` hook on an expression that a rule made. */
Node *fit_expression(Rewrite *rw, Node *node);

/* Keeping comments */

/* Turns an item into comment lines. */
void comment_out(Rewrite *rw, Node *item);
/* Deletes an item, or comments it out if it has comments, which would else describe another. */
void remove_item(Rewrite *rw, Node *item);
/* Deletes an item. Its comments stay where it stood. */
void delete_item(Rewrite *rw, Node *item);
/* The innermost item around `node` that starts a line, outside any call or template. */
Node *comment_anchor(const Rewrite *rw, const Node *node);
/* Moves every comment in a tree to above an item, or to above the tree's own anchor. */
void move_comments_above(Node *from, Node *item);
void hoist_comments(Rewrite *rw, Node *node);
/* Before a version constraint is replaced, marks what its comments say as said of the old one. */
void date_comments(Rewrite *rw, Node *setting);

/* Telling the user. A message is one clause; a remedy is a sentence, and may be empty. Few people
 * see a note, so it never asks for anything. */

Diagnostic *tell(Rewrite *rw, Level level, const Node *node, const char *remedy, const char *format,
                 ...) PRINTF_LIKE(5);
/* Writes a comment above the item that holds `node`, for a form that would puzzle a reader. */
void explain(Rewrite *rw, const Node *node, const char *sentence);
/* The user's text, fit for a message or a comment: quoted, escaped and not too long. */
const char *quoted(Rewrite *rw, Str text);
/* An expression or item as it prints now. */
Str printed(Rewrite *rw, const Node *node);
/* "main.tf:12" */
const char *place_of(Rewrite *rw, Unit *unit, const Node *node);
/* A remedy that offers the one of the space-separated `words` that was meant, or else them all. */
const char *did_you_mean(Rewrite *rw, Str word, const char *words);

#endif
