/* Walks a group's files, and calls each rule's hooks in the order that rule.h gives. */
#include "rewrite/engine.h"

#include "analyze/analyze.h"
#include "analyze/bind.h"
#include "analyze/infer.h"
#include "analyze/symbols.h"
#include "syntax/tree/walk.h"

/* The rules for the current file that set a hook. */
static inline const NumberedRules *rules_with(const Rewrite *rw, unsigned hook) {
    return &stage_for(rw->pass, rw->unit->release)->rules[hook];
}

/* Makes the rule the one that changes and messages are put down to. */
static inline const Rule *take_turn(Rewrite *rw, const NumberedRule *numbered) {
    rw->rule = numbered->rule;
    rw->rule_index = numbered->index;
    return numbered->rule;
}

/* A rule may remove a block, or turn it into an attribute. */
static bool is_still_block(const Node *node) {
    return node->kind == NODE_BLOCK && node->parent;
}

static void run_block_hooks(Rewrite *rw, Node *body) {
    FOR_CHILDREN_SAFELY (block, body) {
        if (block->kind != NODE_BLOCK) {
            continue;
        }
        bind_schema(rw->project, block);
        FOR_VECTOR (numbered, *rules_with(rw, HOOK_BLOCK)) {
            if (is_still_block(block)) {
                take_turn(rw, numbered)->block(rw, block);
            }
        }
        if (is_still_block(block)) {
            run_block_hooks(rw, item_value(block));
        }
    }
}

static void run_file_and_block_hooks(Rewrite *rw) {
    FOR_VECTOR (numbered, *rules_with(rw, HOOK_FILE)) {
        take_turn(rw, numbered)->file(rw);
    }
    if (rw->unit->role == FILE_CONFIGURATION) {
        run_block_hooks(rw, rw->unit->root);
    }
}

/* Rules replace nodes, so a place is held by its neighbours. */
typedef struct Place {
    Node *parent;
    Node *before;
} Place;

static Place place_held_by(const Node *node) {
    return (Place){node->parent, node_before(node)};
}

static Node *node_at(Place place) {
    return place.before ? place.before->next : place.parent->first;
}

Node *fit_expression(Rewrite *rw, Node *node) {
    /* A string is text in both releases, which is by far the commonest case. */
    bool is_text_already = node->want == WANT_TEXT && node->type->was == WAS_STRING;
    bool fits = node->want == WANT_ANY || is_text_already;
    if (fits && !use_has(node->use, AS_MARKED)) {
        return node;
    }
    Place place = place_held_by(node);
    /* The caller may be a rule, whose turn goes on afterwards. */
    Rewrite fitting = *rw;
    const NumberedRules *rules = rules_with(rw, HOOK_FIT);
    FOR_VECTOR (numbered, *rules) {
        take_turn(&fitting, numbered)->fit(&fitting, node_at(place));
    }
    return node_at(place);
}

static bool is_within(const Node *node, const Node *ancestor) {
    while (node && node != ancestor) {
        node = node->parent;
    }
    return node != NULL;
}

/* Returns what stands in the node's place afterwards. */
static Node *rewrite_node(Rewrite *rw, Node *node) {
    Place place = place_held_by(node);
    NodeKind kind = node->kind;
    /* Its operands, or what it refers to, may have been rewritten since it was typed. */
    if (node->first || kind == NODE_REFERENCE) {
        infer_node(rw->unit, node);
    }
    const NumberedRules *rules = rules_with(rw, kind);
    FOR_VECTOR (numbered, *rules) {
        /* A node that was only wrapped, as x is in tostring(x), still meets the other rules. */
        if (node->kind != kind || !is_within(node, place.parent)) {
            break;
        }
        take_turn(rw, numbered)->expression(rw, node);
    }
    return fit_expression(rw, node_at(place));
}

static void rewrite_value(Rewrite *rw, Symbol *value) {
    *rw = rewrite_in(rw, value->unit);
    rw->value = value;
    Node *attribute = value->node;
    Node *node = walk_first_leaf(item_value(attribute));
    while (node != attribute) {
        node = walk_up(rewrite_node(rw, node));
    }
    infer_symbol(value);
    const NumberedRules *rules = rules_with(rw, HOOK_ATTRIBUTE);
    FOR_VECTOR (numbered, *rules) {
        if (attribute->parent) {
            take_turn(rw, numbered)->attribute(rw, attribute);
        }
    }
    rw->value = NULL;
}

static void run_declaration_hooks(Rewrite *rw) {
    if (rw->unit->role != FILE_CONFIGURATION) {
        return;
    }
    const NumberedRules *rules = rules_with(rw, HOOK_DECLARATION);
    FOR_CHILDREN_SAFELY (block, rw->unit->root) {
        FOR_VECTOR (numbered, *rules) {
            if (is_still_block(block)) {
                take_turn(rw, numbered)->declaration(rw, block);
            }
        }
    }
}

static void for_each_unit(Rewrite *rw, void (*visit)(Rewrite *)) {
    FOR_VECTOR (module, rw->project->modules) {
        /* By index, since a rule may add a file. */
        for (size_t i = 0; (*module)->parsed && i < (*module)->units.count; i++) {
            *rw = rewrite_in(rw, (*module)->units.items[i]);
            visit(rw);
        }
    }
}

/* `hook` is HOOK_MODULE or HOOK_FINISH. Each rule starts in the module's first file. */
static void run_module_hooks(const Rewrite *rw, Hook hook) {
    FOR_VECTOR (entry, rw->project->modules) {
        const Module *module = *entry;
        if (!module->parsed || !module->units.count) {
            continue;
        }
        const Stage *stage = stage_for(rw->pass, module->release);
        FOR_VECTOR (numbered, stage->rules[hook]) {
            Rewrite own = rewrite_in(rw, module->units.items[0]);
            const Rule *rule = take_turn(&own, numbered);
            if (hook == HOOK_MODULE) {
                rule->module(&own);
            } else {
                rule->finish(&own);
            }
        }
    }
}

/* `hook` is HOOK_GROUP or HOOK_ANALYSED. A group has no one release, so these rules choose their
 * own files. */
static void run_group_hooks(Rewrite *rw, Hook hook) {
    FOR_VECTOR (stage, rw->pass->stages) {
        FOR_VECTOR (numbered, (*stage)->rules[hook]) {
            const Rule *rule = take_turn(rw, numbered);
            if (hook == HOOK_GROUP) {
                rule->group(rw);
            } else {
                rule->analysed(rw);
            }
        }
    }
}

void apply_rules(Project *project, const Pass *pass) {
    Rewrite rw = {.project = project, .arena = project->memory.arena, .pass = pass};
    FOR_VECTOR (module, project->modules) {
        (*module)->rule_counts = ARENA_ARRAY(rw.arena, uint32_t, pass->rule_count);
    }
    run_group_hooks(&rw, HOOK_GROUP);
    for_each_unit(&rw, run_file_and_block_hooks);
    declare_symbols(project);
    run_module_hooks(&rw, HOOK_MODULE);

    analyze_project(project);
    run_group_hooks(&rw, HOOK_ANALYSED);

    /* Inputs come first, so each expression is typed from what its inputs have become. */
    FOR_VECTOR (symbol, project->ordered) {
        if ((*symbol)->kind == SYMBOL_VALUE) {
            rewrite_value(&rw, *symbol);
        } else {
            infer_symbol(*symbol);
        }
    }
    for_each_unit(&rw, run_declaration_hooks);
    run_module_hooks(&rw, HOOK_FINISH);
}
