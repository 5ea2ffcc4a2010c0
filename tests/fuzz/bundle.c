#include "bundle.h"

#include "base/path.h"
#include "workspace/sources.h"

static InputModule *module_at(Arena *arena, InputGroup *group, Str path) {
    Str real = path_follow(arena, STR("/tree"), path);
    FOR_VECTOR (module, *group) {
        if (str_equal(module->real, real)) {
            return module;
        }
    }
    VECTOR_PUSH(arena, *group, (InputModule){.path = path, .real = real});
    return &group->items[group->count - 1];
}

/* The bytes are copied to a piece of their own, so that a sanitizer sees a read past their end. */
static void add_file(Arena *arena, InputModule *module, Str name, Str bytes) {
    FOR_VECTOR (file, module->files) {
        if (str_equal(file->name, name)) {
            return;
        }
    }
    bytes.data = arena_grow(arena, (void *)bytes.data, bytes.size, bytes.size);
    Str path = path_join(arena, module->path, name);
    VECTOR_PUSH(arena, module->files,
                (InputFile){.name = name, .path = path, .bytes = bytes, .selected = true});
}

static void link_source(Arena *arena, const InputGroup *group, InputModule *caller, Str source) {
    for (size_t i = 0; i < group->count; i++) {
        if (str_equal(path_follow(arena, caller->real, source), group->items[i].real)) {
            VECTOR_PUSH(arena, caller->links, (InputLink){.source = source, .module = i});
            return;
        }
    }
}

static InputGroup linked(Arena *arena, InputGroup group) {
    Arena scratch = {0};
    FOR_VECTOR (module, group) {
        input_sort_files(module);
        FOR_VECTOR (file, module->files) {
            FoundCalls calls = {0};
            if (file_role(file->name) == FILE_CONFIGURATION && may_call_modules(file->bytes)) {
                add_calls(arena, &calls, parse_early((Memory){arena, &scratch}, file->bytes),
                          file->name);
            }
            FOR_VECTOR (call, calls) {
                if (could_be_folder(call->source)) {
                    link_source(arena, &group, module, call->source);
                }
            }
        }
    }
    arena_free(&scratch);
    return group;
}

static void add_path(Arena *arena, InputGroup *group, Str path, Str bytes) {
    Str name = path_name(path);
    if (!bytes.size || memchr(path.data, '\0', path.size)) {
        return;
    }
    Str folder = path_parent(path);
    if (str_is(name, ".terraform.lock.hcl")) {
        module_at(arena, group, folder)->has_lock_file = true;
    } else if (file_role(name) != FILE_OTHER) {
        add_file(arena, module_at(arena, group, folder), name, bytes);
    }
}

InputGroup bundle_read(Arena *arena, Str text) {
    const Str divider = STR("\n--- ");
    InputGroup group = {0};
    Str path = STR("main.tf");
    for (size_t at; (at = str_find(text, divider)) != STR_NOT_FOUND;) {
        add_path(arena, &group, path, str_slice(text, 0, at));
        text = str_from(text, at + divider.size);
        path = str_cut(&text, '\n');
    }
    add_path(arena, &group, path, text);
    return linked(arena, group);
}

static bool is_changed(const ModuleOutcome *outcome, const InputFile *file) {
    FOR_VECTOR (change, outcome->changes) {
        if (change->kind != CHANGE_CREATE && change->file == file) {
            return true;
        }
    }
    return false;
}

InputGroup bundle_after(Arena *arena, const InputGroup *group, const ModuleOutcome *outcomes) {
    InputGroup after = {0};
    for (size_t i = 0; i < group->count; i++) {
        InputModule *module = module_at(arena, &after, group->items[i].path);
        module->has_lock_file = group->items[i].has_lock_file;
        FOR_VECTOR (change, outcomes[i].changes) {
            if (change->kind != CHANGE_DELETE) {
                add_file(arena, module, change->name, change->text);
            }
        }
        FOR_VECTOR (file, group->items[i].files) {
            if (!is_changed(&outcomes[i], file)) {
                add_file(arena, module, file->name, file->bytes);
            }
        }
    }
    return linked(arena, after);
}
