#include "os/file.h"

#include "base/buffer.h"
#include "base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

static const char ACCESS_LIST[] = "system.posix_acl_access";

static int read_open_file(Arena *arena, int descriptor, size_t most_bytes, bool may_cut,
                          Str *bytes) {
    struct stat status;
    if (fstat(descriptor, &status) != 0) {
        return errno;
    }
    if (!S_ISREG(status.st_mode)) {
        return NOT_A_FILE;
    }
    size_t size = (size_t)status.st_size;
    if (size > most_bytes && !may_cut) {
        return EFBIG;
    }
    size = size < most_bytes ? size : most_bytes;
    char *data = arena_alloc_raw(arena, size + 1);
    size_t done = 0;
    for (ssize_t got = 1; done < size && got; done += (size_t)got) {
        got = read(descriptor, data + done, size - done);
        if (got < 0) {
            return errno;
        }
    }
    data[done] = '\0';
    *bytes = (Str){data, done};
    return 0;
}

static int read_file(Arena *arena, Str path, size_t most_bytes, bool may_cut, Str *bytes) {
    int descriptor = open(path.data, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0) {
        return errno;
    }
    int error = read_open_file(arena, descriptor, most_bytes, may_cut, bytes);
    close(descriptor);
    return error;
}

int file_read(Arena *arena, Str path, size_t most_bytes, Str *bytes) {
    return read_file(arena, path, most_bytes, false, bytes);
}

int file_read_start(Arena *arena, Str path, size_t most_bytes, Str *bytes) {
    return read_file(arena, path, most_bytes, true, bytes);
}

int stream_read(Arena *arena, FILE *stream, size_t most_bytes, Str *bytes) {
    Buffer text = buffer_new(arena, BUFSIZ);
    while (text.size <= most_bytes && !feof(stream) && !ferror(stream)) {
        buffer_reserve(&text, BUFSIZ);
        text.size += fread(text.data + text.size, 1, BUFSIZ, stream);
    }
    *bytes = buffer_text(&text);
    if (ferror(stream)) {
        return errno;
    }
    return text.size > most_bytes ? EFBIG : 0;
}

bool file_exists(Str path) {
    struct stat status;
    return lstat(path.data, &status) == 0;
}

int file_permissions(Arena *arena, Str path, Permissions *permissions) {
    struct stat status;
    if (lstat(path.data, &status) != 0) {
        return errno;
    }
    *permissions = (Permissions){status.st_mode & ALLPERMS, status.st_uid, status.st_gid, {0}};
    ssize_t size = lgetxattr(path.data, ACCESS_LIST, NULL, 0);
    if (size > 0) {
        char *list = arena_alloc_raw(arena, (size_t)size);
        size = lgetxattr(path.data, ACCESS_LIST, list, (size_t)size);
        if (size < 0) {
            return errno;
        }
        permissions->access_list = (Str){list, (size_t)size};
    }
    return 0;
}

/* Only root can give a file away. Losing the group matters if it has rights that others lack. */
static bool set_owner(int descriptor, const Permissions *permissions) {
    mode_t group_rights = (permissions->mode & S_IRWXG) >> 3U;
    return fchown(descriptor, permissions->owner, permissions->group) == 0 ||
           fchown(descriptor, (uid_t)-1, permissions->group) == 0 ||
           (group_rights & ~permissions->mode) == 0;
}

/* A list that the new file inherited from its folder must go, if the original had none. */
static bool set_access_list(int descriptor, Str list) {
    if (list.size) {
        return fsetxattr(descriptor, ACCESS_LIST, list.data, list.size, 0) == 0;
    }
    return fgetxattr(descriptor, ACCESS_LIST, NULL, 0) <= 0 ||
           fremovexattr(descriptor, ACCESS_LIST) == 0;
}

static bool set_permissions(int descriptor, const Permissions *permissions) {
    return set_owner(descriptor, permissions) &&
           set_access_list(descriptor, permissions->access_list) &&
           fchmod(descriptor, permissions->mode) == 0;
}

static bool write_all(int descriptor, Str bytes) {
    while (bytes.size) {
        ssize_t written = write(descriptor, bytes.data, bytes.size);
        if (written < 0) {
            return false;
        }
        bytes = str_from(bytes, (size_t)written);
    }
    return true;
}

static int create(Str path, Str bytes, mode_t first_mode, const Permissions *permissions) {
    int descriptor = open(path.data, O_WRONLY | O_CREAT | O_EXCL, first_mode);
    if (descriptor < 0) {
        return errno;
    }
    bool filled =
        write_all(descriptor, bytes) && (!permissions || set_permissions(descriptor, permissions));
    int error = filled ? 0 : errno;
    if (close(descriptor) != 0 && !error) {
        error = errno;
    }
    if (error) {
        file_remove(path);
    }
    return error;
}

int file_create(Str path, Str bytes, const Permissions *permissions) {
    return create(path, bytes, permissions ? S_IRUSR | S_IWUSR : DEFFILEMODE, permissions);
}

int file_create_private(Str path, Str bytes) {
    return create(path, bytes, S_IRUSR | S_IWUSR, NULL);
}

int file_remove(Str path) {
    return unlink(path.data) == 0 || errno == ENOENT ? 0 : errno;
}

Diagnostic file_problem(Str path, Str message, Str remedy) {
    return (Diagnostic){
        .level = LEVEL_ERROR, .rule = "io", .path = path, .message = message, .remedy = remedy};
}

Diagnostic file_failure(Arena *arena, Str path, const char *action, int error) {
    char space[128];
    const char *cause =
        error == NOT_A_FILE ? "Not a regular file" : strerror_r(error, space, sizeof space);
    return file_problem(path, str_format(arena, "cannot %s: %s", action, cause), (Str){0});
}

Diagnostic file_too_large(Arena *arena, Str path) {
    Str message = str_format(arena, "this file is larger than the limit of %d MiB",
                             MOST_FILE_BYTES / (1024 * 1024));
    Diagnostic problem = file_problem(path, message, STR("Split it into smaller files."));
    problem.rule = "limit";
    return problem;
}
