/* Finds the calls in Terragrunt's strings, which no grammar of Terraform's looked into. */
#include "workspace/terragrunt/calls.h"

#include "syntax/tree/edit.h"
#include "syntax/tree/walk.h"

bool gives_list(const Node *node) {
    return node_is(node, NODE_CALL) &&
           str_among(node->text, "get_terraform_commands_that_need_vars "
                                 "get_terraform_commands_that_need_locking "
                                 "get_terraform_commands_that_need_input "
                                 "get_terraform_commands_that_need_parallelism");
}

static bool is_helper(const Node *node) {
    return gives_list(node) ||
           (node_is(node, NODE_CALL) &&
            str_among(node->text, "find_in_parent_folders path_relative_to_include "
                                  "path_relative_from_include get_env run_cmd get_tfvars_dir "
                                  "get_parent_tfvars_dir get_aws_account_id"));
}

/* A helper took quoted arguments only, which could hold further calls. */
static bool was_valid(const Node *call) {
    if (!is_helper(call)) {
        return false;
    }
    FOR_CHILDREN (argument, call) {
        if (argument->kind != NODE_STRING && argument->kind != NODE_TEMPLATE) {
            return false;
        }
        FOR_CHILDREN (part, argument) {
            if (part->kind != NODE_TEXT && !was_valid(part)) {
                return false;
            }
        }
    }
    return true;
}

/* A result took the place of its call before the string was decoded, so the escapes in a default
 * counted, and those in a command or a heredoc did not. */
static Node *parse_call(Memory memory, Str text, const Node *origin) {
    text = str_replace(memory.arena, text, STR("%{"), STR("%%{"));
    if (node_has(origin, FLAG_HEREDOC) || str_starts(str_trim(text), STR("run_cmd"))) {
        text = str_replace(memory.arena, text, STR("\\"), STR("\\\\"));
    }
    Node *call = parse_expression(memory, text, origin);
    return call && was_valid(call) ? call : NULL;
}

/* The offset of the } that ends an interpolation, given the text after its ${. */
static size_t closing_brace(Str text) {
    size_t depth = 1;
    for (size_t at = 0; at < text.size; at++) {
        if (text.data[at] == '{') {
            depth++;
        } else if (text.data[at] == '}') {
            depth--;
        }
        if (depth == 0) {
            return at;
        }
    }
    return text.size;
}

static void add_text(Arena *arena, Node *template, Str text) {
    if (text.size) {
        node_append(template, node_new(arena, NODE_TEXT, text, template));
    }
}

/* "${get_tfvars_dir()}/a.tfvars" becomes a template of a call and a text. */
static void parse_string(Memory memory, Node *string, Str text) {
    const Str opening = STR("${");
    size_t converted = 0; /* the text before this is in the template already */
    size_t searched = 0;
    for (;;) {
        size_t found = str_find(str_from(text, searched), opening);
        if (found == STR_NOT_FOUND) {
            break;
        }
        size_t start = searched + found + opening.size;
        size_t end = start + closing_brace(str_from(text, start));
        if (end == text.size) {
            break;
        }
        searched = end + 1;
        Node *call = parse_call(memory, str_slice(text, start, end), string);
        if (!call) {
            continue;
        }
        if (!converted) {
            string->kind = NODE_TEMPLATE;
            string->first = NULL; /* a heredoc's one text gives way to the parts */
        }
        add_text(memory.arena, string, str_slice(text, converted, start - opening.size));
        node_append(string, call);
        converted = searched;
    }
    if (converted) {
        add_text(memory.arena, string, str_from(text, converted));
    }
}

void parse_calls(Memory memory, Node *body) {
    Node *node = body;
    while (node) {
        Str text = {0};
        if (!node_literal_text(node, &text)) {
            node = walk_down(node, body);
            continue;
        }
        bool is_label = node->parent->kind == NODE_BLOCK;
        if (!is_label) {
            parse_string(memory, node, text);
        }
        node = walk_past(node, body);
    }
}
