/* Follows variables to their callers' arguments, their variable files and their defaults. */
#include "workspace/remote_states/values.h"

#include "workspace/samples.h"

/* Locals may form a cycle, and a variable may have many values. */
enum { MOST_STEPS = 200 };

typedef struct Search {
    Arena *arena;
    Values found;
    unsigned steps;
    bool is_open; /* there are values besides those found */
} Search;

static void resolve(Search *search, Value value);

/* Returns whether a file that Terraform loads by itself sets it, which hides the default. */
static bool resolve_in_variable_files(Search *search, const Frame *frame, Str name) {
    bool is_always_set = false;
    FOR_VECTOR (file, frame->module->files) {
        if (file->entry->role != FILE_VARIABLES) {
            continue;
        }
        const Node *item = object_find_text(look_at_entry(frame->look, file->entry), name);
        if (item) {
            resolve(search, (Value){frame, item_value(item)});
            is_always_set |= autoload_in_0_11(file->name) != AUTOLOAD_NEVER;
        }
    }
    return is_always_set;
}

/* Returns whether the variable is surely set, so that its default does not count. */
static bool resolve_given_values(Search *search, const Frame *frame, Str name) {
    if (frame->call) {
        const Node *argument = object_find_text(item_value(frame->call), name);
        if (argument) {
            resolve(search, (Value){frame->caller, item_value(argument)});
        }
        return argument != NULL;
    }
    if (frame->caller && !frame->caller->module->has_terragrunt_block) {
        search->is_open = true;
        return true;
    }
    bool is_set_by_unit = frame->caller && resolve_in_variable_files(search, frame->caller, name);
    return is_set_by_unit || resolve_in_variable_files(search, frame, name);
}

static void resolve_variable(Search *search, const Frame *frame, Str name) {
    size_t found_before = search->found.count;
    if (resolve_given_values(search, frame, name)) {
        return;
    }
    const Node *block = look_for_variable(frame->look, frame->module, name);
    const Node *fallback = item_value(object_find(item_value(block), "default"));
    if (fallback) {
        resolve(search, (Value){frame, fallback});
    } else if (search->found.count == found_before) {
        search->is_open = true;
    }
}

static void resolve_name(Search *search, Value reference) {
    const Frame *frame = reference.frame;
    Str name = reference.node->first->text;
    if (str_is(reference.node->text, "var")) {
        resolve_variable(search, frame, name);
    } else {
        resolve(search, (Value){frame, look_for_local(frame->look, frame->module, name)});
    }
}

/* Replaces the maps that were found from `first` on with their values at a key. */
static void pick_key(Search *search, size_t first, Str key) {
    Values maps = {0};
    for (size_t i = first; i < search->found.count; i++) {
        VECTOR_PUSH(search->arena, maps, search->found.items[i]);
    }
    search->found.count = first;
    FOR_VECTOR (map, maps) {
        resolve(search, (Value){map->frame, item_value(find_setting(map->node, key))});
    }
}

static bool is_variable_or_local(const Node *node) {
    return node->kind == NODE_REFERENCE && str_among(node->text, "var local") && node->first;
}

static bool is_lookup_of_literal_key(const Node *node) {
    return node_is_call(node, "lookup") && node_is(node_child(node, 1), NODE_STRING);
}

/* var.name, or var.state["key"] */
static void resolve_reference(Search *search, Value reference) {
    size_t first = search->found.count;
    resolve_name(search, reference);
    for (const Node *step = reference.node->first->next; step; step = step->next) {
        if (step->kind == NODE_FIELD) {
            pick_key(search, first, step->text);
        } else if (node_is(step->first, NODE_STRING)) {
            pick_key(search, first, step->first->text);
        } else {
            search->found.count = first;
            search->is_open = true;
        }
    }
}

/* Adds the expressions that a value comes down to, once its names are looked up. */
static void resolve(Search *search, Value value) {
    const Node *node = value.node;
    search->steps++;
    if (!node || search->steps > MOST_STEPS) {
        search->is_open = true;
    } else if (node_lone_interpolation(node)) {
        resolve(search, (Value){value.frame, node_lone_interpolation(node)});
    } else if (is_variable_or_local(node)) {
        resolve_reference(search, value);
    } else if (is_lookup_of_literal_key(node)) {
        size_t first = search->found.count;
        resolve(search, (Value){value.frame, node->first});
        pick_key(search, first, node_child(node, 1)->text);
    } else {
        VECTOR_PUSH(search->arena, search->found, value);
    }
}

static bool add_found(Sampler *sampler, StrVector *samples, const Search *search) {
    const void *outer = sampler->context;
    FOR_VECTOR (value, search->found) {
        sampler->context = value->frame;
        add_samples_of(sampler, samples, value->node);
    }
    sampler->context = outer;
    return !search->is_open && search->found.count;
}

static bool is_path(const Node *node, const char *name) {
    return node->kind == NODE_REFERENCE && str_is(node->text, "path") && node->first &&
           str_is(node->first->text, name);
}

/* The folder that path.module or path.root gives; empty for any other node. */
static Str folder_named_by(const Frame *frame, const Node *node) {
    if (is_path(node, "root") || is_path(node, "cwd")) {
        while (frame->call) {
            frame = frame->caller;
        }
    } else if (!is_path(node, "module")) {
        return (Str){0};
    }
    return frame->module->folder->real;
}

static bool add_visible_values(Sampler *sampler, StrVector *samples, const Node *node) {
    const Frame *frame = sampler->context;
    Str text = node->kind == NODE_NUMBER ? node->text : folder_named_by(frame, node);
    if (text.size) {
        add_sample(sampler, samples, text);
        return true;
    }
    if (!is_variable_or_local(node) && !is_lookup_of_literal_key(node)) {
        return false;
    }
    Search search = {.arena = sampler->arena};
    resolve(&search, (Value){frame, node});
    return add_found(sampler, samples, &search);
}

static StrVector texts_of_found(const Search *search) {
    Sampler sampler = {.arena = search->arena, .add_known = add_visible_values};
    StrVector samples = {0};
    if (!add_found(&sampler, &samples, search) || sampler.is_cut_short) {
        VECTOR_PUSH(search->arena, samples, STR(UNSEEN));
    }
    return samples;
}

StrVector visible_texts(Value value) {
    Search search = {.arena = value.frame->look->memory.arena};
    resolve(&search, value);
    return texts_of_found(&search);
}

StrVector visible_texts_at_key(Value map, Str key) {
    Search search = {.arena = map.frame->look->memory.arena};
    resolve(&search, map);
    pick_key(&search, 0, key);
    return texts_of_found(&search);
}
