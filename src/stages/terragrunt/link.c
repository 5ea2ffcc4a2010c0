/* Follows the paths in Terragrunt's configurations, as Terragrunt 0.18 did. */
#include "stages/terragrunt/config.h"

#include "base/path.h"
#include "stages/terragrunt/calls.h"
#include "syntax/tree/walk.h"

typedef struct Index {
    Project *project;
    Arena *arena;
    /* By real path. */
    Map configs;
    Map files;   /* variable files, and terragrunt.hcl files, for searches */
    Map units;   /* variable files */
    Map folders; /* the Units of variable files that Terraform loads by itself */
    Map modules; /* those with configuration */
    Map named;   /* paths that a configuration spells, and bare names whose folder is unknown */
    Map readers; /* pairs of a variable file and a module that reads it */
} Index;

static void index_variable_file(Index *index, Unit *unit) {
    Str path = path_join(index->arena, unit->module->input->real, unit->name);
    map_set(index->arena, &index->units, path, unit);
    map_set(index->arena, &index->files, path, unit);
    if (autoload_in_0_11(path_name(path)) != AUTOLOAD_NEVER) {
        Units **units = (Units **)map_place(index->arena, &index->folders, path_parent(path));
        *units = *units ? *units : ARENA_NEW(index->arena, Units);
        VECTOR_PUSH(index->arena, **units, unit);
    }
}

static void fill_index(Index *index) {
    Project *project = index->project;
    FOR_VECTOR (module, project->modules) {
        FOR_VECTOR (unit, (*module)->units) {
            if ((*module)->parsed && (*unit)->role == FILE_VARIABLES) {
                index_variable_file(index, *unit);
            } else if ((*module)->parsed) {
                map_set(index->arena, &index->modules, (*module)->input->real, *module);
            }
        }
        FOR_VECTOR (link, (*module)->input->links) {
            Module *target = project->modules.items[link->module];
            map_set(index->arena, &index->modules, link->source, target->parsed ? target : NULL);
        }
    }
    FOR_VECTOR (config, project->terragrunts) {
        map_set(index->arena, &index->configs, (*config)->path, *config);
        map_set(index->arena, &index->files, (*config)->path, *config);
    }
}

static Vantage vantage_of(const Index *index, const Terragrunt *run, const Terragrunt *own) {
    return (Vantage){index->arena, run->folder, own->folder, &index->files};
}

static Str path_at(const Vantage *vantage, const Node *node) {
    return path_follow(vantage->arena, vantage->run_folder,
                       without_var_file_flag(text_from(vantage, node)));
}

/* The included file may have been upgraded in an earlier run. */
static void find_parent(Index *index, Terragrunt *config) {
    const Node *value = setting_of(config, "include", "path");
    if (!value) {
        return;
    }
    Vantage vantage = vantage_of(index, config, config);
    Str path = path_at(&vantage, value);
    Terragrunt *parent = map_get(&index->configs, path);
    if (!parent && str_ends(path, STR(".tfvars"))) {
        Str name = terragrunt_name_for(index->arena, path);
        parent = map_get(&index->configs, str_contains(name, UNKNOWN_TEXT)
                                              ? find_above(&vantage, path_name(name))
                                              : name);
    }
    if (parent && parent != config) {
        config->parent = parent;
        parent->is_included = true;
    }
}

static void note_path(Index *index, const Vantage *vantage, Str text) {
    if (str_ends(text, STR(".tfvars"))) {
        text = str_contains(text, UNKNOWN_TEXT)
                   ? path_name(text)
                   : path_follow(index->arena, vantage->run_folder, text);
        map_set(index->arena, &index->named, text, index);
    }
}

/* A path may be the whole text, or a word in a hook's script. */
static void note_text(Index *index, const Vantage *vantage, Str text) {
    note_path(index, vantage, without_var_file_flag(text));
    for (size_t start = 0, at = 0; at <= text.size; at++) {
        if (at == text.size || strchr(" \t\n\"'=<>;|&()", text.data[at])) {
            note_path(index, vantage, str_slice(text, start, at));
            start = at + 1;
        }
    }
}

static void note_names(Index *index, const Terragrunt *run, const Terragrunt *own) {
    Vantage vantage = vantage_of(index, run, own);
    const Node *include = settings_of(own, "include");
    for (const Node *node = own->body; node;) {
        if (node->kind == NODE_STRING || node->kind == NODE_TEMPLATE || node->kind == NODE_CALL) {
            note_text(index, &vantage, text_from(&vantage, node));
        }
        bool is_search = node_is_call(node, "find_in_parent_folders");
        node =
            node == include || is_search ? walk_past(node, own->body) : walk_down(node, own->body);
    }
}

static bool passes_to_plan(const Node *arguments) {
    FOR_TREE (node, item_value(object_find(arguments, "commands"))) {
        if (str_among(node->text, "plan apply get_terraform_commands_that_need_vars")) {
            return true;
        }
    }
    return false;
}

