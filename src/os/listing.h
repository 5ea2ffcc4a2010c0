/* The names in a folder, and what each one is. */
#ifndef OS_LISTING_H
#define OS_LISTING_H

#include "os/error.h"

/* For a link, `is_folder` and `error` describe its target. */
typedef struct ListedName {
    Str name; /* ends in NUL, and lasts only for the visit */
    bool is_link;
    bool is_folder;
    int error; /* 0 for a regular file; else why it cannot be read as one */
} ListedName;

typedef void NameVisitor(const ListedName *listed, void *context);

/* Visits every name but "." and "..", in no set order. Returns 0 or an errno value. */
int list_folder(Str path, NameVisitor *visit, void *context);

#endif
