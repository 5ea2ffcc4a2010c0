/* Changes of shape that several rules make to attributes and blocks. */
#ifndef REWRITE_ITEMS_H
#define REWRITE_ITEMS_H

#include "rewrite/rule.h"

size_t label_count(const Node *item);
/* `name "a" { ... }` becomes `name = { a = { ... } }`. */
void block_to_attribute(Rewrite *rw, Node *block);
/* `name = { ... }` or `name = [{ ... }, ...]` becomes blocks. Missing labels are taken from nested
 * keys, as JSON writes them. Expressions among the objects stay, one attribute each. */
void attribute_to_blocks(Rewrite *rw, Node *item, size_t labels_wanted);
/* Moves the keys of `later` into `object`. Repeats are left. */
void append_items(Node *object, Node *later);
/* Replaces a tuple with its only item. The comments inside the brackets move above them. */
Node *drop_brackets(Rewrite *rw, Node *tuple);
/* Deletes each key of an object that a later one repeats. */
void keep_last_keys(Rewrite *rw, Node *object);
/* Makes a block the first in a file, below any comment that heads the file. */
void insert_at_top(Node *root, Node *block);
/* Puts a blank line before an item and its comments, unless it comes first. */
void set_apart(Node *item);
/* Takes such a blank line away. */
void join_paragraph(Node *item);
/* Takes an item out of its body with its comments, to be put elsewhere. */
void detach_item(Node *item);
/* Adds a top-level block after another, with blank lines around it. */
void add_block_after(Node *block, Node *added);
/* The last entry takes ignore_changes with it, and a lifecycle block that holds nothing else. */
void delete_ignored_entry(Rewrite *rw, Node *entry);
/* Puts a line break before a node, or before each child, unless one is there. */
void start_line(Node *node);
void put_on_own_lines(Node *container);
/* `name = x` becomes `name = [x]`, for a value that is not typed. Returns the brackets. */
Node *put_in_brackets(Rewrite *rw, Node *attribute);
/* Replaces an attribute's value with an expression given as HCL2. */
void set_value(Rewrite *rw, Node *attribute, const char *pattern);
/* Adds `name = pattern` at the end of a block. */
Node *add_attribute(Rewrite *rw, Node *block, const char *name, const char *pattern);

/* The name, with a number after it if the module already has such a local. */
Str free_local_name(const Rewrite *rw, Str name);
/* Declares a local in a block of its own, after a top-level block of the current file. */
Symbol *add_local_after(Rewrite *rw, Node *block, Str name, Node *value);

/* Whether a file exists, is among those to write, and belongs to its module alone. */
bool is_own_file(const Unit *unit);
/* The module's versions.tf, made if need be; another name if that one cannot be written. */
Unit *settings_file(Module *module);
/* The current file's terraform block, made if need be. */
Node *settings_block(Rewrite *rw);

#endif
