/* Keeps the values that Terragrunt passed from variable files. */
#include "stages/terragrunt/config.h"

#include "analyze/symbols.h"
#include "base/path.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "syntax/tree/walk.h"

#define MERGED_NAME "merged-maps"

/* A variable file with no module beside it is taken for 0.12 whenever 0.12 can read it. Its use by
 * Terragrunt 0.18 shows otherwise. */
static void read_as_0_11(Rewrite *rw, Unit *unit) {
    if (unit->release == RELEASE_0_11 || !unit->was_hcl2 || unit->module->release != RELEASE_0_11) {
        return;
    }
    Str text = str_replace(rw->arena, unit->source.text, STR("\r\n"), STR("\n"));
    Parsed parsed = parse_hcl1(rw->project->memory, text);
    if (parsed.root) {
        unit->source = (Source){.path = unit->source.path, .text = text};
        unit->root = parsed.root;
        unit->comments = parsed.comments;
        unit->release = RELEASE_0_11;
        unit->edited = true;
        unit->was_hcl2 = false;
    }
}

/* If an earlier run upgraded the parent, it may have upgraded the files that it shares. Only their
 * escapes would suffer from a second upgrade. */
static void settle_release(Rewrite *rw, Terragrunt *config) {
    FOR_VECTOR (file, config->automatic_files) {
        read_as_0_11(rw, *file);
    }
    bool is_parent_upgraded = config->parent && !config->parent->unit;
    FOR_VECTOR (file, config->passed_files) {
        Str text = (*file)->source.text;
        bool may_be_upgraded = is_parent_upgraded && (*file)->module != rw->module;
        bool has_escapes = str_contains(text, "$${") || str_contains(text, "%%{");
        if (!may_be_upgraded || !has_escapes) {
            read_as_0_11(rw, *file);
        }
    }
}

static void settle_releases(Rewrite *rw) {
    for_each_terragrunt(rw, settle_release);
}

/* Messages about the copy must point into the file that it goes to. */
static Node *copy_for(Rewrite *rw, const Node *node, const Node *place) {
    Node *copy = node_clone(rw->arena, node);
    FOR_TREE (part, copy) {
        part->start = place->start;
        part->end = place->start;
        node_clear(part, FLAG_VERBATIM);
    }
    return copy;
}

/* A variable that several files may set, as 0.11 merged it. */
typedef struct MergedMap {
    Node *item; /* in the last file that sets it */
    Unit *unit;
    VECTOR(Node *) lost; /* the pairs of earlier files that it lacks */
    Map keys;
    bool is_complete; /* an earlier file set something other than a map */
} MergedMap;

typedef VECTOR(MergedMap *) MergedMaps;

static void merge_earlier(Arena *arena, MergedMap *merged, Node *item) {
    Node *map = item_value(item);
    if (map->kind != NODE_OBJECT) {
        merged->is_complete = true;
    }
    if (merged->is_complete) {
        return;
    }
    FOR_CHILDREN (pair, map) {
        void **known = map_place(arena, &merged->keys, item_name(pair));
        if (!*known && item != merged->item) {
            VECTOR_PUSH(arena, merged->lost, pair);
        }
        *known = pair;
    }
}

static MergedMaps merge_files(Arena *arena, const Units *files) {
    MergedMaps all = {0};
    Map by_name = {0};
    if (files->count < 2) {
        return all;
    }
    /* From the last file, whose keys win, to the first. */
    for (size_t left = files->count; left > 0; left--) {
        Unit *file = files->items[left - 1];
        FOR_CHILDREN (item, file->root) {
            MergedMap **merged = (MergedMap **)map_place(arena, &by_name, item_name(item));
            if (!*merged) {
                *merged = ARENA_NEW(arena, MergedMap);
                **merged = (MergedMap){.item = item, .unit = file};
                VECTOR_PUSH(arena, all, *merged);
            }
            merge_earlier(arena, *merged, item);
        }
    }
    return all;
}

/* The first of merged-maps.tfvars, merged-maps1.tfvars... that is not beside the current file. */
static Str free_file_name(const Rewrite *rw) {
    Str folder = path_parent(rw->unit->name);
    Str name = path_join(rw->arena, folder, STR(MERGED_NAME ".tfvars"));
    for (unsigned number = 1; module_has_name(rw->module, name); number++) {
        name = path_join(rw->arena, folder, str_format(rw->arena, MERGED_NAME "%u.tfvars", number));
    }
    return name;
}

/* A file for this run alone, passed after all the others. */
static Unit *pass_new_file(Rewrite *rw, Terragrunt *config) {
    Str name = free_file_name(rw);
    Unit *unit = module_file(rw->module, name, rw->unit);
    unit->release = RELEASE_0_11;
    unit->readers = config->unit->readers;
    if (!settings_of(config, "terraform")) {
        body_append(config->body, node_new_block(rw->arena, STR("terraform"), (Str){0}, NULL),
                    true);
    }
    Node *block = node_new_block(rw->arena, STR("extra_arguments"), STR(MERGED_NAME), NULL);
    body_append(settings_of(config, "terraform"), block, true);
    add_attribute(rw, block, "commands", "get_terraform_commands_that_need_vars()");
    add_attribute(
        rw, block, "required_var_files",
        str_format(rw->arena, "[\"${get_terragrunt_dir()}/%.*s\"]", STR_ARG(path_name(name))).data);
    return unit;
}

