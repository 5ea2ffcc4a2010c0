/* Terragrunt runs a source in a copy of that folder, or of what comes before its "//". A vendored
 * module must lie within, or Terraform would not find it there. */
#include "os/path.h"
#include "workspace/remote/finder.h"
#include "workspace/terragrunt/needs.h"
#include "workspace/text.h"

/* The value of terraform { source } in a file of either form, or NULL. */
static const Node *source_in(Memory memory, const TreeFile *file) {
    Str bytes = {0};
    bool is_upgraded = file->entry->role == FILE_TERRAGRUNT;
    if ((!is_upgraded && !file->has_terragrunt_block) ||
        entry_read(memory.arena, file->entry, &bytes)) {
        return NULL;
    }
    const Node *body = NULL;
    if (is_upgraded) {
        body = parse_hcl2(memory, text_of_bytes(memory.arena, bytes)).root;
    } else {
        body = terragrunt_block_in(memory, bytes);
    }
    return item_value(object_find(item_value(object_find(body, "terraform")), "source"));
}

static void note_source(Finder *finder, Memory memory, const TreeFile *file) {
    const Node *source = source_in(memory, file);
    Str folder = path_parent(file->entry->path);
    Str text = {0};
    if (!source || !known_text(&(PathContext){memory.arena, folder, folder, NULL}, source, &text) ||
        str_contains(text, ":")) {
        return;
    }
    text.size = smaller_size(text.size, str_find(text, STR("//")));
    Str real = path_real(finder->arena, path_follow(memory.arena, folder, text));
    if (real.size) {
        map_set(finder->arena, &finder->terragrunt_sources, real, finder);
    }
}

bool is_terragrunt_source(Finder *finder, Str real) {
    if (!finder->has_terragrunt_sources) {
        finder->has_terragrunt_sources = true;
        Arena trees = {0};
        Arena scratch = {0};
        FOR_VECTOR (module, finder->tree->modules) {
            FOR_VECTOR (file, (*module)->files) {
                note_source(finder, (Memory){&trees, &scratch}, file);
            }
            arena_reset(&trees);
        }
        arena_free(&trees);
        arena_free(&scratch);
    }
    return map_get(&finder->terragrunt_sources, real) != NULL;
}
