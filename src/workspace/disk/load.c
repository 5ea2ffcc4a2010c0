/* Turns a group that the search found into the input of an upgrade, and reports what is unreadable.
 */
#include "workspace/disk/load.h"

#include "os/file.h"
#include "os/path.h"
#include "workspace/disk/local_states.h"
#include "workspace/disk/plugins.h"
#include "workspace/disk/surroundings.h"
#include "workspace/remote/link.h"
#include "workspace/remote_states/link.h"

#include <errno.h>

typedef struct Loader {
    Arena *arena;
    InputModule *module;
    Diagnostics *problems;
} Loader;

Diagnostic out_of_memory(Str path) {
    Diagnostic problem =
        file_problem(path, STR("not enough memory for this module and those linked to it"),
                     STR("Raise the limit on memory, or free some."));
    problem.rule = "limit";
    return problem;
}

/* A module outside the PATHs is only read for its types, so there the problem is a warning. */
static void refuse(const Loader *loader, Diagnostic problem) {
    loader->module->unreadable = true;
    if (loader->module->outside) {
        problem.level = LEVEL_WARNING;
    }
    VECTOR_PUSH(loader->arena, *loader->problems, problem);
}

static void add_note(const Loader *loader, Str path, Str message) {
    Diagnostic note = file_problem(path, message, (Str){0});
    note.level = LEVEL_NOTE;
    VECTOR_PUSH(loader->arena, *loader->problems, note);
}

/* A link to variables that are kept out of the checkout is usual, and the module needs none. */
static bool is_optional(const Entry *entry, int error) {
    return entry->role != FILE_CONFIGURATION && entry->is_link && error == ENOENT;
}

static void load_file(const Loader *loader, const TreeFile *file, Str path) {
    Arena *arena = loader->arena;
    Entry *entry = file->entry;
    InputFile input = {.name = file->name,
                       .path = path,
                       .selected = entry->selected,
                       .shared_id = entry->shared_id,
                       .early_parse = entry->early_parse,
                       .is_hcl2 = &entry->is_hcl2};
    int error = entry_read(arena, entry, &input.bytes);
    if (!error) {
        VECTOR_PUSH(arena, loader->module->files, input);
        if (entry->wanted && !entry->selected) {
            add_note(loader, path,
                     STR("the target of this link is outside the PATHs, so it is only read"));
        }
        return;
    }
    VECTOR_PUSH(arena, loader->module->other_names, file->name);
    if (is_optional(entry, error)) {
        add_note(loader, path, STR("the target of this link is missing, so it is not upgraded"));
    } else if (error == EFBIG) {
        refuse(loader, file_too_large(arena, path));
    } else if (error == EXDEV) {
        refuse(loader, file_problem(path, STR("this link leads out of its package"), (Str){0}));
    } else if (entry->is_link) {
        refuse(loader, file_failure(arena, path, "read the target of this link", error));
    } else {
        refuse(loader, file_failure(arena, path, "read this file", error));
    }
}

static bool has_selected_file(const TreeModule *module) {
    FOR_VECTOR (file, module->files) {
        if (file->entry->selected) {
            return true;
        }
    }
    return false;
}

static void check_states(const Loader *loader, const Scope *scope, const TreeModule *found) {
    Diagnostics problems = vet_local_states(loader->arena, scope, found, loader->module);
    FOR_VECTOR (problem, problems) {
        loader->module->unreadable |= problem->level == LEVEL_ERROR;
        VECTOR_PUSH(loader->arena, *loader->problems, *problem);
    }
}

static void load_module(const Loader *loader, const Scope *scope, const TreeModule *found) {
    Arena *arena = loader->arena;
    InputModule *module = loader->module;
    module->path = scope_show(arena, scope, found->folder->real);
    module->real = found->folder->real;
    module->outside = !has_selected_file(found);
    if (found->folder->has_data_folder) {
        module->installed_providers = list_installed_providers(arena, module->real);
    }
    describe_folder(arena, found->folder, module);
    check_states(loader, scope, found);
    FOR_VECTOR (name, found->other_names) {
        VECTOR_PUSH(arena, module->other_names, *name);
    }
    VECTOR_RESERVE(arena, module->links, found->links.count);
    FOR_VECTOR (link, found->links) {
        VECTOR_PUSH(arena, module->links,
                    (InputLink){link->source, link->callee->index, link->call});
    }
    module->remotes = remotes_of(arena, scope, found);
    module->state_links = state_links_of(arena, found);
    module->stray_values = found->stray_values;
    module->has_state_readers = found->remote_states.is_read;
    VECTOR_RESERVE(arena, module->files, found->files.count);
    FOR_VECTOR (file, found->files) {
        load_file(loader, file, scope_show(arena, scope, file->entry->path));
    }
    if (found->partly_listed) {
        refuse(loader,
               file_problem(module->path,
                            STR("a folder that cannot be read may hold files of this module"),
                            STR("Make it readable, or leave it out with --exclude.")));
    }
    if (found->too_large) {
        refuse(loader, out_of_memory(module->path));
    }
    if (found->interrupted) {
        refuse(loader,
               file_problem(module->path,
                            STR("an interrupted run may have left this module half written"),
                            STR("Run that command again, without --check or --diff: it "
                                "puts the files back first.")));
    }
}

LoadedGroup load_group(Arena *arena, const Scope *scope, const TreeGroup *group) {
    size_t count = group->modules.count;
    LoadedGroup loaded = {{ARENA_ARRAY(arena, InputModule, count), count, count},
                          ARENA_ARRAY(arena, Diagnostics, count)};
    NamedFiles *named_files = ARENA_NEW(arena, NamedFiles);
    named_files->arena = arena;
    for (size_t i = 0; i < count; i++) {
        loaded.input.items[i].named_files = named_files;
        Loader loader = {arena, &loaded.input.items[i], &loaded.problems[i]};
        load_module(&loader, scope, group->modules.items[i]);
    }
    return loaded;
}
