/* One tree for HCL1, its interpolations, HCL2 and JSON. */
#ifndef SYNTAX_TREE_NODE_H
#define SYNTAX_TREE_NODE_H

#include "base/str.h"

#include <stdint.h>

typedef enum NodeKind {
    NODE_OBJECT,    /* items; also a file, and the body of a block */
    NODE_ATTRIBUTE, /* key, value */
    NODE_BLOCK,     /* type, labels..., body */
    NODE_TUPLE,
    NODE_STRING, /* text is the value, with no escapes */
    NODE_NUMBER, /* text is as written */
    NODE_BOOL,
    NODE_NULL,
    NODE_TEMPLATE,  /* texts, expressions and directives; a heredoc's text is its closing line */
    NODE_TEXT,      /* a literal part of a template */
    NODE_DIRECTIVE, /* %{ ... }; text is the names of a for, or else, endif or endfor */
    NODE_CALL,      /* text is the name; arguments */
    NODE_REFERENCE, /* text is the first name; steps */
    NODE_ACCESS,    /* an expression, then steps */
    NODE_FIELD,     /* step: .text */
    NODE_INDEX,     /* step: [key] */
    NODE_SPLAT,     /* step: [*] */
    NODE_UNARY,
    NODE_BINARY,
    NODE_CONDITIONAL,
    NODE_PAREN,
    NODE_FOR, /* text is the names; collection, [key,] value, [condition] */
    NODE_KIND_COUNT
} NodeKind;

/* In order of precedence. */
typedef enum Operator {
    OP_NONE,
    OP_OR,
    OP_AND,
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_LESS,
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MODULO,
    OP_NEGATE,
    OP_NOT
} Operator;

static inline bool op_is_unary(Operator op) {
    return op == OP_NEGATE || op == OP_NOT;
}

static inline bool op_is_logical(Operator op) {
    return op == OP_OR || op == OP_AND || op == OP_NOT;
}

static inline bool op_is_equality(Operator op) {
    return op == OP_EQUAL || op == OP_NOT_EQUAL;
}

static inline bool op_is_ordering(Operator op) {
    return op == OP_LESS || op == OP_LESS_EQUAL || op == OP_GREATER || op == OP_GREATER_EQUAL;
}

static inline bool op_is_comparison(Operator op) {
    return op_is_equality(op) || op_is_ordering(op);
}

static inline bool op_divides(Operator op) {
    return op == OP_DIVIDE || op == OP_MODULO;
}

/* Those that give a number, a unary minus among them. */
static inline bool op_is_arithmetic(Operator op) {
    return op == OP_ADD || op == OP_SUBTRACT || op == OP_MULTIPLY || op_divides(op) ||
           op == OP_NEGATE;
}

typedef enum NodeFlag {
    /* Valid HCL2 that no rule has touched: printed from its source, around its children. */
    FLAG_VERBATIM = 1U << 0U,
    FLAG_BARE = 1U << 1U,   /* a key without quotes or parentheses */
    FLAG_DOTTED = 1U << 2U, /* a step written .0 or .* */
    FLAG_HEREDOC = 1U << 3U,
    FLAG_INDENTED = 1U << 4U,       /* a heredoc opened with <<- */
    FLAG_BREAK_FIRST = 1U << 5U,    /* a line break precedes the operator, the ? or a step */
    FLAG_BREAK_SECOND = 1U << 6U,   /* a line break precedes the : */
    FLAG_INTERPOLATED = 1U << 7U,   /* came from inside a 0.11 interpolation */
    FLAG_MADE = 1U << 8U,           /* made by a rule */
    FLAG_KEYED = 1U << 9U,          /* a for that gives an object */
    FLAG_EXPANDED = 1U << 10U,      /* followed by ... */
    FLAG_HOLDS_COMMENT = 1U << 11U, /* has a comment that only printing verbatim keeps */
    FLAG_MERGED = 1U << 12U,        /* an object that took in the keys of another */
    FLAG_SPLICED = 1U << 13U,       /* an item that was moved out of an inner list */
    FLAG_STRIPS = 1U << 14U /* an interpolation that ends in ~}, and so eats the blanks after it */
} NodeFlag;

typedef struct Node Node;

