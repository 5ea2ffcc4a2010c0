/* Parses Terragrunt's .hcl files, and finds those that they include. */
#include "stages/terragrunt/later.h"

#include "base/path.h"
#include "base/unicode.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "stages/to_1/modules.h"
#include "workspace/terragrunt/paths.h"
#include "workspace/text.h"

typedef struct LaterFile {
    Module *module;
    const InputFile *input;
    Str name;
    bool is_open;   /* it is among its module's units, if it parses */
    Unit *original; /* for the files that include it */
} LaterFile;

/* The group's LaterFile for each real path. */
static const StateKind LATER_FILES = STATE_KIND(Map);

static Map *later_files(const Module *module) {
    return group_state(module->project, &LATER_FILES);
}

static Str real_path_of(const Module *module, const InputFile *file) {
    return path_join(arena_of(module), module->input->real, file->name);
}

/* Rules visit only modules that have a file, so one that is never written stands in. */
static void add_placeholder(Module *module) {
    Arena *arena = arena_of(module);
    Unit *unit = ARENA_NEW(arena, Unit);
    *unit = (Unit){.module = module,
                   .release = RELEASE_0_12,
                   .root = node_new(arena, NODE_OBJECT, (Str){0}, NULL),
                   .source.path = module->input->path,
                   .is_new = true,
                   .deleted = true};
    VECTOR_PUSH(arena, module->units, unit);
}

void index_later_files(Project *project) {
    Arena *arena = project->memory.arena;
    FOR_VECTOR (module, project->modules) {
        FOR_VECTOR (input, (*module)->input->files) {
            if (!is_terragrunt_file(input)) {
                continue;
            }
            LaterFile *file = ARENA_NEW(arena, LaterFile);
            *file = (LaterFile){.module = *module, .input = input, .name = input->name};
            map_set(arena, later_files(*module), real_path_of(*module, input), file);
            if (!(*module)->units.count) {
                add_placeholder(*module);
            }
        }
    }
}

/* NULL if it is not HCL2. */
static Unit *parse_file(const LaterFile *file) {
    Str text = without_byte_order_mark(file->input->bytes);
    if (unicode_find_invalid(text) != STR_NOT_FOUND) {
        return NULL;
    }
    Parsed parsed = parse_hcl2(file->module->project->memory, text);
    if (!parsed.root || parsed.old_syntax.message.size) {
        return NULL;
    }
    Unit *unit = ARENA_NEW(arena_of(file->module), Unit);
    *unit =
        (Unit){.module = file->module,
               .release = RELEASE_0_12,
               .input = file->input,
               .name = file->name,
               .role = FILE_TERRAGRUNT,
               .source = {.path = file->input->path, .text = text, .origin = file->input->origin},
               .root = parsed.root,
               .comments = parsed.comments,
               .was_hcl2 = true};
    return unit;
}

static Terragrunt config_in(Unit *unit, Str path) {
    return (Terragrunt){
        .unit = unit, .body = unit->root, .path = path, .folder = path_parent(path)};
}

/* Makes a unit of each of the module's .hcl files, the first time that a rule asks. */
static void open_files(Module *module) {
    FOR_VECTOR (input, module->input->files) {
        if (!is_terragrunt_file(input)) {
            continue;
        }
        LaterFile *file = map_get(later_files(module), real_path_of(module, input));
        if (file->is_open) {
            continue;
        }
        file->is_open = true;
        Unit *unit = parse_file(file);
        if (unit) {
            VECTOR_PUSH(arena_of(module), module->units, unit);
        }
    }
}

void for_each_later_file(Rewrite *rw, void (*visit)(Rewrite *, Terragrunt *)) {
    open_files(rw->module);
    FOR_VECTOR (unit, rw->module->units) {
        if ((*unit)->role == FILE_TERRAGRUNT && !(*unit)->is_new) {
            Rewrite here = rewrite_in(rw, *unit);
            Str path = path_join(rw->arena, rw->module->input->real, (*unit)->name);
            Terragrunt config = config_in(*unit, path);
            visit(&here, &config);
        }
    }
}

/* A tree apart from the one that rules change. NULL if the file is not HCL2. */
static Unit *original_of(LaterFile *file) {
    if (!file->original) {
        file->original = parse_file(file);
    }
    return file->original;
}

/* A file of the group may be in memory alone, if the first pass has just made it. */
static bool add_included(Module *module, Includes *includes, Str path) {
    Arena *arena = arena_of(module);
    LaterFile *file = map_get(later_files(module), path);
    Unit *unit = NULL;
    if (file) {
        unit = original_of(file);
    } else {
        unit = read_unloaded_file(module, path_relative(arena, module->input->real, path));
    }
    if (!unit) {
        return false;
    }
    unit->frozen = true;
    bool is_loaded = file || str_is(path_name(path), NEW_CONFIG_NAME);
    VECTOR_PUSH(arena, includes->files, (Included){config_in(unit, path), is_loaded});
    return true;
}

/* Adds the file that an include's path names, and returns whether it was found. */
static bool follow_include(Module *module, Includes *includes, Str folder, const Node *path) {
    Arena *arena = arena_of(module);
    PathContext context = {arena, folder, folder, NULL};
    if (node_lone_interpolation(path)) {
        path = node_lone_interpolation(path);
    }
    if (!node_is_call(path, "find_in_parent_folders")) {
        Str real = known_path(&context, path);
        return real.size && add_included(module, includes, real);
    }
    Str name = STR(NEW_CONFIG_NAME);
    if (path->first && !known_text(&context, path->first, &name)) {
        return false;
    }
    while (!path_is_root(folder)) {
        folder = path_parent(folder);
        if (add_included(module, includes, path_follow(arena, folder, name))) {
            return true;
        }
    }
    return false;
}

Includes includes_of(Module *module, const Terragrunt *config) {
    Includes includes = {0};
    FOR_CHILDREN (block, config->body) {
        if (block->kind == NODE_BLOCK && item_is(block, "include")) {
            const Node *path = block_value(block, "path");
            if (!path || !follow_include(module, &includes, config->folder, path)) {
                includes.has_unknown = true;
            }
        }
    }
    return includes;
}
