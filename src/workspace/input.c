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
    bool hidden = str_starts(base, STR("."));
    if (str_ends(base, STR(".json"))) {
        base.size -= STR(".json").size;
    }
    /* 0.12 and later load .secret.auto.tfvars, hidden or not. */
    if (str_ends(base, STR(".tfvars")) && (!hidden || str_ends(base, STR(".auto.tfvars")))) {
        return FILE_VARIABLES;
    }
    return !hidden && str_ends(base, STR(".tf")) ? FILE_CONFIGURATION : FILE_OTHER;
}

Autoload autoload_in_0_11(Str name) {
    if (str_ends(name, STR(".json"))) {
        name.size -= STR(".json").size;
    }
    if (str_is(name, "terraform.tfvars")) {
        return AUTOLOAD_FIRST;
    }
    bool is_skipped = str_starts(name, STR(".")) || str_contains(name, "/");
    return str_ends(name, STR(".auto.tfvars")) && !is_skipped ? AUTOLOAD_AFTER : AUTOLOAD_NEVER;
}

Str source_without_query(Str source) {
    return str_cut(&source, '?');
}
