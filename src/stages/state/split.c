/* An entry holds what an import would start from: the id, and the arguments that are plain text.
 * The first refresh reads the rest. Terraform destroys an instance that the code lacks, so where
 * that is in doubt none is added. */
#include "stages/state/split.h"

#include "rewrite/match.h"
#include "rewrite/pattern.h"
#include "rewrite/questions.h"
#include "stages/providers/nested.h"
#include "stages/providers/split_keys.h"
#include "stages/providers/split_links.h"
#include "stages/state/site_truth.h"

#define IMPORT_BY_HAND "If the plan would create it, and it exists, adopt it with terraform import."

/* One split of one object. */
typedef struct Parting {
    Conversion *conversion;
    const Resource *origin;
    const Migration *row;
    size_t position; /* of the block that held the argument */
    SplitOff *split;
    const StateObject *object;
    Json entry;  /* the object, converted */
    Json holder; /* its attributes, or those of that block */
    Json old;    /* the argument's value, or an item of it */
} Parting;

/* What is accounted for: "TYPE ID" of each object, and the address that each import block names */

static Str key_of_id(Arena *arena, Str type, Json id) {
    return str_format(arena, "%.*s %.*s", STR_ARG(type), STR_ARG(view_text(arena, id)));
}

static void note_imports(Conversion *conversion, const Unit *unit) {
    Arena *arena = conversion->arena;
    FOR_CHILDREN (block, unit->root) {
        const Node *to = item_is(block, "import") ? block_value(block, "to") : NULL;
        if (node_is(to, NODE_REFERENCE) && to->first) {
            Str address = address_in(arena, conversion->root, false, to->text, to->first->text);
            map_set(arena, conversion->accounted_for, address, conversion);
        }
    }
}

static bool is_accounted_for(Conversion *conversion, Str key) {
    Arena *arena = conversion->arena;
    if (!conversion->accounted_for) {
        conversion->accounted_for = ARENA_NEW(arena, Map);
        FOR_VECTOR (object, conversion->state->objects) {
            Str id = key_of_id(arena, object->type, view_member(object->attributes, "id"));
            if (!object->is_data) {
                map_set(arena, conversion->accounted_for, id, conversion);
            }
        }
        FOR_VECTOR (unit, conversion->root->code->units) {
            note_imports(conversion, *unit);
        }
    }
    return map_get(conversion->accounted_for, key) != NULL;
}

/* Formulas */

static const Node *formula_of(const Parting *parting, Str text) {
    return constant_pattern_tree(parting->origin->site->code->project->memory, text);
}

static Json attributes_of(const Parting *parting) {
    return view_member(parting->entry, "attributes");
}

/* It knows old, self.NAME, block.NAME and templates of them. Absent for anything else. */
static Json value_of(const Parting *parting, const Node *formula) {
    Arena *arena = parting->conversion->scratch;
    if (formula->kind == NODE_TEMPLATE) {
        Buffer text = buffer_new(arena, 0);
        FOR_CHILDREN (part, formula) {
            Json value = value_of(parting, part);
            if (view_is_absent(value) || is_empty_json(value)) {
                return (Json){0};
            }
            buffer_add(&text, view_text(arena, value));
        }
        return quote_json(arena, buffer_text(&text));
    }
    if (is_plain_text(formula)) {
        return quote_json(arena, formula->text);
    }
    if (formula->kind != NODE_REFERENCE || !str_among(formula->text, "old self block")) {
        return (Json){0};
    }
    if (!formula->first) {
        return parting->old;
    }
    Json object = str_is(formula->text, "self") ? attributes_of(parting) : parting->holder;
    return member_named(arena, object, formula->first->text);
}

/* An entry */

static bool is_in_place(const Parting *parting) {
    return parting->split->resource->symbol == parting->origin->symbol;
}

static Str argument_in_new(const Migration *row) {
    Str name = argument_split_off(row);
    return name.size ? name : path_last_name(row->path);
}

static Json new_attributes(const Parting *parting, Json id) {
    Arena *arena = parting->conversion->scratch;
    const Migration *row = parting->row;
    Json attributes = STR("{}");
    if (is_in_place(parting)) {
        attributes = with_member(arena, attributes_of(parting), row->path, (Json){0});
    } else {
        FOR_CHILDREN (link, formula_of(parting, row->formula)) {
            attributes = with_member(arena, attributes, item_name(link),
                                     value_of(parting, item_value(link)));
        }
    }
    if (block_item(parting->split->resource->symbol->node, "region")) {
        attributes = with_member(arena, attributes, STR("region"),
                                 view_member(attributes_of(parting), "region"));
    }
    if (view_is_string(parting->old)) {
        attributes = with_member(arena, attributes, argument_in_new(row), parting->old);
    }
    return with_member(arena, attributes, STR("id"), id);
}

/* A count has numbers for keys, and a for_each has strings. */
static Json index_key(const Parting *parting, Str key) {
    const Node *repetition = repetition_of(parting->split->resource->symbol->node);
    if (!repetition) {
        return (Json){0};
    }
    return item_is(repetition, "count") ? key : quote_json(parting->conversion->scratch, key);
}

