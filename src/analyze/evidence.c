/* Follows a reference's steps through the digest of its resource. */
#include "analyze/evidence.h"

#include "analyze/parts.h"
#include "analyze/records.h"
#include "analyze/reference.h"

/* Those that call for a conversion or a TODO where the value is used. */
enum {
    TELLING_TRAITS = IS_CAPITALISED | IS_BOOL_LETTER | IS_NEGATIVE | IS_OCTAL | IS_HEX |
                     IS_NON_ASCII | HAS_MARKUP
};

/* Where a reference's steps have led. */
typedef struct Trail {
    const Digest *digest; /* NULL if nothing is stored there */
    const Schema *schema;
    size_t splats;     /* each makes the result a list of what is there */
    bool is_complete;  /* the digest covers every instance that there is */
    bool is_vague;     /* a key is computed, so the digest is that of the whole map */
    bool is_reordered; /* some set on the way changes its order */
} Trail;

static void enter_item(Trail *trail) {
    bool is_set = schema_kind(trail->schema) == SCHEMA_SET ||
                  (!trail->schema && trail->digest && trail->digest->is_set);
    trail->schema = schema_item(trail->schema);
    trail->is_reordered |= is_set && !digest_keeps_order(trail->digest, trail->schema);
    if (trail->digest) {
        trail->digest = trail->digest->item;
    }
}

static void enter_key(Trail *trail, Str key) {
    if (schema_kind(trail->schema) == SCHEMA_MAP) {
        trail->schema = schema_item(trail->schema);
    } else {
        trail->schema = schema_field(trail->schema, key);
    }
    if (trail->digest) {
        trail->digest = map_get(&trail->digest->members_by_key, key);
    }
}

static bool is_at_list(const Trail *trail) {
    return trail->digest && trail->digest->shape == SHAPE_LIST;
}

static void take_step(Trail *trail, const Node *step) {
    if (is_at_list(trail)) {
        enter_item(trail);
        /* 0.11 let one leave out the index of a lone block: vpc_config.subnet_ids. */
        if (step->kind != NODE_FIELD) {
            return;
        }
    }
    if (node_has(step, FLAG_DOTTED) || step->kind == NODE_FIELD) {
        enter_key(trail, step->text);
    } else if (node_is(step->first, NODE_STRING)) {
        enter_key(trail, step->first->text);
    } else {
        trail->is_vague = true;
    }
}

static void take_steps(Trail *trail, Address address) {
    size_t dotted_splats = 0;
    for (const Node *step = address.instance ? address.instance : address.attribute; step;
         step = step->next) {
        if (step->kind == NODE_SPLAT) {
            trail->splats++;
            if (node_has(step, FLAG_DOTTED)) {
                dotted_splats++;
            }
        } else if (dotted_splats && step->kind == NODE_INDEX && !node_has(step, FLAG_DOTTED)) {
            /* In web.*.tags[0], the index picks from the splat's result. */
            trail->splats--;
            dotted_splats--;
            continue;
        }
        if (step != address.instance && !trail->is_vague) {
            take_step(trail, step);
        }
    }
}

/* At the resource itself. It is empty if the states have nothing to say. */
static Trail start_of_trail(const Unit *unit, const Node *reference) {
    const Symbol *resource = reference->symbol;
    if (!takes_evidence(unit) || !is_resource_or_data(resource) ||
        is_remote_state_reference(reference)) {
        return (Trail){0};
    }
    const Node *attribute = address_of(reference).attribute;
    if (!node_is(attribute, NODE_FIELD)) {
        return (Trail){0};
    }
    Trail trail = {.digest = recorded_digest(resource), .schema = resource->node->schema};
    /* A state that lacks the attribute is from another release of the provider. */
    bool has_attribute = !trail.digest || map_get(&trail.digest->members_by_key, attribute->text);
    trail.is_complete = has_attribute && is_fully_recorded(resource);
    return trail;
}

static Trail trail_of(const Unit *unit, const Node *reference) {
    Trail trail = start_of_trail(unit, reference);
    if (trail.digest) {
        take_steps(&trail, address_of(reference));
    }
    return trail;
}

/* Shapes */

static const Type *type_of_digest(Arena *arena, const Digest *digest) {
    if (digest->shape == SHAPE_SCALAR || digest->shape == SHAPE_MAP) {
        return type_in_shape(arena, &TYPE_UNKNOWN, digest->shape, ANY_MAP_TRAITS);
    }
    /* An empty list could be a set. */
    if (digest->shape != SHAPE_LIST || !digest->item) {
        return &TYPE_UNKNOWN;
    }
    unsigned traits = ANY_LIST_TRAITS;
    if (digest->is_set) {
        traits |= IS_SET | IS_UNORDERED;
    }
    return type_list(arena, type_of_digest(arena, digest->item), traits);
}

