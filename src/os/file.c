/* Reads, creates, renames and removes files, with the calls of POSIX. */
#include "os/file.h"

#include "base/buffer.h"
#include "os/access_list.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MODE_BITS = 07777,       /* the permissions, without the type of the file */
    MODE_FOR_OWNER = 0600,   /* rw------- */
    MODE_FOR_EVERYONE = 0666 /* rw-rw-rw-, less the umask */
};

/* The result of a call that returns 0, or else sets errno. */
static int error_of(int result) {
    return result == 0 ? 0 : errno;
}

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
    if (size > most_bytes) {
        if (!may_cut) {
            return EFBIG;
        }
        size = most_bytes;
    }
    char *data = arena_alloc_raw(arena, size + 1);
    size_t done = 0;
    while (done < size) {
        ssize_t got = read(descriptor, data + done, size - done);
        if (got < 0) {
            return errno;
        }
        if (got == 0) {
            break; /* the file has shrunk since fstat */
        }
        done += (size_t)got;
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
    if (text.size > most_bytes) {
        return EFBIG;
    }
    return 0;
}

int pipe_read(Arena *arena, Str path, size_t most_bytes, Str *bytes) {
    FILE *stream = fopen(path.data, "rb");
    if (!stream) {
        return errno;
    }
    int error = stream_read(arena, stream, most_bytes, bytes);
    fclose(stream);
    return error;
}

bool file_exists(Str path) {
    struct stat status;
    return lstat(path.data, &status) == 0;
}

int file_check_writable(Str path) {
    return error_of(access(path.data, W_OK));
}

int file_permissions(Arena *arena, Str path, Permissions *permissions) {
    struct stat status;
    if (lstat(path.data, &status) != 0) {
        return errno;
    }
    *permissions = (Permissions){status.st_mode & MODE_BITS, status.st_uid, status.st_gid, {0}};
    return access_list_read(arena, path, &permissions->access_list);
}

/* Only root can give a file away. Losing the group matters if it has rights that others lack. */
static bool set_owner(int descriptor, const Permissions *permissions) {
    const uid_t same_owner = (uid_t)-1;
    if (fchown(descriptor, permissions->owner, permissions->group) == 0 ||
        fchown(descriptor, same_owner, permissions->group) == 0) {
        return true;
    }
    mode_t group_rights = (permissions->mode & S_IRWXG) >> 3U;
    mode_t others_rights = permissions->mode & S_IRWXO;
    return (group_rights & ~others_rights) == 0;
}

static bool set_permissions(int descriptor, const Permissions *permissions) {
    return set_owner(descriptor, permissions) &&
           access_list_set(descriptor, permissions->access_list) &&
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
    int error = 0;
    if (!write_all(descriptor, bytes) ||
        (permissions && !set_permissions(descriptor, permissions))) {
        error = errno;
    }
    if (close(descriptor) != 0 && !error) {
        error = errno;
    }
    if (error) {
        file_remove(path);
    }
    return error;
}

int file_create(Str path, Str bytes, const Permissions *permissions) {
    if (!permissions) {
        return create(path, bytes, MODE_FOR_EVERYONE, NULL);
    }
    /* The file is private until it has its owner, group and access list. */
    return create(path, bytes, MODE_FOR_OWNER, permissions);
}

int file_create_private(Str path, Str bytes) {
    return create(path, bytes, MODE_FOR_OWNER, NULL);
}

int file_remove(Str path) {
    if (unlink(path.data) != 0 && errno != ENOENT) {
        return errno;
    }
    return 0;
}

int file_rename(Str from, Str to) {
    return error_of(rename(from.data, to.data));
}

int folder_create(Str path) {
    int error = error_of(mkdir(path.data, S_IRWXU | S_IRWXG | S_IRWXO));
    struct stat status;
    if (error == EEXIST && lstat(path.data, &status) == 0) {
        return S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
    }
    return error;
}

bool folder_remove_if_empty(Str path) {
    return rmdir(path.data) == 0 || errno == ENOENT;
}