/* Whether no other run reads the file, so that it may take this run's keys. */
static bool is_private(const Terragrunt *config, const Unit *file) {
    return file->module == config->unit->module && file->release == RELEASE_0_11 &&
           file->input->selected && !file->input->shared_id && !config->lends_files &&
           str_equal(path_parent(file->name), path_parent(config->unit->name));
}

/* 0.11 merged a map that several of the files set, and 0.12 takes the last. */
static void keep_merged_maps(Rewrite *rw, Terragrunt *config, const Units *files, bool passed) {
    MergedMaps all = merge_files(rw->arena, files);
    Unit *added = NULL;
    FOR_VECTOR (entry, all) {
        MergedMap *merged = *entry;
        if (!merged->lost.count) {
            continue;
        }
        Rewrite there = rewrite_in(rw, merged->unit);
        Node *item = merged->item;
        if (passed && !is_private(config, merged->unit)) {
            if (!added) {
                added = pass_new_file(rw, config);
            }
            item = copy_for(rw, item, config->body);
            body_append(added->root, item, true);
            there = rewrite_in(rw, added);
        }
        FOR_VECTOR (pair, merged->lost) {
            body_append(item_value(item), copy_for(rw, *pair, item), false);
        }
        changed(&there);
        tell(&there, LEVEL_WARNING, item, "Make later changes to those keys here too.",
             "0.11 merged %s from several variable files, and 0.12 takes the last; %s now has "
             "every key",
             quoted(rw, item_name(item)), quoted(rw, path_name(there.unit->name)));
    }
}

static bool is_among(const Units *files, const Unit *unit) {
    FOR_VECTOR (file, *files) {
        if (*file == unit) {
            return true;
        }
    }
    return false;
}

/* Which file is passed is not known, so each other one in the folder is taken to be it in turn. */
static void check_unknown_file(Rewrite *rw, const Terragrunt *config) {
    FOR_VECTOR (unit, rw->module->units) {
        bool is_known =
            is_among(&config->passed_files, *unit) || is_among(&config->automatic_files, *unit);
        if ((*unit)->role != FILE_VARIABLES || is_known) {
            continue;
        }
        Rewrite there = rewrite_in(rw, *unit);
        FOR_CHILDREN (item, (*unit)->root) {
            const Unit *other = file_with_map(config, item_name(item));
            if (other && node_is(item_value(item), NODE_OBJECT)) {
                tell(&there, LEVEL_TODO, item, "Give the file that is passed last all of the keys.",
                     "if Terragrunt passes this file, 0.11 merged %s with the map in %s, and 0.12 "
                     "does not",
                     quoted(rw, item_name(item)), quoted(rw, path_name(other->name)));
            }
        }
    }
}

/* terragrunt = { ... } stood in a variable file, so it also set a variable of that name. */
static void check_variable(Rewrite *rw, const Terragrunt *config) {
    Symbols variables = variables_set_by(rw->unit, STR("terragrunt"));
    FOR_VECTOR (variable, variables) {
        if ((*variable)->readers || !block_item((*variable)->node, "default")) {
            tell(rw, LEVEL_TODO, config->body->first, "Remove that variable from the module.",
                 "these settings also gave a value to the variable at %s, and no longer do",
                 place_of(rw, (*variable)->unit, (*variable)->node));
        }
    }
}

/* What a module that is not in the tree calls such a variable now cannot be seen. */
static void check_unseen_module(Rewrite *rw) {
    FOR_CHILDREN (item, rw->unit->root) {
        Str name = item_name(item);
        if (variables_set_by(rw->unit, name).count) {
            continue;
        }
        if (is_reserved_variable_name(name)) {
            tell(rw, LEVEL_TODO, item, "Use the name that the upgraded module gives to it.",
                 "0.12 does not allow a variable named %s", quoted(rw, name));
            node_set_text(item->first, name_for_0_12(rw->arena, SYMBOL_VARIABLE, name));
        }
    }
}

static void keep_values(Rewrite *rw, Terragrunt *config) {
    keep_merged_maps(rw, config, &config->passed_files, true);
    keep_merged_maps(rw, config, &config->automatic_files, false);
    if (config->passes_unknown_file) {
        check_unknown_file(rw, config);
    }
    check_variable(rw, config);
    if (config->has_unseen_module) {
        check_unseen_module(rw);
    }
}

static void keep_module_values(Rewrite *rw) {
    for_each_own_terragrunt(rw, keep_values);
}

const Rule RULE_TERRAGRUNT_VARIABLES = {
    .doc = {.name = "terragrunt-variables",
            .applies = FROM_0_11 | FROM_LATER,
            .summary = "Keeps the values that Terragrunt passed from variable files",
            .reason = "Variables stay in their files, which Terragrunt still copies and passes: "
                      "as inputs they would rank below TF_VAR_ values, and be inherited. They are "
                      "fitted to the module that source names, if it is in the tree. 0.11 merged "
                      "a map that several var files set, and 0.12 takes the last, so the folder's "
                      "own last file, or a new one, gets every key. Where the environment chooses "
                      "the file, there is a TODO.",
            .before = "# common.tfvars, passed first\n"
                      "tags = { team = \"ops\" }\n"
                      "# app/app.tfvars\n"
                      "tags = { name = \"app\" }",
            .after = "# app/app.tfvars\n"
                     "tags = {\n"
                     "  name = \"app\"\n"
                     "  team = \"ops\"\n"
                     "}"},
    .group = settle_releases,
    .module = keep_module_values,
};