const Type *stored_shape(const Unit *unit, const Node *reference) {
    Trail trail = start_of_trail(unit, reference);
    if (trail.digest) {
        enter_key(&trail, address_of(reference).attribute->text);
    }
    return trail.digest ? type_of_digest(arena_of(unit->module), trail.digest) : &TYPE_UNKNOWN;
}

/* Order and traits */

static bool keeps_order(Trail trail) {
    while (is_at_list(&trail)) {
        enter_item(&trail);
    }
    return trail.is_complete && !trail.is_vague && !trail.is_reordered;
}

static const Type *in_order(Arena *arena, const Type *type) {
    if (type->shape != SHAPE_LIST) {
        return type;
    }
    unsigned traits = type->traits & OWN_TRAITS & ~(unsigned)IS_UNORDERED;
    return type_list(arena, in_order(arena, type->item), traits);
}

/* A block's fields are typed from its schema when they are read, and so take none. */
static const Type *with_traits(Arena *arena, const Type *type, unsigned traits) {
    if (!traits || type->schema) {
        return type;
    }
    if (!type->item) {
        return type_with(arena, type, traits, 0);
    }
    Type collection = *type;
    collection.item = with_traits(arena, type->item, traits);
    collection.traits |= traits;
    return type_new(arena, collection);
}

/* Of lookup(tags, "Size"), only that key's. */
static unsigned traits_read(Trail trail, const Node *reference) {
    bool is_looked_in = node_is_call(reference->parent, "lookup") &&
                        reference->parent->first == reference &&
                        node_is(reference->next, NODE_STRING);
    if (is_looked_in && !trail.is_vague) {
        enter_key(&trail, reference->next->text);
    }
    return trail.digest ? trail.digest->traits & TELLING_TRAITS : 0;
}

const Type *type_with_evidence(const Unit *unit, Node *reference, const Type *type) {
    Arena *arena = arena_of(unit->module);
    Trail trail = trail_of(unit, reference);
    if (keeps_order(trail)) {
        type = in_order(arena, type);
        FOR_CHILDREN (step, reference) {
            if (step->type) {
                step->type = in_order(arena, step->type);
            }
        }
    }
    /* A resource's text comes from its arguments, which the tree shows, or is an identifier. */
    if (symbol_is(reference->symbol, SYMBOL_DATA)) {
        type = with_traits(arena, type, traits_read(trail, reference));
    }
    return type;
}

/* Maps */

static bool has_used_word(Arena *arena, const Digest *digest, const Use *use, unsigned uses) {
    if (!digest || !(digest->traits & IS_BOOL_WORD) || !(use_flatten(use) & uses)) {
        return false;
    }
    if (digest->shape == SHAPE_LIST) {
        return has_used_word(arena, digest->item, use_of_item(arena, use), uses);
    }
    FOR_VECTOR (member, digest->members) {
        if (has_used_word(arena, *member, use_of_key(arena, use, (*member)->key), uses)) {
            return true;
        }
    }
    return digest->shape != SHAPE_MAP;
}

Shown stored_bool_words(const Unit *unit, const Node *reference, unsigned uses) {
    Arena *arena = arena_of(unit->module);
    Trail trail = trail_of(unit, reference);
    const Use *use = reference->use;
    for (size_t i = 0; i < trail.splats; i++) {
        use = use_of_item(arena, use);
    }
    if (trail.is_vague) {
        use = use_around_item(arena, use_of_flags(arena, use_flatten(use) & DEEP_USES), AS_MAP);
    }
    if (has_used_word(arena, trail.digest, use, uses)) {
        return SHOWN_PRESENT;
    }
    return trail.is_complete ? SHOWN_ABSENT : SHOWN_NOTHING;
}

bool has_stored_dotted_key(const Unit *unit, const Node *reference) {
    Trail trail = trail_of(unit, reference);
    if (is_at_list(&trail)) {
        enter_item(&trail);
    }
    return trail.digest && trail.digest->has_dotted_key && !trail.is_vague;
}

void ask_for_states(const Unit *unit) {
    ModuleOutcome *outcome = unit->module->outcome;
    if (takes_evidence(unit) && !outcome->roots_without_state.count) {
        outcome->roots_without_state = roots_without_state(unit->module);
    }
}
