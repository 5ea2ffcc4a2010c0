/* Finds code that only 0.11 can run, and code that is merely written in its style. */
#include "workspace/release/candidate.h"

#include "schema/facts.h"
#include "syntax/tree/language.h"
#include "syntax/tree/walk.h"

/* JSON is left out: it is written alike in every release. */
static const Node *native_tree(Reading *reading) {
    if (reading->unit->json || reading->ahead) {
        return NULL;
    }
    return configuration_tree(reading);
}

/* The type of a variable or output, where list(string) is no call of a function. */
static bool is_declared_type(const Node *node) {
    if (node->kind != NODE_ATTRIBUTE || !item_is(node, "type")) {
        return false;
    }
    const Node *block = item_block(node);
    return is_top_block(block, "variable") || is_top_block(block, "output");
}

/* name = "${var.name}" */
static bool is_wrapped_value(const Node *node) {
    return node->kind == NODE_ATTRIBUTE && node_lone_interpolation(item_value(node));
}

static void find_style_in(Evidence *evidence, const Node *root) {
    const Node *node = root;
    while (node && !evidence->is_dated) {
        if (is_declared_type(node)) {
            evidence->is_dated =
                item_is(item_block(node), "variable") && item_value(node)->kind == NODE_STRING;
            node = walk_past(node, root);
        } else {
            evidence->is_dated = node_is_call(node, "list") || node_is_call(node, "map");
            evidence->has_old_style |= is_wrapped_value(node);
            node = walk_down(node, root);
        }
    }
    evidence->has_old_style |= evidence->is_dated;
}

void find_old_style(Candidate *candidate) {
    FOR_VECTOR (reading, candidate->readings) {
        find_style_in(&candidate->evidence, native_tree(reading));
    }
}

typedef struct Search {
    Candidate *candidate;
    Unit *unit;
    Map resources; /* by type and then name: the block, with a count if there are two */
} Search;

static void prove_at(const Search *search, uint32_t offset, const char *reason) {
    if (!search->candidate->old_code.releases) {
        search->candidate->old_code = (Clue){RELEASE_0_11, reason, search->unit, offset};
    }
}

/* Providers have since changed the form of some arguments, so only these are relied on. */
static bool is_always_map(Str name) {
    return str_among(name, "tags volume_tags labels annotations triggers keepers vars variables "
                           "config query environment");
}

static bool keeps_its_blocks(const Node *top) {
    return facts_list(&FACTS_STABLE_PROVIDERS, provider_of_type(block_label(top, 0)));
}

static bool holds_objects(const Node *value) {
    return value->kind == NODE_OBJECT ||
           (value->kind == NODE_TUPLE && node_is(value->first, NODE_OBJECT));
}

/* Finds tags { ... } where later releases need tags = { ... }, and the reverse. */
static void check_arguments(const Search *search, const Node *block, const Schema *schema) {
    FOR_CHILDREN (item, item_value(block)) {
        const Schema *field = schema_field(schema, item_name(item));
        bool takes_any_value = field && schema_kind(field) == SCHEMA_ANY;
        bool is_map = takes_any_value || (schema_kind(field) == SCHEMA_MAP && !block_schema(field));
        bool is_block = schema_has(field, SCHEMA_BLOCK) && keeps_its_blocks(top_item(block));
        if (item->kind == NODE_BLOCK && is_map && is_always_map(item_name(item))) {
            prove_at(search, item->start, "only 0.11 takes a map written as a block");
        } else if (item->kind == NODE_BLOCK && field) {
            check_arguments(search, item, block_schema(field));
        } else if (item->kind == NODE_ATTRIBUTE && holds_objects(item_value(item)) &&
                   (is_block || (item_is(item, "lifecycle") && !item_block(block)))) {
            prove_at(search, item->start, "only 0.11 takes a block written as a map");
        }
    }
}

/* variable "tags" { default { team = "ops" } } */
static void check_values(const Search *search, const Node *block) {
    FOR_CHILDREN (item, item_value(block)) {
        bool is_own_block = str_among(item_name(item), "validation precondition lifecycle");
        if (item->kind == NODE_BLOCK && !is_own_block) {
            prove_at(search, item->start, "only 0.11 takes a map written as a block");
        }
    }
}

