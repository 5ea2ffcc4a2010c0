/* Reads .terraform-version and .gitattributes. */
#include "workspace/disk/surroundings.h"

#include "os/file.h"
#include "os/path.h"
#include "workspace/disk/local_states.h"

enum { SETTINGS_BYTES = 1024 * 1024 };

bool is_repository(Arena *arena, Str real) {
    return file_exists(path_join(arena, real, STR(".git")));
}

/* Empty if it cannot be read, since none of these files is needed. */
static Str start_of_file(Arena *arena, Str folder, Str name, size_t most_bytes) {
    Str real = path_real(arena, path_join(arena, folder, name));
    Str bytes = {0};
    if (real.size) {
        file_read_start(arena, real, most_bytes, &bytes);
    }
    return bytes;
}

void describe_folder(Arena *arena, const Folder *folder, InputModule *module) {
    module->has_lock_file = folder->has_lock_file;
    module->has_later_file = folder->has_later_file;
    module->chosen_version = folder->chosen_version;
    module->may_get_crlf = folder->may_get_crlf;
    add_states(arena, folder, module);
}

/* A pattern is taken to match if it could match Terraform's files: "*" or "*.tf". */
static bool may_match_terraform(Str pattern) {
    return str_ends(pattern, STR("*")) || str_contains(pattern, "tf") ||
           str_contains(pattern, "hcl");
}

/* `inherited` holds unless a line such as "*.tf text eol=crlf" says otherwise. */
static bool gives_crlf(Arena *arena, Str attributes, bool inherited) {
    bool crlf = inherited;
    Str rest = str_replace(arena, attributes, STR("\t"), STR(" "));
    while (rest.size) {
        Str line = str_trim(str_cut(&rest, '\n'));
        Str pattern = str_cut(&line, ' ');
        if (str_starts(pattern, STR("#")) || !may_match_terraform(pattern)) {
            continue;
        }
        if (str_contains(line, "eol=crlf")) {
            crlf = true;
        } else if (str_contains(line, "eol=lf") && str_among(pattern, "* *.tf")) {
            crlf = false;
        }
    }
    return crlf;
}

/* For a folder above the PATHs, which may be large and is not listed. */
static void look_for_settings(Arena *arena, Folder *folder) {
    folder->is_repository = is_repository(arena, folder->real);
    folder->has_version_file =
        file_exists(path_join(arena, folder->real, STR(".terraform-version")));
    folder->has_git_attributes = file_exists(path_join(arena, folder->real, STR(".gitattributes")));
}

/* Settings hold for all that is below them, within one repository. */
static void inherit(Tree *tree, Folder *folder) {
    if (folder->has_inherited) {
        return;
    }
    folder->has_inherited = true;
    if (!folder->is_repository && !path_is_root(folder->real)) {
        Folder *parent = tree_folder(tree, path_parent(folder->real));
        if (!parent->listed) {
            look_for_settings(tree->arena, parent);
        }
        inherit(tree, parent);
        folder->chosen_version = parent->chosen_version;
        folder->may_get_crlf = parent->may_get_crlf;
    }
    if (folder->has_version_file) {
        folder->chosen_version =
            start_of_file(tree->arena, folder->real, STR(".terraform-version"), SETTINGS_BYTES);
    }
    if (folder->has_git_attributes) {
        Str text = start_of_file(tree->arena, folder->real, STR(".gitattributes"), SETTINGS_BYTES);
        folder->may_get_crlf = gives_crlf(tree->arena, text, folder->may_get_crlf);
    }
}

void tree_read_surroundings(Tree *tree) {
    FOR_VECTOR (module, tree->modules) {
        inherit(tree, (*module)->folder);
    }
}
