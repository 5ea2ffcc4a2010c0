/* A copy gets the licence, and each module's folder with all below it. It goes without the other
 * modules, such as examples, whose old code the next run would find, and without the settings of
 * its repository. Code can open any file, though, so what the code names is copied too. */
#include "workspace/remote/copy_files.h"

#include "base/buffer.h"
#include "base/limits.h"
#include "os/file.h"
#include "os/path.h"
#include "workspace/remote/editions.h"

#include <strings.h>

typedef struct CopiedModule {
    const TreeModule *found;
    ModuleOutcome *outcome;
    Str code; /* of all its files, without the lines that give sources */
} CopiedModule;

typedef struct Copier {
    Arena *arena;
    const Scope *scope;
    const Edition *edition;
    const CopiedModule *first;
    Map copied;         /* by way */
    Map above_copied;   /* the ways to the folders that hold those, however deep */
    Map module_folders; /* the ways to all that hold configuration */
    bool reaches_out;   /* some code may open a file above its own folder */
} Copier;

/* Empty for what lies at the top of the package. */
static Str way_above(Str way) {
    return str_contains(way, "/") ? path_parent(way) : STR("");
}

static Str code_of(Arena *arena, const InputModule *module) {
    Buffer code = buffer_new(arena, 0);
    FOR_VECTOR (file, module->files) {
        for (Str rest = file->bytes; rest.size;) {
            Str line = str_trim(str_cut(&rest, '\n'));
            bool gives_source = str_starts(line, STR("source")) && !str_contains(line, "path.");
            if (!gives_source && !str_starts(line, STR("#"))) {
                buffer_add(&code, line);
            }
        }
    }
    return buffer_text(&code);
}

static void add_module(Copier *copier, const TreeModule *found, const InputModule *input,
                       ModuleOutcome *outcome) {
    Arena *arena = copier->arena;
    CopiedModule *module = ARENA_NEW(arena, CopiedModule);
    *module = (CopiedModule){found, outcome, code_of(arena, input)};
    map_set(arena, &copier->copied, found->remotes.way, module);
    for (Str way = found->remotes.way; way.size;) {
        way = way_above(way);
        map_set(arena, &copier->above_copied, way, module);
    }
    bool climbs = str_contains(module->code, "/..") || str_contains(module->code, "../") ||
                  str_contains(module->code, "dirname(");
    copier->reaches_out |= climbs && str_contains(module->code, "path.module");
    if (!copier->first) {
        copier->first = module;
    }
}

static bool is_licence(Str name) {
    static const char *const STARTS[] = {"licen",  "unlicen", "copying", "copyright",
                                         "notice", "patents", "authors"};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        size_t size = strlen(STARTS[i]);
        if (name.size >= size && strncasecmp(name.data, STARTS[i], size) == 0) {
            return true;
        }
    }
    return false;
}

/* LICENSE.md or LICENSES/MIT.txt, in or above a module's folder. */
static bool is_in_licence(const Copier *copier, Str way) {
    for (; way.size; way = way_above(way)) {
        if (is_licence(path_name(way)) && map_get(&copier->above_copied, way_above(way))) {
            return true;
        }
    }
    return false;
}

static bool names(const Copier *copier, const CopiedModule *module, Str way) {
    return str_contains(module->code, str_format(copier->arena, "/%.*s", STR_ARG(way)).data);
}

/* For a file below the module's folder. */
static bool is_needed_by(const Copier *copier, const CopiedModule *module, Str name,
                         bool is_in_other_module) {
    Str way = path_below(name, module->found->remotes.way);
    if (file_role(name) != FILE_OTHER) {
        return !(file_role(name) == FILE_CONFIGURATION && !str_contains(way, "/")) &&
               names(copier, module, way);
    }
    Str first_step = str_cut(&way, '/');
    if (is_in_other_module || str_starts(first_step, STR("."))) {
        return names(copier, module, first_step);
    }
    return true;
}

/* The module whose report is to list a file; NULL if the file is left out. */
static const CopiedModule *owner_of(const Copier *copier, Str name) {
    bool is_in_other_module = false;
    for (Str way = name; way.size;) {
        way = way_above(way);
        const CopiedModule *module = map_get(&copier->copied, way);
        if (module && is_needed_by(copier, module, name, is_in_other_module)) {
            return module;
        }
        if (module && file_role(name) != FILE_OTHER) {
            return NULL;
        }
        is_in_other_module |= map_get(&copier->module_folders, way) != NULL;
    }
    if (file_role(name) != FILE_OTHER) {
        return NULL;
    }
    bool may_be_opened = copier->reaches_out && !str_starts(name, STR("."));
    return may_be_opened || is_in_licence(copier, name) ? copier->first : NULL;
}

static void add_change(const Copier *copier, const CopiedModule *owner, Str name, Str text,
                       Str model) {
    Arena *arena = copier->arena;
    Str place = path_join(arena, copier->edition->copy, name);
    /* An earlier run may have copied another module of the package. */
    if (!file_exists(place)) {
        Str way = path_relative(arena, module_place(arena, owner->found), place);
        VECTOR_PUSH(arena, owner->outcome->changes,
                    (Change){.kind = CHANGE_CREATE, .name = way, .text = text, .model = model});
    }
}

static bool copy_file(const Copier *copier, const CopiedModule *owner, const PackageFile *file,
                      Diagnostic *problem) {
    Arena *arena = copier->arena;
    Str shown = scope_show(arena, copier->scope,
                           path_join(arena, copier->edition->package->real, file->name));
    if (!file->content.size) {
        Diagnostic warning = file_problem(
            shown, STR("this link leads to no file of its package, so it is not copied"), (Str){0});
        warning.level = LEVEL_WARNING;
        VECTOR_PUSH(arena, owner->outcome->diagnostics, warning);
        return true;
    }
    Str bytes = {0};
    int error = file->error;
    if (!error) {
        error = file_read(arena, file->content, MOST_FILE_BYTES, &bytes);
    }
    if (error) {
        *problem = file_failure(arena, shown, "copy this", error);
        return false;
    }
    add_change(copier, owner, file->name, bytes, file->content);
    return true;
}

static bool copy_files(Copier *copier, Diagnostic *problem) {
    const PackageFiles files = copier->edition->package->files;
    FOR_VECTOR (file, files) {
        if (file_role(file->name) == FILE_CONFIGURATION) {
            map_set(copier->arena, &copier->module_folders, way_above(file->name), file);
        }
    }
    add_change(copier, copier->first, STR(ORIGIN_FILE), copier->edition->origin, (Str){0});
    FOR_VECTOR (file, files) {
        const CopiedModule *owner = owner_of(copier, file->name);
        if (owner && !str_is(file->name, ORIGIN_FILE) && !copy_file(copier, owner, file, problem)) {
            return false;
        }
    }
    return true;
}

bool add_copied_files(Arena *arena, const Scope *scope, const TreeGroup *group,
                      const InputGroup *input, ModuleOutcome *outcomes, Diagnostic *problem) {
    FOR_VECTOR (module, group->modules) {
        const Edition *edition = (*module)->remotes.edition;
        if (!edition || edition->modules.items[0] != *module) {
            continue;
        }
        Copier copier = {.arena = arena, .scope = scope, .edition = edition};
        FOR_VECTOR (member, edition->modules) {
            size_t index = (*member)->index;
            if (outcomes[index].status == STATUS_UPGRADED) {
                add_module(&copier, *member, &input->items[index], &outcomes[index]);
            }
        }
        if (copier.first && !copy_files(&copier, problem)) {
            return false;
        }
    }
    return true;
}
