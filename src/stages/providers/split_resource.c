/* Names and writes the resource that a split makes. */
#include "stages/providers/split.h"

#include "analyze/symbols.h"
#include "rewrite/items.h"
#include "rewrite/match.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "stages/to_1/modules.h"

/* The addresses of the resources that splits have added to the module. */
static const StateKind ADDED = STATE_KIND(Map);

static Str new_type(const Split *split) {
    return type_split_off(split->work.row);
}

static const Schema *new_schema(const Split *split) {
    return schema_in_newest(SCHEMA_RESOURCE, new_type(split));
}

Setting setting_of_split(const Split *split) {
    return (Setting){.resource = split->work.resource,
                     .body = split->body,
                     .self = instance_of(split->work.rw, split->work.resource)};
}

/* Its name */

static Str new_address(const Split *split, Str name) {
    return str_format(split->work.rw->arena, "%.*s.%.*s", STR_ARG(new_type(split)), STR_ARG(name));
}

Str free_split_name(const Split *split, size_t position) {
    const Module *module = split->work.rw->module;
    for (size_t choice = 0; choice < SPLIT_NAME_CHOICES; choice++) {
        Str name = split_name(split->origin, position, choice);
        if (!find_resource(module, SYMBOL_RESOURCE, new_type(split), name) &&
            !map_get(module_state(module, &ADDED), new_address(split, name))) {
            return name;
        }
    }
    return (Str){0};
}

/* Its shape */

/* The new resource, with the rows that give its arguments their new shapes. */
static Subject subject_for_reshaping(const Split *split) {
    Arena *arena = split->work.rw->arena;
    Subject subject = *split->work.subject;
    subject.type = new_type(split);
    subject.newest = new_schema(split);
    subject.rows = migrations_after_split(arena, subject.type);
    return subject;
}

static Node *new_resource(const Split *split) {
    Arena *arena = split->work.rw->arena;
    const Node *origin = split->arguments.items[0];
    Node *block = node_new_block(arena, STR("resource"), new_type(split), origin);
    node_insert_before(item_value(block), node_new(arena, NODE_STRING, split->name, origin));
    return block;
}

static void assume_only_one_present(Rewrite *rw, const Split *split, Node *body) {
    Nodes arguments = arguments_at(rw->arena, body, path_last_name(split->work.row->path));
    if (arguments.count == 1) {
        assume_present(rw, arguments.items[0],
                       schema_at_path(split->work.subject->newest, split->work.row->path));
    }
}

/* Tries the rows on a copy, which is in no file. */
bool can_be_reshaped(const Split *split) {
    Rewrite trial = *split->work.rw;
    trial.is_trial = true;
    Node *copy = new_resource(split);
    node_append(node_new(trial.arena, NODE_OBJECT, (Str){0}, copy), copy);
    FOR_VECTOR (argument, split->arguments) {
        body_append(item_value(copy), node_clone(trial.arena, *argument), false);
    }
    bool needs_todo = false;
    Subject subject = subject_for_reshaping(split);
    subject.trial_needs_todo = &needs_todo;
    assume_only_one_present(&trial, split, item_value(copy));
    apply_rows(&trial, &subject, copy);
    return !needs_todo;
}

/* Filling it */

/* The aws provider lets a resource be in another region than its own. NULL if none is set. */
static Node *region_of(const Split *split) {
    bool takes_region = schema_field(new_schema(split), STR("region")) != NULL;
    return takes_region ? block_value(split->work.resource, "region") : NULL;
}

static void add_links(const Split *split) {
    Rewrite *rw = split->work.rw;
    Node *body = item_value(split->block);
    const Node *provider = block_value(split->work.resource, "provider");
    if (provider) {
        body_append(body, node_new_attribute(rw->arena, STR("provider"), copy_of(rw, provider)),
                    false);
    }
    Setting setting = setting_of_split(split);
    Node *links = formula_value(rw, split->work.row->formula, &setting);
    FOR_CHILDREN (link, links) {
        Node *value = copy_of(rw, item_value(link));
        if (value->kind != NODE_NULL) {
            body_append(body, node_new_attribute(rw->arena, item_name(link), value),
                        provider && link == links->first);
        }
    }
    if (region_of(split)) {
        Node *region = copy_of(rw, region_of(split));
        body_append(body, node_new_attribute(rw->arena, STR("region"), region), false);
    }
}

