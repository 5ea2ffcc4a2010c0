/* The list in ignore_changes. ignored_paths.c works out what each entry covered. */
#include "rewrite/rule.h"

#include "base/unicode.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "stages/to_0_12/structure/ignored_paths.h"

/* A half-upgraded file may have lost only the quotes, as in tags.kubernetes.io or tags.%. */
static bool is_unquoted_flat_key(Str text, const Schema *resource) {
    if (str_ends(text, STR(".%"))) {
        return true;
    }
    Str key = text;
    Str name = str_cut(&key, '.');
    bool is_map = str_is(name, "tags") || schema_kind(schema_field(resource, name)) == SCHEMA_MAP;
    return is_map && key.size && !unicode_is_identifier(key) && !str_contains(text, "[");
}

/* The flattened key that an entry spells, or nothing if 0.12 reads it rightly as it is. */
static Str flat_key_of(const Rewrite *rw, const Node *entry, const Schema *resource) {
    if (entry->kind == NODE_STRING) {
        return entry->text;
    }
    Str text = str_slice(rw->unit->source.text, entry->start, entry->end);
    if (entry->kind != NODE_TEMPLATE && is_unquoted_flat_key(text, resource)) {
        return text;
    }
    return (Str){0};
}

/* As a prefix, "" covered everything too. */
static bool covers_everything(const Node *list) {
    FOR_CHILDREN (entry, list) {
        if (is_empty_string(entry) || (entry->kind == NODE_STRING && str_is(entry->text, "*"))) {
            return true;
        }
    }
    return false;
}

static void replace_entry(const Expansion *expansion, const Node *resource, Str key) {
    if (!str_contains(key, "[")) {
        expand_entry(expansion, resource, key);
    } else if (expansion->is_prefix) {
        tell(expansion->rw, LEVEL_NOTE, expansion->entry, "",
             "0.11 did not understand brackets here, so this ignored nothing; removed");
    } else {
        add_ignored_path(expansion, key);
    }
    delete_item(expansion->rw, expansion->entry);
}

static void replace_entries(Rewrite *rw, const Node *resource, const Node *list) {
    Map written = {0};
    Expansion expansion = {
        .rw = rw, .written = &written, .is_prefix = rw->unit->release == RELEASE_0_11};
    FOR_CHILDREN_SAFELY (entry, list) {
        Str key = flat_key_of(rw, entry, resource->schema);
        if (key.size) {
            expansion.entry = entry;
            replace_entry(&expansion, resource, key);
        }
    }
}

static void rewrite_entries(Rewrite *rw, Node *resource) {
    if (!item_is(resource, "resource") || rw->unit->frozen) {
        return;
    }
    Node *lifecycle = block_item(resource, "lifecycle");
    Node *attribute = block_item(lifecycle, "ignore_changes");
    Node *list = item_value(attribute);
    /* ignore_changes = "tags" was a list of one. */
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
    replace_entries(rw, resource, list);
    if (!list->first) {
        node_delete(attribute);
    }
    if (has_empty_body(lifecycle) && !lifecycle->comments) {
        node_delete(lifecycle);
    }
}

const Rule RULE_IGNORE_CHANGES = {
    .doc = {.name = "ignore-changes",
            .applies = FROM_0_11 | FROM_LATER,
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
