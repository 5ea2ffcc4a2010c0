/* Names that 0.12 does not allow, and that the state records: those of resources, module calls and
 * provider aliases. They are renamed if the state is converted too, and otherwise refused. */
#include "rewrite/rule.h"

#include "analyze/records.h"
#include "analyze/symbols.h"
#include "base/shell.h"
#include "base/unicode.h"
#include "rewrite/questions.h"
#include "stages/to_1/modules.h"

/* Paths multiply with each level of calls, and calls may form a cycle. */
enum { MOST_COMMANDS = 20, MOST_CALLS_FOLLOWED = 320 };

typedef struct Moves {
    Arena *arena;
    StrVector *commands;
    size_t calls_followed;
} Moves;

/* One command for each path by which a root reaches the module. */
static void add_moves(Moves *moves, const Module *module, Str old, Str renamed) {
    Arena *arena = moves->arena;
    if (!module->callers.count) {
        Str from = shell_quote(arena, old);
        Str to = shell_quote(arena, renamed);
        VECTOR_PUSH(arena, *moves->commands,
                    str_format(arena, "terraform state mv %.*s %.*s", STR_ARG(from), STR_ARG(to)));
    }
    FOR_VECTOR (call, module->callers) {
        if (moves->commands->count >= MOST_COMMANDS ||
            moves->calls_followed >= MOST_CALLS_FOLLOWED) {
            return;
        }
        moves->calls_followed++;
        add_moves(moves, (*call)->unit->module,
                  str_format(arena, "module.%.*s.%s", STR_ARG((*call)->name), old.data),
                  str_format(arena, "module.%.*s.%s", STR_ARG((*call)->name), renamed.data));
    }
}

static bool is_unreadable(Str name) {
    return name.size && !unicode_is_identifier(name);
}

/* Renaming */

#define CONVERT_EVERY_STATE                                                                        \
    "Convert the state of every root and workspace with --state before its next plan, or that "    \
    "plan destroys what has the old name."

static bool state_follows(const Module *module) {
    bool follows = module->run_by_terragrunt || input_has_state_file(module->input);
    FOR_VECTOR (ancestor, ancestors_of(module)->modules) {
        follows |= (*ancestor)->run_by_terragrunt || input_has_state_file((*ancestor)->input);
    }
    return follows;
}

/* The names of its kind in its module; for a resource, those of its type. */
static Map *names_beside(const Symbol *symbol) {
    Map *names = &symbol->unit->module->names[symbol->kind];
    return symbol->kind == SYMBOL_CALL ? names : map_get(names, block_label(symbol->node, 0));
}

/* renamed_names.c then brings whatever mentions it into line. If the name is taken, a later
 * conversion could not tell which of the two an object belongs to. */
static void rename_symbol(Rewrite *rw, Symbol *symbol) {
    Str old = symbol->name;
    Str name = name_for_0_12(rw->arena, SYMBOL_RESOURCE, old);
    if (map_get(names_beside(symbol), name)) {
        return;
    }
    map_set(rw->arena, names_beside(symbol), name, symbol);
    symbol->name = name;
    rw->module->edited_across_files = true;
    Rewrite here = rewrite_in(rw, symbol->unit);
    Level level = roots_without_state(rw->module).count ? LEVEL_TODO : LEVEL_WARNING;
    tell(&here, level, symbol->node, CONVERT_EVERY_STATE,
         "0.12 does not allow the name %s, so it is now %s, here and in the converted state",
         quoted(rw, old), quoted(rw, name));
}

static void rename_symbols(Rewrite *rw) {
    if (!rw->project->converts_states) {
        return;
    }
    FOR_VECTOR (entry, rw->module->symbols) {
        Symbol *symbol = *entry;
        bool is_recorded_name = symbol->kind == SYMBOL_RESOURCE || symbol->kind == SYMBOL_CALL;
        if (is_recorded_name && symbol->unit->release == RELEASE_0_11 &&
            is_unreadable(symbol->name) && state_follows(rw->module)) {
            rename_symbol(rw, symbol);
        }
    }
}