static void add_instance(const Parting *parting, Str key) {
    Conversion *conversion = parting->conversion;
    Arena *arena = conversion->scratch;
    Json id = value_of(parting, formula_of(parting, parting->row->id));
    if (!view_is_string(id) ||
        is_accounted_for(conversion, key_of_id(arena, type_split_off(parting->row), id))) {
        return;
    }
    Json dependencies = view_member(parting->entry, "dependencies");
    if (!is_in_place(parting)) {
        dependencies = str_format(arena, "[%s]", quote_json(arena, parting->origin->address).data);
    }
    Buffer entry = open_json(arena, '{');
    add_member(&entry, STR("index_key"), index_key(parting, key));
    add_member(&entry, STR("schema_version"), STR("0"));
    add_member(&entry, STR("attributes"), new_attributes(parting, id));
    add_member(&entry, STR("sensitive_attributes"), STR("[]"));
    add_member(&entry, STR("dependencies"), dependencies);
    VECTOR_PUSH(conversion->arena, parting->split->instances,
                str_copy(conversion->arena, close_json(&entry)));
}

/* Which instances there are */

static const Node *setting_of(const Parting *parting, const char *name) {
    return block_value(parting->split->resource->symbol->node, name);
}

/* 0.11 gives no index where the count is 1. */
static Str old_key(const Parting *parting) {
    Json key = view_member(parting->entry, "index_key");
    return key.size ? view_text(parting->conversion->scratch, key) : STR("0");
}

static void leave_out(const Parting *parting, const char *cause) {
    Str problem = str_format(parting->conversion->scratch, "it gets no entry, since %s", cause);
    tell_of(parting->conversion, LEVEL_TODO, parting->split->resource, problem, IMPORT_BY_HAND);
}

/* Whether it holds more than what a provider stores for an argument that is not set. */
static bool says_something(Json value) {
    FOR_JSON (part, value) {
        if (says_something(part.value)) {
            return true;
        }
    }
    return !view_is_array(value) && !view_is_object(value) && !view_is_absent(value) &&
           !str_among(value, "\"\" false 0");
}

/* The C of count = C ? N : 0, or of for_each = { for ... if C }; else NULL. N must be the old
 * resource's count, or 1 if it has none. */
static const Node *condition_of_split(const Node *repetition, const Node *inherited) {
    if (node_is(repetition, NODE_FOR)) {
        return inherited && node_count(repetition) == 4 ? node_last(repetition) : NULL;
    }
    if (!node_is(repetition, NODE_CONDITIONAL) || !str_is(node_last(repetition)->text, "0")) {
        return NULL;
    }
    const Node *count = repetition->first->next;
    bool is_as_many = inherited ? same_expression(count, inherited) : str_is(count->text, "1");
    return is_as_many ? repetition->first : NULL;
}

/* Whether the code makes the instance. What is repeated in another way is no work of a split. */
static Truth is_in_code(const Parting *parting) {
    const Node *own = item_value(repetition_of(parting->split->resource->symbol->node));
    const Node *inherited = item_value(repetition_of(parting->origin->symbol->node));
    if (own && inherited ? same_expression(own, inherited) : own == inherited) {
        return TRUTH_TRUE;
    }
    const Node *condition = condition_of_split(own, inherited);
    if (!condition) {
        return TRUTH_FALSE;
    }
    return truth_at_site(parting->conversion, parting->origin->site, condition);
}

/* Whether the stored value shows that the code sets the argument. It does not if changes to it are
 * ignored, nor from the release that deprecated it, which stores it in any case. */
static bool is_stored_only_if_set(const Parting *parting) {
    bool is_deprecated = parting->row->flags & MIGRATION_ON_REQUEST;
    return !setting_of(parting, "lifecycle") && (!is_deprecated || parting->object->is_flat);
}

static void add_only_instance(const Parting *parting) {
    Truth is_wanted = is_in_code(parting);
    if (is_wanted == TRUTH_FALSE || (is_wanted == TRUTH_UNKNOWN && !says_something(parting->old))) {
        return;
    }
    if (is_wanted == TRUTH_UNKNOWN && !is_stored_only_if_set(parting)) {
        leave_out(parting, "nothing shows whether the code makes it");
    } else {
        add_instance(parting, old_key(parting));
    }
}

/* The list that gives the instances, in count = length(LIST), in for_each = toset(LIST), or in the
 * inner loop of for_each = merge(...). NULL if the code had only one item. */
static const Node *list_in_code(const Parting *parting) {
    const Node *repetition = item_value(repetition_of(parting->split->resource->symbol->node));
    if (list_of_joined_keys(repetition)) {
        return list_of_joined_keys(repetition);
    }
    bool is_inherited = !is_in_place(parting) && repetition_of(parting->origin->symbol->node);
    return is_call_among(repetition, "length toset") && !is_inherited ? repetition->first : NULL;
}