static void pass_file(Index *index, Terragrunt *run, Str path) {
    Unit *unit = map_get(&index->units, path);
    if (!unit) {
        return;
    }
    VECTOR_PUSH(index->arena, run->passed_files, unit);
    Terragrunt *owner =
        map_get(&index->configs, path_join(index->arena, path_parent(path), STR(OLD_CONFIG_NAME)));
    if (owner && owner != run) {
        owner->lends_files = true;
    }
}

static void add_passed_files(Index *index, Terragrunt *run, const Terragrunt *own,
                             const Node *block) {
    static const char *const LISTS[] = {"arguments", "required_var_files", "optional_var_files"};
    Vantage vantage = vantage_of(index, run, own);
    for (size_t i = 0; i < COUNT_OF(LISTS) && passes_to_plan(item_value(block)); i++) {
        const Node *list = item_value(object_find(item_value(block), LISTS[i]));
        for (const Node *entry = list ? list->first : NULL; entry; entry = entry->next) {
            pass_file(index, run, path_at(&vantage, entry));
        }
    }
}

/* The parent's arguments come first, each replaced by the child's of the same name. */
static void find_passed_files(Index *index, Terragrunt *run, const Terragrunt *own) {
    const Node *body = settings_of(own, "terraform");
    for (const Node *block = body ? body->first : NULL; block; block = block->next) {
        if (block->kind != NODE_BLOCK || !item_is(block, "extra_arguments")) {
            continue;
        }
        const Node *other = arguments_named(own == run ? run->parent : run, block_label(block, 0));
        if (!other) {
            add_passed_files(index, run, own, block);
        } else if (own != run) {
            add_passed_files(index, run, run, other);
        }
    }
}

static void add_automatic_files(Index *index, Terragrunt *run, const Units *units, Autoload turn) {
    FOR_VECTOR (unit, *units) {
        if (autoload_in_0_11(path_name((*unit)->name)) == turn) {
            VECTOR_PUSH(index->arena, run->automatic_files, *unit);
        }
    }
}

static void find_automatic_files(Index *index, Terragrunt *run) {
    const Units *units = map_get(&index->folders, run->folder);
    if (units) {
        add_automatic_files(index, run, units, AUTOLOAD_FIRST);
        add_automatic_files(index, run, units, AUTOLOAD_AFTER);
    }
}

static void add_reader(Index *index, const Units *files, Module *module) {
    FOR_VECTOR (file, *files) {
        Str pair = str_format(index->arena, "%p %p", (void *)*file, (void *)module);
        void **known = map_place(index->arena, &index->readers, pair);
        if (!*known) {
            VECTOR_PUSH(index->arena, (*file)->readers, module);
        }
        *known = index;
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

/* Terragrunt copies the folder over its source, so the two make one module, and the folder's
 * terraform.tfvars hides the source's. */
static void link_run(Index *index, Terragrunt *run) {
    const Node *source = setting_of(run, "terraform", "source");
    const Terragrunt *own = source || !run->parent ? run : run->parent;
    source = setting_of(own, "terraform", "source");
    Vantage vantage = vantage_of(index, run, own);
    Module *module = source ? map_get(&index->modules, path_at(&vantage, source)) : NULL;
    run->has_unseen_module = source && !module;
    run->keeps_file = module && !str_equal(module->input->real, run->folder) &&
                      module_has_name(module, STR(OLD_CONFIG_NAME));
    find_automatic_files(index, run);
    if (run->parent) {
        find_passed_files(index, run, run->parent);
    }
    find_passed_files(index, run, run);
    run_module(index, run, module);
    run_module(index, run, map_get(&index->modules, run->folder));
}

static bool is_run(const Index *index, const Terragrunt *config) {
    return !config->is_included || map_get(&index->modules, config->folder);
}

static bool is_needed(const Index *index, const Terragrunt *config) {
    Str name = path_name(config->path);
    bool may_be_chosen = !str_is(name, OLD_CONFIG_NAME) &&
                         map_get(&index->named, STR(UNKNOWN_TEXT ".tfvars")) != NULL;
    return map_get(&index->named, config->path) || map_get(&index->named, name) || may_be_chosen;
}

void link_terragrunts(Rewrite *rw) {
    Index index = {.project = rw->project, .arena = rw->arena};
    fill_index(&index);
    FOR_VECTOR (config, rw->project->terragrunts) {
        find_parent(&index, *config);
    }
    FOR_VECTOR (entry, rw->project->terragrunts) {
        Terragrunt *config = *entry;
        if (!is_run(&index, config)) {
            continue;
        }
        note_names(&index, config, config);
        if (config->parent) {
            note_names(&index, config, config->parent);
        }
        if (config->unit) {
            link_run(&index, config);
        }
    }
    FOR_VECTOR (config, rw->project->terragrunts) {
        (*config)->keeps_file |= is_needed(&index, *config);
    }
}
