/* Access control lists on Linux, on macOS, and on the POSIX base. */
#include "os/access_list.h"

#include <errno.h>

#if defined(HAVE_LGETXATTR)

#include <sys/xattr.h>

/* Linux keeps the list in an extended attribute. */
static const char ATTRIBUTE[] = "system.posix_acl_access";

int access_list_read(Arena *arena, Str path, Str *list) {
    ssize_t size = lgetxattr(path.data, ATTRIBUTE, NULL, 0);
    if (size <= 0) {
        return 0;
    }
    char *bytes = arena_alloc_raw(arena, (size_t)size);
    size = lgetxattr(path.data, ATTRIBUTE, bytes, (size_t)size);
    if (size < 0) {
        return errno;
    }
    *list = (Str){bytes, (size_t)size};
    return 0;
}

bool access_list_set(int descriptor, Str list) {
    if (list.size) {
        return fsetxattr(descriptor, ATTRIBUTE, list.data, list.size, 0) == 0;
    }
    bool has_inherited = fgetxattr(descriptor, ATTRIBUTE, NULL, 0) > 0;
    return !has_inherited || fremovexattr(descriptor, ATTRIBUTE) == 0;
}

#elif defined(HAVE_ACL_GET_LINK_NP) && defined(__APPLE__)

#include <stdlib.h>
#include <sys/acl.h>

/* The list is kept as text: macOS would read its binary form from a journal with no bounds. */
int access_list_read(Arena *arena, Str path, Str *list) {
    acl_t entries = acl_get_link_np(path.data, ACL_TYPE_EXTENDED);
    if (!entries) {
        return 0;
    }
    char *text = acl_to_text(entries, NULL);
    int error = errno;
    acl_free(entries);
    if (!text) {
        return error;
    }
    *list = str_copy(arena, str_of(text));
    acl_free(text);
    return 0;
}

/* Frees `entries`, which is NULL if they could not be made. */
static bool set_entries(int descriptor, acl_t entries) {
    if (!entries) {
        return false;
    }
    bool is_set = acl_set_fd_np(descriptor, entries, ACL_TYPE_EXTENDED) == 0;
    acl_free(entries);
    return is_set;
}

bool access_list_set(int descriptor, Str list) {
    if (list.size) {
        char *text = strndup(list.data, list.size);
        bool is_set = text && set_entries(descriptor, acl_from_text(text));
        free(text);
        return is_set;
    }
    acl_t inherited = acl_get_fd_np(descriptor, ACL_TYPE_EXTENDED);
    if (!inherited) {
        return true;
    }
    acl_free(inherited);
    return set_entries(descriptor, acl_init(0));
}

#else

int access_list_read(Arena *arena, Str path, Str *list) {
    (void)arena;
    (void)path;
    (void)list;
    return 0;
}

bool access_list_set(int descriptor, Str list) {
    (void)descriptor;
    (void)list;
    return true;
}

#endif
