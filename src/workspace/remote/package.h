/* A folder that holds all that a remote source downloads: a repository, or an archive's files. */
#ifndef WORKSPACE_REMOTE_PACKAGE_H
#define WORKSPACE_REMOTE_PACKAGE_H

#include "workspace/remote/git.h"

typedef struct PackageFile {
    Str name;       /* below the package's folder */
    Str content;    /* the real path of its bytes; empty for a link that leads out, or nowhere */
    int error;      /* why a file or a folder cannot be read */
    bool is_linked; /* it is reached through a symbolic link */
} PackageFile;

typedef VECTOR(PackageFile) PackageFiles;

typedef struct Package {
    Str real;
    GitCheckout git;
    /* Each of these is found when it is first asked for. */
    bool is_listed;
    PackageFiles files;
    Str fingerprint;
    bool is_compared; /* with git's index */
    bool has_changes;
} Package;

/* In the order of their names, without what belongs to git, Terraform or a state. Links are
 * followed as long as they stay in the package. */
PackageFiles package_files(Arena *arena, Package *package);
/* Equal for packages with the same files. */
Str package_fingerprint(Arena *arena, Package *package);

#endif
