/* Evaluates the helpers that give folders, as Terragrunt does. */
#include "workspace/terragrunt/paths.h"

#include "base/buffer.h"
#include "base/path.h"
#include "workspace/terragrunt/config.h"

/* A text in the making. */
typedef struct Speller {
    const PathContext *context;
    StrVector pieces;
    Buffer piece; /* the one after those */
} Speller;

static void spell(Speller *speller, const Node *node);

static void end_piece(Speller *speller) {
    VECTOR_PUSH(speller->context->arena, speller->pieces, buffer_text(&speller->piece));
}

static void add_unknown(Speller *speller) {
    end_piece(speller);
    speller->piece = buffer_new(speller->context->arena, 0);
}

static void add_way(Speller *speller, Str from, Str to) {
    buffer_add(&speller->piece, path_relative(speller->context->arena, from, to));
}

Str find_above(const PathContext *context, Str name) {
    Str folder = context->run_folder;
    while (context->files && !path_is_root(folder)) {
        folder = path_parent(folder);
        Str path = path_follow(context->arena, folder, name);
        if (map_get(context->files, path)) {
            return path;
        }
    }
    return (Str){0};
}

/* The nearest configuration above, which an earlier run may have upgraded. */
static Str find_parent_config(const PathContext *context) {
    Str old = find_above(context, STR(OLD_CONFIG_NAME));
    Str upgraded = find_above(context, STR(NEW_CONFIG_NAME));
    if (!old.size || !upgraded.size) {
        return old.size ? old : upgraded;
    }
    bool is_upgraded_nearer = path_parent(upgraded).size > path_parent(old).size;
    return is_upgraded_nearer ? upgraded : old;
}

/* find_in_parent_folders("env.tfvars"). Of a file that is out of sight, only the name is known. */
static void spell_search(Speller *speller, const Node *name) {
    const PathContext *context = speller->context;
    Str found = {0};
    Str name_text = {0};
    if (!name) {
        found = find_parent_config(context);
    } else if (known_text(context, name, &name_text)) {
        found = find_above(context, name_text);
    }
    if (found.size) {
        add_way(speller, context->run_folder, found);
        return;
    }
    add_unknown(speller);
    buffer_add_char(&speller->piece, '/');
    if (name) {
        spell(speller, name);
    } else {
        buffer_add(&speller->piece, STR(OLD_CONFIG_NAME));
    }
}

static void spell_call(Speller *speller, const Node *call) {
    const PathContext *context = speller->context;
    if (str_among(call->text, "get_tfvars_dir get_terragrunt_dir")) {
        buffer_add_char(&speller->piece, '.');
    } else if (str_among(call->text, "get_parent_tfvars_dir get_parent_terragrunt_dir "
                                     "path_relative_from_include")) {
        add_way(speller, context->run_folder, context->own_folder);
    } else if (node_is_call(call, "path_relative_to_include")) {
        add_way(speller, context->own_folder, context->run_folder);
    } else if (node_is_call(call, "find_in_parent_folders")) {
        spell_search(speller, call->first);
    } else {
        add_unknown(speller);
    }
}

static void spell(Speller *speller, const Node *node) {
    if (node->kind == NODE_STRING || node->kind == NODE_TEXT) {
        buffer_add(&speller->piece, node->text);
    } else if (node->kind == NODE_CALL) {
        spell_call(speller, node);
    } else if (node->kind == NODE_TEMPLATE) {
        FOR_CHILDREN (part, node) {
            spell(speller, part);
        }
    } else {
        add_unknown(speller);
    }
}

StrVector known_pieces(const PathContext *context, const Node *node) {
    Speller speller = {.context = context, .piece = buffer_new(context->arena, 0)};
    spell(&speller, node);
    end_piece(&speller);
    return speller.pieces;
}

bool known_text(const PathContext *context, const Node *node, Str *text) {
    if (node->kind == NODE_STRING) {
        *text = node->text;
        return true;
    }
    StrVector pieces = known_pieces(context, node);
    if (pieces.count > 1) {
        return false;
    }
    *text = pieces.items[0];
    return true;
}

Str known_path(const PathContext *context, const Node *node) {
    Str text = {0};
    if (!known_text(context, node, &text)) {
        return (Str){0};
    }
    return path_follow(context->arena, context->run_folder, without_var_file_flag(text));
}

Str without_var_file_flag(Str argument) {
    Str path = argument;
    Str flag = str_cut(&path, '=');
    return str_among(flag, "-var-file --var-file") ? path : argument;
}
