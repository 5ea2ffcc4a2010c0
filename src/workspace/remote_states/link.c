/* Each root's code is looked at on any thread. What was found is then matched on one. */
#include "workspace/remote_states/link.h"

#include "workspace/remote_states/directory.h"
#include "workspace/remote_states/readers.h"
#include "workspace/remote_states/writers.h"
#include "workspace/samples.h"

/* Neighbours often call the same modules or include the same file, so they share a look. */
enum { ROOTS_PER_LOOK = 16 };

/* A module that nothing calls, with what it writes and reads. */
typedef struct RootStates {
    TreeModule *module;
    StateAddresses written;
    StateReads reads;
    bool is_complete; /* all its reads were found */
} RootStates;

typedef struct Linker {
    Tree *tree;
    VECTOR(RootStates) roots;
    Directory directory;
} Linker;

/* Finding the roots */

/* Returns whether any module reads a remote state. */
static bool mark_callers_of_readers(Tree *tree) {
    TreeModules marked = {0};
    FOR_VECTOR (module, tree->modules) {
        if ((*module)->remote_states.is_reader) {
            (*module)->remote_states.leads_to_reader = true;
            VECTOR_PUSH(tree->arena, marked, *module);
        }
    }
    if (!marked.count) {
        return false;
    }
    FOR_VECTOR (module, tree->modules) {
        FOR_VECTOR (link, (*module)->links) {
            if (link->callee != *module) {
                VECTOR_PUSH(tree->arena, link->callee->remote_states.callers, *module);
            }
        }
    }
    for (size_t i = 0; i < marked.count; i++) {
        FOR_VECTOR (caller, marked.items[i]->remote_states.callers) {
            if (!(*caller)->remote_states.leads_to_reader) {
                (*caller)->remote_states.leads_to_reader = true;
                VECTOR_PUSH(tree->arena, marked, *caller);
            }
        }
    }
    return true;
}

/* Looking at their code */

static StateAddresses copy_addresses(Arena *arena, StateAddresses addresses) {
    StateAddresses copies = {0};
    FOR_VECTOR (address, addresses) {
        VECTOR_PUSH(arena, copies, address_copy(arena, address));
    }
    return copies;
}

static void look_at_root(Look *look, Arena *kept, RootStates *root) {
    root->written = copy_addresses(kept, addresses_written_by(look, root->module));
    StateReads reads = {0};
    bool is_complete = find_state_reads(look, root->module, &reads);
    FOR_VECTOR (read, reads) {
        read->name = str_copy(kept, read->name);
        read->addresses = copy_addresses(kept, read->addresses);
        VECTOR_PUSH(kept, root->reads, *read);
    }
    root->is_complete = is_complete;
}

/* If memory runs out, the remote states of the batch's other roots count as unseen. */
static void try_to_look_at_roots(Worker *worker, size_t batch, void *context) {
    const Linker *linker = context;
    Arena *parser_scratch = ARENA_NEW(&worker->scratch, Arena);
    jmp_buf exhausted;
    worker->kept.on_exhausted = &exhausted;
    worker->scratch.on_exhausted = &exhausted;
    parser_scratch->on_exhausted = &exhausted;
    if (!setjmp(exhausted)) {
        Look look = {.tree = linker->tree, .memory = {&worker->scratch, parser_scratch}};
        size_t end = smaller_size((batch + 1) * ROOTS_PER_LOOK, linker->roots.count);
        for (size_t i = batch * ROOTS_PER_LOOK; i < end; i++) {
            look_at_root(&look, &worker->kept, &linker->roots.items[i]);
        }
    }
    worker->kept.on_exhausted = NULL;
    worker->scratch.on_exhausted = NULL;
    arena_free(parser_scratch);
}

/* Matching */

static void list_written_states(Linker *linker) {
    FOR_VECTOR (root, linker->roots) {
        Str top = tree_top_above(linker->tree, root->module->folder->real);
        FOR_VECTOR (address, root->written) {
            if (is_wholly_seen(address->name)) {
                VECTOR_PUSH(linker->tree->arena, linker->directory,
                            (WrittenState){*address, root->module, top});
            }
        }
    }
    directory_sort(&linker->directory);
}

/* The module that declares a root's outputs: its own, or the one that Terragrunt runs there. NULL
 * if that is not in the tree. */
static TreeModule *code_of(TreeModule *root) {
    if (root->folder->has_configuration) {
        return root;
    }
    return root->links.count == 1 ? root->links.items[0].callee : NULL;
}

