/* Follows a flattened key down a resource's schema and its body, a name at a time. */
#include "stages/to_0_12/structure/ignored_paths.h"

#include "analyze/bind.h"
#include "analyze/values.h"

/* Bounds the recursion. No real path comes near it. */
enum { LONGEST_PATH = 1000 };

/* The resource, or a block within it, that the key has reached. */
typedef struct Reached {
    Str path;             /* as a reference; empty for the resource */
    const Schema *schema; /* NULL if it is unknown */
    const Node *body;     /* NULL if the configuration does not write it */
} Reached;

void add_ignored_path(const Expansion *expansion, Str reference) {
    Rewrite *rw = expansion->rw;
    void **written = map_place(rw->arena, expansion->written, reference);
    if (*written) {
        return;
    }
    Node *node = parse_expression(rw->project->memory, reference, expansion->entry);
    if (node) {
        *written = node;
        node->gap = expansion->entry->gap;
        comments_move_outer(expansion->entry, node);
        node_insert_before(expansion->entry, node);
    }
}

static Str path_to(const Expansion *expansion, Reached block, Str name) {
    if (!block.path.size) {
        return str_copy(expansion->rw->arena, name);
    }
    return str_format(expansion->rw->arena, "%.*s.%.*s", STR_ARG(block.path), STR_ARG(name));
}

static void add_key(const Expansion *expansion, Str path, Str key) {
    Rewrite *rw = expansion->rw;
    Str literal = printed(rw, &(Node){.kind = NODE_STRING, .text = key});
    add_ignored_path(expansion, str_format(rw->arena, "%.*s[%s]", STR_ARG(path), literal.data));
}

static const Type *type_of_argument(const Node *argument) {
    if (node_is(argument, NODE_ATTRIBUTE) && argument->symbol) {
        return argument->symbol->type;
    }
    return &TYPE_UNKNOWN;
}

/* "tags.kubernetes.io" covers tags["kubernetes.io/role"], if the tree shows that key. */
static void expand_keys(const Expansion *expansion, Str path, const Node *argument, Str start) {
    Rewrite *rw = expansion->rw;
    const Type *map = type_of_argument(argument);
    /* Later code can have a dotted key here only as a leftover from 0.11. */
    bool is_prefix = expansion->is_prefix || str_contains(start, ".");
    bool found = false;
    for (size_t i = 0; is_prefix && map->shape == SHAPE_MAP && i < map->count; i++) {
        if (str_starts(map->fields[i].key, start)) {
            add_key(expansion, path, map->fields[i].key);
            found = true;
        }
    }
    if (!found) {
        add_key(expansion, path, start);
    }
    if (expansion->is_prefix && type_has(map, IS_VOLATILE_MERGE)) {
        tell(rw, LEVEL_TODO, expansion->entry,
             "Write the map without merge(), or ignore the whole map.",
             "0.12 cannot ignore one key of a merge() that holds uuid(), timestamp() or bcrypt()");
    }
    if (is_prefix && !found) {
        tell(rw, LEVEL_TODO, expansion->entry, "List each whole key, or ignore the whole map.",
             "0.11 ignored every key that starts with %s; 0.12 matches whole keys that the "
             "configuration sets",
             quoted(rw, start));
    }
}

static const Node *written_in(Reached block, Str name) {
    if (!block.body) {
        return NULL;
    }
    return object_find_text(block.body, name);
}

/* Without a schema, any name may be an argument. */
static bool may_have_argument(Reached block, Str name) {
    return !block.schema || schema_field(block.schema, name) || written_in(block, name);
}

/* "user_data" covers user_data_base64 too. Arguments that are not set have nothing to ignore, so
 * they are listed only if they are all that the entry covers. */
static void expand_arguments(const Expansion *expansion, Reached block, Str start) {
    bool is_whole_name = may_have_argument(block, start);
    bool found = is_whole_name;
    if (is_whole_name) {
        add_ignored_path(expansion, path_to(expansion, block, start));
    }
    for (size_t i = 0; i < schema_field_count(block.schema); i++) {
        const Schema *field = schema_field_at(block.schema, i);
        Str name = schema_name(field);
        bool is_covered = str_starts(name, start) && !schema_has(field, SCHEMA_READ_ONLY);
        if (is_covered && (!is_whole_name || written_in(block, name))) {
            add_ignored_path(expansion, path_to(expansion, block, name));
            found = true;
        }
    }
    if (!found) {
        tell(expansion->rw, LEVEL_NOTE, expansion->entry, "",
             "this matches no argument, so it ignored nothing; removed");
    }
}

/* The body of the block at that position among those of `first`'s name, or NULL. */
static const Node *nth_body(const Node *first, Str position) {
    int64_t to_skip = 0;
    read_int(position, &to_skip);
    for (const Node *item = first; item; item = item->next) {
        if (item->kind != NODE_BLOCK || !str_equal(item_name(item), item_name(first))) {
            continue;
        }
        if (to_skip == 0) {
            return item_value(item);
        }
        to_skip--;
    }
    return NULL;
}

static void expand(const Expansion *expansion, Reached block, Str key);

/* `rest` is what follows the argument's name and its dot. */
static void expand_within(const Expansion *expansion, Reached block, Str name, Str rest) {
    Rewrite *rw = expansion->rw;
    const Schema *field = schema_field(block.schema, name);
    const Node *argument = written_in(block, name);
    Str path = path_to(expansion, block, name);
    Str after_position = rest;
    Str position = str_cut(&after_position, '.');
    if (!rest.size || path.size > LONGEST_PATH) {
        add_ignored_path(expansion, path);
    } else if (schema_kind(field) == SCHEMA_SET) {
        add_ignored_path(expansion, path);
        tell(rw, LEVEL_TODO, expansion->entry,
             "The whole set is ignored now: check that this is acceptable.",
             "0.12 cannot ignore one element of %s, which is a set", quoted(rw, name));
    } else if (schema_kind(field) == SCHEMA_OBJECT) {
        expand(expansion, (Reached){path, field, item_value(argument)}, rest);
    } else if (schema_kind(field) == SCHEMA_MAP || !str_all_digits(position)) {
        expand_keys(expansion, path, argument, rest);
    } else {
        path = str_format(rw->arena, "%.*s[%.*s]", STR_ARG(path), STR_ARG(position));
        if (after_position.size) {
            Reached item = {path, block_schema(field), nth_body(argument, position)};
            expand(expansion, item, after_position);
        } else {
            add_ignored_path(expansion, path);
        }
    }
}

static void expand(const Expansion *expansion, Reached block, Str key) {
    bool is_last_name = !str_contains(key, ".");
    Str rest = key;
    Str name = str_cut(&rest, '.');
    /* tags.% and ids.# held only the size, and ignoring that hid no change. */
    bool names_size = str_is(rest, "%") || str_is(rest, "#");
    if (expansion->is_prefix && (is_last_name || !may_have_argument(block, name))) {
        expand_arguments(expansion, block, name);
    } else if (is_last_name) {
        add_ignored_path(expansion, path_to(expansion, block, name));
    } else if (!names_size) {
        expand_within(expansion, block, name, rest);
    }
}

void expand_entry(const Expansion *expansion, const Node *resource, Str key) {
    expand(expansion, (Reached){.schema = resource->schema, .body = item_value(resource)}, key);
}
