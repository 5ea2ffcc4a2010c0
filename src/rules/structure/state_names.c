#include "rules/rule.h"

#include "analyze/symbols.h"
#include "base/shell.h"
#include "base/unicode.h"

enum { MOST_COMMANDS = 20, LONGEST_PATH = 16 };

/* One command for each path by which a root reaches the module. */
static void add_moves(Arena *arena, StrVector *commands, const Module *module, Str old, Str renamed,
                      size_t *budget) {
    if (!module->callers.count) {
        Str from = shell_quote(arena, old);
        Str to = shell_quote(arena, renamed);
        VECTOR_PUSH(arena, *commands,
                    str_format(arena, "terraform state mv %.*s %.*s", STR_ARG(from), STR_ARG(to)));
    }
    FOR_VECTOR (call, module->callers) {
        if (commands->count < MOST_COMMANDS && *budget) {
            --*budget;
            add_moves(arena, commands, (*call)->unit->module,
                      str_format(arena, "module.%.*s.%s", STR_ARG((*call)->name), old.data),
                      str_format(arena, "module.%.*s.%s", STR_ARG((*call)->name), renamed.data),
                      budget);
        }
    }
}

static void check_name(Rewrite *rw, Node *block) {
    bool is_alias = item_is(block, "provider");
    bool is_resource = item_is(block, "resource");
    Str name = is_alias                                  ? block_text(block, "alias")
               : is_resource || item_is(block, "module") ? item_value(block)->previous->text
                                                         : (Str){0};
    if (!name.size || unicode_is_identifier(name) || rw->unit->is_override) {
        return;
    }
    Str renamed = name_for_0_12(rw->arena, SYMBOL_RESOURCE, name);
    Str remedy = str_format(
        rw->arena, "Rename it and its references to %s, then with Terraform 0.11 %s",
        quoted(rw, renamed),
        is_alias ? "apply once, and run tfupgrade again." : "run this, and tfupgrade again:");
    Diagnostic *error =
        tell(rw, LEVEL_ERROR, block, remedy.data,
             "0.12 cannot read the name %s, here or in the state", quoted(rw, name));
    Str type = is_resource ? block_label(block, 0) : STR("module");
    size_t budget = (size_t)MOST_COMMANDS * LONGEST_PATH;
    if (!is_alias) {
        add_moves(rw->arena, &error->commands, rw->module,
                  str_format(rw->arena, "%.*s.%.*s", STR_ARG(type), STR_ARG(name)),
                  str_format(rw->arena, "%.*s.%.*s", STR_ARG(type), STR_ARG(renamed)), &budget);
    }
}

const Rule RULE_STATE_NAMES = {
    .doc =
        {.name = "state-names",
         .applies = TO_0_11,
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
