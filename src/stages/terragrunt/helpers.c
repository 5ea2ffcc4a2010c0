/* Keeps the results of Terragrunt's helper functions. These trees are not Terraform's and have no
 * types, so they are edited node by node and not through patterns. */
#include "stages/terragrunt/config.h"

#include "rewrite/items.h"
#include "rewrite/tidy.h"
#include "stages/terragrunt/backend.h"
#include "stages/to_0_12/syntax/heredocs.h"
#include "syntax/tree/language.h"
#include "workspace/terragrunt/calls.h"

#define SEARCH "find_in_parent_folders"

/* Whether the top-level block that holds a node has that name. */
static bool is_inside(const Node *node, const char *block) {
    return item_is(top_item(node), block);
}

static Node *replace(Rewrite *rw, Node *node, NodeKind kind, Str text) {
    Node *replacement = node_new(rw->arena, kind, text, node);
    node_replace(node, replacement);
    changed(rw);
    return replacement;
}

static Node *wrap(Rewrite *rw, Node *node, const char *function) {
    Node *call = replace(rw, node, NODE_CALL, str_of(function));
    node_append(call, node);
    return call;
}

/* 0.18 read the including file before it knew what that included. */
static void forget_parent(Rewrite *rw, Node *call) {
    tell(rw, LEVEL_NOTE, call, "",
         "in a file with an include, %.*s() meant that file's own folder, and would now lead to "
         "the included one; replaced",
         STR_ARG(call->text));
    if (node_is_call(call, "get_parent_tfvars_dir")) {
        replace(rw, call, NODE_CALL, STR("get_terragrunt_dir"));
    } else {
        replace(rw, call, NODE_TEXT, STR("."));
    }
}

/* 0.18 split a command's arguments at every comma, and dropped blanks. */
static void split_arguments(Rewrite *rw, Node *call) {
    FOR_CHILDREN_SAFELY (argument, call) {
        if (argument == call->first || argument->kind != NODE_STRING) {
            continue;
        }
        for (Str rest = argument->text; rest.size;) {
            Str word = str_trim(str_cut(&rest, ','));
            if (word.size) {
                node_insert_before(argument, node_new(rw->arena, NODE_STRING, word, argument));
            }
        }
        node_detach(argument);
    }
}

/* A tab or a line break was still an escape when 0.18 trimmed the arguments of get_env(). */
static void trim_spaces(Str *text) {
    while (str_starts(*text, STR(" "))) {
        *text = str_from(*text, 1);
    }
    while (str_ends(*text, STR(" "))) {
        text->size--;
    }
}

static void upgrade_call(Rewrite *rw, const Terragrunt *config, Node *call) {
    if (settings_of(config, "include") &&
        str_among(call->text,
                  "get_parent_tfvars_dir path_relative_to_include path_relative_from_include")) {
        forget_parent(rw, call);
    } else if (str_ends(call->text, STR("_tfvars_dir"))) {
        call->text = str_replace(rw->arena, call->text, STR("tfvars"), STR("terragrunt"));
        changed(rw);
    } else if (node_is_call(call, "run_cmd")) {
        split_arguments(rw, call);
    } else if (node_is_call(call, "get_env")) {
        FOR_CHILDREN (argument, call) {
            trim_spaces(&argument->text);
        }
    } else if (node_is_call(call, SEARCH) && !call->first && !is_inside(call, "include")) {
        /* With no argument it now looks for terragrunt.hcl, which only an include wants. */
        node_append(call, node_new(rw->arena, NODE_STRING, STR(OLD_CONFIG_NAME), call));
    }
}

/* The `function` in "${function()}/", where that comes just before `part`; else NULL. */
static Node *folder_before(const Node *part, const char *function) {
    const Node *slash = node_before(part);
    if (!node_is(slash, NODE_TEXT) || !str_among(slash->text, "/ /./")) {
        return NULL;
    }
    Node *call = node_before(slash);
    if (!node_is_call(call, function)) {
        return NULL;
    }
    return call;
}

/* The first of the parts before `search` that spell the folder of the run, or NULL. They are
 * "${get_terragrunt_dir()}/" or "${get_parent_terragrunt_dir()}/${path_relative_to_include()}/". */
static Node *run_folder_before(const Node *search) {
    Node *own_folder = folder_before(search, "get_terragrunt_dir");
    if (own_folder) {
        return own_folder;
    }
    const Node *way_down = folder_before(search, "path_relative_to_include");
    if (!way_down) {
        return NULL;
    }
    return folder_before(way_down, "get_parent_terragrunt_dir");
}

/* The result of a search that finds nothing must now be absolute too. */
static void anchor_fallback(Rewrite *rw, Node *fallback) {
    Node *template = replace(rw, fallback, NODE_TEMPLATE, (Str){0});
    node_append(template, node_new(rw->arena, NODE_CALL, STR("get_terragrunt_dir"), fallback));
    node_append(template, node_new(rw->arena, NODE_TEXT, STR("/"), fallback));
    if (fallback->kind == NODE_STRING) {
        fallback->kind = NODE_TEXT;
    }
    if (fallback->kind == NODE_TEMPLATE) {
        node_append_children(template, fallback);
    } else {
        node_append(template, fallback);
    }
}

