/* The two forms of a record, for a module in the subfolder "vpc" of its package:
 *
 *   0.11    "Key": "1.net;./net|vpc;SOURCE",  "Dir": ".terraform/modules/MD5",  "Root": "vpc"
 *   later   "Key": "net.vpc",                 "Dir": ".terraform/modules/net.vpc/vpc" */
#include "workspace/remote/manifest.h"

#include "base/buffer.h"
#include "base/path.h"

#include <jansson.h>

static Str field(Arena *arena, const json_t *record, const char *name) {
    const char *text = json_string_value(json_object_get(record, name));
    return str_copy(arena, str_of(text ? text : ""));
}

static Str key_as_later(Arena *arena, Str key) {
    if (!str_contains(key, ";")) {
        return key;
    }
    Buffer names = buffer_new(arena, key.size);
    for (Str rest = str_without_start(key, STR("1.")); rest.size;) {
        Str call = str_cut(&rest, '|');
        buffer_add(&names, str_cut(&call, ';'));
        if (rest.size) {
            buffer_add_char(&names, '.');
        }
    }
    return buffer_text(&names);
}

/* Empty if the record names no folder in the store. */
static Str package_folder(Arena *arena, const json_t *record, Str subfolder) {
    const Str store = STR(".terraform/modules/");
    Str module = path_join(arena, field(arena, record, "Dir"), field(arena, record, "Root"));
    module = str_replace(arena, module, STR("\\"), STR("/"));
    size_t at = str_find(module, store);
    if (at == STR_NOT_FOUND || str_contains(str_from(module, at), "/..")) {
        return (Str){0};
    }
    Str folder = str_without_end(str_from(module, at + store.size), STR("/"));
    while (subfolder.size && str_contains(folder, "/")) {
        str_cut(&subfolder, '/');
        folder = path_parent(folder);
    }
    return folder;
}

Downloads manifest_parse(Arena *arena, Str json) {
    Downloads downloads = {0};
    json_t *manifest = json_loadb(json.data, json.size, 0, NULL);
    size_t index = 0;
    const json_t *record = NULL;
    json_array_foreach (json_object_get(manifest, "Modules"), index, record) {
        Download download = {.key = key_as_later(arena, field(arena, record, "Key")),
                             .address = remote_address(arena, field(arena, record, "Source")),
                             .version = field(arena, record, "Version")};
        download.folder = package_folder(arena, record, download.address.subfolder);
        if (download.address.package.size && download.folder.size) {
            VECTOR_PUSH(arena, downloads, download);
        }
    }
    json_decref(manifest);
    return downloads;
}
