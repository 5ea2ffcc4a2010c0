/* Lets a rule visit each of Terragrunt's configurations. */
#include "stages/terragrunt/config.h"

void for_each_terragrunt(Rewrite *rw, void (*visit)(Rewrite *, Terragrunt *)) {
    FOR_VECTOR (config, rw->project->terragrunts) {
        if ((*config)->unit) {
            Rewrite here = rewrite_in(rw, (*config)->unit);
            visit(&here, *config);
        }
    }
}

void for_each_own_terragrunt(Rewrite *rw, void (*visit)(Rewrite *, Terragrunt *)) {
    for (size_t i = 0; i < rw->module->units.count; i++) {
        Rewrite here = rewrite_in(rw, rw->module->units.items[i]);
        if (here.unit->terragrunt) {
            visit(&here, here.unit->terragrunt);
        }
    }
}

const Unit *file_with_map(const Terragrunt *config, Str variable) {
    FOR_VECTOR (file, config->passed_files) {
        const Node *value = item_value(object_find_text((*file)->root, variable));
        if (node_is(value, NODE_OBJECT) && value->first) {
            return *file;
        }
    }
    return NULL;
}
