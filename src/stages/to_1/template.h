/* The template of a template_file, and whether 1.x renders it as the provider did. */
#ifndef STAGES_TO_1_TEMPLATE_H
#define STAGES_TO_1_TEMPLATE_H

#include "rewrite/rule.h"

typedef struct Template {
    Node *given;  /* the template argument: a call of file(), or text */
    Node *vars;   /* an object with plain keys */
    Node *parsed; /* a heredoc of its text and a final line break */
    Map pairs;    /* of `vars`, by name */
    Map used;     /* the vars that it reads */
    Map computed; /* those that it does more with than insert, so that their type shows */
    Str closing;  /* of a given heredoc: its marker, and the indent that `parsed` has lost */
    bool is_file;
} Template;

/* Returns NULL, or why the rendered text might differ. The tree has no types yet. */
const char *read_template(Rewrite *rw, const Node *block, Template *template);
/* An expression that renders it, made from the nodes of its block. */
Node *render_template(Rewrite *rw, const Template *template);

/* The variable that a node reads, or NULL. It goes by name, since no reference is resolved yet. */
const Symbol *variable_read_by(const Module *module, const Node *node);
/* Whether a value is a string, going by its form and by schemas. */
bool is_surely_text(const Module *module, const Node *value);
/* Whether this read of a var in a template could tell "5" from 5, or "true" from true. */
bool type_shows_at(const Node *reference);

/* Writes "a-${"b"}" as "a-b". */
void splice_strings(Rewrite *rw, Node *template);

/* An expression that is the whole of a quoted template stands for itself. */
static inline Node *unwrapped(Node *node) {
    if (node && node_lone_interpolation(node)) {
        return node_lone_interpolation(node);
    }
    return node;
}

#endif