/* A search gave a path from the folder of the run, and now gives an absolute one. */
static void fit_search(Rewrite *rw, Node *search) {
    Node *start = run_folder_before(search);
    const Node *before = node_before(search);
    if (is_inside(search, "remote_state") && !start) {
        tell(rw, LEVEL_TODO, search, "If this says where the state is kept, write the old text.",
             SEARCH "() gave a relative path, and now gives an absolute one");
    } else if (start) {
        /* "${get_terragrunt_dir()}/${search}" is now just the search. */
        while (start->next != search) {
            node_detach(start->next);
        }
        node_detach(start);
        if (node_child(search, 1)) {
            anchor_fallback(rw, node_child(search, 1));
        }
        changed(rw);
    } else if (node_is(before, NODE_TEXT) && str_ends(before->text, STR("/"))) {
        tell(rw, LEVEL_TODO, search, "Remove the folder that stands before it.",
             SEARCH "() gave a relative path, and now gives an absolute one");
    }
}

/* Within other text, a list was printed as [a b]. */
static void spell_list(Rewrite *rw, Node *call) {
    Node *join = wrap(rw, call, "join");
    node_prepend(join, node_new(rw->arena, NODE_STRING, STR(" "), call));
    node_insert_before(join, node_new(rw->arena, NODE_TEXT, STR("["), call));
    node_insert_after(join, node_new(rw->arena, NODE_TEXT, STR("]"), call));
}

static void upgrade_template(Rewrite *rw, Node *template) {
    FOR_CHILDREN_SAFELY (part, template) {
        if (node_is_call(part, SEARCH)) {
            fit_search(rw, part);
        } else if (gives_list(part) && !node_has_one_child(template)) {
            spell_list(rw, part);
        }
    }
    join_texts(rw, template);
    /* What is left may be plain text, or one call that needs no quotes. */
    if (node_has(template, FLAG_HEREDOC)) {
        fit_heredoc(rw, template);
    } else if (node_literal_text(template, &template->text)) {
        template->kind = NODE_STRING;
        template->first = NULL;
    } else if (node_has_one_child(template)) {
        node_replace(template, template->first);
    }
}

static bool holds_list(const Node *list) {
    FOR_CHILDREN (entry, list) {
        if (gives_list(entry)) {
            return true;
        }
    }
    return false;
}

/* A helper's list was spliced into the list around it. */
static void upgrade_list(Rewrite *rw, Node *list) {
    if (!holds_list(list)) {
        return;
    }
    if (node_has_one_child(list)) {
        drop_brackets(rw, list);
    } else {
        wrap(rw, list, "flatten");
    }
}

static void upgrade_node(Rewrite *rw, const Terragrunt *config, Node *node) {
    FOR_CHILDREN_SAFELY (child, node) {
        upgrade_node(rw, config, child);
    }
    if (node->kind == NODE_CALL) {
        upgrade_call(rw, config, node);
    } else if (node->kind == NODE_TEMPLATE) {
        upgrade_template(rw, node);
    } else if (node->kind == NODE_TUPLE) {
        upgrade_list(rw, node);
    } else if (node->kind != NODE_NUMBER && str_contains(node->text, "${")) {
        tell(
            rw, LEVEL_TODO, node, "If it is meant as an expression, write one $ instead of two.",
            "Terragrunt 0.18 allowed only calls of its helpers in ${...}, so this is kept as text");
    }
}

static void upgrade_config(Rewrite *rw, Terragrunt *config) {
    upgrade_node(rw, config, config->body);
    upgrade_remote_state(rw, config);
}

static void upgrade_helpers(Rewrite *rw) {
    for_each_terragrunt(rw, upgrade_config);
}

const Rule RULE_TERRAGRUNT_HELPERS = {
    .doc = {.name = "terragrunt-helpers",
            .applies = FROM_0_11,
            .summary = "Renames Terragrunt's helper functions, and keeps what they gave",
            .reason = "The two helpers named after tfvars have new names, and a helper's list is "
                      "no longer spliced into brackets. Since Terragrunt 0.23, "
                      "find_in_parent_folders() gives an absolute path, so the folder written "
                      "before it goes. In a file with an include, the helpers that speak of the "
                      "included file meant the file's own folder, and are replaced by that.",
            .before = "commands           = [\"${get_terraform_commands_that_need_vars()}\"]\n"
                      "required_var_files = [\n"
                      "  \"${get_parent_tfvars_dir()}/common.tfvars\",\n"
                      "  \"${get_tfvars_dir()}/${find_in_parent_folders(\"region.tfvars\")}\",\n"
                      "]",
            .after = "commands = get_terraform_commands_that_need_vars()\n"
                     "required_var_files = [\n"
                     "  \"${get_parent_terragrunt_dir()}/common.tfvars\",\n"
                     "  find_in_parent_folders(\"region.tfvars\"),\n"
                     "]"},
    .group = upgrade_helpers,
};
