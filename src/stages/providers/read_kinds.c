/* Follows an attribute that kept its name and became another kind of collection. The built-in
 * schemas show that, so it needs no row. */
#include "stages/providers/read.h"

#include "analyze/bind.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"
#include "stages/providers/nested.h"

/* These take a list and a set alike, and give the same for any order. */
#define BLIND_TO_ORDER "length contains toset sort setunion setintersection setsubtract"

/* Whether a release that may have run the code had it as that kind. */
static bool was_of_kind(const Read *read, Str path, SchemaKind kind) {
    const Subject *subject = &read->subject;
    SchemaHistory history = schema_history(provider_of_subject(subject->kind, subject->type));
    for (size_t i = 0; i < history.count; i++) {
        Version version = history.releases[i].version;
        const Schema *type = schema_in_release(history.releases[i], subject->kind, subject->type);
        if (version_next_major(version) > subject->was_on.low) {
            return schema_kind(schema_at_path(type, path)) == kind;
        }
    }
    return false;
}

static bool is_picked_by_place(const Node *step) {
    const Node *user = node_user(step->parent);
    if (step->next) {
        return step->next->kind == NODE_INDEX;
    }
    return is_call_among(user, "element slice") && user->first == step->parent;
}

static bool is_used_in_any_order(const Node *step) {
    const Node *user = node_user(step->parent);
    bool goes_to_set = user->kind == NODE_ATTRIBUTE && schema_kind(item_schema(user)) == SCHEMA_SET;
    bool makes_map = user->kind == NODE_FOR && node_has(user, FLAG_KEYED);
    return !step->next && (goes_to_set || makes_map || is_call_among(user, BLIND_TO_ORDER));
}

static void tell_of_order(Rewrite *rw, const Read *read, const Node *step, Str path) {
    const Schema *field = schema_at_path(read->subject.newest, path);
    if (!read->has_todo && !schema_has(field, SCHEMA_AT_MOST_ONE)) {
        Str change = str_format(rw->arena, "has %.*s as a set, in another order", STR_ARG(path));
        tell_of_change(rw, &read->subject, NULL, step, change,
                       "If it has several items, pick the one that you mean by its contents.");
    }
}

static void fit_to_set(Rewrite *rw, Read *read, Node *step, Str path) {
    bool is_picked = is_picked_by_place(step);
    bool was_list = was_of_kind(read, path, SCHEMA_LIST);
    const Node *user = node_user(step->parent);
    bool is_converted = step->next || user->kind == NODE_FOR || node_is_call(user, "tolist");
    if (!is_picked && (!was_list || is_converted || is_used_in_any_order(step))) {
        return;
    }
    if (is_picked) {
        tell_of_order(rw, read, step, path);
    }
    rewrite_read(rw, read, step, STR("tolist(old)"));
}

/* A set of text came sorted, and for_each takes no list. */
static void fit_to_list(Rewrite *rw, Read *read, Node *step) {
    Node *user = node_user(step->parent);
    if (is_used_in_any_order(step) || step->next) {
        return;
    }
    if (node_is_call(user, "tolist")) {
        node_set_text(user, STR("sort"));
        changed(rw);
    } else {
        rewrite_read(rw, read, step, STR("toset(old)"));
    }
}

static void insert_first_index(Rewrite *rw, Node *step) {
    Node *index = folded(rw, step, "list[0]", NULL)->first;
    ensure_typed(index);
    node_insert_after(step, index);
    changed(rw);
}

/* Returns false once the read is no longer a plain chain of steps. */
static bool fit_step(Rewrite *rw, Read *read, Node *step, Str path) {
    const Schema *field = schema_at_path(read->subject.newest, path);
    SchemaKind kind = schema_kind(field);
    bool has_objects = schema_item(field) && block_schema(field) && kind != SCHEMA_MAP;
    if (has_objects && node_is(step->next, NODE_FIELD)) {
        insert_first_index(rw, step);
    }
    if (kind == SCHEMA_OBJECT && node_is(step->next, NODE_INDEX) &&
        step->next->first->kind == NODE_NUMBER) {
        node_detach(step->next);
        changed(rw);
    }
    const Node *node = step->parent;
    if (kind == SCHEMA_SET) {
        fit_to_set(rw, read, step, path);
    } else if (kind == SCHEMA_LIST && schema_kind(schema_item(field)) == SCHEMA_STRING &&
               was_of_kind(read, path, SCHEMA_SET)) {
        fit_to_list(rw, read, step);
    }
    return node->parent != NULL;
}

void fit_read_to_kinds(Rewrite *rw, Read *read) {
    Str rest = read->path;
    for (size_t depth = 0; rest.size; depth++) {
        Str name = str_cut(&rest, '.');
        Str path = str_slice(read->path, 0, (size_t)(name.data + name.size - read->path.data));
        Node *step = read->steps[depth];
        if (step && step->parent->kind != NODE_CALL && !fit_step(rw, read, step, path)) {
            return;
        }
    }
}

size_t distance_to_picked_set(Rewrite *rw, const Read *read, const Node *step) {
    Str path = read->path;
    while (path.size && read->steps[path_depth(path) - 1] != step) {
        path = path_holder(path);
    }
    for (size_t distance = 1; path_depth(path) > 1; distance++) {
        path = path_holder(path);
        const Node *holder = read->steps[path_depth(path) - 1];
        bool is_set = schema_kind(schema_at_path(read->subject.newest, path)) == SCHEMA_SET;
        if (is_set && holder && holder->parent == step->parent && is_picked_by_place(holder)) {
            tell_of_order(rw, read, holder, path);
            return distance;
        }
    }
    return 0;
}
