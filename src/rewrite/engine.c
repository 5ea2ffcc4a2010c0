#include "rewrite/engine.h"

#include "analyze/analyze.h"
#include "analyze/bind.h"
#include "analyze/infer.h"
#include "analyze/symbols.h"
#include "stages/table.h"
#include "syntax/tree/walk.h"

typedef enum Hook {
    HOOK_FIT = NODE_KIND_COUNT,
    HOOK_GROUP,
    HOOK_FILE,
    HOOK_BLOCK,
    HOOK_MODULE,
    HOOK_ATTRIBUTE,
    HOOK_DECLARATION,
    HOOK_FINISH,
    HOOK_COUNT
} Hook;

/* For 0.11 code and for later code, the rules that have each hook. Hooks below HOOK_FIT are the
 * kinds of expression. */
typedef struct Dispatch {
    uint8_t counts[2][HOOK_COUNT];
    uint8_t rules[2][HOOK_COUNT][MOST_RULES];
} Dispatch;

static unsigned hooks_of(const Rule *rule) {
    return rule->kinds | (rule->group ? 1U << HOOK_GROUP : 0U) | (rule->fit ? 1U << HOOK_FIT : 0U) |
           (rule->file ? 1U << HOOK_FILE : 0U) | (rule->block ? 1U << HOOK_BLOCK : 0U) |
           (rule->module ? 1U << HOOK_MODULE : 0U) | (rule->attribute ? 1U << HOOK_ATTRIBUTE : 0U) |
           (rule->declaration ? 1U << HOOK_DECLARATION : 0U) |
           (rule->finish ? 1U << HOOK_FINISH : 0U);
}

static void fill_dispatch(Dispatch *dispatch, bool to_1) {
    memset(dispatch->counts, 0, sizeof dispatch->counts);
    for (size_t legacy = 0; legacy < 2; legacy++) {
        unsigned wanted = legacy ? TO_0_11 : TO_LATER | (to_1 ? FOR_1 : 0U);
        for (size_t i = 0; i < rule_count(); i++) {
            for (unsigned hooks = rule_at(i)->doc.applies & wanted ? hooks_of(rule_at(i)) : 0;
                 hooks; hooks &= hooks - 1) {
                int hook = __builtin_ctz(hooks);
                dispatch->rules[legacy][hook][dispatch->counts[legacy][hook]++] = (uint8_t)i;
            }
        }
    }
}

/* Makes the next rule that has the hook the current one. */
static inline bool next_rule(Rewrite *rw, unsigned hook, size_t *turn) {
    bool legacy =
        hook == HOOK_GROUP ||
        (hook == HOOK_MODULE || hook == HOOK_FINISH ? rw->module->legacy : rw->unit->legacy);
    if (*turn == rw->dispatch->counts[legacy][hook]) {
        return false;
    }
    rw->rule_index = rw->dispatch->rules[legacy][hook][(*turn)++];
    rw->rule = rule_at(rw->rule_index);
    return true;
}

static void shape_body(Rewrite *rw, Node *body) {
    FOR_CHILDREN_SAFELY (block, body) {
        if (block->kind == NODE_BLOCK) {
            bind_schema(rw->project, block);
        }
        for (size_t turn = 0;
             block->kind == NODE_BLOCK && block->parent && next_rule(rw, HOOK_BLOCK, &turn);) {
            rw->rule->block(rw, block);
        }
        if (block->kind == NODE_BLOCK && block->parent) {
            shape_body(rw, item_value(block));
        }
    }
}

static void shape_unit(Rewrite *rw) {
    for (size_t turn = 0; next_rule(rw, HOOK_FILE, &turn);) {
        rw->rule->file(rw);
    }
    if (rw->unit->role == FILE_CONFIGURATION) {
        shape_body(rw, rw->unit->root);
    }
}

/* Rules replace nodes, so a place is held by its neighbours. */
typedef struct Place {
    Node *parent;
    Node *before;
} Place;

static Node *node_at(Place place) {
    return place.before ? place.before->next : place.parent->first;
}

