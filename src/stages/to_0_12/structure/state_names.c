/* Names that 0.12 does not allow, and that the state records: those of resources, module calls and
 * provider aliases. */
#include "rewrite/rule.h"

#include "analyze/symbols.h"
#include "base/shell.h"
#include "base/unicode.h"
#include "rewrite/questions.h"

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

/* `next_step` says what to do with Terraform 0.11 after the rename. */
static Diagnostic *refuse(Rewrite *rw, const Node *block, Str name, const char *next_step) {
    Str renamed = name_for_0_12(rw->arena, SYMBOL_RESOURCE, name);
    Str remedy =
        str_format(rw->arena, "Rename it and its references to %s, then with Terraform 0.11 %s",
                   quoted(rw, renamed), next_step);
    return tell(rw, LEVEL_ERROR, block, remedy.data,
                "0.12 cannot read the name %s, here or in the state", quoted(rw, name));
}

/* Its address in the state is TYPE.NAME. */
static void check_address(Rewrite *rw, const Node *block, Str type) {
    Str name = last_label(block)->text;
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
         .summary = "Refuses a name that must first be moved in the state",
         .reason =
             "A resource, module or provider alias whose name starts with a digit is recorded in "
             "the state under that name, and 0.12 cannot read it there. It must be renamed while "
             "0.11 is still in use, so the module is left as it is and the commands are printed.",
         .before = "resource \"aws_subnet\" \"1a\" {}",
         .after = "# Renamed by you, after: terraform state mv aws_subnet.1a aws_subnet._1a\n"
                  "resource \"aws_subnet\" \"_1a\" {}"},
    .declaration = check_name,
};
