/* Finds the places in a module that hold a backend's settings. */
#include "stages/to_1/backends.h"

#include "analyze/symbols.h"
#include "base/path.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"
#include "rewrite/state.h"

/* How many locals, variables and calls are followed from a remote state's config. */
enum { DEEPEST_CONFIG = 4 };

/* Usual names of files for -backend-config that are not otherwise read. */
#define USUAL_FILES "backend.conf backend.config backend.tfbackend config.s3.tfbackend"
/* Those that the built-in schemas, which are 0.12's, lack. */
#define LATER_SETTINGS                                                                             \
    "assume_role assume_role_duration_seconds assume_role_policy_arns assume_role_tags "           \
    "assume_role_transitive_tag_keys endpoints shared_credentials_files skip_s3_checksum "         \
    "use_lockfile use_path_style"

/* One rule's visit to every backend of a module. */
typedef struct Tour {
    Rewrite *rw;
    BackendVisitor *visit;
    Map uses_as_config; /* for each local's name, how often a remote state's config reads it */
} Tour;

void backend_needs(Backend *backend, const char *release) {
    Version version = version_of(str_of(release));
    if (version > backend->needs) {
        backend->needs = version;
    }
}

bool may_repair(Rewrite *rw, const Backend *backend, const Node *node, const char *remedy,
                const char *problem) {
    if (backend->is_read_only) {
        demand_action(rw, node, remedy, problem);
    }
    return !backend->is_read_only;
}

void rename_setting(Rewrite *rw, Node *item, const char *name) {
    node_set_text(item->first, str_of(name));
    node_clear(item, FLAG_VERBATIM);
    changed(rw);
}

Node *rewrite_setting(Rewrite *rw, Node *value, const char *pattern) {
    ensure_typed(value);
    return rewrite_to(rw, value, pattern, NULL);
}

static void visit_in(const Tour *tour, Unit *unit, Backend backend) {
    Rewrite there = rewrite_in(tour->rw, unit);
    if (!is_writable(unit)) {
        backend.is_read_only = true;
    }
    backend.releases = admitted_releases(there.module);
    backend.may_be_past_0_12 = runs_past_0_12(there.module);
    const uint32_t *changes = &unit->module->rule_counts[there.rule_index];
    uint32_t changes_before = *changes;
    tour->visit(&there, &backend);
    /* The steps for 1.x say this already. */
    if (*changes > changes_before && backend.holder != IN_REMOTE_STATE &&
        there.project->target != RELEASE_LATER) {
        there.module->outcome->rollout.has_new_backend_settings = true;
        tell(&there, LEVEL_NOTE, backend.settings, "The state stays where it is.",
             "0.12 refuses some of this backend's settings, so they are changed");
    }
    if (backend.needs) {
        require_version(tour->rw->module, backend.needs);
    }
}

/* Configuration files */

static bool holds_only_settings_of(const Rewrite *rw, const Node *file, Str type) {
    const Schema *schema = schema_find(rw->project->schemas, SCHEMA_BACKEND, type);
    FOR_CHILDREN (item, file) {
        if (!schema_field(schema, item_name(item)) && !str_among(item_name(item), LATER_SETTINGS)) {
            return false;
        }
    }
    return file->first != NULL;
}

/* Empty if the file is not for a backend. One that several roots share has no block beside it. */
static Str backend_type_of_file(const Rewrite *rw, const Unit *file, Str block_type) {
    Str name = path_name(file->name);
    if (str_starts(name, STR("terraform.tfvars")) || str_contains(name, ".auto.tfvars")) {
        return STR("");
    }
    Str candidates = block_type;
    if (!block_type.size && str_contains(file->name, "backend")) {
        candidates = STR("s3 azurerm gcs");
    }
    while (candidates.size) {
        Str type = str_cut(&candidates, ' ');
        if (holds_only_settings_of(rw, file->root, type)) {
            return type;
        }
    }
    return STR("");
}

/* Visits a file if it is for -backend-config, rather than for -var-file. */
static void visit_file(const Tour *tour, Unit *file, const Backend *block) {
    Str type = backend_type_of_file(tour->rw, file, block->type);
    if (!type.size) {
        return;
    }
    bool sets_only_variables = true;
    bool sets_a_variable = false;
    FOR_CHILDREN (item, file->root) {
        bool is_variable = find_symbol(file->module, SYMBOL_VARIABLE, item_name(item)) != NULL;
        if (!is_variable) {
            sets_only_variables = false;
        } else if (!str_among(item_name(item), "bucket region")) {
            /* No rewrite touches those two, which modules often have variables for. */
            sets_a_variable = true;
        }
    }
    if (sets_only_variables && !str_contains(file->name, "backend")) {
        return;
    }
    visit_in(tour, file,
             (Backend){.type = type,
                       .settings = file->root,
                       .holder = IN_CONFIG_FILE,
                       .base = block->settings,
                       .is_read_only = sets_a_variable});
}

/* The files beside a module that are no part of the input, and may be for -backend-config. */
typedef struct UnloadedFiles {
    bool are_read;
    VECTOR(Unit *) units;
} UnloadedFiles;

static const StateKind UNLOADED_FILES = STATE_KIND(UnloadedFiles);

static void add_unloaded_file(Module *module, UnloadedFiles *files, Str name) {
    Unit *file = read_unloaded_file(module, name);
    if (file) {
        VECTOR_PUSH(arena_of(module), files->units, file);
    }
}

