#include "rules/rule.h"

#include "analyze/symbols.h"
#include "base/unicode.h"

/* The order in which Terraform loads it by itself; 0 if it does not. */
static int load_rank(const Unit *unit) {
    if (unit->role != FILE_VARIABLES || str_contains(unit->name, "/")) {
        return 0;
    }
    return str_starts(unit->name, STR("terraform.tfvars")) ? 1
           : str_contains(unit->name, ".auto.tfvars")      ? 2
                                                           : 0;
}

static void inherit_keys(Rewrite *rw, Node *map, const Node *earlier) {
    Map own = {0};
    FOR_CHILDREN (pair, map) {
        map_set(rw->arena, &own, item_name(pair), pair);
    }
    FOR_CHILDREN (pair, earlier) {
        if (!map_get(&own, item_name(pair))) {
            body_append(map, node_clone(rw->arena, pair), false);
            rw->module->edited_across_files = true;
            changed(rw);
        }
    }
}

static void fold_maps(Rewrite *rw, Map *latest) {
    FOR_CHILDREN (item, rw->unit->root) {
        Node *map = item_value(item);
        void **earlier = map_place(rw->arena, latest, item_name(item));
        if (node_is(*earlier, NODE_OBJECT) && map->kind == NODE_OBJECT && rw->unit->legacy) {
            inherit_keys(rw, map, *earlier);
        }
        *earlier = map;
    }
}

static void check_names(Rewrite *rw) {
    FOR_CHILDREN_SAFELY (item, rw->unit->root) {
        bool declared = variables_set_by(rw->unit, item_name(item)).count > 0;
        if (!declared && !unicode_is_identifier(item_name(item)) && !rw->unit->json) {
            tell(rw, LEVEL_NOTE, item, "",
                 "%s sets no variable, and 0.12 cannot read it; commented out",
                 quoted(rw, item_name(item)));
            comment_out(rw, item);
        } else if (!declared && load_rank(rw->unit) && rw->module->symbols.count) {
            tell(rw, LEVEL_NOTE, item, "", "no variable is named %s, which 0.12 warns about",
                 quoted(rw, item_name(item)));
        }
    }
}

static void check_variable_files(Rewrite *rw) {
    Map latest = {0};
    for (int rank = 0; rank <= 2; rank++) {
        FOR_VECTOR (unit, rw->module->units) {
            if ((*unit)->role == FILE_VARIABLES && load_rank(*unit) == rank) {
                Rewrite here = rewrite_in(rw, *unit);
                if (here.unit->legacy) {
                    check_names(&here);
                }
                if (rank) {
                    fold_maps(&here, &latest);
                }
            }
        }
    }
}

const Rule RULE_VARIABLE_FILES = {
    .doc = {.name = "variable-files",
            .applies = TO_0_11,
            .summary = "Keeps the values that variable files gave",
            .reason = "0.11 merges a map that several automatic files set, where 0.12 takes the "
                      "last, so the earlier keys are copied into the later file. A name that no "
                      "variable can have, such as map.key, was ignored and is commented out.",
            .before = "# terraform.tfvars\n"
                      "quotas = { memory = \"32\" }\n"
                      "# site.auto.tfvars\n"
                      "quotas = { cpu = \"16\" }",
            .after = "# site.auto.tfvars\n"
                     "quotas = {\n"
                     "  cpu    = \"16\"\n"
                     "  memory = \"32\"\n"
                     "}"},
    .module = check_variable_files,
};
