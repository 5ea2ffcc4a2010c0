/* A file that holds JSON without .json in its name, or the reverse. */
#include "rewrite/rule.h"

#include "rewrite/items.h"

#define JSON_ENDING STR(".json")

static Str name_for_syntax(Arena *arena, const Unit *unit) {
    if (unit->json) {
        return str_format(arena, "%.*s.json", STR_ARG(unit->name));
    }
    return str_copy(arena, str_slice(unit->name, 0, unit->name.size - JSON_ENDING.size));
}

static void rename_file(Rewrite *rw) {
    Str name = name_for_syntax(rw->arena, rw->unit);
    /* Other modules link to a shared file by its name. */
    if (module_has_name(rw->module, name) || rw->unit->input->shared_id) {
        tell(rw, LEVEL_ERROR, NULL, "Rename it, and run tfupgrade again.",
             "0.12 picks a file's syntax by its name, and this one cannot be renamed to %s",
             quoted(rw, name));
        return;
    }
    tell(rw, LEVEL_NOTE, NULL, "", "renamed to %s, since 0.12 picks a file's syntax by its name",
         quoted(rw, name));
    rw->unit->name = name;
}

static void match_name(Rewrite *rw) {
    Unit *unit = rw->unit;
    if (unit->json == str_ends(unit->name, JSON_ENDING) || rw->module->input->fragment) {
        return;
    }
    changed(rw);
    if (unit->json && unit->role == FILE_VARIABLES) {
        /* The tree is the same for both syntaxes, so it only has to be printed as HCL. */
        unit->json = false;
        put_on_own_lines(unit->root);
    } else {
        rename_file(rw);
    }
}

const Rule RULE_JSON_FILES = {
    .doc = {.name = "json-files",
            .applies = FROM_0_11,
            .summary = "Makes each file's syntax match its name",
            .reason = "0.11 picks a parser from a file's first character, and 0.12 from its name. "
                      "A configuration file is renamed. A variable file that holds JSON is "
                      "converted instead, since scripts pass it by name.",
            .before = "# prod.tfvars\n"
                      "{\"region\": \"eu-west-1\"}",
            .after = "# prod.tfvars\n"
                     "region = \"eu-west-1\""},
    .file = match_name,
};
