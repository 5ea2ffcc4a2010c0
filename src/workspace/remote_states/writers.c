/* A backend's settings may lie in its block, in files for -backend-config, in what terraform init
 * remembered, or in a Terragrunt configuration. */
#include "workspace/remote_states/writers.h"

#include "base/path.h"
#include "workspace/samples.h"
#include "workspace/terragrunt/config.h"
#include "workspace/terragrunt/needs.h"

/* Settings that add to those of a block, and win over them. */
typedef struct Settings {
    Arena *arena;
    const Node *added;
    const Node *base;
    PathContext paths; /* for Terragrunt's helpers */
} Settings;

static bool add_path_from_helper(Sampler *sampler, StrVector *samples, const Node *node) {
    const PathContext *paths = sampler->context;
    Str text = {0};
    if (!paths->arena || !known_text(paths, node, &text)) {
        return false;
    }
    add_sample(sampler, samples, text);
    return true;
}

static StrVector read_setting(const void *context, Str name) {
    const Settings *settings = context;
    const Node *item = find_setting(settings->added, name);
    if (!item) {
        item = find_setting(settings->base, name);
    }
    StrVector samples = {0};
    Sampler sampler = {
        .arena = settings->arena, .add_known = add_path_from_helper, .context = &settings->paths};
    if (item) {
        add_samples_of(&sampler, &samples, item_value(item));
    } else {
        add_sample(&sampler, &samples, STR(UNSEEN));
    }
    return samples;
}

typedef struct Writer {
    Look *look;
    const TreeModule *root;
    StateAddresses addresses;
} Writer;

static void add_backend(Writer *writer, Str backend, Settings settings) {
    settings.arena = writer->look->memory.arena;
    add_addresses(settings.arena, &writer->addresses,
                  &(BackendSettings){backend, read_setting, &settings, writer->root->folder->real});
}

/* For { backend = "s3", config = {...} }, or the same with "type". */
static void add_named_backend(Writer *writer, const Node *body, const char *key,
                              PathContext paths) {
    const Node *backend = item_value(object_find(body, key));
    const Node *config = item_value(object_find(body, "config"));
    if (node_is(backend, NODE_STRING) && config) {
        add_backend(writer, backend->text, (Settings){.added = config, .paths = paths});
    }
}

/* Terraform */

static void add_config_file(Writer *writer, const Node *block, const Node *file) {
    if (file) {
        add_backend(writer, block_label(block, 0),
                    (Settings){.added = file, .base = item_value(block)});
    }
}

static void add_config_files_in(Writer *writer, const Node *block, const Folder *folder) {
    FOR_VECTOR (path, folder->backend_files) {
        add_config_file(writer, block, look_at_path(writer->look, *path));
    }
}

/* backend "s3" {} takes its key from a file such as prod.backend or backends/prod.tfvars. */
static void add_config_files(Writer *writer, const Node *block) {
    const Folder *folder = writer->root->folder;
    add_config_files_in(writer, block, folder);
    FOR_VECTOR (path, folder->subfolders) {
        const Folder *below = map_get(&writer->look->tree->folders_by_path, *path);
        if (below && !below->has_configuration) {
            add_config_files_in(writer, block, below);
        }
    }
    FOR_VECTOR (file, writer->root->files) {
        /* In any other variable file, `key` or `prefix` is a variable. */
        if (file->entry->role == FILE_VARIABLES && str_contains(file->name, "backend")) {
            add_config_file(writer, block, look_at_entry(writer->look, file->entry));
        }
    }
    if (folder->has_data_folder) {
        Arena *arena = writer->look->memory.arena;
        Str path = path_join(arena, folder->real, STR(".terraform/terraform.tfstate"));
        const Node *remembered = object_find(look_at_path(writer->look, path), "backend");
        add_named_backend(writer, item_value(remembered), "type", (PathContext){0});
    }
}

static void add_default_state(Writer *writer) {
    Arena *arena = writer->look->memory.arena;
    Str path = path_join(arena, writer->root->folder->real, STR("terraform.tfstate"));
    VECTOR_PUSH(arena, writer->addresses, (StateAddress){.backend = STR("local"), .name = path});
}

