/* Looks each resource of a state up in the code, through the calls to modules that are on disk. */
#include "workspace/disk/state_fit.h"

#include "schema/migration.h"
#include "syntax/tree/language.h"
#include "workspace/state/outline.h"

/* The code of one module: for a Terragrunt unit, its source's together with its own. */
typedef struct Code {
    Outline outline;
    Map callees; /* the TreeModule for each source */
} Code;

typedef struct Comparison {
    Arena *arena;
    Code *root;
    Map codes;    /* of the called modules, by their real paths */
    bool by_data; /* data sources are alike in many roots, so they count only if they are all */
    size_t stored;
    size_t found;  /* of those that are stored */
    size_t shared; /* the root's declarations that they were found in */
} Comparison;

static void add_code(Arena *arena, Code *code, const TreeModule *module) {
    FOR_VECTOR (entry, module->folder->entries) {
        Str bytes = {0};
        if (entry->role != FILE_CONFIGURATION) {
            continue;
        }
        if (entry_read(arena, entry, &bytes)) {
            code->outline.is_partial = true;
        } else {
            outline_add_file(arena, &code->outline, bytes);
        }
    }
    FOR_VECTOR (link, module->links) {
        map_set(arena, &code->callees, link->source, link->callee);
    }
}

bool names_terragrunt_source(Arena *arena, const TreeModule *root) {
    FOR_VECTOR (file, root->files) {
        Str bytes = {0};
        if (is_terragrunt_config(file) && !entry_read(arena, file->entry, &bytes) &&
            str_contains(bytes, "source")) {
            return true;
        }
    }
    return false;
}

static bool is_terragrunt_root(const TreeModule *root) {
    FOR_VECTOR (file, root->files) {
        if (is_terragrunt_config(file)) {
            return true;
        }
    }
    return false;
}

static Code *code_of_root(Arena *arena, const TreeModule *root) {
    Code *code = ARENA_NEW(arena, Code);
    add_code(arena, code, root);
    bool has_seen_source = false;
    FOR_VECTOR (link, root->links) {
        /* Terragrunt's links are absolute paths, and those of calls are as written. */
        if (is_terragrunt_root(root) && str_starts(link->source, STR("/"))) {
            has_seen_source = true;
            add_code(arena, code, link->callee);
        }
    }
    if (!has_seen_source) {
        code->outline.is_partial |=
            !root->folder->has_configuration || names_terragrunt_source(arena, root);
    }
    return code;
}

bool keeps_state_elsewhere(Arena *arena, const TreeModule *root) {
    return code_of_root(arena, root)->outline.keeps_state_elsewhere;
}

/* NULL if it is not on disk. */
static const Code *code_called(Comparison *comparison, const Code *caller, const Declared *call) {
    const TreeModule *callee = map_get(&caller->callees, call->source);
    if (!callee) {
        return NULL;
    }
    Code *code = map_get(&comparison->codes, callee->folder->real);
    if (!code) {
        code = ARENA_NEW(comparison->arena, Code);
        add_code(comparison->arena, code, callee);
        map_set(comparison->arena, &comparison->codes, callee->folder->real, code);
    }
    return code->outline.is_partial ? NULL : code;
}

/* An upgrade may have renamed it. */
static Declared *declared_as(Arena *arena, const Code *code, bool is_data, Str type, Str name) {
    const char *start = is_data ? "data." : "";
    Str address = str_format(arena, "%s%.*s.%.*s", start, STR_ARG(type), STR_ARG(name));
    Declared *declared = map_get(&code->outline.declared, address);
    Str renamed = as_identifier(arena, name);
    if (!declared && !str_equal(renamed, name)) {
        return declared_as(arena, code, is_data, type, renamed);
    }
    return declared;
}

/* What `code` declares for the object: the call at that depth of its address, or else itself. */
static Declared *declared_in(Arena *arena, const Code *code, const StateObject *object,
                             size_t depth) {
    if (depth < object->module->calls.count) {
        return declared_as(arena, code, false, STR("module"), object->module->calls.items[depth]);
    }
    Declared *declared = declared_as(arena, code, object->is_data, object->type, object->name);
    StrVector later_types = types_renamed_in_state(arena, object->type);
    for (size_t i = 0; i < later_types.count && !declared; i++) {
        declared = declared_as(arena, code, object->is_data, later_types.items[i], object->name);
    }
    return declared;
}

/* Whatever is in a module that cannot be seen is taken to be declared there. */
static bool is_declared(Comparison *comparison, const StateObject *object) {
    const Code *code = comparison->root;
    for (size_t depth = 0; code; depth++) {
        const Declared *declared = declared_in(comparison->arena, code, object, depth);
        if (!declared || depth == object->module->calls.count) {
            return declared != NULL;
        }
        code = code_called(comparison, code, declared);
    }
    return true;
}

static void compare_resource(Comparison *comparison, const StateObject *object) {
    bool is_found = is_declared(comparison, object);
    /* An upgrade inlines these. */
    if (is_found || !str_is(object->type, "template_file")) {
        comparison->stored++;
    }
    if (!is_found) {
        return;
    }
    comparison->found++;
    Declared *in_root = declared_in(comparison->arena, comparison->root, object, 0);
    if (!in_root->is_in_state) {
        in_root->is_in_state = true;
        comparison->shared++;
    }
}

static bool is_same_resource(const StateObject *a, const StateObject *b) {
    return a->module == b->module && str_equal(a->type, b->type) && str_equal(a->name, b->name);
}

/* Each counts once, however many instances it has. Those of one resource come together. */
static void compare_resources(Comparison *comparison, const State *state) {
    const StateObject *last = NULL;
    FOR_VECTOR (object, state->objects) {
        if (object->is_data == comparison->by_data && !(last && is_same_resource(last, object))) {
            compare_resource(comparison, object);
            last = object;
        }
    }
}

static void compare_outputs(Comparison *comparison, const State *state) {
    FOR_JSON (output, state->outputs) {
        comparison->stored++;
        if (map_get(&comparison->root->outline.outputs, view_text(comparison->arena, output.key))) {
            comparison->found++;
        }
    }
}

Fit state_fit(Arena *arena, const TreeModule *root, const State *state) {
    Comparison comparison = {.arena = arena, .root = code_of_root(arena, root)};
    const Outline *outline = &comparison.root->outline;
    size_t declared = outline->managed_count;
    compare_resources(&comparison, state);
    if (!comparison.stored) {
        comparison.by_data = true;
        declared += outline->data_count;
        compare_resources(&comparison, state);
        compare_outputs(&comparison, state);
    }
    if (!comparison.stored) {
        return FIT_UNKNOWN;
    }
    if (comparison.found == comparison.stored) {
        return FIT_ALL;
    }
    if (outline->is_partial) {
        return FIT_UNKNOWN;
    }
    /* Since it was applied, the code may have gained much or lost much, but hardly both. */
    bool has_most_of_state = comparison.found * 2 > comparison.stored;
    bool has_most_of_code = comparison.shared * 2 > declared;
    return has_most_of_state || has_most_of_code ? FIT_MOST : FIT_NONE;
}
