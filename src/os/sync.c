/* Syncs with an fsync for each path, and with calls on a whole file system where there are any. */
#include "os/sync.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

typedef int SyncCall(int descriptor);

static int sync_path(Str path, SyncCall *call) {
    int descriptor = open(path.data, O_RDONLY);
    if (descriptor < 0) {
        return errno;
    }
    int error = 0;
    /* EINVAL: this file system has no such thing to sync. */
    if (call(descriptor) != 0 && errno != EINVAL) {
        error = errno;
    }
    close(descriptor);
    return error;
}

static int sync_each(StrVector paths) {
    int error = 0;
    for (size_t i = 0; i < paths.count && !error; i++) {
        error = sync_path(paths.items[i], fsync);
    }
    return error;
}

#if defined(HAVE_SYNCFS) || defined(F_FULLFSYNC)
/* Makes the call once for each file system that holds some of `folders`. */
static int sync_file_systems(Arena *arena, StrVector folders, SyncCall *call) {
    VECTOR(dev_t) done = {0};
    FOR_VECTOR (folder, folders) {
        struct stat status;
        if (stat(folder->data, &status) != 0) {
            return errno;
        }
        bool is_done = false;
        FOR_VECTOR (device, done) {
            is_done = is_done || *device == status.st_dev;
        }
        if (is_done) {
            continue;
        }
        VECTOR_PUSH(arena, done, status.st_dev);
        int error = sync_path(*folder, call);
        if (error) {
            return error;
        }
    }
    return 0;
}
#endif

#ifdef F_FULLFSYNC
/* On macOS, fsync leaves the data in the drive's cache. Network file systems have none to flush. */
static int flush_drive(int descriptor) {
    if (fcntl(descriptor, F_FULLFSYNC) == 0 || errno == ENOTSUP || errno == ENOTTY) {
        return 0;
    }
    return -1;
}
#endif

int sync_to_disk(Arena *arena, StrVector files, StrVector folders) {
    (void)arena; /* which the POSIX base does not need */
#ifdef HAVE_SYNCFS
    /* syncfs costs about one fsync, but also waits for all that other programs have written. */
    enum { MOST_SEPARATE_SYNCS = 32 };
    if (files.count + folders.count > MOST_SEPARATE_SYNCS) {
        return sync_file_systems(arena, folders, syncfs);
    }
#endif
    int error = sync_each(files);
    if (!error) {
        error = sync_each(folders);
    }
#ifdef F_FULLFSYNC
    if (!error) {
        error = sync_file_systems(arena, folders, flush_drive);
    }
#endif
    return error;
}
