/* Follows the paths in Terragrunt's configurations, as Terragrunt 0.18 did: to the configuration
 * that each includes, the modules that it runs, and the variable files that those are given. */
#include "workspace/terragrunt/config.h"

#include "base/path.h"
#include "syntax/tree/walk.h"
#include "workspace/terragrunt/mentions.h"

/* What the group holds, by real path. */
typedef struct Index {
    Arena *arena;
    Map configs;
    Map files;     /* what a search can find: variable files, and terragrunt.hcl files */
    Map variables; /* the Unit of each variable file */
    Map automatic; /* for each folder, the Units that Terraform loads there by itself */
    Map modules;   /* those with configuration */
    Map readers;   /* not by path: each Reader that is known */
} Index;

/* A variable file, and a module that is given it. */
typedef struct Reader {
    const Unit *file;
    const Module *module;
} Reader;

static void index_variable_file(Index *index, Unit *unit) {
    Str path = path_join(index->arena, unit->module->input->real, unit->name);
    map_set(index->arena, &index->variables, path, unit);
    map_set(index->arena, &index->files, path, unit);
    if (autoload_in_0_11(path_name(path)) != AUTOLOAD_NEVER) {
        Units *units = map_get(&index->automatic, path_parent(path));
        if (!units) {
            units = ARENA_NEW(index->arena, Units);
            map_set(index->arena, &index->automatic, path_parent(path), units);
        }
        VECTOR_PUSH(index->arena, *units, unit);
    }
}

static void index_module(Index *index, Module *module) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->role == FILE_VARIABLES) {
            index_variable_file(index, *unit);
        } else {
            map_set(index->arena, &index->modules, module->input->real, module);
        }
    }
}

static Index index_of(const Project *project) {
    Index index = {.arena = project->memory.arena};
    FOR_VECTOR (module, project->modules) {
        if ((*module)->parsed) {
            index_module(&index, *module);
        }
        /* A source may reach its module through a link to a folder, and so by another path. */
        FOR_VECTOR (link, (*module)->input->links) {
            Module *target = project->modules.items[link->module];
            map_set(index.arena, &index.modules, link->source, target->parsed ? target : NULL);
        }
    }
    FOR_VECTOR (config, project->terragrunts) {
        map_set(index.arena, &index.configs, (*config)->path, *config);
        map_set(index.arena, &index.files, (*config)->path, *config);
    }
    return index;
}

/* Here and below, Terragrunt runs in the folder of `run`, and reads a setting of `giver`, which is
 * `run` itself or what that includes. */
static PathContext context_of(const Index *index, const Terragrunt *run, const Terragrunt *giver) {
    return (PathContext){index->arena, run->folder, giver->folder, &index->files};
}

/* An earlier run may have moved the block of root.tfvars, which the include names, to root.hcl. */
static Str upgraded_parent_path(const PathContext *context, const Node *value) {
    StrVector pieces = known_pieces(context, value);
    Str end = pieces.items[pieces.count - 1];
    if (!str_ends(end, STR(".tfvars"))) {
        return (Str){0};
    }
    if (pieces.count == 1) {
        return terragrunt_name_for(context->arena, known_path(context, value));
    }
    bool is_name_known = str_contains(end, "/");
    if (!is_name_known) {
        return (Str){0};
    }
    return find_above(context, terragrunt_name_for(context->arena, path_name(end)));
}

static void find_parent(Index *index, Terragrunt *config) {
    const Node *value = setting_of(config, "include", "path");
    if (!value) {
        return;
    }
    PathContext context = context_of(index, config, config);
    Terragrunt *parent = map_get(&index->configs, known_path(&context, value));
    if (!parent) {
        parent = map_get(&index->configs, upgraded_parent_path(&context, value));
    }
    if (parent && parent != config) {
        config->parent = parent;
        parent->is_included = true;
    }
}

/* For the body of an extra_arguments block. */
static bool applies_to_plan(const Node *arguments) {
    FOR_TREE (node, item_value(object_find(arguments, "commands"))) {
        if (str_among(node->text, "plan apply get_terraform_commands_that_need_vars")) {
            return true;
        }
    }
    return false;
}

static void pass_file(Index *index, Terragrunt *run, Str path) {
    Unit *unit = map_get(&index->variables, path);
    if (!unit) {
        return;
    }
    VECTOR_PUSH(index->arena, run->passed_files, unit);
    Str config_beside = path_join(index->arena, path_parent(path), STR(OLD_CONFIG_NAME));
    Terragrunt *owner = map_get(&index->configs, config_beside);
    if (owner && owner != run) {
        owner->lends_files = true;
    }
}

static bool names_var_file(const Node *entry) {
    FOR_TREE (part, entry) {
        if (part->kind == NODE_TEXT && str_ends(part->text, STR(".tfvars"))) {
            return true;
        }
    }
    return false;
}

