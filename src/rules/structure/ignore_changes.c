#include "rules/rule.h"

#include "analyze/bind.h"
#include "analyze/values.h"
#include "base/unicode.h"
#include "rules/items.h"

/* One entry, and the references that it has given so far. */
typedef struct Expansion {
    Rewrite *rw;
    Node *entry;
    Map *written;
} Expansion;

static void emit(const Expansion *expansion, Str reference) {
    Rewrite *rw = expansion->rw;
    void **written = map_place(rw->arena, expansion->written, reference);
    Node *node =
        *written ? NULL : parse_expression(rw->project->memory, reference, expansion->entry);
    if (node) {
        *written = node;
        node->gap = expansion->entry->gap;
        comments_move_outer(expansion->entry, node);
        node_insert_before(expansion->entry, node);
    }
}

static Str extended(const Expansion *expansion, Str path, Str name) {
    return str_format(expansion->rw->arena, "%.*s%s%.*s", STR_ARG(path), path.size ? "." : "",
                      STR_ARG(name));
}

static void emit_key(const Expansion *expansion, Str path, Str key) {
    Str literal = printed(expansion->rw, &(Node){.kind = NODE_STRING, .text = key});
    emit(expansion, str_format(expansion->rw->arena, "%.*s[%s]", STR_ARG(path), literal.data));
}

static void expand_keys(const Expansion *expansion, Str path, const Node *argument, Str prefix) {
    Rewrite *rw = expansion->rw;
    const Type *map = node_is(argument, NODE_ATTRIBUTE) && argument->symbol ? argument->symbol->type
                                                                            : &TYPE_UNKNOWN;
    bool found = false;
    for (size_t i = 0; map->shape == SHAPE_MAP && i < map->count; i++) {
        Str key = map->fields[i].key;
        if (str_starts(key, prefix) &&
            (rw->unit->legacy || str_contains(prefix, ".") || key.size == prefix.size)) {
            emit_key(expansion, path, key);
            found = true;
        }
    }
    if (!found) {
        emit_key(expansion, path, prefix);
    }
    if (type_has(map, IS_VOLATILE_MERGE) && rw->unit->legacy) {
        tell(rw, LEVEL_TODO, expansion->entry,
             "Write the map without merge(), or ignore the whole map.",
             "0.12 cannot ignore one key of a merge() that holds uuid(), timestamp() or bcrypt()");
    }
    if (!found && (rw->unit->legacy || str_contains(prefix, "."))) {
        tell(rw, LEVEL_TODO, expansion->entry, "List each whole key, or ignore the whole map.",
             "0.11 ignored every key that starts with %s; 0.12 matches whole keys that the "
             "configuration sets",
             quoted(rw, prefix));
    }
}

/* Attributes that are not set have nothing to ignore, unless they are all that the entry covers. */
static void expand_attributes(const Expansion *expansion, Str path, const Schema *object,
                              const Node *body, Str prefix) {
    bool exact = schema_field(object, prefix) || object_find_text(body, prefix) || !object ||
                 !expansion->rw->unit->legacy;
    bool found = exact;
    if (exact) {
        emit(expansion, extended(expansion, path, prefix));
    }
    for (size_t i = 0; expansion->rw->unit->legacy && i < schema_field_count(object); i++) {
        const Schema *field = schema_field_at(object, i);
        if (str_starts(schema_name(field), prefix) && !schema_has(field, SCHEMA_READ_ONLY) &&
            (!exact || object_find_text(body, schema_name(field)))) {
            emit(expansion, extended(expansion, path, schema_name(field)));
            found = true;
        }
    }
    if (!found) {
        tell(expansion->rw, LEVEL_NOTE, expansion->entry, "",
             "this matches no argument, so it ignored nothing; removed");
    }
}

static const Node *nth_block(const Node *first, Str index) {
    int64_t wanted = 0;
    read_int(index, &wanted);
    for (const Node *item = first; item; item = item->next) {
        if (item->kind == NODE_BLOCK && str_equal(item_name(item), item_name(first)) &&
            wanted-- == 0) {
            return item_value(item);
        }
    }
    return NULL;
}

