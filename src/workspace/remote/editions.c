/* Each version of a package is read once for a repository, and has one place for its copy:
 * vendored-modules/NAME-VERSION. Its modules stand apart from the tree's folders, since a checkout
 * in the PATHs may be upgraded where it lies and be copied as well. */
#include "workspace/remote/editions.h"

#include "base/buffer.h"
#include "base/hash.h"
#include "base/limits.h"
#include "os/file.h"
#include "os/path.h"
#include "workspace/remote/finder.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>

enum { LONGEST_NAME = 100 };

bool is_among_copies(Str folder) {
    return str_ends(folder, STR("/" COPIES_FOLDER)) || str_contains(folder, "/" COPIES_FOLDER "/");
}

Str module_place(Arena *arena, const TreeModule *module) {
    const Edition *edition = module->remotes.edition;
    if (edition && edition->copy.size) {
        return path_join(arena, edition->copy, module->remotes.way);
    }
    return module->folder->real;
}

/* The top of the caller's repository, or a PATH or a Terragrunt source that lies lower. */
static Str top_for(Finder *finder, const TreeModule *caller) {
    if (caller->remotes.edition) {
        return caller->remotes.edition->top;
    }
    const Tree *tree = finder->tree;
    Str top = caller->folder->real;
    for (Str above = top; !path_is_root(above); above = path_parent(above)) {
        const Folder *folder = map_get(&tree->folders_by_path, above);
        if (folder && scope_holds(tree->scope, above)) {
            top = above;
        }
        if ((folder && folder->is_repository) ||
            (tree->scope->remote.vendors && is_terragrunt_source(finder, above))) {
            break;
        }
    }
    return top;
}

/* "net-v1.2", in characters that are safe in any path, and that do not hide the folder. */
static Str copy_name(Arena *arena, Str name, Str version) {
    if (version.size) {
        name = str_format(arena, "%.*s-%.*s", STR_ARG(name), STR_ARG(version));
    }
    Buffer safe = buffer_new(arena, name.size);
    for (size_t i = 0; i < name.size && i < LONGEST_NAME; i++) {
        char c = name.data[i];
        bool is_safe = isalnum((unsigned char)c) || c == '_' || (c == '.' && i > 0);
        buffer_add_char(&safe, (char)(is_safe ? c : '-'));
    }
    return safe.size ? buffer_text(&safe) : STR("module");
}

static Str origin_line(Arena *arena, const Request *request, Sighting sighting, Str mark) {
    Buffer line = buffer_new(arena, request->source.size);
    buffer_format(&line, "tfupgrade copied and upgraded this from %s",
                  package_source_without_secrets(arena, request->source).data);
    if (request->address.is_registry && sighting.version.size) {
        buffer_format(&line, ", version %.*s", STR_ARG(sighting.version));
    }
    if (is_commit_id(sighting.package->git.commit)) {
        buffer_format(&line, ", commit %.*s", STR_ARG(sighting.package->git.commit));
    }
    buffer_format(&line, " %s\n", mark.data);
    return buffer_text(&line);
}

/* Whether nothing is there, or only an earlier copy of the same version. */
static bool is_free_for(Finder *finder, Str place, Str mark) {
    Arena *arena = finder->arena;
    if (map_get(&finder->copies, place)) {
        return false;
    }
    if (!file_exists(place)) {
        return true;
    }
    Str origin = {0};
    if (file_read(arena, path_join(arena, place, STR(ORIGIN_FILE)), MOST_FILE_BYTES, &origin)) {
        /* A run that was killed may have left empty folders. */
        return !package_files(arena, &(Package){.real = place}).count;
    }
    return str_contains(origin, mark.data);
}

static void plan_copy(Finder *finder, Edition *edition, const Request *request, Sighting sighting,
                      Str identity) {
    Arena *arena = finder->arena;
    Str mark = str_format(arena, "[%016" PRIx64 "]", str_hash(identity));
    Str name = copy_name(arena, request->address.name, sighting.version);
    Str first = path_join(arena, path_join(arena, edition->top, STR(COPIES_FOLDER)), name);
    edition->copy = first;
    for (unsigned number = 2; !is_free_for(finder, edition->copy, mark); number++) {
        edition->copy = str_format(arena, "%s_%u", first.data, number);
    }
    map_set(arena, &finder->copies, edition->copy, edition);
    edition->origin = origin_line(arena, request, sighting, mark);
    /* The groups share the package, and may only read it. */
    package_files(arena, edition->package);
}

Edition *edition_for(Finder *finder, const TreeModule *caller, const Request *request,
                     Sighting sighting) {
    Arena *arena = finder->arena;
    Str top = top_for(finder, caller);
    Str identity = identity_of(arena, request, sighting);
    Str key = str_format(arena, "%.*s %s", STR_ARG(top), identity.data);
    Edition *edition = map_get(&finder->editions, key);
    if (!edition) {
        edition = ARENA_NEW(arena, Edition);
        *edition = (Edition){.package = sighting.package, .top = top};
        map_set(arena, &finder->editions, key, edition);
        if (finder->tree->scope->remote.vendors) {
            plan_copy(finder, edition, request, sighting, identity);
        }
    }
    return edition;
}

/* Terraform reads nothing but the configuration of a module that is called. */
static Folder *configuration_in(Tree *tree, const Package *package, Str way) {
    Arena *arena = tree->arena;
    Folder listed = {.real = path_real(arena, path_join(arena, package->real, way))};
    if (!listed.real.size || !path_within(listed.real, package->real)) {
        return NULL;
    }
    folder_list(arena, &(Scope){0}, &listed);
    if (!listed.has_configuration) {
        return NULL;
    }
    Folder *folder = ARENA_NEW(arena, Folder);
    *folder = (Folder){.real = listed.real,
                       .other_names = listed.other_names,
                       .has_configuration = true,
                       .has_later_file = listed.has_later_file};
    FOR_VECTOR (entry, listed.entries) {
        /* A link must not bring another of the user's files into the copy. */
        if (!path_within(entry->content, package->real)) {
            entry->error = EXDEV;
        }
        /* A copy holds files in place of links, so modules need not agree on one. */
        entry->is_link = false;
        if (entry->role == FILE_CONFIGURATION) {
            VECTOR_PUSH(arena, folder->entries, *entry);
        }
    }
    /* A survey of releases expects the tree to know each folder on the way up. */
    tree_folder(tree, folder->real);
    return folder;
}

static TreeModule *earlier_copy(Tree *tree, const Edition *edition, Str way) {
    if (!edition->copy.size) {
        return NULL;
    }
    Folder *folder = tree_folder_at(tree, tree->arena, path_join(tree->arena, edition->copy, way));
    return folder && folder->has_configuration ? tree_module(tree, folder) : NULL;
}

TreeModule *edition_module(Tree *tree, Edition *edition, Str way) {
    Arena *arena = tree->arena;
    Str path = path_follow(arena, edition->package->real, way);
    if (!path_within(path, edition->package->real)) {
        return NULL;
    }
    way = path_below(path, edition->package->real);
    TreeModule *module = map_get(&edition->modules_by_way, way);
    if (!module) {
        module = earlier_copy(tree, edition, way);
    }
    if (module) {
        return module;
    }
    Folder *folder = configuration_in(tree, edition->package, way);
    if (!folder) {
        return NULL;
    }
    module = tree_module(tree, folder);
    module->remotes.edition = edition;
    module->remotes.way = way;
    map_set(arena, &edition->modules_by_way, way, module);
    VECTOR_PUSH(arena, edition->modules, module);
    /* They share the copy's licence and other files. */
    tree_join(edition->modules.items[0], module);
    return module;
}
