/* An advisory lock on a folder. It leaves nothing on disk, and ends with the program. */
#ifndef OS_FOLDER_LOCK_H
#define OS_FOLDER_LOCK_H

#include "base/str.h"

typedef struct FolderLock {
    int descriptor;
    bool is_exclusive;
} FolderLock;

/* Opens the folder, and does not lock it yet. False if it cannot be opened. */
bool folder_lock_open(Str path, bool is_exclusive, FolderLock *lock);
/* False if another program holds the lock. A file system that has no locks gives true. */
bool folder_lock_try(FolderLock lock);
void folder_lock_wait(FolderLock lock);
void folder_lock_close(FolderLock lock);

#endif
