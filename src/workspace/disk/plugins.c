/* Reads names such as .terraform/plugins/linux_amd64/terraform-provider-aws_v2.20.0_x4. */
#include "workspace/disk/plugins.h"

#include "base/path.h"

#include <dirent.h>
#include <stdlib.h>

#define PREFIX "terraform-provider-"

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

static StrVector names_in(Arena *arena, Str folder) {
    StrVector names = {0};
    struct dirent **entries = NULL;
    int count = scandir(folder.data, &entries, is_visible, alphasort);
    for (int i = 0; i < count; i++) {
        VECTOR_PUSH(arena, names, str_copy(arena, str_of(entries[i]->d_name)));
        free(entries[i]);
    }
    free((void *)entries);
    return names;
}

static void add_plugin(Arena *arena, InstalledProviders *installed, Str file) {
    if (!str_starts(file, STR(PREFIX))) {
        return;
    }
    /* aws_v2.20.0_x4: the name, the version and the protocol. */
    Str rest = str_from(file, STR(PREFIX).size);
    Str name = str_cut(&rest, '_');
    Str version = str_cut(&rest, '_');
    if (version.size > 1 && version.data[0] == 'v' && is_digit(version.data[1])) {
        bool needs_0_12 = str_starts(rest, STR("x5"));
        VECTOR_PUSH(arena, *installed, (InstalledProvider){name, str_from(version, 1), needs_0_12});
    }
}

InstalledProviders list_installed_providers(Arena *arena, Str module_folder) {
    InstalledProviders installed = {0};
    Str plugins = path_join(arena, module_folder, STR(".terraform/plugins"));
    StrVector platforms = names_in(arena, plugins);
    FOR_VECTOR (platform, platforms) {
        StrVector files = names_in(arena, path_join(arena, plugins, *platform));
        FOR_VECTOR (file, files) {
            add_plugin(arena, &installed, *file);
        }
    }
    return installed;
}
