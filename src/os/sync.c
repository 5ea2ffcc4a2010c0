#include "os/sync.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* syncfs costs about one fsync, but also waits for all that other programs have written. */
enum { MOST_SEPARATE_SYNCS = 32 };

static int sync_path(Str path, int (*call)(int)) {
    int descriptor = open(path.data, O_RDONLY);
    if (descriptor < 0) {
        return errno;
    }
    /* EINVAL: this file system has no such thing to sync. */
    int error = call(descriptor) == 0 || errno == EINVAL ? 0 : errno;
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

static int sync_file_systems(Arena *arena, StrVector folders) {
    VECTOR(dev_t) done = {0};
    FOR_VECTOR (folder, folders) {
        struct stat status;
        if (stat(folder->data, &status) != 0) {
            return errno;
        }
        bool is_new = true;
        FOR_VECTOR (device, done) {
            is_new &= *device != status.st_dev;
        }
        if (is_new) {
            VECTOR_PUSH(arena, done, status.st_dev);
            int error = sync_path(*folder, syncfs);
            if (error) {
                return error;
            }
        }
    }
    return 0;
}

int sync_to_disk(Arena *arena, StrVector files, StrVector folders) {
    if (files.count + folders.count > MOST_SEPARATE_SYNCS) {
        return sync_file_systems(arena, folders);
    }
    int error = sync_each(files);
    return error ? error : sync_each(folders);
}
