/* Reads what --state names, finds each one's root, and checks that the two belong together. */
#include "workspace/disk/given_states.h"

#include "base/buffer.h"
#include "os/file.h"
#include "os/path.h"
#include "workspace/disk/state_fit.h"

enum { MOST_ROOTS_NAMED = 5 };

#define NAME_THE_ROOT "Name its root's folder, as in --state ROOT=FILE."

static Diagnostic state_error(Arena *arena, const GivenState *given, Str cause, Str remedy) {
    Str message = str_format(arena, "cannot use this state: %.*s", STR_ARG(cause));
    Diagnostic error = file_problem(given->file, message, remedy);
    error.rule = "state";
    return error;
}

/* Reading */

/* Either name may have a = of its own, so what is on the disk decides. */
static size_t end_of_root(Arena *arena, Str argument) {
    if (file_exists(argument)) {
        return STR_NOT_FOUND;
    }
    for (size_t i = 0; i < argument.size; i++) {
        if (argument.data[i] == '=' && file_exists(str_copy(arena, str_slice(argument, 0, i)))) {
            return i;
        }
    }
    return str_find(argument, STR("="));
}

static GivenState read_given(Arena *arena, Str argument) {
    GivenState given = {.file = argument};
    size_t end = end_of_root(arena, argument);
    if (end != STR_NOT_FOUND) {
        given.root = str_copy(arena, str_slice(argument, 0, end));
        given.file = str_from(argument, end + 1);
    }
    Str path = str_is(given.file, "-") ? STR("/dev/stdin") : given.file;
    given.state = state_read(arena, path, true);
    return given;
}

GivenStates given_states_read(Arena *arena, StrVector arguments, Diagnostics *problems) {
    GivenStates states = {0};
    FOR_VECTOR (argument, arguments) {
        GivenState given = read_given(arena, *argument);
        if (given.state->fault == STATE_SOUND) {
            VECTOR_PUSH(arena, states, given);
        } else {
            Str cause = state_fault_text(arena, given.state);
            VECTOR_PUSH(arena, *problems,
                        state_error(arena, &given, cause, state_fault_remedy(given.state)));
        }
    }
    return states;
}

bool given_state_is_stream(const GivenState *given) {
    return str_among(given->file, "- /dev/stdin") || str_starts(given->file, STR("/dev/fd/")) ||
           str_starts(given->file, STR("/proc/"));
}

/* Finding the root */

typedef struct Placing {
    Tree *tree;
    const GivenState *given;
    Diagnostics *problems;
    Arena *scratch;
} Placing;

static void refuse(const Placing *placing, Str cause, Str remedy) {
    Arena *arena = placing->tree->arena;
    VECTOR_PUSH(arena, *placing->problems, state_error(arena, placing->given, cause, remedy));
}

static Fit fit_in(const Placing *placing, const TreeModule *root) {
    Fit fit = state_fit(placing->scratch, root, placing->given->state);
    arena_reset(placing->scratch);
    return fit;
}

static bool is_terragrunt_unit(const Folder *folder) {
    FOR_VECTOR (file, folder->module->files) {
        if (is_terragrunt_config(file) && str_equal(path_parent(file->entry->path), folder->real)) {
            return true;
        }
    }
    return false;
}

static const Folder *named_root(const Placing *placing) {
    Tree *tree = placing->tree;
    Str root = placing->given->root;
    const Folder *folder = map_get(&tree->folders_by_path, path_real(tree->arena, root));
    bool is_in_run = folder && folder->module && tree_is_grouped(folder->module);
    if (is_in_run && (folder->has_configuration || is_terragrunt_unit(folder))) {
        return folder;
    }
    refuse(placing,
           str_format(tree->arena, "'%s' is not a root module or a Terragrunt unit in the PATHs",
                      root.data),
           STR("ROOT is a folder, given from the current one."));
    return NULL;
}

