#include "stages/terragrunt/calls.h"

#include "base/buffer.h"
#include "base/path.h"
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
    FOR_TREE (node, call) {
        bool is_argument = node != call && node->parent->kind == NODE_CALL;
        if (is_argument ? node->kind != NODE_STRING && node->kind != NODE_TEMPLATE
                        : !is_helper(node) && (node == call || node->kind != NODE_TEXT)) {
            return false;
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
    size_t at = 0;
    for (size_t depth = 1; at < text.size; at++) {
        depth += text.data[at] == '{';
        if (text.data[at] == '}' && --depth == 0) {
            break;
        }
    }
    return at;
}

static void add_text(Arena *arena, Node *template, Str text) {
    if (text.size) {
        node_append(template, node_new(arena, NODE_TEXT, text, template));
    }
}

static void parse_string(Memory memory, Node *string, Str text) {
    size_t done = 0;
    for (size_t at = 0, found;
         (found = str_find(str_from(text, at), STR("${"))) != STR_NOT_FOUND;) {
        size_t start = at + found + 2;
        size_t end = start + closing_brace(str_from(text, start));
        if (end == text.size) {
            break;
        }
        Node *call = parse_call(memory, str_slice(text, start, end), string);
        at = end + 1;
        if (call) {
            string->first = done ? string->first : NULL;
            string->kind = NODE_TEMPLATE;
            add_text(memory.arena, string, str_slice(text, done, start - 2));
            node_append(string, call);
            done = at;
        }
    }
    if (done) {
        add_text(memory.arena, string, str_from(text, done));
    }
}

void parse_calls(Memory memory, Node *body) {
    for (Node *node = body; node;) {
        Str text = {0};
        bool is_text = node_literal_text(node, &text);
        if (is_text && node->parent->kind != NODE_BLOCK) {
            parse_string(memory, node, text);
        }
        node = is_text ? walk_past(node, body) : walk_down(node, body);
    }
}

Str find_above(const Vantage *vantage, Str name) {
    for (Str folder = vantage->run_folder; vantage->files && !path_is_root(folder);) {
        folder = path_parent(folder);
        Str path = path_follow(vantage->arena, folder, name);
        if (map_get(vantage->files, path)) {
            return path;
        }
    }
    return (Str){0};
}

static Str search_result(const Vantage *vantage, const Node *call) {
    Str name = call->first ? text_from(vantage, call->first) : STR("terraform.tfvars");
    Str found = find_above(vantage, name);
    Str upgraded = call->first ? (Str){0} : find_above(vantage, STR("terragrunt.hcl"));
    if (upgraded.size && (!found.size || path_parent(upgraded).size > path_parent(found).size)) {
        found = upgraded;
    }
    return found.size ? path_relative(vantage->arena, vantage->run_folder, found)
                      : str_format(vantage->arena, UNKNOWN_TEXT "/%.*s", STR_ARG(name));
}

static Str call_result(const Vantage *vantage, const Node *call) {
    if (str_among(call->text, "get_tfvars_dir get_terragrunt_dir")) {
        return STR(".");
    }
    if (str_among(call->text,
                  "get_parent_tfvars_dir get_parent_terragrunt_dir path_relative_from_include")) {
        return path_relative(vantage->arena, vantage->run_folder, vantage->own_folder);
    }
    if (node_is_call(call, "path_relative_to_include")) {
        return path_relative(vantage->arena, vantage->own_folder, vantage->run_folder);
    }
    return node_is_call(call, "find_in_parent_folders") ? search_result(vantage, call)
                                                        : STR(UNKNOWN_TEXT);
}

Str text_from(const Vantage *vantage, const Node *node) {
    if (node->kind == NODE_STRING || node->kind == NODE_TEXT) {
        return node->text;
    }
    if (node->kind != NODE_TEMPLATE) {
        return node->kind == NODE_CALL ? call_result(vantage, node) : STR(UNKNOWN_TEXT);
    }
    Buffer text = buffer_new(vantage->arena, node->end - node->start);
    FOR_CHILDREN (part, node) {
        buffer_add(&text, text_from(vantage, part));
    }
    return buffer_text(&text);
}

Str without_var_file_flag(Str argument) {
    Str path = argument;
    return str_among(str_cut(&path, '='), "-var-file --var-file") ? path : argument;
}