static RemoteState *remote_state_named(Arena *arena, TreeModule *module, Str name) {
    RemoteStates *own = &module->remote_states;
    void **place = map_place(arena, &own->by_name, name);
    if (!*place) {
        RemoteState *state = ARENA_NEW(arena, RemoteState);
        state->name = name;
        VECTOR_PUSH(arena, own->all, state);
        *place = state;
    }
    return *place;
}

/* Returns whether the code of each root that writes there is in the tree. */
static bool link_to_writers(const Linker *linker, TreeModule *root, RemoteState *state,
                            const StateAddress *address) {
    Arena *arena = linker->tree->arena;
    Str top = tree_top_above(linker->tree, root->folder->real);
    TreeModules writers = directory_search(arena, &linker->directory, address, top);
    bool is_seen = writers.count > 0;
    FOR_VECTOR (writer, writers) {
        if (*writer != root) {
            add_module_once(arena, &root->remote_states.writers, *writer);
            (*writer)->remote_states.is_read = true;
        }
        if (code_of(*writer)) {
            add_module_once(arena, &state->producers, code_of(*writer));
        } else {
            is_seen = false;
        }
    }
    return is_seen;
}

static void link_read(const Linker *linker, TreeModule *root, const StateRead *read) {
    Arena *arena = linker->tree->arena;
    RemoteState *state = remote_state_named(arena, (TreeModule *)read->module, read->name);
    FOR_VECTOR (address, read->addresses) {
        if (link_to_writers(linker, root, state, address)) {
            continue;
        }
        /* A workspace's state is not at the path that the settings give. */
        if (str_is(address->backend, "local") && is_wholly_seen(address->name) &&
            !read->names_workspace) {
            VECTOR_PUSH(arena, state->files, address->name);
        } else {
            state->has_unseen_writer = true;
        }
    }
}

static void mark_reads_as_unknown(Arena *arena, TreeModule *root) {
    TreeModules reached = {0};
    VECTOR_PUSH(arena, reached, root);
    for (size_t i = 0; i < reached.count; i++) {
        TreeModule *module = reached.items[i];
        if (module->remote_states.has_unknown_reads) {
            continue;
        }
        module->remote_states.has_unknown_reads = true;
        FOR_VECTOR (link, module->links) {
            VECTOR_PUSH(arena, reached, link->callee);
        }
    }
}

static bool is_linked(const TreeModule *module, const RemoteState *state) {
    return !state->has_unseen_writer && !module->remote_states.has_unknown_reads;
}

static void join_producers(TreeModule *module) {
    FOR_VECTOR (state, module->remote_states.all) {
        if (!is_linked(module, *state)) {
            continue;
        }
        FOR_VECTOR (producer, (*state)->producers) {
            tree_join(module, *producer);
        }
    }
}

void link_remote_states(Tree *tree) {
    if (!mark_callers_of_readers(tree)) {
        return;
    }
    Linker linker = {.tree = tree};
    TreeModules roots = {0};
    FOR_VECTOR (module, tree->modules) {
        if (!(*module)->remote_states.callers.count) {
            VECTOR_PUSH(tree->arena, roots, *module);
            VECTOR_PUSH(tree->arena, linker.roots, (RootStates){.module = *module});
        }
    }
    size_t batches = (roots.count + ROOTS_PER_LOOK - 1) / ROOTS_PER_LOOK;
    workers_run(tree->workers, batches, batches, try_to_look_at_roots, &linker);
    list_written_states(&linker);
    FOR_VECTOR (root, linker.roots) {
        FOR_VECTOR (read, root->reads) {
            link_read(&linker, root->module, read);
        }
        if (!root->is_complete) {
            mark_reads_as_unknown(tree->arena, root->module);
        }
    }
    FOR_VECTOR (module, tree->modules) {
        join_producers(*module);
    }
    order_takeovers(tree->arena, roots);
}

StateLinks state_links_of(Arena *arena, const TreeModule *module) {
    StateLinks links = {0};
    FOR_VECTOR (state, module->remote_states.all) {
        if (!is_linked(module, *state)) {
            continue;
        }
        StateLink *link = ARENA_NEW(arena, StateLink);
        link->files = (*state)->files;
        FOR_VECTOR (producer, (*state)->producers) {
            VECTOR_PUSH(arena, link->producers, (*producer)->index);
        }
        map_set(arena, &links, (*state)->name, link);
    }
    return links;
}
