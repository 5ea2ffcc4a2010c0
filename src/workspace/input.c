/* What the name of a file says of it. */
#include "workspace/input.h"

#include <stdlib.h>

static int compare_names(const void *a, const void *b) {
    return str_compare(((const InputFile *)a)->name, ((const InputFile *)b)->name);
}

void input_sort_files(InputModule *module) {
    if (module->files.count) {
        qsort(module->files.items, module->files.count, sizeof(InputFile), compare_names);
    }
}

FileRole file_role(Str name) {
    Str base = name;
    while (name.size) {
        base = str_cut(&name, '/');
    }
    if (str_is(base, "terragrunt.hcl")) {
        return FILE_TERRAGRUNT;
    }
    bool is_hidden = str_starts(base, STR("."));
    base = str_without_end(base, STR(".json"));
    /* 0.12 and later load .secret.auto.tfvars, hidden or not. */
    if (str_ends(base, STR(".auto.tfvars"))) {
        return FILE_VARIABLES;
    }
    if (is_hidden) {
        return FILE_OTHER;
    }
    if (str_ends(base, STR(".tfvars"))) {
        return FILE_VARIABLES;
    }
    return str_ends(base, STR(".tf")) ? FILE_CONFIGURATION : FILE_OTHER;
}

bool is_override_name(Str name) {
    return str_starts(name, STR("override.tf")) || str_ends(name, STR("_override.tf")) ||
           str_ends(name, STR("_override.tf.json"));
}

Autoload autoload_in_0_11(Str name) {
    name = str_without_end(name, STR(".json"));
    if (str_is(name, "terraform.tfvars")) {
        return AUTOLOAD_FIRST;
    }
    bool is_skipped = str_starts(name, STR(".")) || str_contains(name, "/");
    if (str_ends(name, STR(".auto.tfvars")) && !is_skipped) {
        return AUTOLOAD_AFTER;
    }
    return AUTOLOAD_NEVER;
}

Str source_without_query(Str source) {
    return str_cut(&source, '?');
}

size_t input_bytes(const InputModule *module) {
    size_t bytes = 0;
    FOR_VECTOR (file, module->files) {
        bytes += file->bytes.size;
    }
    return bytes;
}

bool input_has_state_file(const InputModule *module) {
    FOR_VECTOR (state, module->states) {
        if (state->file.size) {
            return true;
        }
    }
    return false;
}