Node *fit_expression(Rewrite *rw, Node *node) {
    /* A string is text in both releases, which is by far the commonest case. */
    bool fits =
        node->want == WANT_ANY || (node->want == WANT_TEXT && node->type->was == WAS_STRING);
    if (fits && !use_has(node->use, AS_MARKED)) {
        return node;
    }
    Place place = {node->parent, node_before(node)};
    Rewrite fitting = *rw;
    for (size_t turn = 0; next_rule(&fitting, HOOK_FIT, &turn); node = node_at(place)) {
        fitting.rule->fit(&fitting, node);
    }
    return node;
}

static bool is_within(const Node *node, const Node *ancestor) {
    while (node && node != ancestor) {
        node = node->parent;
    }
    return node != NULL;
}

static Node *rewrite_node(Rewrite *rw, Node *node) {
    Place place = {node->parent, node_before(node)};
    NodeKind kind = node->kind;
    if (node->first || kind == NODE_REFERENCE) {
        infer_node(rw->unit, node);
    }
    for (size_t turn = 0;
         node->kind == kind && is_within(node, place.parent) && next_rule(rw, kind, &turn);) {
        rw->rule->expression(rw, node);
    }
    return fit_expression(rw, node_at(place));
}

static void rewrite_value(Rewrite *rw, Symbol *value) {
    *rw = rewrite_in(rw, value->unit);
    rw->value = value;
    Node *attribute = value->node;
    for (Node *node = walk_first_leaf(item_value(attribute)); node != attribute;) {
        node = walk_up(rewrite_node(rw, node));
    }
    infer_symbol(value);
    for (size_t turn = 0; attribute->parent && next_rule(rw, HOOK_ATTRIBUTE, &turn);) {
        rw->rule->attribute(rw, attribute);
    }
    rw->value = NULL;
}

static void finish_unit(Rewrite *rw) {
    if (rw->unit->role != FILE_CONFIGURATION) {
        return;
    }
    FOR_CHILDREN_SAFELY (block, rw->unit->root) {
        for (size_t turn = 0; block->kind == NODE_BLOCK && block->parent &&
                              next_rule(rw, HOOK_DECLARATION, &turn);) {
            rw->rule->declaration(rw, block);
        }
    }
}

static void for_each_unit(Rewrite *rw, void (*visit)(Rewrite *)) {
    FOR_VECTOR (module, rw->project->modules) {
        for (size_t i = 0; (*module)->parsed && i < (*module)->units.count; i++) {
            *rw = rewrite_in(rw, (*module)->units.items[i]);
            visit(rw);
        }
    }
}

static void for_each_module(Rewrite *rw, Hook hook) {
    FOR_VECTOR (module, rw->project->modules) {
        rw->module = *module;
        for (size_t turn = 0;
             (*module)->parsed && (*module)->units.count && next_rule(rw, hook, &turn);) {
            Rewrite own = rewrite_in(rw, (*module)->units.items[0]);
            (hook == HOOK_MODULE ? rw->rule->module : rw->rule->finish)(&own);
        }
    }
}

void apply_rules(Project *project) {
    Dispatch dispatch;
    fill_dispatch(&dispatch, project->to_1);
    Rewrite rw = {.project = project, .arena = project->memory.arena, .dispatch = &dispatch};
    FOR_VECTOR (module, project->modules) {
        (*module)->rule_counts = ARENA_ARRAY(rw.arena, size_t, rule_count());
    }
    for (size_t turn = 0; next_rule(&rw, HOOK_GROUP, &turn);) {
        rw.rule->group(&rw);
    }
    for_each_unit(&rw, shape_unit);
    declare_symbols(project);
    for_each_module(&rw, HOOK_MODULE);

    analyze_project(project, FIND_TYPES_AND_USES);

    /* Inputs come first, so each expression is typed from what its inputs have become. */
    FOR_VECTOR (symbol, project->ordered) {
        if ((*symbol)->kind == SYMBOL_VALUE) {
            rewrite_value(&rw, *symbol);
        } else {
            infer_symbol(*symbol);
        }
    }
    for_each_unit(&rw, finish_unit);
    for_each_module(&rw, HOOK_FINISH);
}
