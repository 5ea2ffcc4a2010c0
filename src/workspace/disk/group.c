/* Joins modules into groups, as disjoint sets: each leads by `joined` to one that stands for all.
 */
#include "os/path.h"
#include "workspace/disk/tree.h"

#include <stdlib.h>

static TreeModule *leader_of(TreeModule *module) {
    while (module->joined) {
        /* Halving the way keeps later searches short. */
        if (module->joined->joined) {
            module->joined = module->joined->joined;
        }
        module = module->joined;
    }
    return module;
}

void tree_join(TreeModule *a, TreeModule *b) {
    a = leader_of(a);
    b = leader_of(b);
    if (a != b) {
        b->joined = a;
    }
}

bool tree_is_grouped(TreeModule *module) {
    return leader_of(module)->group_number != 0;
}

static int compare_modules(const void *a, const void *b) {
    return path_compare((*(TreeModule *const *)a)->folder->real,
                        (*(TreeModule *const *)b)->folder->real);
}

/* A set with nothing in the PATHs becomes no group. */
void tree_form_groups(Tree *tree) {
    if (!tree->modules.count) {
        return;
    }
    qsort(tree->modules.items, tree->modules.count, sizeof(TreeModule *), compare_modules);
    FOR_VECTOR (module, tree->modules) {
        TreeModule *leader = leader_of(*module);
        if ((*module)->wanted && !leader->group_number) {
            VECTOR_PUSH(tree->arena, tree->groups, (TreeGroup){0});
            leader->group_number = tree->groups.count;
        }
    }
    FOR_VECTOR (module, tree->modules) {
        size_t number = leader_of(*module)->group_number;
        if (number) {
            TreeGroup *group = &tree->groups.items[number - 1];
            (*module)->index = group->modules.count;
            (*module)->rank = tree->grouped_modules++;
            tree->bytes += (*module)->bytes;
            group->bytes += (*module)->bytes;
            VECTOR_PUSH(tree->arena, group->modules, *module);
        }
    }
}
