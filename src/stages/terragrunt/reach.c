/* Finds the relative paths in a unit, such as "../../modules/m" or "${path.module}/../key". */
#include "stages/terragrunt/reach.h"

#include "analyze/reference.h"
#include "base/path.h"
#include "rewrite/questions.h"
#include "syntax/tree/walk.h"

/* A module, at the path by which Terraform gets to it. */
typedef struct Stop {
    const Module *module;
    Str folder;
} Stop;

/* A search through a unit and the local modules that it calls. */
typedef struct Survey {
    Arena *arena;
    Str run_folder;
    Reach reach;
    VECTOR(Stop) stops;
    Map seen; /* the real paths of the stops */
} Survey;

static void add_path(Survey *survey, Str from, Str way) {
    survey->reach.top = path_common(survey->reach.top, path_follow(survey->arena, from, way));
}

static size_t word_length(Str text) {
    size_t length = 0;
    while (length < text.size && !strchr(" \t\n\"'=<>;|&()", text.data[length])) {
        length++;
    }
    return length;
}

/* A path may be a word in a command, as in "cd ../scripts" or "-var-file=../all.tfvars". */
static void add_words(Survey *survey, Str text) {
    size_t start = 0;
    while (start < text.size) {
        Str word = str_slice(text, start, start + word_length(str_from(text, start)));
        if (str_starts(word, STR("../")) || str_starts(word, STR("./../"))) {
            add_path(survey, survey->run_folder, word);
        }
        start += word.size + 1;
    }
}

/* In "${path.module}/../key", the text goes on from the folder that stands before it. */
static void add_text(Survey *survey, Str module_folder, const Node *text) {
    const Node *before = node_before(text);
    bool follows_a_folder =
        text->kind == NODE_TEXT && node_is(before, NODE_REFERENCE) && str_is(before->text, "path");
    if (follows_a_folder) {
        Str from = survey->run_folder;
        if (reference_is(before, "path", "module")) {
            from = module_folder;
        }
        Str rest = text->text;
        Str way = str_cut(&rest, ' ');
        add_path(survey, from, str_format(survey->arena, ".%.*s", STR_ARG(way)));
    }
    add_words(survey, text->text);
}

/* A call's source starts from its own module, and a description is no path. */
static bool holds_no_run_path(const Node *node) {
    if (node->kind != NODE_ATTRIBUTE) {
        return false;
    }
    const Node *block = item_block(node);
    return item_is(node, "description") ||
           (item_is(node, "source") && block && is_top_block(block, "module"));
}

static void add_tree(Survey *survey, Str module_folder, const Node *root) {
    const Node *node = root;
    while (node) {
        if (holds_no_run_path(node)) {
            node = walk_past(node, root);
            continue;
        }
        if (is_plain_text(node)) {
            add_text(survey, module_folder, node);
        }
        if (node_is_call(node, "abspath") || reference_is(node, "path", "cwd")) {
            survey->reach.uses_own_location = true;
        }
        node = walk_down(node, root);
    }
}

static void add_stop(Survey *survey, const Module *module, Str folder) {
    if (!map_get(&survey->seen, module->input->real)) {
        map_set(survey->arena, &survey->seen, module->input->real, survey);
        VECTOR_PUSH(survey->arena, survey->stops, (Stop){module, folder});
    }
}

static void visit(Survey *survey, Stop stop) {
    FOR_VECTOR (unit, stop.module->units) {
        bool is_loaded_here =
            (*unit)->role == FILE_VARIABLES && str_equal(stop.folder, survey->run_folder);
        if ((*unit)->role == FILE_CONFIGURATION || is_loaded_here) {
            add_tree(survey, stop.folder, (*unit)->root);
        }
    }
    FOR_VECTOR (symbol, stop.module->symbols) {
        const Symbol *call = *symbol;
        if (call->kind != SYMBOL_CALL) {
            continue;
        }
        Str source = block_text(call->node, "source");
        if (!str_starts(source, STR("./")) && !str_starts(source, STR("../"))) {
            continue;
        }
        add_path(survey, stop.folder, source);
        if (call->callee) {
            add_stop(survey, call->callee, path_follow(survey->arena, stop.folder, source));
        }
    }
}

Reach reach_of(const Terragrunt *config, const Includes *includes) {
    const Module *module = config->unit->module;
    Survey survey = {
        .arena = arena_of(module), .run_folder = config->folder, .reach.top = config->folder};
    add_tree(&survey, config->folder, settings_of(config, "terraform"));
    FOR_VECTOR (included, includes->files) {
        add_tree(&survey, config->folder, settings_of(&included->config, "terraform"));
    }
    add_stop(&survey, module, config->folder);
    /* A visit may add more stops. */
    for (size_t i = 0; i < survey.stops.count; i++) {
        visit(&survey, survey.stops.items[i]);
    }
    return survey.reach;
}
