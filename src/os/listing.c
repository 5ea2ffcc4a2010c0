/* Lists a folder with readdir and fstatat, or with faster calls where the system has them. */
#include "os/listing.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct OpenFolder {
    int descriptor;
    NameVisitor *visit;
    void *context;
} OpenFolder;

/* Asks the file system what a name is, which costs a call, or two for a link. */
static ListedName look_up(const OpenFolder *folder, Str name) {
    ListedName listed = {.name = name};
    struct stat status;
    int result = fstatat(folder->descriptor, name.data, &status, AT_SYMLINK_NOFOLLOW);
    if (result == 0 && S_ISLNK(status.st_mode)) {
        listed.is_link = true;
        result = fstatat(folder->descriptor, name.data, &status, 0);
    }
    if (result != 0) {
        listed.error = errno;
    } else if (!S_ISREG(status.st_mode)) {
        listed.error = NOT_A_FILE;
        listed.is_folder = S_ISDIR(status.st_mode);
    }
    return listed;
}

#ifdef HAVE_GETDENTS64
typedef struct dirent64 Record;
#else
typedef struct dirent Record;
#endif

static ListedName describe(const OpenFolder *folder, const Record *record) {
    Str name = str_of(record->d_name);
#ifdef HAVE_STRUCT_DIRENT_D_TYPE
    /* Most file systems give the type with the name. */
    if (record->d_type == DT_REG) {
        return (ListedName){.name = name};
    }
    if (record->d_type == DT_DIR) {
        return (ListedName){.name = name, .is_folder = true, .error = NOT_A_FILE};
    }
#endif
    return look_up(folder, name);
}

static void visit_record(const OpenFolder *folder, const Record *record) {
    if (strcmp(record->d_name, ".") != 0 && strcmp(record->d_name, "..") != 0) {
        ListedName listed = describe(folder, record);
        folder->visit(&listed, folder->context);
    }
}

#ifdef HAVE_GETDENTS64

/* getdents64 spares readdir's buffer and its fstat, which count over thousands of folders. */
static int visit_all_and_close(const OpenFolder *folder) {
    _Alignas(Record) char records[16 * 1024];
    for (;;) {
        ssize_t size = getdents64(folder->descriptor, records, sizeof records);
        if (size <= 0) {
            int error = size < 0 ? errno : 0;
            close(folder->descriptor);
            return error;
        }
        for (ssize_t at = 0; at < size;) {
            const Record *record = (const void *)(records + at);
            visit_record(folder, record);
            at += record->d_reclen;
        }
    }
}

#else

static int visit_all_and_close(const OpenFolder *folder) {
    DIR *stream = fdopendir(folder->descriptor);
    if (!stream) {
        int error = errno;
        close(folder->descriptor);
        return error;
    }
    for (;;) {
        errno = 0; /* which alone tells the end from a failure */
        const Record *record = readdir(stream);
        if (!record) {
            int error = errno;
            closedir(stream);
            return error;
        }
        visit_record(folder, record);
    }
}

#endif

int list_folder(Str path, NameVisitor *visit, void *context) {
    OpenFolder folder = {open(path.data, O_RDONLY | O_DIRECTORY), visit, context};
    if (folder.descriptor < 0) {
        return errno;
    }
    return visit_all_and_close(&folder);
}
