/* A symbol is something that a module declares, or an attribute that holds an expression. Symbols
 * are the vertices of the graph along which types flow forward and uses flow back. */
#ifndef ANALYZE_SYMBOL_H
#define ANALYZE_SYMBOL_H

#include "workspace/project.h"

typedef enum SymbolKind {
    SYMBOL_VARIABLE,
    SYMBOL_LOCAL,
    SYMBOL_OUTPUT,
    SYMBOL_CALL,
    SYMBOL_RESOURCE,
    SYMBOL_DATA,
    SYMBOL_VALUE,  /* any attribute that holds an expression */
    SYMBOL_BINDING /* a name that a loop or a block binds; see scope.h */
} SymbolKind;

/* The kinds before SYMBOL_VALUE, each of which has a table of names in its module. */
enum { DECLARED_KINDS = SYMBOL_VALUE };

/* A smaller Symbols, since there is one for every attribute. */
typedef struct Inputs {
    Symbol **items;
    uint32_t count;
    uint32_t capacity;
} Inputs;

struct Symbol {
    uint8_t kind;         /* SymbolKind */
    uint8_t visit;        /* how far the sorting of symbols has got with it */
    uint8_t secrecy;      /* for Terraform 1.x: whether it holds a sensitive value, and whose */
    bool keeps_bools : 1; /* of a variable: see flags.h */
    bool has_later_remote_reader : 1; /* of an output: another root reads it, and is past 0.11 */
    unsigned zero_seen : 2;           /* what zero.c has found of it, or 0 */
    unsigned constancy : 2;           /* what constant.c has found of it, or 0 */
    uint32_t readers;                 /* references to it */
    Str name; /* a rule may change it; look-ups go by the one first declared */
    Unit *unit;
    Node *node; /* a block; for a local or a value, an attribute */
    const struct Type *type;
    const struct Use *use;
    /* A value's inputs are what it reads. The others' are the values given to them. */
    Inputs inputs;
    union {
        struct {            /* a value */
            Symbol *owner;  /* the declaration that holds it, or NULL */
            Symbol *target; /* the variable, local or output that it is given to, or NULL */
        };
        struct {                         /* a variable */
            const struct Type *declared; /* its constraint in 0.12; NULL for none */
            Node *moved_default;         /* a default that now stands in a local */
        };
        struct {         /* a resource or a data source */
            Node *count; /* its count or for_each */
            Node *lifecycle;
            Map *arguments;
        };
        struct {            /* a call */
            Module *callee; /* NULL if it is not in the group, or does not parse */
            bool is_local;  /* its source is a folder that holds a module */
        };
    };
};

/* Each of these takes NULL, and is false for it. */

static inline bool symbol_is(const Symbol *symbol, SymbolKind kind) {
    return symbol && symbol->kind == kind;
}

/* A variable, a local or an output: a name for the values that are given to it. */
static inline bool is_named_value(const Symbol *symbol) {
    return symbol_is(symbol, SYMBOL_VARIABLE) || symbol_is(symbol, SYMBOL_LOCAL) ||
           symbol_is(symbol, SYMBOL_OUTPUT);
}

static inline bool is_resource_or_data(const Symbol *symbol) {
    return symbol_is(symbol, SYMBOL_RESOURCE) || symbol_is(symbol, SYMBOL_DATA);
}

/* A resource, a data source or a module call: what the state records under its name. */
static inline bool has_instances(const Symbol *symbol) {
    return is_resource_or_data(symbol) || symbol_is(symbol, SYMBOL_CALL);
}

/* The expression of a SYMBOL_VALUE, as it stands now. */
static inline Node *expression_of(const Symbol *value) {
    return item_value(value->node);
}

#endif