static void add_own_backends(Writer *writer) {
    bool keeps_default_state = true;
    Blocks blocks = look_for_blocks(writer->look, writer->root, "terraform", "backend");
    FOR_VECTOR (settings, blocks) {
        const Node *block = object_find(item_value(*settings), "backend");
        if (!node_is(block, NODE_BLOCK)) {
            continue;
        }
        add_backend(writer, block_label(block, 0), (Settings){.base = item_value(block)});
        add_config_files(writer, block);
        keeps_default_state =
            str_is(block_label(block, 0), "local") && !object_find(item_value(block), "path");
    }
    if (keeps_default_state) {
        add_default_state(writer);
    }
}

/* Terragrunt */

static const Node *read_terragrunt_block(Look *look, const Folder *folder) {
    FOR_VECTOR (entry, folder->entries) {
        Str bytes = {0};
        if (str_is(path_name(entry->path), OLD_CONFIG_NAME) &&
            entry_read(look->memory.arena, entry, &bytes) == 0) {
            return terragrunt_block_in(look->memory, bytes);
        }
    }
    return NULL;
}

/* The body of the terragrunt block in a folder's own terraform.tfvars, or NULL. */
static const Node *terragrunt_block_of(Look *look, const Folder *folder) {
    void **place = map_place(look->memory.arena, &look->terragrunt_blocks, folder->real);
    if (!*place) {
        *place = (void *)read_terragrunt_block(look, folder);
    }
    return *place;
}

/* Returns whether the block in `folder` has a remote_state. */
static bool add_remote_state(Writer *writer, const Node *block, const Folder *folder) {
    const Node *remote_state = item_value(object_find(block, "remote_state"));
    PathContext paths = {writer->look->memory.arena, writer->root->folder->real, folder->real,
                         NULL};
    add_named_backend(writer, remote_state, "backend", paths);
    return remote_state != NULL;
}

/* The nearest folder above that has a Terragrunt configuration, or NULL. */
static const Folder *configured_folder_above(Look *look, const Folder *folder) {
    while (folder && !folder->is_repository && !path_is_root(folder->real)) {
        folder = map_get(&look->tree->folders_by_path, path_parent(folder->real));
        if (folder && terragrunt_block_of(look, folder)) {
            return folder;
        }
    }
    return NULL;
}

/* The folder whose terraform.tfvars a unit includes. NULL if it includes another file, or none. */
static const Folder *included_folder(Look *look, const Folder *unit, const Node *block) {
    const Node *path = item_value(object_find(item_value(object_find(block, "include")), "path"));
    if (!path) {
        return NULL;
    }
    const Node *call = node_lone_interpolation(path);
    if (node_is_call(call, "find_in_parent_folders") && !call->first) {
        return configured_folder_above(look, unit);
    }
    Str file = known_path(&(PathContext){look->memory.arena, unit->real, unit->real, NULL}, path);
    if (!str_is(path_name(file), OLD_CONFIG_NAME)) {
        return NULL;
    }
    return map_get(&look->tree->folders_by_path, path_parent(file));
}

/* A unit's own remote_state wins over the one that it includes. */
static void add_terragrunt_state(Writer *writer) {
    const Folder *unit = writer->root->folder;
    const Node *own = terragrunt_block_of(writer->look, unit);
    if (add_remote_state(writer, own, unit)) {
        return;
    }
    const Folder *included = included_folder(writer->look, unit, own);
    if (included) {
        add_remote_state(writer, terragrunt_block_of(writer->look, included), included);
    }
}

StateAddresses addresses_written_by(Look *look, const TreeModule *root) {
    Writer writer = {.look = look, .root = root};
    if (root->has_terragrunt_block) {
        add_terragrunt_state(&writer);
    }
    if (!writer.addresses.count && root->folder->has_configuration) {
        add_own_backends(&writer);
    }
    return writer.addresses;
}
