/* Looks for the names of variable files in every text of a configuration, hooks' scripts too. */
#include "workspace/terragrunt/mentions.h"

#include "base/path.h"
#include "syntax/tree/walk.h"

#define WORD_BREAKS " \t\n\"'=<>;|&()"

typedef struct Search {
    Mentions *mentions;
    const PathContext *context;
} Search;

static void add_file(const Search *search, Str path_or_name) {
    map_set(search->context->arena, &search->mentions->files, path_or_name, search->mentions);
}

static void add_whole_path(const Search *search, Str text) {
    if (str_ends(text, STR(".tfvars"))) {
        add_file(search, path_follow(search->context->arena, search->context->run_folder, text));
    }
}

/* `end` is what follows the last unknown part of a path, such as "/prod.tfvars". */
static void add_end_of_path(const Search *search, Str end) {
    if (str_ends(end, STR(".tfvars")) && str_contains(end, "/")) {
        add_file(search, path_name(end));
    }
}

/* Whether a file's name starts with the unknown part that follows this piece. */
static bool ends_before_name(Str piece, bool is_first_piece) {
    if (!piece.size) {
        return is_first_piece;
    }
    return strchr("/" WORD_BREAKS, piece.data[piece.size - 1]) != NULL;
}

static void add_word(const Search *search, StrVector pieces, size_t index, size_t start,
                     size_t end) {
    Str piece = pieces.items[index];
    Str word = str_slice(piece, start, end);
    bool follows_unknown = start == 0 && index > 0;
    bool precedes_unknown = end == piece.size && index + 1 < pieces.count;
    if (precedes_unknown) {
        return;
    }
    if (!follows_unknown) {
        add_whole_path(search, word);
    } else if (!str_is(word, ".tfvars")) {
        add_end_of_path(search, word);
    } else if (ends_before_name(pieces.items[index - 1], index == 1)) {
        search->mentions->has_computed_name = true;
    }
}

/* A path may be a word in a script: "cat ../common.tfvars >> all". */
static void add_words(const Search *search, StrVector pieces, size_t index) {
    Str piece = pieces.items[index];
    if (!str_contains(piece, ".tfvars")) {
        return;
    }
    size_t start = 0;
    for (size_t at = 0; at <= piece.size; at++) {
        if (at == piece.size || strchr(WORD_BREAKS, piece.data[at])) {
            add_word(search, pieces, index, start, at);
            start = at + 1;
        }
    }
}

static void add_text(const Search *search, const Node *node) {
    StrVector pieces = known_pieces(search->context, node);
    /* The whole text may be one path, with spaces in it. */
    if (pieces.count == 1) {
        add_whole_path(search, without_var_file_flag(pieces.items[0]));
    } else {
        add_end_of_path(search, pieces.items[pieces.count - 1]);
    }
    for (size_t i = 0; i < pieces.count; i++) {
        add_words(search, pieces, i);
    }
}

void mentions_add(Mentions *mentions, const PathContext *context, const Terragrunt *config) {
    Search search = {mentions, context};
    const Node *include = settings_of(config, "include");
    const Node *node = config->body;
    while (node) {
        bool may_name_file = node->kind == NODE_STRING && str_contains(node->text, ".tfvars");
        if (may_name_file || node->kind == NODE_TEMPLATE || node->kind == NODE_CALL) {
            add_text(&search, node);
        }
        /* An include follows its file to the new name, and a search's argument is no path. */
        if (node == include || node_is_call(node, "find_in_parent_folders")) {
            node = walk_past(node, config->body);
        } else {
            node = walk_down(node, config->body);
        }
    }
}

bool may_be_mentioned(const Mentions *mentions, Str path) {
    Str name = path_name(path);
    bool may_be_computed = mentions->has_computed_name && !str_is(name, OLD_CONFIG_NAME);
    return may_be_computed || map_get(&mentions->files, path) || map_get(&mentions->files, name);
}
