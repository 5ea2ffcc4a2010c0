/* Keeps extra_arguments from passing what later releases of Terraform refuse. */
#include "stages/terragrunt/arguments.h"

#include "analyze/symbols.h"
#include "base/unicode.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "stages/to_1/backends.h"
#include "syntax/tree/walk.h"

/* What becomes of a flag that Terraform no longer has. */
typedef enum Fate {
    DROP,
    DROP_WITH_VALUE, /* which may be the next word, as in "-module-depth", "1" */
    RENAME_FORCE,    /* to -auto-approve */
    ASK              /* it chose what to act on, so dropping it would widen the command */
} Fate;

typedef struct Flag {
    const char *name;
    bool lasts_until_1; /* 0.12 still takes it */
    Fate fate;
} Flag;

static const Flag FLAGS[] = {
    {"check-variables", false, DROP},
    {"module", false, ASK},
    {"module-depth", false, DROP_WITH_VALUE},
    {"allow-missing-config", true, DROP},
    {"force", true, RENAME_FORCE},
    {"get-plugins", true, DROP},
    {"provider", true, ASK},
    {"verify-plugins", true, DROP},
};

/* Those that 1.x refuses on their own, as -backend-config=NAME=VALUE. */
#define GONE_BACKEND_SETTINGS                                                                      \
    "role_arn session_name external_id assume_role_policy lock_table skip_get_ec2_platforms "      \
    "arm_client_id arm_client_secret arm_subscription_id arm_tenant_id"

/* One flag, as "-var=a=1", or as "-var" and then "a=1". */
typedef struct Argument {
    Node *word;
    Str name;
    Node *value_word; /* the same word or the next; NULL at the end of the list */
    Node *value_text; /* the string or text in it where the value starts */
    Str value;        /* as far as that text goes */
} Argument;

/* Terraform takes -name and --name alike. */
static Str without_dashes(Str flag) {
    if (str_starts(flag, STR("--"))) {
        return str_from(flag, strlen("--"));
    }
    return str_from(flag, strlen("-"));
}

/* Has no name if the word is no flag. */
static Argument read_argument(Node *word) {
    Argument argument = {.word = word};
    Node *text = leading_text(word);
    if (!text || !str_starts(text->text, STR("-"))) {
        return argument;
    }
    Str rest = without_dashes(text->text);
    bool holds_value = str_contains(rest, "=");
    argument.name = str_cut(&rest, '=');
    argument.value_word = word->next;
    if (holds_value) {
        argument.value_word = word;
    }
    argument.value_text = leading_text(argument.value_word);
    if (holds_value) {
        argument.value = rest;
    } else if (argument.value_text) {
        argument.value = argument.value_text->text;
    }
    return argument;
}

typedef VECTOR(Argument) Arguments;

static bool is_arguments_block(const Node *item) {
    return item->kind == NODE_BLOCK && item_is(item, "extra_arguments");
}

/* The flags in an extra_arguments block, also those inside a call such as concat(). */
static Arguments flags_in(Arena *arena, const Node *block) {
    Arguments flags = {0};
    const Node *arguments = block_value(block, "arguments");
    FOR_TREE (node, arguments) {
        if (node->parent->kind != NODE_TUPLE) {
            continue;
        }
        Argument argument = read_argument(node);
        if (argument.name.size) {
            VECTOR_PUSH(arena, flags, argument);
        }
    }
    return flags;
}

static void drop(Rewrite *rw, const Argument *flag, bool with_value) {
    if (with_value && flag->value_word && flag->value_word != flag->word) {
        node_delete(flag->value_word);
    }
    node_delete(flag->word);
    changed(rw);
}

/* A word may have gone as the value of the flag before it. */
static bool was_dropped(const Argument *flag) {
    return flag->word->parent == NULL;
}

/* Flags that are gone */

static bool is_for_destroy(const Node *block) {
    const Node *commands = block_value(block, "commands");
    FOR_TREE (node, commands) {
        if (str_among(node->text, "destroy get_terraform_commands_that_need_vars")) {
            return true;
        }
    }
    return false;
}

