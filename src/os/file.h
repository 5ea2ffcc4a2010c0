/* Reading and creating one file. Paths end in NUL. An int result is 0 or an errno value. */
#ifndef OS_FILE_H
#define OS_FILE_H

#include "base/vector.h"
#include "os/error.h"

#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct Permissions {
    mode_t mode;
    uid_t owner;
    gid_t group;
    Str access_list; /* see access_list.h; may be empty */
} Permissions;

/* Never follows a link or waits on a FIFO. EFBIG, with nothing read, past `most_bytes`. */
int file_read(Arena *arena, Str path, size_t most_bytes, Str *bytes);
/* The same, but of a larger file it reads the first `most_bytes`. */
int file_read_start(Arena *arena, Str path, size_t most_bytes, Str *bytes);
/* Reads to the end. EFBIG past `most_bytes`. Whatever the result, `*bytes` is all that was read. */
int stream_read(Arena *arena, FILE *stream, size_t most_bytes, Str *bytes);
/* The same for what a path names, which may be a pipe, and so may keep the caller waiting. */
int pipe_read(Arena *arena, Str path, size_t most_bytes, Str *bytes);
bool file_exists(Str path);
/* 0 if this user may write to the file. */
int file_check_writable(Str path);
int file_permissions(Arena *arena, Str path, Permissions *permissions);

/* These make a file that must not exist yet, and leave none if they fail. Without `permissions`
 * the umask decides. With them, the file is at no moment more readable than they allow. */
int file_create(Str path, Str bytes, const Permissions *permissions);
int file_create_private(Str path, Str bytes);
/* A file that is already gone is no error. */
int file_remove(Str path);
/* Replaces any file at `to`, in one step. */
int file_rename(Str from, Str to);

/* A folder that is there already is no error, though a link to one is. */
int folder_create(Str path);
/* Whether the folder is gone afterwards. */
bool folder_remove_if_empty(Str path);

#endif
