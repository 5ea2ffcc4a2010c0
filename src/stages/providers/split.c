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
#include "stages/to_1/modules.h"

static bool is_optional(const Split *split) {
    return split->work.row->flags & MIGRATION_ON_REQUEST;
}

/* The old resource becomes the new one, as google_project_services does. */
static bool is_in_place(const Split *split) {
    const Migration *renaming = split->work.subject->renaming;
    return renaming && str_equal(renaming->words, type_split_off(split->work.row));
}

/* Whether it can be done */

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

static bool can_be_done(const Split *split) {
    return split->name.size && !is_named_out_of_reach(split) && !is_among_dynamic_blocks(split) &&
           (!is_optional(split) || can_be_reshaped(split));
}

static void give_up(const Split *split) {
    const Work *work = &split->work;
    if (!is_optional(split)) {
        Str change = str_format(work->rw->arena, "replaced %.*s with the resource %.*s",
                                STR_ARG(work->row->path), STR_ARG(type_split_off(split->work.row)));
        tell_of_change(work->rw, work->subject, work->row, split->arguments.items[0], change,
                       "Write that resource by hand, and import it.");
    }
}

/* Lists */

/* The argument's value, or the item of a list that has one. NULL for any other list. */
static Node *only_value(const Split *split) {
    Node *value = item_value(split->arguments.items[0]);
    if (!takes_each_item(split->work.row)) {
        return value;
    }
    bool has_one = value->kind == NODE_TUPLE && node_has_one_child(value);
    return has_one && !is_keyed_by_value(split->work.row) ? value->first : NULL;
}

/* Old providers asked for both the argument and the resource. A list may say more than that does.
 */
static bool is_said_already(const Split *split, Symbols linked) {
    if (is_optional(split) || !takes_each_item(split->work.row)) {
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
    Setting setting = setting_of_split(split);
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
        add_split_resource(split, made);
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
            split.name = free_split_name(&split, position);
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
