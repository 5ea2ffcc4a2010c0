/* The index starts with "DIRC", a version and a count. Each entry then has 40 bytes from stat(),
 * the file's hash, flags, and a name that NULs pad to a multiple of eight bytes. */
#include "workspace/remote/git_index.h"

#include "base/buffer.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/sha1.h"
#include "os/file.h"
#include "workspace/input.h"
#include "workspace/text.h"

enum {
    WORD = 4,
    HEADING_SIZE = 3 * WORD,
    MODE_AT = 24,
    ID_AT = 40,
    ID_SIZE = 20,
    FLAGS_AT = ID_AT + ID_SIZE,
    FLAGS_SIZE = 2,
    HAS_MORE_FLAGS = 0x4000,
    ENTRY_ALIGNMENT = 8,
    TYPE_BITS = 0170000,
    REGULAR_FILE = 0100000
};

static uint32_t number_at(Str bytes, size_t at, size_t size) {
    uint32_t number = 0;
    for (size_t i = at; i < at + size; i++) {
        number = number << 8U | (unsigned char)bytes.data[i];
    }
    return number;
}

/* False if the entry is cut short. */
static bool take_entry(Arena *arena, Str *rest, GitIndex *index) {
    size_t name_at = FLAGS_AT + FLAGS_SIZE;
    if (rest->size < name_at + FLAGS_SIZE) {
        return false;
    }
    if (number_at(*rest, FLAGS_AT, FLAGS_SIZE) & HAS_MORE_FLAGS) {
        name_at += FLAGS_SIZE;
    }
    Str from_name = str_from(*rest, name_at);
    TrackedFile file = {str_cut(&from_name, '\0'), str_slice(*rest, ID_AT, FLAGS_AT)};
    size_t size = ((name_at + file.name.size) / ENTRY_ALIGNMENT + 1) * ENTRY_ALIGNMENT;
    if (size > rest->size) {
        return false;
    }
    if ((number_at(*rest, MODE_AT, WORD) & TYPE_BITS) == REGULAR_FILE) {
        VECTOR_PUSH(arena, index->files, file);
    }
    *rest = str_from(*rest, size);
    return true;
}

/* The extension "TREE" holds the tree that was last committed or checked out. After its size comes
 * the top folder's empty name and count of files, which `git add` sets to -1. */
static bool has_stale_tree(Str extensions) {
    const size_t heading_size = 2 * (size_t)WORD;
    return str_starts(extensions, STR("TREE")) && extensions.size > heading_size &&
           str_starts(str_from(extensions, heading_size), STR("\0-1"));
}

GitIndex git_index_parse(Arena *arena, Str bytes) {
    if (bytes.size < HEADING_SIZE ||
        !(str_starts(bytes, STR("DIRC\0\0\0\2")) || str_starts(bytes, STR("DIRC\0\0\0\3")))) {
        return (GitIndex){0};
    }
    GitIndex index = {.is_sound = true};
    Str rest = str_from(bytes, HEADING_SIZE);
    for (uint32_t count = number_at(bytes, HEADING_SIZE - WORD, WORD); count; count--) {
        if (!take_entry(arena, &rest, &index)) {
            return (GitIndex){0};
        }
    }
    index.has_staged_changes = has_stale_tree(rest);
    return index;
}

static bool has_id(Arena *arena, Str contents, Str id) {
    Buffer blob = buffer_new(arena, contents.size);
    buffer_format(&blob, "blob %zu%c", contents.size, '\0');
    buffer_add(&blob, contents);
    Buffer digits = buffer_new(arena, id.size * 2);
    for (size_t i = 0; i < id.size; i++) {
        buffer_format(&digits, "%02x", (unsigned char)id.data[i]);
    }
    return str_equal(sha1_of(arena, buffer_text(&blob)), buffer_text(&digits));
}

/* Git may have checked it out with other line ends. */
static bool is_as_tracked(Arena *scratch, const Package *package, const TrackedFile *file) {
    Str contents = {0};
    Str path = path_join(scratch, package->real, file->name);
    return !file_read(scratch, path, MOST_FILE_BYTES, &contents) &&
           (has_id(scratch, contents, file->id) ||
            has_id(scratch, text_with_lf(scratch, contents), file->id));
}

static bool has_edited_file(const Package *package, const GitIndex *index, bool in_any_file) {
    Arena scratch = {0};
    bool is_edited = false;
    FOR_VECTOR (file, index->files) {
        if (!is_edited && (in_any_file || file_role(file->name) == FILE_CONFIGURATION)) {
            is_edited = !is_as_tracked(&scratch, package, file);
            arena_reset(&scratch);
        }
    }
    arena_free(&scratch);
    return is_edited;
}

/* Such as an override.tf, in a folder that holds a tracked file. */
static bool has_untracked_code(Arena *arena, Package *package, const GitIndex *index) {
    Map tracked = {0};
    FOR_VECTOR (file, index->files) {
        map_set(arena, &tracked, file->name, file);
        map_set(arena, &tracked, path_parent(file->name), file);
    }
    PackageFiles files = package_files(arena, package);
    FOR_VECTOR (file, files) {
        if (file_role(file->name) == FILE_CONFIGURATION && !file->is_linked &&
            map_get(&tracked, path_parent(file->name)) && !map_get(&tracked, file->name)) {
            return true;
        }
    }
    return false;
}

bool has_uncommitted_changes(Arena *arena, Package *package, bool in_any_file) {
    if (!package->is_compared) {
        Str bytes = {0};
        file_read(arena, package->git.index_path, MOST_FILE_BYTES, &bytes);
        GitIndex index = git_index_parse(arena, bytes);
        package->is_compared = true;
        package->has_changes = !index.is_sound || index.has_staged_changes ||
                               has_edited_file(package, &index, in_any_file) ||
                               has_untracked_code(arena, package, &index);
    }
    return package->has_changes;
}
