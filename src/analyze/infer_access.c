/* The types of references, and of the steps that follow them. Each step is left with the type of
 * what it applies to: in var.zones[0], the step [0] has the type of the list. */
#include "analyze/infer.h"

#include "analyze/evidence.h"
#include "analyze/reference.h"
#include "analyze/remote_outputs.h"
#include "analyze/scope.h"
#include "analyze/values.h"

/* Each splat takes a level of recursion. Further ones count as indexes. */
enum { MOST_SPLATS = 8 };

/* A run of steps, which stops before `end`. */
typedef struct Steps {
    Node *first;
    const Node *end;
    size_t splats_before;
} Steps;

static const Type *follow(Arena *arena, const Type *type, Steps steps);

/* `steps` starts with a splat over items of the given type. A dotted splat reaches only over the
 * dotted steps after it: a.*.b[0] is the first b, and a[*].b[0] the first of each b. */
static const Type *follow_splat(Arena *arena, const Type *item, unsigned traits, Steps steps) {
    Node *splat = steps.first;
    Node *past_reach = splat->next;
    while (past_reach != steps.end &&
           (!node_has(splat, FLAG_DOTTED) || node_has(past_reach, FLAG_DOTTED))) {
        past_reach = past_reach->next;
    }
    size_t splats = steps.splats_before + 1;
    const Type *each = follow(arena, item, (Steps){splat->next, past_reach, splats});
    return follow(arena, type_list(arena, each, traits), (Steps){past_reach, steps.end, splats});
}

static const Type *type_after_step(Arena *arena, const Type *type, const Node *step) {
    /* In 0.11's tags.kubernetes.io, the step after a scalar is more of the key. */
    if (type->shape == SHAPE_SCALAR) {
        return type;
    }
    /* 0.11 let one leave out the index of a lone block: vpc_config.subnet_ids. */
    if (type->shape == SHAPE_LIST && step->kind == NODE_FIELD) {
        return type_at_key(arena, type->item, step->text);
    }
    if (type->shape == SHAPE_MAP && node_has(step, FLAG_DOTTED)) {
        return type_at_key(arena, type, step->text);
    }
    if (type->shape == SHAPE_MAP && node_is(step->first, NODE_STRING)) {
        return type_at_key(arena, type, step->first->text);
    }
    return type_item(type);
}

static const Type *follow(Arena *arena, const Type *type, Steps steps) {
    for (; steps.first != steps.end; steps.first = steps.first->next) {
        steps.first->type = type;
        if (steps.first->kind == NODE_SPLAT && steps.splats_before < MOST_SPLATS) {
            const Type *item = type->shape == SHAPE_LIST ? type->item : &TYPE_UNKNOWN;
            unsigned traits = ANY_LIST_TRAITS | (type->traits & IS_UNORDERED);
            return follow_splat(arena, item, traits, steps);
        }
        type = type_after_step(arena, type, steps.first);
    }
    return type->shape == SHAPE_NONE ? &TYPE_UNKNOWN : type;
}

/* Resources */

/* The state holds the provider's type, and so no bare bool and no blank number. */
static const Type *read_back_scalar(Arena *arena, const Type *stored, const Type *given,
                                    bool in_collection) {
    if (stored->now == NOW_BOOL) {
        return stored;
    }
    Type scalar = *given;
    scalar.now = stored->now;
    scalar.traits &= ~(unsigned)(IS_BARE_BOOL | IS_VOLATILE);
    if (stored->now != NOW_STRING) {
        scalar.traits &= ~(unsigned)(IS_BLANK | IS_EMPTY);
    }
    scalar.traits |= IS_OPEN;
    if (in_collection && type_has(given, IS_BOOL_WORD)) {
        scalar.traits |= IS_RESOURCE_FLAG;
    }
    return type_new(arena, scalar);
}

/* An attribute that the configuration sets has the provider's type, `stored`, and the values that
 * it was `given`. */
static const Type *read_back(Arena *arena, const Type *stored, const Type *given,
                             bool in_collection) {
    if (stored->shape != given->shape || stored->schema) {
        return stored;
    }
    if (stored->shape == SHAPE_SCALAR) {
        return read_back_scalar(arena, stored, given, in_collection);
    }
    if (!shape_is_collection(stored->shape)) {
        return stored;
    }
    const Type *item = read_back(arena, stored->item, given->item, true);
    unsigned traits = (stored->traits & (IS_SET | IS_UNORDERED)) | (given->traits & OWN_TRAITS);
    if (stored->shape == SHAPE_LIST) {
        return type_list(arena, item, traits);
    }
    Field fields[MOST_FIELDS];
    for (size_t i = 0; i < given->count; i++) {
        fields[i] = given->fields[i];
        fields[i].type = read_back(arena, stored->item, fields[i].type, true);
    }
    return type_map(arena, item, fields, given->count, traits);
}

