/* Names that 0.12 does not allow, and that the state does not record. Each symbol is renamed first,
 * and then whatever mentions it is brought into line. */
#include "rewrite/rule.h"

#include "analyze/reference.h"
#include "analyze/symbols.h"
#include "rewrite/questions.h"
#include "rewrite/steps.h"

/* The state records the other two kinds, so state_names.c deals with them. */
static bool can_be_renamed(const Symbol *symbol) {
    return is_named_value(symbol) || symbol_is(symbol, SYMBOL_DATA);
}

static bool is_taken(const Module *module, const Symbol *symbol, Str name) {
    if (symbol->kind == SYMBOL_DATA) {
        return find_resource(module, SYMBOL_DATA, block_label(symbol->node, 0), name) != NULL;
    }
    return map_get(&module->names[symbol->kind], name) != NULL;
}

static void tell_outsiders(Rewrite *rw, const Symbol *symbol, Str old, const char *remedy) {
    Rewrite here = rewrite_in(rw, symbol->unit);
    /* A module with callers in the tree may well have no others. */
    Level level = rw->module->callers.count ? LEVEL_WARNING : LEVEL_TODO;
    tell(&here, level, symbol->node, remedy, "0.12 does not allow the name %s, so it is now %s",
         quoted(rw, old), quoted(rw, symbol->name));
}

static void choose_name(Rewrite *rw, Symbol *symbol) {
    Str old = symbol->name;
    Str name = name_for_0_12(rw->arena, symbol->kind, old);
    if (name.data == old.data) {
        return;
    }
    while (is_taken(rw->module, symbol, name)) {
        name = str_format(rw->arena, "%.*s_", STR_ARG(name));
    }
    symbol->name = name;
    rw->module->edited_across_files = true;
    if (symbol->kind == SYMBOL_VARIABLE) {
        tell_outsiders(
            rw, symbol, old,
            "Use the new name in any -var, TF_VAR_ or module call that is not in this tree.");
    } else if (symbol->kind == SYMBOL_OUTPUT) {
        tell_outsiders(rw, symbol, old,
                       "Use the new name wherever this output is read from outside this tree.");
    }
}

static void choose_names(Rewrite *rw) {
    FOR_VECTOR (symbol, rw->module->symbols) {
        if ((*symbol)->unit->release == RELEASE_0_11 && can_be_renamed(*symbol)) {
            choose_name(rw, *symbol);
        }
    }
}

/* `node` is a step, a key or a label. */
static void rename_to(Rewrite *rw, Node *node, Str name) {
    if (str_equal(node->text, name)) {
        return;
    }
    if (node->kind == NODE_INDEX) {
        /* A name that is all digits, as in var.1, was parsed as an index. */
        set_field(rw, node, name);
    } else {
        node_set_text(node, name);
        changed(rw);
    }
}

static void rename_reference(Rewrite *rw, Node *reference) {
    const Symbol *symbol = reference->symbol;
    if (symbol && str_is(reference->text, "module") && rw->project->converts_states) {
        Node *call = reference->first;
        rename_to(rw, call, find_symbol(rw->module, SYMBOL_CALL, call->text)->name);
    }
    if (is_named_value(symbol)) {
        rename_to(rw, naming_step(reference), symbol->name);
    } else if (is_resource_or_data(symbol) && address_of(reference).name) {
        rename_to(rw, address_of(reference).name, symbol->name);
    }
}

/* The module is not seen, so it is taken to be renamed as tfupgrade would rename it. */
static void rename_unseen_argument(Rewrite *rw, Node *attribute) {
    Str old = item_name(attribute);
    Str name = name_for_0_12(rw->arena, SYMBOL_VARIABLE, old);
    if (str_equal(old, name) || attribute_role(attribute) != ROLE_EXPRESSION) {
        return;
    }
    rename_to(rw, attribute->first, name);
    if (!str_equal(old, item_name(attribute))) {
        tell(rw, LEVEL_TODO, attribute,
             "Use the name that the upgraded module gives to this variable.",
             "0.12 does not allow a module argument named %s", quoted(rw, old));
    }
}

/* A local, a module's argument, or an item of a variable file. A default, or an output's value, has
 * its target for its owner too, and is not named after it. */
static void rename_argument(Rewrite *rw, Node *attribute) {
    const Symbol *owner = rw->value->owner;
    const Symbol *target = rw->value->target;
    if (target && target != owner) {
        rename_to(rw, attribute->first, target->name);
    } else if (!target && symbol_is(owner, SYMBOL_CALL) && rw->unit->release == RELEASE_0_11) {
        rename_unseen_argument(rw, attribute);
    }
}

static void rename_declaration(Rewrite *rw, Node *block) {
    const Symbol *symbol = symbol_of_block(block);
    if (symbol && rw->unit->release == RELEASE_0_11) {
        rename_to(rw, last_label(block), symbol->name);
    }
}

const Rule RULE_RENAMED_NAMES = {
    .doc = {.name = "renamed-names",
            .applies = FROM_0_11 | FROM_LATER,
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
                     "variable \"count_\" {\n"
                     "  type = string\n"
                     "}\n"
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
