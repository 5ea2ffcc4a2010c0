/* A run locks the folder that holds all its PATHs, and shares a lock on each folder above. So it
 * keeps out runs above and below it, but not beside it. Going downwards rules out deadlock. */
#include "write/lock.h"

#include "os/path.h"

static Str folder_of(const Root *root) {
    return root->is_file ? path_parent(root->real) : root->real;
}

/* The folder that holds all the PATHs, and then each one above it: "/a/b", "/a", "/". */
static StrVector folders_to_lock(Arena *arena, const Scope *scope) {
    StrVector folders = {0};
    if (!scope->roots.count) {
        return folders;
    }
    Str folder = folder_of(scope->roots.items[0]);
    FOR_VECTOR (root, scope->roots) {
        folder = path_common(folder, folder_of(*root));
    }
    VECTOR_PUSH(arena, folders, str_copy(arena, folder));
    while (!path_is_root(folder)) {
        folder = path_parent(folder);
        VECTOR_PUSH(arena, folders, str_copy(arena, folder));
    }
    return folders;
}

Lock lock_take(Arena *arena, const Scope *scope, bool to_write, void (*on_wait)(void)) {
    Lock lock = {0};
    StrVector folders = folders_to_lock(arena, scope);
    bool has_waited = false;
    for (size_t left = folders.count; left > 0; left--) {
        bool is_deepest = left == 1;
        FolderLock folder;
        /* A folder that we cannot list is no PATH of another run of ours either. */
        if (!folder_lock_open(folders.items[left - 1], to_write && is_deepest, &folder)) {
            continue;
        }
        VECTOR_PUSH(arena, lock, folder);
        if (folder_lock_try(folder)) {
            continue;
        }
        if (!has_waited) {
            on_wait();
            has_waited = true;
        }
        folder_lock_wait(folder);
    }
    return lock;
}

void lock_release(const Lock *lock) {
    FOR_VECTOR (folder, *lock) {
        folder_lock_close(*folder);
    }
}
