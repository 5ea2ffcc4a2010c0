/* Lists a package's files, and tells packages apart by their contents. */
#include "workspace/remote/package.h"

#include "base/hash.h"
#include "base/limits.h"
#include "os/file.h"
#include "os/listing.h"
#include "os/path.h"
#include "workspace/disk/work_file.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct Walk {
    Arena *arena;
    Package *package;
    PackageFiles folders;
    PackageFile folder; /* that is being listed */
} Walk;

/* A checkout may have been applied, and its states hold secrets. */
static bool is_left_out(Str name) {
    return str_among(name, ".git .hg .terraform .terragrunt-cache") ||
           str_contains(name, ".tfstate") || is_work_file(name);
}

/* Empty if it lies outside the package, or in a part that is left out. */
static Str target_of(const Walk *walk, Str link) {
    Str target = path_real(walk->arena, link);
    if (!target.size || !path_within(target, walk->package->real)) {
        return (Str){0};
    }
    for (Str way = path_below(target, walk->package->real); way.size;) {
        if (is_left_out(str_cut(&way, '/'))) {
            return (Str){0};
        }
    }
    return target;
}

static void add_name(const ListedName *listed, void *context) {
    Walk *walk = context;
    Arena *arena = walk->arena;
    if (is_left_out(listed->name)) {
        return;
    }
    PackageFile file = {.name = path_join(arena, walk->folder.name, listed->name),
                        .content = path_join(arena, walk->folder.content, listed->name),
                        .is_linked = listed->is_link || walk->folder.is_linked};
    if (listed->is_link) {
        file.content = target_of(walk, file.content);
    }
    /* Links to folders could go round for ever, so only the first on a way is followed. */
    if (listed->is_link && listed->is_folder && walk->folder.is_linked) {
        file.content = (Str){0};
    }
    if (listed->is_folder && file.content.size) {
        VECTOR_PUSH(arena, walk->folders, file);
    } else {
        file.error = listed->error;
        VECTOR_PUSH(arena, walk->package->files, file);
    }
}

static int compare_names(const void *a, const void *b) {
    return path_compare(((const PackageFile *)a)->name, ((const PackageFile *)b)->name);
}

PackageFiles package_files(Arena *arena, Package *package) {
    if (package->is_listed) {
        return package->files;
    }
    package->is_listed = true;
    Walk walk = {.arena = arena, .package = package};
    VECTOR_PUSH(arena, walk.folders, (PackageFile){.name = STR(""), .content = package->real});
    for (size_t i = 0; i < walk.folders.count; i++) {
        walk.folder = walk.folders.items[i];
        walk.folder.error = list_folder(walk.folder.content, add_name, &walk);
        if (walk.folder.error) {
            VECTOR_PUSH(arena, package->files, walk.folder);
        }
    }
    if (package->files.count) {
        qsort(package->files.items, package->files.count, sizeof(PackageFile), compare_names);
    }
    return package->files;
}

/* When 0.12 needs a package twice it copies the first download, without its hidden files. */
static bool is_hidden(Str name) {
    return str_starts(name, STR(".")) || str_contains(name, "/.");
}

Str package_fingerprint(Arena *arena, Package *package) {
    if (package->fingerprint.size) {
        return package->fingerprint;
    }
    PackageFiles files = package_files(arena, package);
    Arena scratch = {0};
    uint64_t hash = 0;
    FOR_VECTOR (file, files) {
        if (is_hidden(file->name) || !file->content.size) {
            continue;
        }
        Str bytes = STR("");
        file_read(&scratch, file->content, MOST_FILE_BYTES, &bytes);
        const uint64_t parts[] = {hash, str_hash(file->name), str_hash(bytes)};
        hash = str_hash((Str){(const char *)parts, sizeof parts});
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    package->fingerprint = str_format(arena, "%016" PRIx64, hash);
    return package->fingerprint;
}
