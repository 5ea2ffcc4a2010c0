/* Questions that several rules ask about the form of an expression, or about its place. */
#ifndef REWRITE_QUESTIONS_H
#define REWRITE_QUESTIONS_H

#include "rewrite/rule.h"

#define HASH_FUNCTIONS "md5 sha1 sha256 sha512 base64sha256 base64sha512"

static inline bool is_empty_string(const Node *node) {
    return node_is(node, NODE_STRING) && node->text.size == 0;
}

static inline bool is_empty_tuple(const Node *node) {
    return node_is(node, NODE_TUPLE) && !node->first;
}

/* A call of that function with exactly so many arguments. */
static inline bool is_call_with(const Node *node, const char *name, size_t argument_count) {
    return node_is(node, NODE_CALL) && str_is(node->text, name) &&
           node_count(node) == argument_count;
}

/* A call of one of the space-separated functions. */
static inline bool is_call_among(const Node *node, const char *names) {
    return node_is(node, NODE_CALL) && str_among(node->text, names);
}

/* A call that gives one of several values, whose types may differ. */
static inline bool picks_a_value(const Node *node) {
    return is_call_among(node, "lookup element try coalesce");
}

/* What a reference names. NULL for any other node. */
static inline const Symbol *symbol_read_by(const Node *node) {
    return node->kind == NODE_REFERENCE ? node->symbol : NULL;
}

/* The value that a child of a tuple, an object or a call contributes. */
static inline Node *element_value(Node *child) {
    return child->kind == NODE_ATTRIBUTE ? item_value(child) : child;
}

/* The first item of that name in a block, or NULL. `block` may be NULL. */
static inline Node *block_item(const Node *block, const char *name) {
    return object_find(item_value(block), name);
}

/* The value or the body of that item, or NULL. */
static inline Node *block_value(const Node *block, const char *name) {
    return item_value(block_item(block, name));
}

/* The block's count or for_each, or NULL. */
static inline Node *repetition_of(const Node *block) {
    Node *count = block_item(block, "count");
    return count ? count : block_item(block, "for_each");
}

/* The last label of a block, which is the name of what it declares. */
static inline Node *last_label(const Node *block) {
    return item_value(block)->previous;
}

/* Whether a block holds nothing, not even a comment. */
static inline bool has_empty_body(const Node *block) {
    return !item_value(block)->first && !item_value(block)->comments;
}

static inline bool is_resource_or_data_block(const Node *block) {
    return (item_is(block, "resource") || item_is(block, "data")) && !item_block(block);
}

/* In Terraform's JSON, a key "//" is a comment. */
static inline bool is_json_comment(const Rewrite *rw, const Node *item) {
    return rw->unit->json && item_is(item, "//");
}

/* Whether it is all of the current attribute's value. */
static inline bool is_whole_value(const Rewrite *rw, const Node *node) {
    return node->parent == rw->value->node;
}

/* Whether 0.11 converted it to a number. */
static inline bool is_wanted_as_number(const Node *node) {
    return node->want == WANT_INT || node->want == WANT_FLOAT;
}

/* The step that a reference reads of a resource's instance, as .id in web[0].id; NULL for any
 * other reference. */
Node *resource_attribute_of(const Node *reference);
/* Whether a provider's argument holds objects, and takes them as nested blocks. */
bool can_be_written_as_block(const Schema *argument);
bool has_override_file(const Module *module);
/* Whether a step can simply be added. After a splat it would apply to each item, and not the list.
 */
bool takes_more_steps(const Node *node);
/* Whether it is short enough to be written twice. */
bool is_brief(const Node *node);
/* Whether it is only tested, so that 0.12 converts it to a bool by itself. */
bool is_condition(const Node *node);
/* The lookup(), element() or index that takes the last pick from `node`, or `node` itself. */
Node *outermost_pick(Node *node);
/* 0.12 finds no common type for these, unless a string is among them. */
bool mixes_bools_and_numbers(const Type *type);
/* Whether 0.12 surely sees a string, surely a number, or surely a bool. */
bool has_one_scalar_type(const Type *type);
/* How many of "0" and "1" are among the visible values. */
size_t visible_digit_count(const Type *type);
/* Whether 0 is among the visible values of a resource's count. */
bool count_shows_zero(const Symbol *resource);

#endif
