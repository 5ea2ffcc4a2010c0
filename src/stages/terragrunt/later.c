/* Parses Terragrunt's .hcl files, and finds those that they include. */
#include "stages/terragrunt/later.h"

#include "base/path.h"
#include "stages/to_1/modules.h"
#include "workspace/terragrunt/paths.h"

typedef struct LaterFile {
    Module *module;
    const InputFile *input;
    Str name;
    bool is_open;   /* it is among its module's units, if it parses */
    Unit *original; /* for the files that include it */
} LaterFile;

static Str real_path_of(const Module *module, const InputFile *file) {
    return path_join(arena_of(module), module->input->real, file->name);
}

/* Rules visit only modules that have a file, so one that is never written stands in. */
static void add_placeholder(Module *module) {
    Arena *arena = arena_of(module);
    Unit *unit = ARENA_NEW(arena, Unit);
    *unit = (Unit){.module = module,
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
            map_set(arena, &project->later_terragrunts, real_path_of(*module, input), file);
            if (!(*module)->units.count) {
                add_placeholder(*module);
            }
        }
    }
}

/* NULL if it is not HCL2. */
static Unit *parse_file(const LaterFile *file) {
    Str text = file->input->bytes;
    if (str_starts(text, STR("\xEF\xBB\xBF"))) {
        text = str_from(text, 3);
    }
    Parsed parsed = parse_hcl2(file->module->project->memory, text);
    if (!parsed.root || parsed.old_syntax.message.size) {
        return NULL;
    }
    Unit *unit = ARENA_NEW(arena_of(file->module), Unit);
    *unit =
        (Unit){.module = file->module,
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

static void open_files(Module *module) {
    FOR_VECTOR (input, module->input->files) {
        if (!is_terragrunt_file(input)) {
            continue;
        }
        LaterFile *file = map_get(&module->project->later_terragrunts, real_path_of(module, input));
        Unit *unit = file->is_open ? NULL : parse_file(file);
        file->is_open = true;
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

/* A file of the group may be in memory alone, if the first pass has just made it. */
static bool add_included(Module *module, Includes *includes, Str path) {
    Arena *arena = arena_of(module);
    LaterFile *file = map_get(&module->project->later_terragrunts, path);
    if (file && !file->original) {
        file->original = parse_file(file);
    }
    Unit *unit = file ? file->original
                      : read_unloaded_file(module, path_relative(arena, module->input->real, path));
    if (!unit) {
        return false;
    }
    unit->frozen = true;
    bool is_loaded = file || str_is(path_name(path), NEW_CONFIG_NAME);
    VECTOR_PUSH(arena, includes->files, (Included){config_in(unit, path), is_loaded});
    return true;
}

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
            const Node *path = item_value(object_find(item_value(block), "path"));
            if (!path || !follow_include(module, &includes, config->folder, path)) {
                includes.has_unknown = true;
            }
        }
    }
    return includes;
}
