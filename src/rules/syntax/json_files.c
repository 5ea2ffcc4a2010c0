#include "rules/rule.h"

static void match_name(Rewrite *rw) {
    Unit *unit = rw->unit;
    bool named_json = str_ends(unit->name, STR(".json"));
    if (unit->json == named_json || rw->module->input->fragment) {
        return;
    }
    changed(rw);
    if (unit->json && unit->role == FILE_VARIABLES) {
        unit->json = false;
        FOR_CHILDREN (item, unit->root) {
            item->gap = item->gap ? item->gap : 1;
        }
        return;
    }
    Str name = named_json ? str_copy(rw->arena,
                                     str_slice(unit->name, 0, unit->name.size - STR(".json").size))
                          : str_format(rw->arena, "%.*s.json", STR_ARG(unit->name));
    if (module_has_name(rw->module, name) || unit->input->shared_id) {
        tell(rw, LEVEL_ERROR, NULL, "Rename it, and run tfupgrade again.",
             "0.12 picks a file's syntax by its name, and this one cannot be renamed to %s",
             quoted(rw, name));
        return;
    }
    tell(rw, LEVEL_NOTE, NULL, "", "renamed to %s, since 0.12 picks a file's syntax by its name",
         quoted(rw, name));
    unit->name = name;
}

const Rule RULE_JSON_FILES = {
    .doc = {.name = "json-files",
            .applies = TO_0_11,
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
