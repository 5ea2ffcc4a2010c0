/* What a formula can learn from beyond its own block. Mostly it gets from one fact about a resource
 * to another, such as from an instance's id to that of its network interface:
 *
 *   beside(old, "aws_instance.id", "primary_network_interface_id")
 *   data("aws_instance", { instance_id = old }).network_interface_id
 *   provider.project
 */
#include "stages/providers/formula.h"

#include "analyze/constant.h"
#include "analyze/reference.h"
#include "analyze/symbols.h"
#include "rewrite/items.h"
#include "rewrite/match.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "schema/migration.h"
#include "stages/providers/nested.h"
#include "stages/providers/origins.h"
#include "stages/providers/subject.h"
#include "stages/to_1/provider_needs.h"
#include "syntax/tree/walk.h"

/* Its text may be in another file's source. */
static Node *copy_from_afar(Rewrite *rw, const Node *value) {
    Node *copy = copy_of(rw, value);
    FOR_TREE (node, copy) {
        node_clear(node, FLAG_VERBATIM);
    }
    return copy;
}

/* provider.NAME */

/* From a configuration's name to its block. */
static const StateKind CONFIGURATIONS = STATE_KIND(Map);

static const Node *configuration_named(Rewrite *rw, Str name) {
    Map *blocks = module_state(rw->module, &CONFIGURATIONS);
    if (!blocks->count) {
        /* This entry says that the search is done. */
        map_set(rw->arena, blocks, STR("."), blocks);
        FOR_VECTOR (unit, rw->module->units) {
            FOR_CHILDREN (block, (*unit)->root) {
                if (is_top_block(block, "provider") && !(*unit)->json) {
                    map_set(rw->arena, blocks, configuration_declared_by(rw->arena, block), block);
                }
            }
        }
    }
    return map_get(blocks, name);
}

Node *provider_setting(Rewrite *rw, const Node *resource, Str name) {
    Str configuration = configuration_named_by(rw->arena, block_value(resource, "provider"));
    if (!configuration.size) {
        configuration = provider_of_type(block_label(resource, 0));
    }
    const Node *block = configuration_named(rw, configuration);
    const Node *item = block ? find_argument(item_value(block), name) : NULL;
    if (!node_is(item, NODE_ATTRIBUTE) || has_override_file(rw->module)) {
        return new_null(rw->arena, resource);
    }
    return copy_from_afar(rw, item_value(item));
}

/* beside() */

typedef struct Swap {
    Rewrite *rw;
    Str title; /* "aws_instance", "data.aws_instance" */
    Str old_name;
    Str new_name;
    size_t count;
} Swap;

static bool swap_in(Swap *swap, Node *node);

static bool swap_in_each(Swap *swap, Node *first) {
    for (Node *node = first, *next; node; node = next) {
        next = node->next;
        if (!swap_in(swap, node)) {
            return false;
        }
    }
    return true;
}

static bool swap_in_reference(Swap *swap, Node *reference) {
    const Symbol *symbol = reference->symbol;
    const Node *behind = symbol_is(symbol, SYMBOL_LOCAL) ? expression_behind(reference) : reference;
    const Symbol *source = symbol_read_by(behind);
    if (!is_resource_or_data(source) || source->unit->module != swap->rw->module) {
        return false;
    }
    Node *step = address_of(behind).attribute;
    Str title = title_of_block(swap->rw->arena, source->node);
    if (!step || !str_equal(title, swap->title) || !str_equal(step->text, swap->old_name)) {
        return false;
    }
    if (behind != reference) {
        Node *copy = copy_from_afar(swap->rw, behind);
        node_replace(reference, copy);
        step = address_of(copy).attribute;
    }
    node_set_text(step, swap->new_name);
    swap->count++;
    return true;
}

/* False unless every value that the expression can give is that attribute, or is blank. */
static bool swap_in(Swap *swap, Node *node) {
    switch (node->kind) {
    case NODE_REFERENCE:
        return swap_in_reference(swap, node);
    case NODE_PAREN:
    case NODE_TUPLE:
        return swap_in_each(swap, node->first);
    case NODE_CONDITIONAL:
        return swap_in_each(swap, node->first->next);
    case NODE_ACCESS:
        return node_last(node)->kind == NODE_INDEX && swap_in(swap, node->first);
    case NODE_CALL:
        if (node_is_call(node, "join") && is_empty_string(node->first)) {
            return swap_in(swap, node_last(node));
        }
        if (is_call_among(node, "concat coalescelist coalesce try one compact flatten tolist")) {
            return swap_in_each(swap, node->first);
        }
        return is_call_with(node, "element", 2) && swap_in(swap, node->first);
    default:
        return node->kind == NODE_NULL || is_empty_string(node);
    }
}