/* The modules in the PATHs that nothing calls, though some may be libraries. */
static TreeModules possible_roots(Tree *tree, Arena *scratch) {
    Map called = {0};
    FOR_VECTOR (module, tree->modules) {
        FOR_VECTOR (link, (*module)->links) {
            if (link->callee != *module) {
                map_set(scratch, &called, link->callee->folder->real, link->callee);
            }
        }
    }
    TreeModules roots = {0};
    FOR_VECTOR (entry, tree->modules) {
        TreeModule *module = *entry;
        if (module->wanted && !map_get(&called, module->folder->real) &&
            (module->folder->has_configuration || names_terragrunt_source(scratch, module))) {
            VECTOR_PUSH(tree->arena, roots, module);
        }
    }
    arena_reset(scratch);
    return roots;
}

/* Those that declare all that the state holds, or if there is none, most of it. */
static TreeModules best_fitting(const Placing *placing, TreeModules roots) {
    TreeModules with_all = {0};
    TreeModules with_most = {0};
    FOR_VECTOR (root, roots) {
        Fit fit = fit_in(placing, *root);
        if (fit == FIT_ALL) {
            VECTOR_PUSH(placing->tree->arena, with_all, *root);
        } else if (fit == FIT_MOST) {
            VECTOR_PUSH(placing->tree->arena, with_most, *root);
        }
    }
    return with_all.count ? with_all : with_most;
}

static Str names_of(const Tree *tree, TreeModules roots) {
    Buffer names = buffer_new(tree->arena, 0);
    for (size_t i = 0; i < roots.count && i < MOST_ROOTS_NAMED; i++) {
        Str name = scope_show(tree->arena, tree->scope, roots.items[i]->folder->real);
        buffer_format(&names, "%s%.*s", i ? ", " : "", STR_ARG(name));
    }
    if (roots.count > MOST_ROOTS_NAMED) {
        buffer_format(&names, " and %zu more", roots.count - MOST_ROOTS_NAMED);
    }
    return buffer_text(&names);
}

static const Folder *found_root(const Placing *placing) {
    TreeModules roots = possible_roots(placing->tree, placing->scratch);
    if (roots.count != 1) {
        roots = best_fitting(placing, roots);
    }
    if (roots.count == 1) {
        return roots.items[0]->folder;
    }
    Str cause = STR("no root in the PATHs is seen to declare what it holds");
    if (roots.count) {
        cause = str_format(placing->tree->arena, "it fits several roots: %s",
                           names_of(placing->tree, roots).data);
    }
    refuse(placing, cause, STR(NAME_THE_ROOT));
    return NULL;
}

/* terraform state pull stamps its own version on the state, so only attributes show a release. */
static Release release_shown_by(const State *state) {
    bool shows_one = state->format == 3 || state->objects.count;
    return shows_one ? state->release : RELEASE_UNKNOWN;
}

static void place(const Placing *placing) {
    Tree *tree = placing->tree;
    const GivenState *given = placing->given;
    const Folder *root = given->root.size ? named_root(placing) : found_root(placing);
    if (!root) {
        return;
    }
    if (fit_in(placing, root->module) == FIT_NONE) {
        refuse(placing,
               str_format(tree->arena,
                          "it is from another root, since '%s' declares little of what it holds",
                          scope_show(tree->arena, tree->scope, root->real).data),
               STR(NAME_THE_ROOT));
        return;
    }
    InputState input = {.state = given->state,
                        .real = path_real(tree->arena, given->file),
                        .root = root->real,
                        .release = release_shown_by(given->state),
                        .is_given = true};
    if (!given_state_is_stream(given)) {
        input.file = given->file;
    }
    VECTOR_PUSH(tree->arena, root->module->folder->given_states, input);
}

void given_states_place(Tree *tree, GivenStates states, Diagnostics *problems) {
    Arena scratch = {0};
    FOR_VECTOR (given, states) {
        place(&(Placing){tree, given, problems, &scratch});
    }
    arena_free(&scratch);
}