/* `string` holds `before`, and then the alias. */
static void rename_alias(Rewrite *rw, Node *string, Str before) {
    Str alias = str_from(string->text, before.size);
    /* Only 0.11 can find out what an interpolated alias was. */
    if (is_unreadable(alias) && !str_contains(alias, "${")) {
        Str name = name_for_0_12(rw->arena, SYMBOL_RESOURCE, alias);
        node_set_text(string, str_format(rw->arena, "%.*s%s", STR_ARG(before), name.data));
        rw->module->edited_across_files = true;
        changed(rw);
    }
}

/* "aws.1a" */
static void rename_configuration(Rewrite *rw, Node *string) {
    if (node_is(string, NODE_STRING) && str_contains(string->text, ".")) {
        rename_alias(rw, string, str_slice(string->text, 0, str_find(string->text, STR(".")) + 1));
    }
}

/* 1.x refuses a state that still has such an alias, so none can be missed. */
static void rename_aliases(Rewrite *rw, Node *block) {
    if (!rw->project->converts_states || item_block(block)) {
        return;
    }
    const Node *passed = block_value(block, "providers");
    if (item_is(block, "provider") && node_is(block_value(block, "alias"), NODE_STRING)) {
        rename_alias(rw, block_value(block, "alias"), STR(""));
    } else if (is_resource_or_data_block(block)) {
        rename_configuration(rw, block_value(block, "provider"));
    } else if (item_is(block, "module") && node_is(passed, NODE_OBJECT)) {
        FOR_CHILDREN (pair, passed) {
            rename_configuration(rw, pair->first);
            rename_configuration(rw, item_value(pair));
        }
    }
}

/* Refusing */

/* `next_step` says what to do with Terraform 0.11 after the rename. */
static Diagnostic *refuse(Rewrite *rw, const Node *block, Str name, const char *next_step) {
    Str renamed = name_for_0_12(rw->arena, SYMBOL_RESOURCE, name);
    Str remedy = str_format(rw->arena,
                            "Use --to 1 with --state. Or rename it and its references to %s, then "
                            "with Terraform 0.11 %s",
                            quoted(rw, renamed), next_step);
    return tell(rw, LEVEL_ERROR, block, remedy.data,
                "0.12 cannot read the name %s, here or in the state", quoted(rw, name));
}

/* Its address in the state is TYPE.NAME. */
static void check_address(Rewrite *rw, const Node *block, Str type) {
    const Symbol *symbol = symbol_of_block(block);
    Str name = symbol ? symbol->name : last_label(block)->text;
    if (!is_unreadable(name)) {
        return;
    }
    Diagnostic *error = refuse(rw, block, name, "run this, and tfupgrade again:");
    Str renamed = name_for_0_12(rw->arena, SYMBOL_RESOURCE, name);
    Moves moves = {.arena = rw->arena, .commands = &error->commands};
    add_moves(&moves, rw->module, str_format(rw->arena, "%.*s.%.*s", STR_ARG(type), STR_ARG(name)),
              str_format(rw->arena, "%.*s.%.*s", STR_ARG(type), STR_ARG(renamed)));
}

static void check_name(Rewrite *rw, Node *block) {
    /* The block that it overrides is reported. */
    if (rw->unit->is_override) {
        return;
    }
    if (item_is(block, "resource")) {
        check_address(rw, block, block_label(block, 0));
    } else if (item_is(block, "module")) {
        check_address(rw, block, STR("module"));
    } else if (item_is(block, "provider") && is_unreadable(block_text(block, "alias"))) {
        refuse(rw, block, block_text(block, "alias"), "apply once, and run tfupgrade again.");
    }
}

const Rule RULE_STATE_NAMES = {
    .doc =
        {.name = "state-names",
         .applies = FROM_0_11,
         .summary = "Renames, or refuses, a name that must change in the state too",
         .reason =
             "A resource, module or provider alias whose name starts with a digit is recorded in "
             "the state under that name, and 0.12 cannot read it there. With --to 1 and --state it "
             "is renamed in both. Otherwise it must be renamed while "
             "0.11 is still in use, so the module is left as it is and the commands are printed.",
         .before = "resource \"aws_subnet\" \"1a\" {}",
         .after = "# Renamed by you, after: terraform state mv aws_subnet.1a aws_subnet._1a\n"
                  "resource \"aws_subnet\" \"_1a\" {}"},
    .block = rename_aliases,
    .module = rename_symbols,
    .declaration = check_name,
};
