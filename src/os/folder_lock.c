/* Locks with flock, which Linux, macOS and the BSDs all have. POSIX's own locks will not do: an
 * exclusive one needs a descriptor that is open for writing, which a folder cannot be. */
#include "os/folder_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

bool folder_lock_open(Str path, bool is_exclusive, FolderLock *lock) {
    *lock = (FolderLock){open(path.data, O_RDONLY | O_DIRECTORY | O_CLOEXEC), is_exclusive};
    return lock->descriptor >= 0;
}

static int operation_of(FolderLock lock) {
    return lock.is_exclusive ? LOCK_EX : LOCK_SH;
}

bool folder_lock_try(FolderLock lock) {
    return flock(lock.descriptor, operation_of(lock) | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void folder_lock_wait(FolderLock lock) {
    flock(lock.descriptor, operation_of(lock));
}

void folder_lock_close(FolderLock lock) {
    close(lock.descriptor);
}
