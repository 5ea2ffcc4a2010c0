/* Keeps ignore_changes true to the arguments that it names. */
#include "stages/providers/verbs.h"

#include "base/buffer.h"
#include "rewrite/items.h"
#include "rewrite/match.h"
#include "rewrite/questions.h"

static Node *ignored_list(const Node *resource) {
    Node *list = block_value(block_item(resource, "lifecycle"), "ignore_changes");
    return node_is(list, NODE_TUPLE) ? list : NULL;
}

/* "disk.size" for disk[0].size */
static Str path_of_entry(Arena *arena, const Node *entry) {
    Buffer path = buffer_new(arena, 0);
    buffer_add(&path, entry->text);
    FOR_CHILDREN (step, entry) {
        if (step->kind == NODE_FIELD) {
            buffer_format(&path, ".%.*s", STR_ARG(step->text));
        }
    }
    return buffer_text(&path);
}

/* The step of an entry that has the name at that depth; the entry itself for the first. */
static Node *name_at_depth(Node *entry, size_t depth) {
    Node *name = entry;
    for (Node *step = entry->first; step && depth > 1; step = step->next) {
        if (step->kind == NODE_FIELD) {
            name = step;
            depth--;
        }
    }
    return name;
}

/* version[0].instance_template. The blocks of a set have no index, so the entry ends at one. */
static Node *new_entry(const Work *work, const Node *origin) {
    Buffer text = buffer_new(work->rw->arena, 0);
    const Schema *schema = work->subject->newest;
    for (Str path = work->row->words; path.size;) {
        Str name = str_cut(&path, '.');
        schema = schema_field(block_schema(schema), name);
        buffer_add(&text, name);
        if (!path.size || schema_kind(schema) == SCHEMA_SET) {
            break;
        }
        buffer_add(&text, schema_kind(schema) == SCHEMA_OBJECT ? STR(".") : STR("[0]."));
    }
    return parse_expression(work->rw->project->memory, buffer_text(&text), origin);
}

static void add_entry(Rewrite *rw, Node *after, Node *entry) {
    FOR_CHILDREN (other, after->parent) {
        if (same_expression(other, entry)) {
            return;
        }
    }
    entry->gap = after->gap ? 1 : 0;
    node_insert_after(after, entry);
    changed(rw);
}

static void move_entry(const Work *work, Node *entry) {
    const Migration *row = work->row;
    Str path = path_of_entry(work->rw->arena, entry);
    bool is_plain_rename = str_equal(path_holder(row->path), path_holder(row->words)) &&
                           !row->formula.size && !row->condition.size;
    if (path_starts_with(path, row->path) && is_plain_rename) {
        Node *name = name_at_depth(entry, path_depth(row->path));
        node_set_text(name, path_last_name(row->words));
        changed(work->rw);
        /* tags["Name"] is no way into the set of blocks that `tag` is. */
        bool is_set = schema_kind(schema_at_path(work->subject->newest, row->words)) == SCHEMA_SET;
        while (is_set && entry->first && node_last(entry) != name) {
            node_detach(node_last(entry));
        }
        return;
    }
    /* It may name the argument, a part of it, or a block that it leaves. The old entry goes later,
     * if the newest release lacks it. */
    bool covered_it = path_starts_with(path, row->path) || path_starts_with(row->path, path);
    if (covered_it && !path_starts_with(row->words, path)) {
        add_entry(work->rw, entry, new_entry(work, entry));
    }
}

void move_ignored(const Work *work) {
    Node *list = ignored_list(work->resource);
    if (!list || work->is_in_doubt) {
        return;
    }
    FOR_CHILDREN_SAFELY (entry, list) {
        if (entry->kind == NODE_REFERENCE) {
            move_entry(work, entry);
        }
    }
}

