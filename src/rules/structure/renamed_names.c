#include "rules/rule.h"

#include "analyze/symbols.h"

static bool is_taken(const Module *module, const Symbol *symbol, Str name) {
    return symbol->kind == SYMBOL_DATA
               ? find_resource(module, SYMBOL_DATA, block_label(symbol->node, 0), name) != NULL
               : map_get(&module->names[symbol->kind], name) != NULL;
}

static void tell_outsiders(Rewrite *rw, const Symbol *symbol, Str old) {
    bool is_variable = symbol->kind == SYMBOL_VARIABLE;
    Rewrite here = rewrite_in(rw, symbol->unit);
    tell(&here, rw->module->callers.count ? LEVEL_WARNING : LEVEL_TODO, symbol->node,
         is_variable
             ? "Use the new name in any -var, TF_VAR_ or module call that is not in this tree."
             : "Use the new name wherever this output is read from outside this tree.",
         "0.12 does not allow the name %s, so it is now %s", quoted(rw, old),
         quoted(rw, symbol->name));
}

static void choose_names(Rewrite *rw) {
    FOR_VECTOR (entry, rw->module->symbols) {
        Symbol *symbol = *entry;
        Str old = symbol->name;
        if (!symbol->unit->legacy || symbol->kind == SYMBOL_CALL ||
            symbol->kind == SYMBOL_RESOURCE) {
            continue;
        }
        symbol->name = name_for_0_12(rw->arena, symbol->kind, old);
        if (symbol->name.data == old.data) {
            continue;
        }
        while (is_taken(rw->module, symbol, symbol->name)) {
            symbol->name = str_format(rw->arena, "%.*s_", STR_ARG(symbol->name));
        }
        rw->module->edited_across_files = true;
        if (symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_OUTPUT) {
            tell_outsiders(rw, symbol, old);
        }
    }
}

static void rename_to(Rewrite *rw, Node *node, Str name) {
    if (!str_equal(node->text, name)) {
        if (node->kind == NODE_INDEX) { /* a name that is all digits */
            node->kind = NODE_FIELD;
            node->first = NULL;
        }
        node_set_text(node, name);
        changed(rw);
    }
}

static void rename_reference(Rewrite *rw, Node *reference) {
    const Symbol *symbol = reference->symbol;
    if (symbol && symbol->kind != SYMBOL_CALL && symbol->kind != SYMBOL_RESOURCE) {
        rename_to(rw,
                  symbol->kind == SYMBOL_OUTPUT || symbol->kind == SYMBOL_DATA
                      ? reference->first->next
                      : reference->first,
                  symbol->name);
    }
}

static void rename_argument(Rewrite *rw, Node *attribute) {
    const Symbol *owner = rw->value->owner;
    const Symbol *target = rw->value->target;
    if (target && target != owner) {
        rename_to(rw, attribute->first, target->name);
    } else if (!target && rw->unit->legacy && owner && owner->kind == SYMBOL_CALL &&
               attribute_role(attribute) == ROLE_EXPRESSION) {
        Str old = item_name(attribute);
        rename_to(rw, attribute->first, name_for_0_12(rw->arena, SYMBOL_VARIABLE, old));
        if (!str_equal(old, item_name(attribute))) {
            tell(rw, LEVEL_TODO, attribute,
                 "Use the name that the upgraded module gives to this variable.",
                 "0.12 does not allow a module argument named %s", quoted(rw, old));
        }
    }
}

static void rename_declaration(Rewrite *rw, Node *block) {
    const Symbol *symbol = rw->unit->legacy ? symbol_of_block(block) : NULL;
    if (symbol) {
        rename_to(rw, item_value(block)->previous, symbol->name);
    }
}

const Rule RULE_RENAMED_NAMES = {
    .doc = {.name = "renamed-names",
            .applies = TO_0_11 | TO_LATER,
            .summary = "Renames what 0.12 reserves or cannot spell",
            .reason = "0.12 reserves some variable names, such as count and version, and no name "
                      "may start with a digit. Variables, locals, outputs and data sources are "
                      "renamed together with their references, callers and variable files. Whoever "
                      "sets or reads them from outside the tree gets a TODO.",
            .before = "variable \"count\" {}\n"
                      "\n"
                      "locals {\n"
                      "  \"2nd\" = \"${var.count}\"\n"
                      "}",
            .after = "# TF-UPGRADE-TODO: ...\n"
                     "variable \"count_\" {}\n"
                     "\n"
                     "locals {\n"
                     "  _2nd = var.count_\n"
                     "}"},
    .module = choose_names,
    .kinds = KIND(REFERENCE),
    .expression = rename_reference,
    .attribute = rename_argument,
    .declaration = rename_declaration,
};