static void expand(const Expansion *expansion, Str path, const Schema *object, const Node *body,
                   Str rest) {
    enum { LONGEST_PATH = 1000 };
    bool has_dot = str_contains(rest, ".");
    Str name = str_cut(&rest, '.');
    const Schema *field = schema_field(object, name);
    const Node *argument = object_find_text(body, name);
    if (!has_dot || (object && !field && !argument && expansion->rw->unit->legacy)) {
        expand_attributes(expansion, path, object, body, name);
        return;
    }
    path = extended(expansion, path, name);
    Str after_index = rest;
    Str index = str_cut(&after_index, '.');
    if (str_is(rest, "%") || str_is(rest, "#")) {
        return;
    }
    if (!rest.size || path.size > LONGEST_PATH) {
        emit(expansion, path);
    } else if (schema_kind(field) == SCHEMA_SET) {
        emit(expansion, path);
        tell(expansion->rw, LEVEL_TODO, expansion->entry,
             "The whole set is ignored now: check that this is acceptable.",
             "0.12 cannot ignore one element of %s, which is a set", quoted(expansion->rw, name));
    } else if (schema_kind(field) == SCHEMA_OBJECT) {
        expand(expansion, path, field, item_value(argument), rest);
    } else if (schema_kind(field) == SCHEMA_MAP || !str_all_digits(index)) {
        expand_keys(expansion, path, argument, rest);
    } else {
        path = str_format(expansion->rw->arena, "%.*s[%.*s]", STR_ARG(path), STR_ARG(index));
        if (after_index.size) {
            expand(expansion, path, block_schema(field), nth_block(argument, index), after_index);
        } else {
            emit(expansion, path);
        }
    }
}

/* The flattened key that an entry spells, or nothing if 0.12 reads it rightly as it is. */
static Str old_key(Rewrite *rw, const Node *entry, const Schema *resource) {
    if (entry->kind == NODE_STRING) {
        return entry->text;
    }
    Str text = str_slice(rw->unit->source.text, entry->start, entry->end);
    Str rest = text;
    bool is_map = schema_kind(schema_field(resource, str_cut(&rest, '.'))) == SCHEMA_MAP ||
                  str_starts(text, STR("tags."));
    bool is_old = str_ends(text, STR(".%")) ||
                  (is_map && rest.size && !unicode_is_identifier(rest) && !str_contains(text, "["));
    return is_old && entry->kind != NODE_TEMPLATE ? text : (Str){0};
}

static bool covers_everything(const Node *list) {
    FOR_CHILDREN (entry, list) {
        if (entry->kind == NODE_STRING && (!entry->text.size || str_is(entry->text, "*"))) {
            return true;
        }
    }
    return false;
}

static void rewrite_entries(Rewrite *rw, Node *resource) {
    Node *lifecycle = item_is(resource, "resource") && !rw->unit->frozen
                          ? object_find(item_value(resource), "lifecycle")
                          : NULL;
    Node *attribute = object_find(item_value(lifecycle), "ignore_changes");
    Node *list = item_value(attribute);
    if (node_is(list, NODE_STRING)) {
        list = rewrite_to(rw, list, "[_1]", PARTS(build(rw, list, printed(rw, list).data, NULL)));
    }
    if (!node_is(list, NODE_TUPLE) || !list->first) {
        return;
    }
    if (covers_everything(list)) {
        set_value(rw, attribute, "all");
        return;
    }
    Map written = {0};
    FOR_CHILDREN_SAFELY (entry, list) {
        Str key = old_key(rw, entry, resource->schema);
        Expansion expansion = {rw, entry, &written};
        if (!key.size) {
            continue;
        }
        if (!str_contains(key, "[")) {
            expand(&expansion, (Str){0}, resource->schema, item_value(resource), key);
        } else if (!rw->unit->legacy) {
            emit(&expansion, key);
        } else {
            tell(rw, LEVEL_NOTE, entry, "",
                 "0.11 did not understand brackets here, so this ignored nothing; removed");
        }
        node_delete(entry);
        changed(rw);
    }
    if (!list->first) {
        node_delete(attribute);
    }
    if (!item_value(lifecycle)->first && !item_value(lifecycle)->comments && !lifecycle->comments) {
        node_delete(lifecycle);
    }
}

const Rule RULE_IGNORE_CHANGES = {
    .doc = {.name = "ignore-changes",
            .applies = TO_0_11 | TO_LATER,
            .summary = "Rewrites ignore_changes as references",
            .reason = "0.11 compares each entry, as a prefix, with flattened keys; 0.12 matches "
                      "whole attributes and keys. A prefix is expanded to the attributes and "
                      "visible keys that it covers. An entry such as tags.% hid no change and is "
                      "removed. A key that the tree does not show gets a TODO.",
            .before = "resource \"aws_vpc\" \"main\" {\n"
                      "  tags = { \"kubernetes.io/role\" = \"elb\" }\n"
                      "\n"
                      "  lifecycle {\n"
                      "    ignore_changes = [\"tags.%\", \"tags.kubernetes.io\"]\n"
                      "  }\n"
                      "}",
            .after = "resource \"aws_vpc\" \"main\" {\n"
                     "  tags = { \"kubernetes.io/role\" = \"elb\" }\n"
                     "\n"
                     "  lifecycle {\n"
                     "    ignore_changes = [tags[\"kubernetes.io/role\"]]\n"
                     "  }\n"
                     "}"},
    .declaration = rewrite_entries,
};