static void check_top_block(const Search *search, const Node *top) {
    const SchemaSet *extra = search->unit->module->project->schemas;
    Str label = block_label(top, 0);
    if (item_is(top, "resource")) {
        check_arguments(search, top, schema_find(extra, SCHEMA_RESOURCE, label));
    } else if (item_is(top, "data")) {
        check_arguments(search, top, schema_find(extra, SCHEMA_DATA, label));
    } else if (str_among(item_name(top), "variable output locals module")) {
        check_values(search, top);
    }
    if (item_is(top, "variable") && is_reserved_variable_name(label) &&
        !str_is(label, "provider")) {
        prove_at(search, top->start, "only 0.11 allows a variable of this name");
    }
}

/* The resources of a type, by name. NULL if there is none. */
static Map *resources_of_type(const Search *search, Str type) {
    return map_get(&search->resources, type);
}

static bool has_count(const Node *block) {
    return object_find(item_value(block), "count") != NULL;
}

static void add_resource(Search *search, Node *block) {
    Arena *arena = arena_of(search->candidate->module);
    Map *by_name = resources_of_type(search, block_label(block, 0));
    if (!by_name) {
        by_name = ARENA_NEW(arena, Map);
        map_set(arena, &search->resources, block_label(block, 0), by_name);
    }
    if (!map_get(by_name, block_label(block, 1)) || has_count(block)) {
        map_set(arena, by_name, block_label(block, 1), block);
    }
}

static void collect_resources(Search *search, const Node *root) {
    FOR_CHILDREN (top, root) {
        if (is_top_block(top, "resource")) {
            add_resource(search, top);
        }
    }
}

/* With a count, aws_vpc.main.id needs an index; without one, aws_vpc.main.0.id must have none. */
static void check_instance(const Search *search, const Node *reference) {
    const Node *name = reference->first;
    if (!name || !name->next) {
        return;
    }
    const Map *by_name = resources_of_type(search, reference->text);
    if (!by_name) {
        return;
    }
    const Node *block = map_get(by_name, name->text);
    const Node *step = name->next;
    if (block && has_count(block) && step->kind == NODE_FIELD) {
        prove_at(search, reference->start, "only 0.11 reads a resource with a count like this");
    } else if (block && !has_count(block) && step->kind == NODE_INDEX) {
        prove_at(search, reference->start, "only 0.11 indexes a resource that has no count");
    }
}

static void check_reference(const Search *search, const Node *reference) {
    const Node *attribute = remote_state_attribute(reference);
    if (attribute && !str_among(attribute->text, "outputs backend config defaults workspace")) {
        prove_at(search, reference->start, "only 0.11 reads a remote state without .outputs");
    }
    check_instance(search, reference);
}

static void search_file(const Search *search, const Node *root) {
    FOR_CHILDREN (top, root) {
        if (top->kind == NODE_BLOCK) {
            check_top_block(search, top);
        } else {
            prove_at(search, top->start, "only 0.11 takes a block written as a map");
        }
    }
    FOR_TREE (node, root) {
        if (node->kind == NODE_REFERENCE) {
            check_reference(search, node);
        }
    }
}

static void check_syntax(const Search *search, Reading *reading) {
    const Evidence *evidence = &search->candidate->evidence;
    bool is_likely_later = evidence->later_code.releases || evidence->hint.releases ||
                           excludes_0_11(evidence->constraint) || excludes_0_11(evidence->history);
    if (is_likely_later) {
        as_hcl2(reading); /* keeps the tree, which the rules will need */
    }
    /* A survey, or a try that was put off, may have been here first. */
    _Atomic bool *is_hcl2 = reading->unit->input->is_hcl2;
    if (is_hcl2 && *is_hcl2) {
        return;
    }
    uint32_t offset = compare_with_hcl2(reading)->old_syntax_at;
    if (offset != NOWHERE) {
        prove_at(search, offset, "only 0.11 can parse this");
    } else if (is_hcl2) {
        *is_hcl2 = true;
    }
}

const Clue *old_code_of(Candidate *candidate) {
    Clue *found = &candidate->old_code;
    if (candidate->has_searched_old_code || candidate->evidence.needs_hcl2) {
        return found;
    }
    candidate->has_searched_old_code = true;
    Search search = {.candidate = candidate};
    FOR_VECTOR (reading, candidate->readings) {
        if (configuration_tree(reading)) {
            collect_resources(&search, configuration_tree(reading));
        }
    }
    FOR_VECTOR (reading, candidate->readings) {
        search.unit = reading->unit;
        if (!found->releases && native_tree(reading)) {
            search_file(&search, native_tree(reading));
        }
    }
    /* This comes last, since it parses each file again. */
    FOR_VECTOR (reading, candidate->readings) {
        search.unit = reading->unit;
        if (!found->releases && native_tree(reading)) {
            check_syntax(&search, reading);
        }
    }
    return found;
}
