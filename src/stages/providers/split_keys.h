/* The keys of the instances that a split makes, in the code and in a converted state alike.
 *
 * An instance has the key of the instance that it comes from. One for an item of a list has the
 * item's position or, in a `keyed` row, its value. Where there are both, they are joined. */
#ifndef STAGES_PROVIDERS_SPLIT_KEYS_H
#define STAGES_PROVIDERS_SPLIT_KEYS_H

#include "schema/migration.h"
#include "syntax/tree/node.h"

/* Whether the argument is a list, with an instance for each item. */
bool takes_each_item(const Migration *row);
bool is_keyed_by_value(const Migration *row);

/* A pattern for a for_each with joined keys, in which _2 is the list. `loop` goes over the old
 * instances and names each one's `key`; `fields` go into each.value, beside `item`. */
Str pattern_of_joined_keys(Arena *arena, Str loop, const char *key, Str fields);
/* The list in a for_each that was made from that pattern, or NULL. */
const Node *list_of_joined_keys(const Node *for_each);

/* The key that a resource's count or for_each gives to an item, which must be the first of its list
 * unless its value is its key. `instance` is the old instance's key. */
Str key_of_item(Arena *arena, const Migration *row, const Node *repetition, Str instance, Str item);

#endif
