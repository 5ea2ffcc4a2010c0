/* A file's access control list, as bytes that only this system understands. POSIX has no calls for
 * these lists, so on the POSIX base every file seems to have none. */
#ifndef OS_ACCESS_LIST_H
#define OS_ACCESS_LIST_H

#include "base/str.h"

/* Leaves `*list` alone if the file has none. Returns 0 or an errno value. */
int access_list_read(Arena *arena, Str path, Str *list);
/* An empty `list` removes one that a new file inherited from its folder. False sets errno. */
bool access_list_set(int descriptor, Str list);

#endif
