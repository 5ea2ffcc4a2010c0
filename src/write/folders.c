/* No journal records a folder: one that is left empty does no harm, and is removed if it can be. */
#include "write/folders.h"

#include "os/file.h"
#include "os/path.h"
#include "workspace/remote/editions.h"

int make_copy_folders(Arena *arena, Str folder) {
    if (!is_among_copies(folder)) {
        return 0;
    }
    int error = make_copy_folders(arena, path_parent(folder));
    return error ? error : folder_create(str_copy(arena, folder));
}

void remove_empty_copy_folders(Arena *arena, Str folder) {
    while (is_among_copies(folder) && folder_remove_if_empty(str_copy(arena, folder))) {
        folder = path_parent(folder);
    }
}