static void add_instance_for_each_item(Parting *parting) {
    Arena *arena = parting->conversion->scratch;
    const Node *repetition = repetition_of(parting->split->resource->symbol->node);
    Json items = parting->old;
    const Node *list = list_in_code(parting);
    if (list &&
        has_items_at_site(parting->conversion, parting->origin->site, list) == TRUTH_FALSE) {
        return;
    }
    bool has_several = view_first(items).value.size && view_next(view_first(items)).value.size;
    if (has_several && !is_keyed_by_value(parting->row)) {
        leave_out(parting, "the state does not keep the order of its list");
        return;
    }
    FOR_JSON (item, items) {
        parting->old = item.value;
        if (list) {
            add_instance(parting, key_of_item(arena, parting->row, repetition, old_key(parting),
                                              view_text(arena, item.value)));
        } else {
            add_only_instance(parting);
        }
    }
}

static Json holder_at(const Parting *parting) {
    Str block = path_holder(parting->row->path);
    if (!block.size) {
        return attributes_of(parting);
    }
    size_t position = 0;
    FOR_JSON (item, member_named(parting->conversion->scratch, attributes_of(parting), block)) {
        if (position++ == parting->position) {
            return item.value;
        }
    }
    return (Json){0};
}

static void add_instances(Parting parting) {
    Conversion *conversion = parting.conversion;
    FOR_VECTOR (object, parting.origin->objects) {
        if ((*object)->is_deposed) {
            continue;
        }
        parting.object = *object;
        parting.entry = convert_object(conversion, parting.origin, *object, 0);
        parting.holder = holder_at(&parting);
        parting.old =
            member_named(conversion->scratch, parting.holder, path_last_name(parting.row->path));
        if (!view_is_object(attributes_of(&parting))) {
            leave_out(&parting, "the resource that it comes from stays flat");
        } else if (takes_each_item(parting.row)) {
            add_instance_for_each_item(&parting);
        } else if (!view_is_absent(parting.old) && !is_empty_json(parting.old)) {
            add_only_instance(&parting);
        }
        arena_reset(conversion->scratch);
    }
}

/* Finding the resources */

/* Two rows may lead to one type, as a bucket's acl and its grants do. */
static bool is_made_by(const Symbol *candidate, const Migration *row, SplitOffs found) {
    FOR_VECTOR (other, found) {
        if (other->resource->symbol == candidate) {
            return false;
        }
    }
    Str name = argument_in_new(row);
    const Schema *field =
        schema_field(schema_in_newest(SCHEMA_RESOURCE, type_split_off(row)), name);
    return !schema_is_scalar(field) || find_argument(item_value(candidate->node), name);
}

static const Symbol *made_by(const Parting *parting, SplitOffs found) {
    const Symbol *origin = parting->origin->symbol;
    if (str_equal(parting->origin->new_type, type_split_off(parting->row))) {
        return origin;
    }
    Symbols linked = resources_linked_to(origin, parting->row);
    for (size_t choice = 0; linked.count && choice < SPLIT_NAME_CHOICES; choice++) {
        Str name = split_name(origin, parting->position, choice);
        FOR_VECTOR (candidate, linked) {
            if (str_equal(block_label((*candidate)->node, 1), name) &&
                is_made_by(*candidate, parting->row, found)) {
                return *candidate;
            }
        }
    }
    return NULL;
}

static void add_split_off(Parting parting, SplitOffs *found) {
    Conversion *conversion = parting.conversion;
    const Symbol *symbol = made_by(&parting, *found);
    if (!symbol) {
        return;
    }
    Resource *resource = ARENA_NEW(conversion->arena, Resource);
    SplitOff split = {.resource = resource};
    *resource = *parting.origin;
    resource->symbol = symbol;
    resource->new_type = type_split_off(parting.row);
    resource->name = block_label(resource->symbol->node, 1);
    resource->address =
        address_in(conversion->arena, resource->site, false, resource->new_type, resource->name);
    parting.split = &split;
    if (!map_get(&conversion->by_old_address, resource->address) &&
        !is_accounted_for(conversion, resource->address)) {
        add_instances(parting);
    }
    VECTOR_PUSH(conversion->arena, *found, split);
}

SplitOffs resources_split_off(Conversion *conversion, const Resource *resource) {
    SplitOffs found = {0};
    if (resource->is_data || !resource->symbol) {
        return found;
    }
    Node *body = item_value(resource->symbol->node);
    Migrations rows = splits_of_type(resource->site->code->project, resource->old_type);
    FOR_VECTOR (row, rows) {
        if (arguments_at(conversion->arena, body, row->path).count) {
            continue;
        }
        size_t block_count = bodies_at(conversion->arena, body, path_holder(row->path)).count;
        for (size_t position = 0; position == 0 || position < block_count; position++) {
            add_split_off(
                (Parting){
                    .conversion = conversion, .origin = resource, .row = row, .position = position},
                &found);
        }
    }
    return found;
}