struct Node {
    uint8_t kind;      /* NodeKind */
    uint8_t op;        /* Operator */
    uint8_t gap;       /* line breaks before it: 1 starts a line, 2 follows a blank one */
    uint8_t close_gap; /* likewise for its closing bracket */
    uint16_t flags;
    uint8_t want; /* analysis: the type that 0.11 converted it to */
    uint32_t start, end;
    /* The part of a verbatim parent's source that it stands for. */
    uint32_t hole_start, hole_end;
    Str text;
    /* The first child's `previous` is the last child. */
    Node *parent, *first, *previous, *next;
    struct Comment *comments;

    const struct Type *type;
    const struct Use *use;
    union {
        struct Symbol
            *symbol; /* what a reference names, an attribute is, or a block's type declares */
        const struct Function *function; /* a call's signature */
        const struct Schema *schema;     /* what an attribute sets, or a block holds */
    };
};

#define FOR_CHILDREN(child, node) for (Node *child = (node)->first; child; child = child->next)
/* The body may remove or replace `child`. */
#define FOR_CHILDREN_SAFELY(child, node)                                                           \
    for (Node *child = (node)->first, *child##_next; child && (child##_next = child->next, true);  \
         child = child##_next)

static inline bool node_is(const Node *node, NodeKind kind) {
    return node && node->kind == kind;
}

static inline bool node_has(const Node *node, unsigned flags) {
    return (node->flags & flags) != 0;
}

static inline void node_set(Node *node, unsigned flags) {
    node->flags = (uint16_t)(node->flags | flags);
}

static inline void node_clear(Node *node, unsigned flags) {
    node->flags = (uint16_t)(node->flags & ~flags);
}

static inline Node *node_last(const Node *node) {
    return node->first ? node->first->previous : NULL;
}

static inline Node *node_before(const Node *node) {
    return node->parent && node->parent->first != node ? node->previous : NULL;
}

static inline bool node_has_one_child(const Node *node) {
    return node->first && !node->first->next;
}

size_t node_count(const Node *node);
/* NULL past the last child. */
Node *node_child(const Node *node, size_t index);
Node *node_unparenthesised(const Node *node);
/* The parent, past any parentheses. */
Node *node_user(const Node *node);
static inline bool node_is_call(const Node *node, const char *name) {
    return node_is(node, NODE_CALL) && str_is(node->text, name);
}

/* A string, or a literal part of a template. */
static inline bool is_plain_text(const Node *node) {
    return node->kind == NODE_STRING || node->kind == NODE_TEXT;
}

/* Whether it is a string, or a heredoc with no interpolation; if so, gives its value. */
bool node_literal_text(const Node *node, Str *text);
/* The expression of a quoted template that holds nothing else, or NULL. */
Node *node_lone_interpolation(const Node *node);

/* Attributes and blocks are items. A name is empty if the key is not literal. */
static inline Str item_name(const Node *item) {
    return item->first->kind == NODE_STRING ? item->first->text : (Str){0};
}

static inline bool item_is(const Node *item, const char *name) {
    return str_is(item_name(item), name);
}

/* An attribute's value, or a block's body. */
static inline Node *item_value(const Node *item) {
    return item ? item->first->previous : NULL;
}

/* Empty past the last label. */
Str block_label(const Node *block, size_t index);
/* The first item of that name in an object or body, or NULL. */
static inline Node *object_find_text(const Node *object, Str name) {
    if (node_is(object, NODE_OBJECT)) {
        FOR_CHILDREN (item, object) {
            if (str_equal(item_name(item), name)) {
                return item;
            }
        }
    }
    return NULL;
}

static inline Node *object_find(const Node *object, const char *name) {
    return object_find_text(object, str_of(name));
}

/* The literal text that a block gives to an attribute, or an empty one. */
Str block_text(const Node *block, const char *name);
/* The item that is or holds `node`. NULL if there is none, or only far up a chain of operators. */
Node *node_item(const Node *node);
/* The block whose body holds `item`, or NULL. */
static inline Node *item_block(const Node *item) {
    Node *owner = item && item->parent ? item->parent->parent : NULL;
    return node_is(owner, NODE_BLOCK) ? owner : NULL;
}

#endif
