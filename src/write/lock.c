/* A run locks the folder that holds all its PATHs, and shares a lock on each folder above. So it
 * keeps out runs above and below it, but not beside it. Going downwards rules out deadlock. */
#include "write/lock.h"

#include "os/path.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

static Str top_folder(const Scope *scope) {
    Str top = {0};
    FOR_VECTOR (root, scope->roots) {
        Str folder = (*root)->is_file ? path_parent((*root)->real) : (*root)->real;
        top = top.size ? path_common(top, folder) : folder;
    }
    return top;
}

Lock lock_take(Arena *arena, const Scope *scope, bool to_write, void (*on_wait)(void)) {
    Lock lock = {0};
    Str top = top_folder(scope);
    bool waited = false;
    for (size_t end = 1; end <= top.size; end++) {
        if (end > 1 && end < top.size && top.data[end] != '/') {
            continue;
        }
        /* A folder that we cannot list is no PATH of another run of ours either. */
        int folder =
            open(str_copy(arena, str_slice(top, 0, end)).data, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (folder < 0) {
            continue;
        }
        VECTOR_PUSH(arena, lock, folder);
        int kind = to_write && end == top.size ? LOCK_EX : LOCK_SH;
        if (flock(folder, kind | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            if (!waited) {
                on_wait();
            }
            waited = true;
            flock(folder, kind);
        }
    }
    return lock;
}

void lock_release(const Lock *lock) {
    FOR_VECTOR (folder, *lock) {
        close(*folder);
    }
}
