#include "workspace/disk/folder.h"

#include "os/file.h"
#include "os/path.h"
#include "write/journal.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Listing {
    Arena *arena;
    const Scope *scope;
    Folder *folder;
    int descriptor;
} Listing;

/* DT_UNKNOWN, with errno set, if there is no such file. */
static unsigned type_of(const Listing *listing, Str name, int flags) {
    struct stat status;
    bool found = fstatat(listing->descriptor, name.data, &status, flags) == 0;
    return found ? IFTODT(status.st_mode) : DT_UNKNOWN;
}

static Str path_of(const Listing *listing, Str name) {
    return path_join(listing->arena, listing->folder->real, name);
}

void entry_select(Entry *entry, const Scope *scope) {
    entry->wanted = scope_finds(scope, entry->path, false);
    entry->selected = entry->wanted && (!entry->is_link || scope_holds(scope, entry->content));
}

static void add_entry(const Listing *listing, Str name, Entry entry) {
    entry.path = entry.content = path_of(listing, name);
    if (entry.is_link && !entry.error) {
        Str target = path_real(listing->arena, entry.path);
        entry.error = target.size ? 0 : errno;
        entry.content = target.size ? target : entry.path;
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

static void add_name(const Listing *listing, Str name, unsigned type) {
    if (name.data[0] == '.') {
        note_hidden_name(listing, name);
    } else {
        note_visible_name(listing->folder, name);
    }
    if (type == DT_UNKNOWN) {
        type = type_of(listing, name, AT_SYMLINK_NOFOLLOW);
    }
    bool is_link = type == DT_LNK;
    if (is_link) {
        type = type_of(listing, name, 0);
    }
    int error = type == DT_UNKNOWN ? errno : NOT_A_FILE;
    FileRole role = file_role(name);
    if (type == DT_DIR) {
        add_folder(listing, name, is_link);
    } else if (role != FILE_OTHER) {
        add_entry(listing, name,
                  (Entry){.role = role, .error = type == DT_REG ? 0 : error, .is_link = is_link});
    }
    if (role == FILE_OTHER && str_ends(name, STR(".hcl"))) {
        VECTOR_PUSH(listing->arena, listing->folder->other_names, str_copy(listing->arena, name));
    }
}

/* getdents64 spares readdir's buffer and its fstat, which count over thousands of folders. */
void folder_list(Arena *arena, const Scope *scope, Folder *folder) {
    folder->listed = true;
    Listing listing = {arena, scope, folder, open(folder->real.data, O_RDONLY | O_DIRECTORY)};
    if (listing.descriptor < 0) {
        folder->error = errno;
        return;
    }
    _Alignas(struct dirent64) char records[16 * 1024];
    ssize_t size = 0;
    while ((size = getdents64(listing.descriptor, records, sizeof records)) > 0) {
        for (ssize_t at = 0; at < size;) {
            const struct dirent64 *record = (const void *)(records + at);
            add_name(&listing, str_of(record->d_name), record->d_type);
            at += record->d_reclen;
        }
    }
    folder->error = size < 0 ? errno : 0;
    close(listing.descriptor);
}
