/* Keeps two runs whose PATHs overlap from working at once. It leaves nothing on disk. */
#ifndef WRITE_LOCK_H
#define WRITE_LOCK_H

#include "os/folder_lock.h"
#include "workspace/disk/scope.h"

typedef VECTOR(FolderLock) Lock;

/* Calls `on_wait` before it first has to wait. */
Lock lock_take(Arena *arena, const Scope *scope, bool to_write, void (*on_wait)(void));
void lock_release(const Lock *lock);

#endif