static void move_arguments(const Split *split) {
    FOR_VECTOR (argument, split->arguments) {
        detach_item(*argument);
        place_argument(split->work.rw, item_value(split->block), *argument);
    }
    if (!split->item) {
        assume_only_one_present(split->work.rw, split, item_value(split->block));
    }
}

/* It reads the argument as `old`, so it comes before that is reshaped. */
static Node *id_of(const Split *split) {
    Rewrite *rw = split->work.rw;
    Setting setting = setting_of_split(split);
    setting.read = find_argument(item_value(split->block), path_last_name(split->work.row->path));
    setting.read = item_value(setting.read);
    if (split->item) {
        setting.read = node_new(rw->arena, NODE_REFERENCE, STR(ITEM_IN_ID), split->item);
    }
    Node *id = formula_value(rw, split->work.row->id, &setting);
    if (!region_of(split)) {
        return id;
    }
    return folded(rw, id, "_2 != null ? \"${_1}@${_2}\" : _1", PARTS(id, region_of(split)));
}

static void rename_attribute(const Split *split) {
    Str name = argument_split_off(split->work.row);
    if (name.size) {
        rename_argument(split->work.rw, split->arguments.items[0], name);
    }
}

static void add_dependency(const Split *split, const Made *made) {
    Rewrite *rw = split->work.rw;
    FOR_VECTOR (earlier, made->resources) {
        if (str_equal(block_label(*earlier, 0), split->work.row->after)) {
            Str list = str_format(rw->arena, "[%.*s.%.*s]", STR_ARG(block_label(*earlier, 0)),
                                  STR_ARG(block_label(*earlier, 1)));
            Node *value = folded(rw, split->block, list.data, NULL);
            body_append(item_value(split->block),
                        node_new_attribute(rw->arena, STR("depends_on"), value), true);
        }
    }
}

/* An argument that is set twice alike, as for two addresses of an interface, needs one resource. */
static bool was_made_already(const Split *split, const Made *made) {
    FOR_VECTOR (other, made->resources) {
        if (str_equal(block_label(*other, 0), new_type(split)) &&
            same_expression(item_value(*other), item_value(split->block))) {
            move_comments_above(split->block, *other);
            return true;
        }
    }
    return false;
}

/* Import blocks are allowed only in a root, and a shared file may be in several. */
static void follow_in_state(Split *split, Made *made) {
    Rewrite *rw = split->work.rw;
    if (!rw->module->is_root || is_shared(rw->unit)) {
        ask_for_state_change(rw, split->work.subject, split->block);
        return;
    }
    VECTOR_PUSH(rw->arena, made->imports, import_block_for(split));
    require_release(rw->module, repetition_of(split->block) ? "1.7" : "1.6");
}

void add_split_resource(Split *split, Made *made) {
    Rewrite *rw = split->work.rw;
    Node *last = split->work.resource;
    if (made->resources.count) {
        last = made->resources.items[made->resources.count - 1];
    }
    split->block = new_resource(split);
    add_block_after(last, split->block);
    add_links(split);
    move_arguments(split);
    split->id = id_of(split);
    rename_attribute(split);
    hand_ignored_over(&split->work, split->block);
    Subject reshaping = subject_for_reshaping(split);
    apply_rows(rw, &reshaping, split->block);
    add_dependency(split, made);
    give_instances(split);
    if (was_made_already(split, made)) {
        node_detach(split->block);
        return;
    }
    map_set(rw->arena, module_state(rw->module, &ADDED), new_address(split, split->name), made);
    VECTOR_PUSH(rw->arena, made->resources, split->block);
    follow_in_state(split, made);
    redirect_reads_later(split);
}

/* The row of its type asks for the state. */
void repeat_in_place(Split *split) {
    split->block = split->work.resource;
    rename_attribute(split);
    give_instances(split);
}