static void add_passed_files(Index *index, Terragrunt *run, const Terragrunt *giver,
                             const Node *block) {
    static const char *const LISTS[] = {"arguments", "required_var_files", "optional_var_files"};
    if (!applies_to_plan(item_value(block))) {
        return;
    }
    PathContext context = context_of(index, run, giver);
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        const Node *list = item_value(object_find(item_value(block), LISTS[i]));
        if (!list) {
            continue;
        }
        FOR_CHILDREN (entry, list) {
            Str path = known_path(&context, entry);
            run->passes_unknown_file |= !path.size && names_var_file(entry);
            pass_file(index, run, path);
        }
    }
}

/* The parent's extra_arguments come first, each replaced by the child's of the same name. */
static void find_passed_files(Index *index, Terragrunt *run, const Terragrunt *giver) {
    const Node *body = settings_of(giver, "terraform");
    if (!body) {
        return;
    }
    bool is_parent = giver != run;
    const Terragrunt *other = is_parent ? run : run->parent;
    FOR_CHILDREN (block, body) {
        if (block->kind != NODE_BLOCK || !item_is(block, "extra_arguments")) {
            continue;
        }
        const Node *namesake = arguments_named(other, block_label(block, 0));
        if (!namesake) {
            add_passed_files(index, run, giver, block);
        } else if (is_parent) {
            add_passed_files(index, run, run, namesake);
        }
    }
}

static void add_automatic_files(Index *index, Terragrunt *run, Autoload turn) {
    const Units *units = map_get(&index->automatic, run->folder);
    if (!units) {
        return;
    }
    FOR_VECTOR (unit, *units) {
        if (autoload_in_0_11(path_name((*unit)->name)) == turn) {
            VECTOR_PUSH(index->arena, run->automatic_files, *unit);
        }
    }
}

static void add_reader(Index *index, const Units *files, Module *module) {
    FOR_VECTOR (file, *files) {
        Reader reader = {*file, module};
        Str key = {(const char *)&reader, sizeof reader};
        if (!map_get(&index->readers, key)) {
            map_set(index->arena, &index->readers, str_copy(index->arena, key), module);
            VECTOR_PUSH(index->arena, (*file)->readers, module);
        }
    }
}

static void run_module(Index *index, Terragrunt *run, Module *module) {
    if (module) {
        module->run_by_terragrunt = true;
        VECTOR_PUSH(index->arena, run->modules, module);
        add_reader(index, &run->automatic_files, module);
        add_reader(index, &run->passed_files, module);
    }
}

/* The module that terraform { source = "..." } names, or NULL. */
static Module *find_source(Index *index, Terragrunt *run) {
    const Terragrunt *giver = setting_of(run, "terraform", "source") ? run : run->parent;
    const Node *source = setting_of(giver, "terraform", "source");
    if (!source) {
        return NULL;
    }
    PathContext context = context_of(index, run, giver);
    Module *module = map_get(&index->modules, known_path(&context, source));
    run->has_unseen_module = !module;
    return module;
}

/* Terragrunt copies the folder over its source, so the two make one module, and the folder's
 * terraform.tfvars hides the source's. */
static void link_run(Index *index, Terragrunt *run) {
    Module *source = find_source(index, run);
    run->keeps_file = source && !str_equal(source->input->real, run->folder) &&
                      module_has_name(source, STR(OLD_CONFIG_NAME));
    add_automatic_files(index, run, AUTOLOAD_FIRST);
    add_automatic_files(index, run, AUTOLOAD_AFTER);
    if (run->parent) {
        find_passed_files(index, run, run->parent);
    }
    find_passed_files(index, run, run);
    run_module(index, run, source);
    run_module(index, run, map_get(&index->modules, run->folder));
}

/* One that others include is only a parent, unless it has code beside it. */
static bool is_run(const Index *index, const Terragrunt *config) {
    return !config->is_included || map_get(&index->modules, config->folder);
}

static void add_mentions(Mentions *mentions, const Index *index, const Terragrunt *run,
                         const Terragrunt *giver) {
    if (giver) {
        PathContext context = context_of(index, run, giver);
        mentions_add(mentions, &context, giver);
    }
}

void link_terragrunts(Project *project) {
    Index index = index_of(project);
    FOR_VECTOR (config, project->terragrunts) {
        find_parent(&index, *config);
    }
    Mentions mentions = {0};
    FOR_VECTOR (entry, project->terragrunts) {
        Terragrunt *config = *entry;
        if (!is_run(&index, config)) {
            continue;
        }
        add_mentions(&mentions, &index, config, config);
        add_mentions(&mentions, &index, config, config->parent);
        if (config->unit) {
            link_run(&index, config);
        }
    }
    FOR_VECTOR (config, project->terragrunts) {
        (*config)->keeps_file |= may_be_mentioned(&mentions, (*config)->path);
    }
}