static void upgrade_flag(Rewrite *rw, const Node *block, const Argument *flag, Fate fate) {
    /* Other commands, such as force-unlock, keep theirs. */
    if (fate == RENAME_FORCE && !is_for_destroy(block)) {
        return;
    }
    if (fate == ASK || !is_writable(rw->unit)) {
        Str problem = str_format(rw->arena, "Terraform no longer has -%.*s", STR_ARG(flag->name));
        demand_action(rw, flag->word, "Remove it, and see the command's -help.", problem.data);
    } else if (fate == RENAME_FORCE) {
        Node *text = leading_text(flag->word);
        node_set_text(text, str_replace(rw->arena, text->text, STR("force"), STR("auto-approve")));
        node_clear(flag->word, FLAG_VERBATIM);
        changed(rw);
    } else {
        drop(rw, flag, fate == DROP_WITH_VALUE);
    }
}

/* -backend-config=key=./app is a setting that the rules for backends cannot reach. */
static void check_backend_config(Rewrite *rw, const Argument *flag) {
    Str value = flag->value;
    Str setting = str_cut(&value, '=');
    bool is_untidy_key =
        str_is(setting, "key") &&
        (str_starts(value, STR("./")) || str_contains(value, "//") || str_contains(value, "/./"));
    if (is_untidy_key || str_among(setting, GONE_BACKEND_SETTINGS)) {
        demand_action(rw, flag->word, "Move it to remote_state, and run tfupgrade --to 1 again.",
                      "1.x refuses this backend setting, or reads it differently");
    }
}

/* NULL if the target release still takes the flag. */
static const Flag *find_refused(const Rewrite *rw, Str name) {
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        bool is_refused = rw->project->target == RELEASE_LATER || !FLAGS[i].lasts_until_1;
        if (is_refused && str_is(name, FLAGS[i].name)) {
            return &FLAGS[i];
        }
    }
    return NULL;
}

static void upgrade_flags_of_block(Rewrite *rw, const Node *block) {
    Arguments flags = flags_in(rw->arena, block);
    FOR_VECTOR (flag, flags) {
        if (rw->project->target == RELEASE_LATER && str_is(flag->name, "backend-config")) {
            check_backend_config(rw, flag);
        }
        const Flag *refused = find_refused(rw, flag->name);
        if (refused && !was_dropped(flag)) {
            upgrade_flag(rw, block, flag, refused->fate);
        }
    }
}

void upgrade_flags(Rewrite *rw, const Terragrunt *config) {
    const Node *body = settings_of(config, "terraform");
    if (!body) {
        return;
    }
    FOR_CHILDREN (block, body) {
        if (is_arguments_block(block)) {
            upgrade_flags_of_block(rw, block);
        }
    }
}

/* -var, which 0.11 took for any name */

/* The variable that -var NAME sets in one of the modules that a folder runs, or NULL. */
static const Symbol *variable_in(const Terragrunt *run, Str name) {
    FOR_VECTOR (module, run->modules) {
        const Symbol *variable = find_symbol(*module, SYMBOL_VARIABLE, name);
        if (variable) {
            return variable;
        }
        /* The flag may have followed a rename already, for another folder that inherits it. */
        if (str_ends(name, STR("_"))) {
            variable = find_symbol(*module, SYMBOL_VARIABLE, str_slice(name, 0, name.size - 1));
        }
        if (variable && str_equal(variable->name, name)) {
            return variable;
        }
    }
    return NULL;
}

static void declare_variable(const Rewrite *rw, Module *module, Str name) {
    Unit *file = module_file(module, STR("variables.tf"), NULL);
    if (!file || !is_writable_alone(file) || file->json) {
        file = settings_file(module);
    }
    Rewrite there = rewrite_in(rw, file);
    Node *block = node_new_block(rw->arena, STR("variable"), name, NULL);
    body_append(there.unit->root, block, true);
    add_attribute(&there, block, "description", "\"Not used, but Terragrunt passes it.\"");
    add_attribute(&there, block, "default", "null");
    Symbol *variable = ARENA_NEW(rw->arena, Symbol);
    *variable = (Symbol){.kind = SYMBOL_VARIABLE, .name = name, .unit = there.unit, .node = block};
    map_set(rw->arena, &module->names[SYMBOL_VARIABLE], name, variable);
}

