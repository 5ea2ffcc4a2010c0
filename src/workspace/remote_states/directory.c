/* The states are sorted by their names read backward. What a reader's name shows is nearly always
 * its end, as in "${var.env}/network.tfstate", and all states that end so are then side by side. */
#include "workspace/remote_states/directory.h"

#include "workspace/samples.h"

#include <stdlib.h>

/* A name that more roots than this could answer to says too little. */
enum { MOST_WRITERS = 64 };

static int compare_backward(Str a, Str b) {
    while (a.size && b.size) {
        a.size--;
        b.size--;
        if (a.data[a.size] != b.data[b.size]) {
            return a.data[a.size] < b.data[b.size] ? -1 : 1;
        }
    }
    if (a.size == b.size) {
        return 0;
    }
    return a.size ? 1 : -1;
}

static int compare_states(const void *a, const void *b) {
    return compare_backward(((const WrittenState *)a)->address.name,
                            ((const WrittenState *)b)->address.name);
}

void directory_sort(Directory *directory) {
    if (directory->count) {
        qsort(directory->items, directory->count, sizeof(WrittenState), compare_states);
    }
}

/* The index of the first state that could end so. */
static size_t first_with_end(const Directory *directory, Str end) {
    size_t low = 0;
    size_t high = directory->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_backward(directory->items[middle].address.name, end) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static Str seen_end_of(Str sample) {
    while (!is_wholly_seen(sample)) {
        str_cut(&sample, UNSEEN[0]);
    }
    return sample;
}

/* Where a part of either address is unseen, the name must tell, and the writer be near. */
static bool is_meant(const WrittenState *state, const StateAddress *read, Str top) {
    if (!str_equal(state->address.backend, read->backend) ||
        !sample_matches(read->name, state->address.name)) {
        return false;
    }
    Likeness stores = compare_stores(&state->address, read);
    if (stores == STORES_AGREE && is_wholly_seen(read->name)) {
        return true;
    }
    return stores != STORES_DIFFER && read->is_telling && str_equal(state->top, top);
}

TreeModules directory_search(Arena *arena, const Directory *directory, const StateAddress *read,
                             Str top) {
    StateAddress wanted = *read;
    wanted.name = name_without_workspace(arena, read);
    bool is_whole = is_wholly_seen(wanted.name);
    TreeModules roots = {0};
    if (!is_whole && !wanted.is_telling) {
        return roots;
    }
    Str end = seen_end_of(wanted.name);
    for (size_t i = first_with_end(directory, end); i < directory->count; i++) {
        const WrittenState *state = &directory->items[i];
        Str name = state->address.name;
        if (!str_ends(name, end) || (is_whole && name.size != end.size)) {
            break;
        }
        if (is_meant(state, &wanted, top)) {
            add_module_once(arena, &roots, state->root);
        }
        if (roots.count > MOST_WRITERS) {
            return (TreeModules){0};
        }
    }
    return roots;
}