/* Made if need be. It may be the word "all". */
static Node *setting_to_ignore(Rewrite *rw, Node *resource) {
    Node *lifecycle = block_item(resource, "lifecycle");
    if (!lifecycle) {
        lifecycle = node_new_block(rw->arena, STR("lifecycle"), (Str){0}, resource);
        body_append(item_value(resource), lifecycle, true);
        put_on_own_lines(item_value(resource));
    }
    if (!block_item(lifecycle, "ignore_changes")) {
        add_attribute(rw, lifecycle, "ignore_changes", "[]");
        put_on_own_lines(item_value(lifecycle));
    }
    return block_value(lifecycle, "ignore_changes");
}

void ignore_if_unset(const Work *work, Node *body) {
    Rewrite *rw = work->rw;
    const Migration *row = work->row;
    Setting setting = {.resource = work->resource, .body = body};
    if (find_argument(body, row->path) || rw->unit->is_override ||
        truth_of(condition_value(rw, row->condition, &setting)) == TRUTH_FALSE) {
        return;
    }
    if (work->is_in_doubt) {
        tell_of_doubt(rw, work->subject, row, work->resource, STR("add it to ignore_changes"));
        return;
    }
    Node *list = setting_to_ignore(rw, work->resource);
    Node *entry = node_new(rw->arena, NODE_REFERENCE, row->path, list);
    if (is_empty_tuple(list)) {
        node_append(list, entry);
        changed(rw);
    } else if (list->kind == NODE_TUPLE) {
        add_entry(rw, node_last(list), entry);
    }
}

/* The entry that covers, in the new resource, what `entry` covered of a split; or NULL. */
static Node *entry_for_heir(const Work *work, const Node *entry) {
    Rewrite *rw = work->rw;
    const Migration *row = work->row;
    Str path = path_of_entry(rw->arena, entry);
    Str new_name = argument_split_off(row);
    if (new_name.size && (path_starts_with(path, row->path) || path_starts_with(row->path, path))) {
        return node_new(rw->arena, NODE_REFERENCE, new_name, entry);
    }
    bool is_companion = str_among(entry->text, str_copy(rw->arena, row->companions).data);
    return is_companion || path_starts_with(path, row->path) ? copy_of(rw, entry) : NULL;
}

void hand_ignored_over(const Work *work, Node *heir) {
    Rewrite *rw = work->rw;
    Node *old = block_value(block_item(work->resource, "lifecycle"), "ignore_changes");
    Node *ignored = node_new(rw->arena, NODE_TUPLE, (Str){0}, heir);
    if (node_is(old, NODE_REFERENCE)) {
        ignored = copy_of(rw, old);
    } else if (node_is(old, NODE_TUPLE)) {
        FOR_CHILDREN_SAFELY (entry, old) {
            Node *inherited = entry->kind == NODE_REFERENCE ? entry_for_heir(work, entry) : NULL;
            if (inherited) {
                node_append(ignored, inherited);
            }
            /* An entry for a block that held the argument still covers the rest of that block. */
            if (inherited && path_depth(work->row->path) == 1) {
                delete_ignored_entry(rw, entry);
            }
        }
    }
    if (!is_empty_tuple(ignored)) {
        node_replace(setting_to_ignore(rw, heir), ignored);
    }
}

/* A step into a map is a key, and is not looked up. */
static bool is_gone(const Subject *subject, Str path) {
    const Schema *schema = subject->newest;
    Str so_far = str_slice(path, 0, 0);
    for (Str rest = path; rest.size && block_schema(schema);) {
        Str name = str_cut(&rest, '.');
        so_far.size = (size_t)(name.data + name.size - path.data);
        schema = schema_field(block_schema(schema), name);
    }
    return (!schema || schema_has(schema, SCHEMA_READ_ONLY)) && was_ever_known(subject, so_far);
}

void drop_ignored_that_are_gone(Rewrite *rw, const Subject *subject, Node *resource) {
    Node *list = ignored_list(resource);
    if (!list) {
        return;
    }
    FOR_CHILDREN_SAFELY (entry, list) {
        if (entry->kind == NODE_REFERENCE && is_gone(subject, path_of_entry(rw->arena, entry))) {
            delete_ignored_entry(rw, entry);
        }
    }
}
