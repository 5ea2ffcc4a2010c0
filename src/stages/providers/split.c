/* split: moves an argument to a new resource, which the rows under [split.TYPE] then reshape.
 *
 *   4.0 split versioning aws_s3_bucket_versioning = { bucket = self.id } | id self.id
 */
#include "stages/providers/split.h"

#include "analyze/symbols.h"
#include "base/unicode.h"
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

static bool is_optional(const Split *split) {
    return split->work.row->flags & MIGRATION_ON_REQUEST;
}

static const Schema *new_schema(const Split *split) {
    return schema_in_newest(SCHEMA_RESOURCE, new_type(split));
}

/* The old resource becomes the new one, as google_project_services does. */
static bool is_in_place(const Split *split) {
    const Migration *renaming = split->work.subject->renaming;
    return renaming && str_equal(renaming->words, new_type(split));
}

static Setting setting_for(const Split *split) {
    return (Setting){.resource = split->work.resource,
                     .body = split->body,
                     .self = instance_of(split->work.rw, split->work.resource)};
}

/* Whether it can be done */

static Str new_address(const Split *split, Str name) {
    return str_format(split->work.rw->arena, "%.*s.%.*s", STR_ARG(new_type(split)), STR_ARG(name));
}

/* Empty if every choice is taken. */
static Str free_name(const Split *split, size_t position) {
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

/* An override, or a file that cannot be changed, may set the argument or read it. */
static bool is_named_out_of_reach(const Split *split) {
    FOR_VECTOR (unit, split->work.rw->module->units) {
        bool is_out_of_reach = (*unit)->is_override || !is_writable(*unit);
        if (is_out_of_reach &&
            str_find((*unit)->source.text, split->work.subject->type) != STR_NOT_FOUND) {
            return true;
        }
    }
    return false;
}

/* Dynamic blocks hide how many there are, and which is which. */
static bool is_among_dynamic_blocks(const Split *split) {
    Nodes holders = arguments_at(split->work.rw->arena, item_value(split->work.resource),
                                 path_holder(split->work.row->path));
    FOR_VECTOR (holder, holders) {
        if (is_dynamic(*holder)) {
            return true;
        }
    }
    return false;
}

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
static bool can_be_reshaped(const Split *split) {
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

static bool can_be_done(const Split *split) {
    return split->name.size && !is_named_out_of_reach(split) && !is_among_dynamic_blocks(split) &&
           (!is_optional(split) || can_be_reshaped(split));
}

static void give_up(const Split *split) {
    const Work *work = &split->work;
    if (!is_optional(split)) {
        Str change = str_format(work->rw->arena, "replaced %.*s with the resource %.*s",
                                STR_ARG(work->row->path), STR_ARG(new_type(split)));
        tell_of_change(work->rw, work->subject, work->row, split->arguments.items[0], change,
                       "Write that resource by hand, and import it.");
    }
}

/* Lists */

static bool takes_each_item(const Split *split) {
    return split->work.row->flags & (MIGRATION_EACH | MIGRATION_KEYED);
}

/* The argument's value, or the item of a list that has one. NULL for any other list. */
static Node *only_value(const Split *split) {
    Node *value = item_value(split->arguments.items[0]);
    if (!takes_each_item(split)) {
        return value;
    }
    bool has_one = value->kind == NODE_TUPLE && node_has_one_child(value);
    return has_one && !(split->work.row->flags & MIGRATION_KEYED) ? value->first : NULL;
}

/* Old providers asked for both the argument and the resource. A list may say more than that does.
 */
static bool is_said_already(const Split *split, Symbols linked) {
    if (is_optional(split) || !takes_each_item(split)) {
        return !is_optional(split);
    }
    FOR_VECTOR (other, linked) {
        const Node *theirs = item_value(
            object_find_text(item_value((*other)->node), argument_split_off(split->work.row)));
        if (theirs && only_value(split) && same_expression(theirs, only_value(split))) {
            return true;
        }
    }
    return false;
}

/* Filling the new resource */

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
    Setting setting = setting_for(split);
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
    Setting setting = setting_for(split);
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

static void add_resource(Split *split, Made *made) {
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
static void repeat_in_place(Split *split) {
    split->block = split->work.resource;
    rename_attribute(split);
    give_instances(split);
}

/* One argument */

static void drop_arguments(const Split *split) {
    FOR_VECTOR (argument, split->arguments) {
        drop_argument(split->work.rw, *argument);
    }
}

/* Sets the condition, and the item if there is a list. */
static void weigh_argument(Split *split) {
    Rewrite *rw = split->work.rw;
    Node *argument = split->arguments.items[0];
    Node *value = item_value(argument);
    if (!only_value(split)) {
        split->item = argument;
        bool is_empty = is_empty_tuple(value) || node_is(value, NODE_NULL);
        split->condition = new_bool(rw->arena, !is_empty || is_in_place(split), argument);
        return;
    }
    if (only_value(split) != value) {
        replace_value(rw, argument, copy_of(rw, only_value(split)));
    }
    Node *presence = presence_of_argument(rw, split->work.row, split->arguments);
    split->condition = folded(rw, argument, "_1 && _2", PARTS(presence, split->condition));
}

static void split_argument(Split *split, Made *made) {
    Setting setting = setting_for(split);
    split->condition = condition_value(split->work.rw, split->work.row->condition, &setting);
    if (truth_of(split->condition) == TRUTH_FALSE) {
        return;
    }
    Symbols linked = resources_linked_to(split->origin, split->work.row);
    if (linked.count && is_said_already(split, linked)) {
        drop_arguments(split);
        return;
    }
    if (linked.count || !can_be_done(split)) {
        give_up(split);
        return;
    }
    weigh_argument(split);
    if (truth_of(split->condition) == TRUTH_FALSE) {
        drop_arguments(split);
    } else if (is_in_place(split)) {
        repeat_in_place(split);
    } else {
        add_resource(split, made);
    }
}

static Nodes arguments_for(const Work *work, const Node *body) {
    Arena *arena = work->rw->arena;
    Nodes arguments = arguments_at(arena, body, path_last_name(work->row->path));
    for (Str names = work->row->companions; arguments.count && names.size;) {
        Nodes companions = arguments_at(arena, body, str_cut(&names, ' '));
        FOR_VECTOR (companion, companions) {
            VECTOR_PUSH(arena, arguments, *companion);
        }
    }
    return arguments;
}

void apply_split(const Work *work, Made *made) {
    /* Nothing could refer to it. */
    if (!unicode_is_identifier(block_label(work->resource, 1))) {
        return;
    }
    Nodes bodies =
        bodies_at(work->rw->arena, item_value(work->resource), path_holder(work->row->path));
    for (size_t position = 0; position < bodies.count; position++) {
        Split split = {.work = *work,
                       .origin = symbol_of_block(work->resource),
                       .body = bodies.items[position],
                       .arguments = arguments_for(work, bodies.items[position])};
        if (split.origin && split.arguments.count) {
            split.name = free_name(&split, position);
            split_argument(&split, made);
        }
    }
}

void place_imports(Rewrite *rw, const Made *made) {
    for (size_t i = made->imports.count; i > 0; i--) {
        add_block_after(made->resources.items[made->resources.count - 1],
                        made->imports.items[i - 1]);
    }
    if (made->imports.count) {
        explain(rw, made->imports.items[0],
                "Delete import blocks once applied: they fail where there is nothing to import.");
    }
}
