/* Two declarations of one name in a module. */
#include "rewrite/rule.h"

#include "analyze/symbols.h"
#include "syntax/parse/parse.h"
#include "syntax/print/print.h"

/* Later code is printed with its author's spaces, which make no difference. */
static Str formatted(Rewrite *rw, const Node *item) {
    Memory memory = rw->project->memory;
    Str text = str_format(rw->arena, "%.*s\n", STR_ARG(printed(rw, item)));
    Tokens tokens;
    if (check_hcl2(memory, text, &tokens).error.message.size) {
        return text;
    }
    return format_tokens(rw->arena, memory.scratch, text, &tokens, NOT_TIGHT);
}

/* `level` is that of a repeat which differs from the first. */
static void check(Rewrite *rw, const Symbol *symbol, Node *node, Level level) {
    if (!symbol || is_first_declaration(symbol, rw->unit, node)) {
        return;
    }
    Rewrite first = rewrite_in(rw, symbol->unit);
    const char *place = place_of(rw, symbol->unit, symbol->node);
    if (str_equal(formatted(rw, node), formatted(&first, symbol->node))) {
        tell(rw, LEVEL_NOTE, node, "", "%s repeats its declaration at %s word for word; removed",
             quoted(rw, symbol->name), place);
        delete_item(rw, node);
    } else {
        tell(rw, level, node, "Remove or rename one of the two.",
             "%s is already declared, differently, at %s", quoted(rw, symbol->name), place);
    }
}

static void check_locals(Rewrite *rw, Node *block) {
    bool had_locals = item_value(block)->first != NULL;
    FOR_CHILDREN_SAFELY (local, item_value(block)) {
        check(rw, find_symbol(rw->module, SYMBOL_LOCAL, item_name(local)), local, LEVEL_ERROR);
    }
    if (had_locals && !item_value(block)->first) {
        node_delete(block);
    }
}

static void check_module(Rewrite *rw, Level level_for_blocks) {
    FOR_VECTOR (unit, rw->module->units) {
        if ((*unit)->role != FILE_CONFIGURATION || (*unit)->is_override || (*unit)->frozen) {
            continue;
        }
        Rewrite here = rewrite_in(rw, *unit);
        FOR_CHILDREN_SAFELY (block, (*unit)->root) {
            if (is_top_block(block, "locals")) {
                check_locals(&here, block);
            } else {
                check(&here, symbol_of_block(block), block, level_for_blocks);
            }
        }
    }
}

static void check_0_11_module(Rewrite *rw) {
    if (rw->module->release == RELEASE_0_11) {
        check_module(rw, LEVEL_ERROR);
    }
}

/* This comes last, since two copies in later code may differ only by what the other rules rewrite.
 * It only warns, since the folder may be a set of alternatives that is never run whole. */
static void check_later_module(Rewrite *rw) {
    if (rw->module->release != RELEASE_0_11) {
        check_module(rw, LEVEL_WARNING);
    }
}

const Rule RULE_DUPLICATE_DECLARATIONS = {
    .doc =
        {.name = "duplicate-declarations",
         .applies = FROM_0_11 | FROM_LATER,
         .summary = "Removes a declaration that is repeated word for word",
         .reason =
             "Neither release accepts two locals, variables, outputs, modules or resources of one "
             "name. An exact repeat is removed. Any other is an error that names both places.",
         .before = "locals {\n"
                   "  port = 80\n"
                   "}\n"
                   "\n"
                   "locals {\n"
                   "  port = 80\n"
                   "}",
         .after = "locals {\n"
                  "  port = 80\n"
                  "}"},
    .module = check_0_11_module,
    .finish = check_later_module,
};
