#include "rules/rule.h"

#include "analyze/symbols.h"

static void check(Rewrite *rw, const Symbol *symbol, Node *node) {
    if (!symbol || is_first_declaration(symbol, rw->unit, node)) {
        return;
    }
    Rewrite first = rewrite_in(rw, symbol->unit);
    const char *place = place_of(rw, symbol->unit, symbol->node);
    if (str_equal(printed(rw, node), printed(&first, symbol->node))) {
        tell(rw, LEVEL_NOTE, node, "", "%s repeats its declaration at %s word for word; removed",
             quoted(rw, symbol->name), place);
        node_delete(node);
        changed(rw);
    } else {
        /* A folder of later code may be a set of alternatives that is never run whole. */
        tell(rw, rw->module->legacy || symbol->kind == SYMBOL_LOCAL ? LEVEL_ERROR : LEVEL_WARNING,
             node, "Remove or rename one of the two.", "%s is already declared, differently, at %s",
             quoted(rw, symbol->name), place);
    }
}

static void check_locals(Rewrite *rw, Node *block) {
    bool had_locals = item_value(block)->first != NULL;
    FOR_CHILDREN_SAFELY (local, item_value(block)) {
        check(rw, find_symbol(rw->module, SYMBOL_LOCAL, item_name(local)), local);
    }
    if (had_locals && !item_value(block)->first) {
        node_delete(block);
    }
}

static void check_module(Rewrite *rw) {
    FOR_VECTOR (unit, rw->module->units) {
        if ((*unit)->role != FILE_CONFIGURATION || (*unit)->is_override || (*unit)->frozen) {
            continue;
        }
        Rewrite here = rewrite_in(rw, *unit);
        FOR_CHILDREN_SAFELY (block, (*unit)->root) {
            if (is_top_block(block, "locals")) {
                check_locals(&here, block);
            } else {
                check(&here, symbol_of_block(block), block);
            }
        }
    }
}

static void check_0_11_module(Rewrite *rw) {
    if (rw->module->legacy) {
        check_module(rw);
    }
}

/* Two copies in later code may differ only by what the other rules rewrite. */
static void check_later_module(Rewrite *rw) {
    if (!rw->module->legacy) {
        check_module(rw);
    }
}

const Rule RULE_DUPLICATE_DECLARATIONS = {
    .doc =
        {.name = "duplicate-declarations",
         .applies = TO_0_11 | TO_LATER,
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