/* -var=count=2 becomes -var=count_=2. */
static void follow_rename(Rewrite *rw, const Argument *flag, Str old_name, Str new_name) {
    Str text = flag->value_text->text;
    Str before = str_slice(text, 0, text.size - flag->value.size);
    node_set_text(flag->value_text,
                  str_format(rw->arena, "%.*s%.*s%.*s", STR_ARG(before), STR_ARG(new_name),
                             STR_ARG(str_from(flag->value, old_name.size))));
    changed(rw);
}

/* `holder` has the flag: the run's own configuration, or the one that it includes. */
static void fit_variable(Rewrite *rw, const Terragrunt *run, const Terragrunt *holder,
                         const Argument *flag) {
    Str rest = flag->value;
    Str name = str_cut(&rest, '=');
    const Symbol *variable = variable_in(run, name);
    if (variable) {
        if (file_with_map(run, variable->name)) {
            tell(rw, LEVEL_TODO, run->body->first, "Give the one that comes last all of the keys.",
                 "0.11 merged -var %s with the map in a var file, and 0.12 takes the last",
                 quoted(rw, name));
        }
        if (!str_equal(variable->name, name) && holder->unit) {
            Rewrite there = rewrite_in(rw, holder->unit);
            follow_rename(&there, flag, name, variable->name);
        }
        return;
    }
    Module *module = run->modules.items[0];
    bool can_declare =
        !module->input->outside && unicode_is_identifier(name) && !is_reserved_variable_name(name);
    /* A flag that other folders inherit may be of use to them. */
    if (holder == run && !run->is_included) {
        drop(rw, flag, true);
    } else if (can_declare) {
        declare_variable(rw, module, name);
    } else {
        tell(rw, LEVEL_TODO, run->body->first, "Declare it in the module, or stop passing it.",
             "this folder's module is given -var %s, which it does not declare", quoted(rw, name));
    }
}

static void fit_variables(Rewrite *rw, const Terragrunt *run, const Terragrunt *holder) {
    const Node *body = settings_of(holder, "terraform");
    if (!body) {
        return;
    }
    FOR_CHILDREN (block, body) {
        if (!is_arguments_block(block)) {
            continue;
        }
        /* A folder's own block replaces an inherited one of the same name. */
        if (holder != run && arguments_named(run, block_label(block, 0))) {
            continue;
        }
        Arguments flags = flags_in(rw->arena, block);
        FOR_VECTOR (flag, flags) {
            if (str_is(flag->name, "var") && str_contains(flag->value, "=") && !was_dropped(flag)) {
                fit_variable(rw, run, holder, flag);
            }
        }
    }
}

static void upgrade_arguments(Rewrite *rw, Terragrunt *config) {
    upgrade_flags(rw, config);
    if (config->modules.count && !config->has_unseen_module) {
        fit_variables(rw, config, config);
        fit_variables(rw, config, config->parent);
    }
}

static void upgrade_module_arguments(Rewrite *rw) {
    for_each_own_terragrunt(rw, upgrade_arguments);
}

const Rule RULE_TERRAGRUNT_ARGUMENTS = {
    .doc = {.name = "terragrunt-arguments",
            .applies = FROM_0_11 | FROM_LATER,
            .summary = "Keeps extra_arguments from passing what 0.12 refuses",
            .reason = "Flags that 0.12 lacks go, or get a TODO if they chose what to act on. 0.11 "
                      "took a -var for any name, and later releases only for a declared one. In a "
                      "folder's own settings such a -var goes; if it is inherited, the module "
                      "declares the variable. One for a variable that was renamed follows it.",
            .before = "arguments = [\"-module-depth=1\", \"-var\", \"unused=1\", \"-lock=true\"]",
            .after = "arguments = [\"-lock=true\"]"},
    .finish = upgrade_module_arguments,
};