static const UnloadedFiles *unloaded_files(Module *module) {
    UnloadedFiles *files = module_state(module, &UNLOADED_FILES);
    if (files->are_read) {
        return files;
    }
    files->are_read = true;
    FOR_VECTOR (name, module->input->other_names) {
        if (str_ends(*name, STR(".hcl"))) {
            add_unloaded_file(module, files, *name);
        }
    }
    for (Str names = STR(USUAL_FILES); names.size;) {
        add_unloaded_file(module, files, str_cut(&names, ' '));
    }
    return files;
}

static void visit_files(const Tour *tour, const Backend *block) {
    Module *module = tour->rw->module;
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->role == FILE_VARIABLES && !(*unit)->deleted) {
            visit_file(tour, *unit, block);
        }
    }
    if (!block->type.size || module->project->target != RELEASE_LATER) {
        return;
    }
    FOR_VECTOR (file, unloaded_files(module)->units) {
        visit_file(tour, *file, block);
    }
}

/* Remote states */

static bool is_remote_state(const Node *block) {
    return str_is(block_label(block, 0), "terraform_remote_state");
}

/* local.state, and not local.state.key. */
static bool is_whole_reference(const Node *node, SymbolKind kind) {
    return node->kind == NODE_REFERENCE && symbol_is(node->symbol, kind) &&
           node_has_one_child(node);
}

static void count_uses(Tour *tour, const Node *config) {
    if (node_is_call(config, "merge")) {
        FOR_CHILDREN (argument, config) {
            count_uses(tour, argument);
        }
    } else if (is_whole_reference(config, SYMBOL_LOCAL)) {
        size_t **count =
            (size_t **)map_place(tour->rw->arena, &tour->uses_as_config, config->symbol->name);
        if (!*count) {
            *count = ARENA_NEW(tour->rw->arena, size_t);
        }
        **count += 1;
    }
}

/* A local that is also read elsewhere must keep its keys. */
static bool is_only_used_as_config(const Tour *tour, const Symbol *symbol) {
    const size_t *count = map_get(&tour->uses_as_config, symbol->name);
    return symbol->kind == SYMBOL_LOCAL && symbol->unit->module == tour->rw->module && count &&
           *count >= symbol->readers;
}

/* Visits each object that a config is made of, as in merge(local.shared, { key = "app" }). */
static void visit_config(const Tour *tour, Located config, Backend backend, unsigned depth) {
    Node *node = node_unparenthesised(config.node);
    if (node->kind == NODE_OBJECT) {
        backend.settings = node;
        visit_in(tour, config.unit, backend);
        return;
    }
    if (depth == DEEPEST_CONFIG) {
        return;
    }
    if (is_whole_reference(node, SYMBOL_LOCAL) || is_whole_reference(node, SYMBOL_VARIABLE)) {
        if (!is_only_used_as_config(tour, node->symbol)) {
            backend.is_read_only = true;
        }
        FOR_VECTOR (input, node->symbol->inputs) {
            Located value = {(*input)->unit, expression_of(*input)};
            visit_config(tour, value, backend, depth + 1);
        }
    } else if (node->kind == NODE_CALL || node->kind == NODE_CONDITIONAL) {
        /* Only merge() lets one value be an object among strings. */
        if (!node_is_call(node, "merge")) {
            backend.is_read_only = true;
        }
        backend.is_complete = false;
        FOR_CHILDREN (part, node) {
            visit_config(tour, (Located){config.unit, part}, backend, depth + 1);
        }
    }
}

static void visit_remote_state(const Tour *tour, Located block) {
    Node *type = block_value(block.node, "backend");
    Node *config = block_value(block.node, "config");
    if (!type) {
        return;
    }
    Backend backend = {.holder = IN_REMOTE_STATE, .is_complete = true};
    backend.type = sample_texts(tour->rw->arena, type, STR("")).items[0];
    if (type->kind == NODE_STRING) {
        Backend named = backend;
        named.type_node = type;
        visit_in(tour, block.unit, named);
    }
    if (config) {
        visit_config(tour, (Located){block.unit, config}, backend, 0);
    }
}

static void visit_remote_states(Tour *tour) {
    const Module *module = tour->rw->module;
    if (!map_get(&module->names[SYMBOL_DATA], STR("terraform_remote_state"))) {
        return;
    }
    Places blocks = top_blocks(module, "data");
    FOR_VECTOR (block, blocks) {
        const Node *config = block_value(block->node, "config");
        if (config && is_remote_state(block->node)) {
            count_uses(tour, config);
        }
    }
    FOR_VECTOR (block, blocks) {
        if (is_remote_state(block->node)) {
            visit_remote_state(tour, *block);
        }
    }
}

void for_each_backend(Rewrite *rw, BackendVisitor *visit) {
    Tour tour = {rw, visit, {0}};
    Backend own = {.holder = IN_BACKEND_BLOCK};
    Places blocks = settings_named(rw->module, "backend");
    FOR_VECTOR (block, blocks) {
        if (block->node->kind == NODE_BLOCK && block_label(block->node, 0).size) {
            own.type_node = block->node->first->next;
            own.type = own.type_node->text;
            own.settings = item_value(block->node);
            visit_in(&tour, block->unit, own);
        }
    }
    visit_files(&tour, &own);
    visit_remote_states(&tour);
}
