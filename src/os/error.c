/* Words for an error number. */

/* glibc has a strerror_r of its own, with another result. This asks for that of POSIX. */
#undef _GNU_SOURCE
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "os/error.h"

Str error_text(Arena *arena, int error) {
    if (error == NOT_A_FILE) {
        return STR("Not a regular file");
    }
    char text[128] = "Unknown error";
    strerror_r(error, text, sizeof text);
    return str_copy(arena, str_of(text));
}
