/* Keeps what 0.11 made of a module's variable files. */
#include "rewrite/rule.h"

#include "analyze/symbols.h"
#include "base/unicode.h"

/* The files that are passed by name, and then those that 0.11 loaded by itself, in its order. */
static const Autoload LOADING_ORDER[] = {AUTOLOAD_NEVER, AUTOLOAD_FIRST, AUTOLOAD_AFTER};

/* Copies the keys of the earlier map that this one lacks. */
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

/* `latest` holds the last value of each variable, from the files before this one. */
static void fold_maps(Rewrite *rw, Map *latest) {
    FOR_CHILDREN (item, rw->unit->root) {
        Node *map = item_value(item);
        void **earlier = map_place(rw->arena, latest, item_name(item));
        bool were_merged = node_is(*earlier, NODE_OBJECT) && map->kind == NODE_OBJECT;
        if (were_merged && rw->unit->release == RELEASE_0_11) {
            inherit_keys(rw, map, *earlier);
        }
        *earlier = map;
    }
}

static void check_unknown_name(Rewrite *rw, Node *item) {
    Str name = item_name(item);
    bool is_loaded_by_itself = autoload_in_0_11(rw->unit->name) != AUTOLOAD_NEVER;
    /* A folder that declares nothing holds files for some other module. */
    bool is_beside_its_module = rw->module->symbols.count > 0;
    if (!unicode_is_identifier(name) && !rw->unit->json) {
        tell(rw, LEVEL_NOTE, item, "",
             "%s sets no variable, and 0.12 cannot read it; commented out", quoted(rw, name));
        comment_out(rw, item);
    } else if (is_loaded_by_itself && is_beside_its_module) {
        tell(rw, LEVEL_NOTE, item, "", "no variable is named %s, which 0.12 warns about",
             quoted(rw, name));
    }
}

static void check_names(Rewrite *rw) {
    FOR_CHILDREN_SAFELY (item, rw->unit->root) {
        if (!variables_set_by(rw->unit, item_name(item)).count) {
            check_unknown_name(rw, item);
        }
    }
}

/* The only hidden files that are read are such as .old.auto.tfvars. Renaming one would be enough,
 * but a .gitignore may be keeping its secrets out of the repository by that name. */
static void check_hidden_file(Rewrite *rw) {
    if (!str_starts(rw->unit->name, STR(".")) || str_contains(rw->unit->name, "/")) {
        return;
    }
    FOR_CHILDREN (item, rw->unit->root) {
        if (variables_set_by(rw->unit, item_name(item)).count) {
            tell(rw, LEVEL_TODO, item, "Delete the file, or take .auto out of its name.",
                 "0.11 did not load this hidden file by itself, and 0.12 will");
            return;
        }
    }
}

static void check_file(Rewrite *rw, Autoload autoload, Map *latest) {
    if (rw->unit->release == RELEASE_0_11) {
        check_names(rw);
    }
    if (autoload == AUTOLOAD_NEVER) {
        check_hidden_file(rw);
    } else {
        fold_maps(rw, latest);
    }
}

static void check_variable_files(Rewrite *rw) {
    Map latest = {0};
    for (size_t i = 0; i < COUNT_OF(LOADING_ORDER); i++) {
        Autoload autoload = LOADING_ORDER[i];
        FOR_VECTOR (unit, rw->module->units) {
            if ((*unit)->role == FILE_VARIABLES && autoload_in_0_11((*unit)->name) == autoload) {
                Rewrite here = rewrite_in(rw, *unit);
                check_file(&here, autoload, &latest);
            }
        }
    }
}

const Rule RULE_VARIABLE_FILES = {
    .doc = {.name = "variable-files",
            .applies = FROM_0_11,
            .summary = "Keeps the values that variable files gave",
            .reason =
                "0.11 merges a map that several automatic files set, where 0.12 takes the "
                "last, so the earlier keys are copied into the later file. A name that no "
                "variable can have, such as map.key, was ignored and is commented out. A hidden "
                ".x.auto.tfvars, which only 0.12 loads, gets a TODO.",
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