static const Type *nonempty_string(Arena *arena) {
    return type_with(arena, &TYPE_STRING, 0, IS_EMPTY);
}

/* A map of which only one key is known. */
static const Type *map_showing(Arena *arena, Str key, const Type *type) {
    return type_map(arena, &TYPE_UNKNOWN, &(Field){key, type, false}, 1, IS_OPEN);
}

/* The attribute is the output itself in 0.11's form, and `outputs` once that is written. */
static const Type *type_of_remote_attribute(const Unit *unit, const Node *reference,
                                            const Node *attribute) {
    const Type *output = remote_output_type(unit, reference);
    if (output == &TYPE_FOREIGN || remote_output_step(unit, reference) == attribute) {
        return output;
    }
    return map_showing(arena_of(unit->module), attribute->next->text, output);
}

static const Type *type_of_attribute(const Unit *unit, const Node *reference,
                                     const Node *attribute) {
    Arena *arena = arena_of(unit->module);
    if (attribute->kind != NODE_FIELD) {
        return &TYPE_FOREIGN;
    }
    if (is_remote_state_reference(reference)) {
        return type_of_remote_attribute(unit, reference, attribute);
    }
    if (str_is(attribute->text, "id")) {
        return nonempty_string(arena);
    }
    const Schema *resource = schema_of_reference(unit->module->project, reference);
    const Schema *field = schema_field(resource, attribute->text);
    if (str_is(attribute->text, "arn") && schema_kind(field) == SCHEMA_STRING) {
        return nonempty_string(arena);
    }
    if (!field) {
        return stored_shape(unit, reference);
    }
    const Type *stored = type_of_schema(arena, field);
    const Symbol *argument = argument_read_by(reference);
    if (argument && argument->type) {
        return read_back(arena, stored, argument->type, false);
    }
    return stored;
}

static const Type *infer_resource(const Unit *unit, Node *reference) {
    Arena *arena = arena_of(unit->module);
    Address address = address_of(reference);
    Node *attribute = address.attribute;
    if (!attribute) {
        return &TYPE_UNKNOWN;
    }
    /* 0.11's aws_instance.web.count */
    if (node_has(reference, FLAG_INTERPOLATED) && str_is(attribute->text, "count") &&
        !attribute->next) {
        return &TYPE_INT;
    }
    /* An instance is typed as a map that shows only the attribute that is read. */
    const Type *instance =
        map_showing(arena, attribute->text, type_of_attribute(unit, reference, attribute));
    if (!node_is(address.instance, NODE_SPLAT)) {
        return follow(arena, instance, (Steps){.first = attribute});
    }
    bool has_one_instance = reference->symbol && !reference->symbol->count;
    unsigned traits = has_one_instance ? 0U : ANY_LIST_TRAITS;
    return follow_splat(arena, instance, traits, (Steps){.first = address.instance});
}

static const Type *infer_built_in(Arena *arena, const Node *reference) {
    if (reference_is(reference, "count", "index")) {
        return type_with(arena, type_of_text(arena, STR("0"), WAS_INT, NOW_NUMBER), IS_OPEN, 0);
    }
    if (str_is(reference->text, "path") || str_is(reference->text, "terraform") ||
        reference_is(reference, "each", "key")) {
        return nonempty_string(arena);
    }
    return &TYPE_UNKNOWN;
}

const Type *infer_access(const Unit *unit, Node *access) {
    Arena *arena = arena_of(unit->module);
    if (access->kind == NODE_ACCESS) {
        return follow(arena, access->first->type, (Steps){.first = access->first->next});
    }
    if (is_resource_reference(access)) {
        return type_with_evidence(unit, access, infer_resource(unit, access));
    }
    const Symbol *symbol = access->symbol;
    if (symbol_is(symbol, SYMBOL_CALL)) {
        return &TYPE_FOREIGN;
    }
    /* The names of a loop have no type, even where one is called `path` or `count`. */
    if (is_bound(access) && !(is_iterator(symbol) && str_is(access->text, "each"))) {
        return &TYPE_UNKNOWN;
    }
    if (!symbol || !symbol->type) {
        return infer_built_in(arena, access);
    }
    return follow(arena, symbol->type, (Steps){.first = naming_step(access)->next});
}
