/* Sorts a stage's rules by hook, so that the engine never asks a rule that has nothing to do. */
#include "rewrite/stage.h"

static bool sets_hook(const Rule *rule, unsigned hook) {
    switch (hook) {
    case HOOK_FIT:
        return rule->fit != NULL;
    case HOOK_GROUP:
        return rule->group != NULL;
    case HOOK_FILE:
        return rule->file != NULL;
    case HOOK_BLOCK:
        return rule->block != NULL;
    case HOOK_MODULE:
        return rule->module != NULL;
    case HOOK_ANALYSED:
        return rule->analysed != NULL;
    case HOOK_ATTRIBUTE:
        return rule->attribute != NULL;
    case HOOK_DECLARATION:
        return rule->declaration != NULL;
    case HOOK_FINISH:
        return rule->finish != NULL;
    default: /* a kind of expression */
        return (rule->kinds & (1U << hook)) != 0;
    }
}

void stage_add_rule(Arena *arena, Stage *stage, NumberedRule numbered) {
    for (unsigned hook = 0; hook < HOOK_COUNT; hook++) {
        if (sets_hook(numbered.rule, hook)) {
            VECTOR_PUSH(arena, stage->rules[hook], numbered);
        }
    }
}
