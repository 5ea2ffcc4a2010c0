/* Lists a folder, and sorts its names into files to read, folders, and signs of other tools. */
#include "workspace/disk/folder.h"

#include "base/limits.h"
#include "os/file.h"
#include "os/listing.h"
#include "os/path.h"
#include "workspace/disk/work_file.h"

#include <errno.h>

typedef struct Listing {
    Arena *arena;
    const Scope *scope;
    Folder *folder;
} Listing;

static Str path_of(const Listing *listing, Str name) {
    return path_join(listing->arena, listing->folder->real, name);
}

void entry_select(Entry *entry, const Scope *scope) {
    entry->wanted = scope_finds(scope, entry->path, false);
    entry->selected = entry->wanted && (!entry->is_link || scope_holds(scope, entry->content));
}

int entry_read(Arena *arena, const Entry *entry, Str *bytes) {
    if (entry->error) {
        return entry->error;
    }
    if (entry->kept_bytes) {
        *bytes = (Str){entry->kept_bytes, entry->size};
        return 0;
    }
    return file_read(arena, entry->content, MOST_FILE_BYTES, bytes);
}

static void add_entry(const Listing *listing, Str name, Entry entry) {
    entry.path = path_of(listing, name);
    entry.content = entry.path;
    if (entry.is_link && !entry.error) {
        Str target = path_real(listing->arena, entry.path);
        if (target.size) {
            entry.content = target;
        } else {
            entry.error = errno;
        }
    }
    entry_select(&entry, listing->scope);
    listing->folder->has_configuration |= entry.role == FILE_CONFIGURATION;
    VECTOR_PUSH(listing->arena, listing->folder->entries, entry);
}

static void add_folder(const Listing *listing, Str name, bool is_link) {
    Folder *folder = listing->folder;
    if (!is_skipped_folder(name)) {
        StrVector *paths = is_link ? &folder->linked_folders : &folder->subfolders;
        VECTOR_PUSH(listing->arena, *paths, path_of(listing, name));
    }
    if (file_role(name) != FILE_OTHER) {
        VECTOR_PUSH(listing->arena, folder->other_names, str_copy(listing->arena, name));
    }
}

static void note_hidden_name(const Listing *listing, Str name) {
    Folder *folder = listing->folder;
    folder->has_lock_file |= str_is(name, ".terraform.lock.hcl");
    folder->has_data_folder |= str_is(name, ".terraform");
    folder->has_version_file |= str_is(name, ".terraform-version");
    folder->has_git_attributes |= str_is(name, ".gitattributes");
    folder->has_git_modules |= str_is(name, ".gitmodules");
    folder->is_repository |= str_is(name, ".git");
    if (is_work_file(name)) {
        folder->has_journal |= is_journal(name);
        VECTOR_PUSH(listing->arena, folder->leftovers, path_of(listing, name));
    }
}

static void note_visible_name(Folder *folder, Str name) {
    folder->has_state |= str_is(name, "terraform.tfstate");
    folder->has_workspaces |= str_is(name, "terraform.tfstate.d");
    folder->has_later_file |= str_ends(name, STR(".tofu")) || str_ends(name, STR(".tofu.json")) ||
                              str_ends(name, STR(".tftest.hcl"));
}

/* prod.backend, s3.tfbackend, backends/prod.conf */
static bool may_configure_backend(const Folder *folder, Str name) {
    if (str_ends(name, STR("backend"))) {
        return true;
    }
    bool holds_settings = str_ends(name, STR(".conf")) || str_ends(name, STR(".config")) ||
                          str_ends(name, STR(".hcl"));
    return holds_settings &&
           (str_contains(name, "backend") || str_contains(path_name(folder->real), "backend"));
}

static void add_name(const ListedName *listed, void *context) {
    const Listing *listing = context;
    Str name = listed->name;
    if (name.data[0] == '.') {
        note_hidden_name(listing, name);
    } else {
        note_visible_name(listing->folder, name);
    }
    FileRole role = file_role(name);
    if (listed->is_folder) {
        add_folder(listing, name, listed->is_link);
    } else if (role != FILE_OTHER) {
        add_entry(listing, name,
                  (Entry){.role = role, .error = listed->error, .is_link = listed->is_link});
    }
    if (role == FILE_OTHER && !listed->is_folder && may_configure_backend(listing->folder, name)) {
        VECTOR_PUSH(listing->arena, listing->folder->backend_files, path_of(listing, name));
    }
    if (role == FILE_OTHER && str_ends(name, STR(".hcl"))) {
        VECTOR_PUSH(listing->arena, listing->folder->other_names, str_copy(listing->arena, name));
    }
}

void folder_list(Arena *arena, const Scope *scope, Folder *folder) {
    folder->listed = true;
    Listing listing = {arena, scope, folder};
    folder->error = list_folder(folder->real, add_name, &listing);
}
