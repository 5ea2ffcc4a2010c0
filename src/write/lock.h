/* Keeps two runs whose PATHs overlap from working at once. It leaves nothing on disk. */
#ifndef FS_LOCK_H
#define FS_LOCK_H

#include "workspace/disk/scope.h"

typedef VECTOR(int) Lock;

/* Calls `on_wait` before it first has to wait. */
Lock lock_take(Arena *arena, const Scope *scope, bool to_write, void (*on_wait)(void));
void lock_release(const Lock *lock);

#endif