Node *attribute_beside(Rewrite *rw, Node *call) {
    Str attribute = call->first->next->text;
    Swap swap = {rw, path_holder(attribute), path_last_name(attribute), node_last(call)->text, 0};
    if (!swap_in(&swap, call->first) || !swap.count) {
        return NULL;
    }
    return lifted(call->first);
}

/* data() */

/* The module's data sources that data() has added or may share, by "TYPE.NAME". */
static const StateKind ADDED = STATE_KIND(Map);

static Node *data_named(Rewrite *rw, Str type, Str name) {
    const Symbol *declared = find_resource(rw->module, SYMBOL_DATA, type, name);
    if (declared) {
        return declared->node;
    }
    return map_get(module_state(rw->module, &ADDED),
                   str_format(rw->arena, "%.*s.%.*s", STR_ARG(type), STR_ARG(name)));
}

static void copy_argument(Rewrite *rw, const Node *from, Node *to, const char *name) {
    const Node *value = block_value(from, name);
    if (value) {
        Node *attribute = node_new_attribute(rw->arena, str_of(name), copy_of(rw, value));
        body_append(item_value(to), attribute, false);
    }
}

/* One that takes arguments has an instance for each of the resource's. */
static Node *new_data_source(Rewrite *rw, Str type, Node *arguments, const Node *resource) {
    Node *block = node_new_block(rw->arena, STR("data"), type, resource);
    node_insert_before(item_value(block), node_new(rw->arena, NODE_STRING, STR(""), resource));
    copy_argument(rw, resource, block, "provider");
    if (arguments->first) {
        copy_argument(rw, resource, block, "count");
        copy_argument(rw, resource, block, "for_each");
    }
    bool follows_settings = item_value(block)->first != NULL;
    FOR_CHILDREN_SAFELY (argument, arguments) {
        if (item_value(argument)->kind != NODE_NULL) {
            body_append(item_value(block), argument, follows_settings);
            follows_settings = false;
        }
    }
    return block;
}

/* Returns its name. An equal one that is there already serves. */
static Str declare(Rewrite *rw, Node *block, Str stem, Node *resource) {
    Str type = block_label(block, 0);
    Str name = stem;
    for (unsigned number = 2; data_named(rw, type, name); number++) {
        if (same_expression(item_value(data_named(rw, type, name)), item_value(block))) {
            return name;
        }
        name = str_format(rw->arena, "%.*s_%u", STR_ARG(stem), number);
    }
    last_label(block)->text = name;
    map_set(rw->arena, module_state(rw->module, &ADDED),
            str_format(rw->arena, "%.*s.%.*s", STR_ARG(type), STR_ARG(name)), block);
    add_block_after(resource, block);
    changed(rw);
    return name;
}

static bool reads_an_iterator(const Node *value, const Node *body) {
    for (; item_block(body->parent); body = owner_of_body(body)->parent) {
        const Node *block = owner_of_body(body);
        if (is_dynamic(block) && mentions_name(value, iterator_name(block))) {
            return true;
        }
    }
    return false;
}

Node *data_source_for(Rewrite *rw, Node *call, const Setting *setting) {
    Str type = call->first->text;
    Node *arguments = node_last(call);
    /* A look-up of "" or null would fail. */
    FOR_CHILDREN (argument, arguments) {
        if (may_be_blank(item_value(argument)) || may_be_null(item_value(argument))) {
            return NULL;
        }
    }
    if (setting->read || !is_resource_or_data_block(setting->resource) ||
        reads_an_iterator(arguments, setting->body)) {
        return NULL;
    }
    Str stem = arguments->first ? block_label(setting->resource, 1) : STR("current");
    Node *block = new_data_source(rw, type, arguments, setting->resource);
    Str name = setting->is_for_todo ? stem : declare(rw, block, stem, setting->resource);
    const char *instance = "";
    if (block_item(block, "count")) {
        instance = "[count.index]";
    } else if (block_item(block, "for_each")) {
        instance = "[each.key]";
    }
    Str reference =
        str_format(rw->arena, "data.%.*s.%.*s%s", STR_ARG(type), STR_ARG(name), instance);
    return pattern_tree(rw->project->memory, reference) ? folded(rw, call, reference.data, NULL)
                                                        : NULL;
}

/* declares() and may_declare() */

Node *whether_declared(Rewrite *rw, const Node *call) {
    bool counts_unseen = node_is_call(call, "may_declare");
    bool is_declared = false;
    FOR_VECTOR (module, rw->project->modules) {
        if ((*module)->parsed && (*module)->names) {
            is_declared |= map_get(&(*module)->names[SYMBOL_RESOURCE], call->first->text) != NULL;
            is_declared |= counts_unseen && provider_tree(*module)->has_unseen_module;
        }
    }
    return new_bool(rw->arena, is_declared, call);
}
