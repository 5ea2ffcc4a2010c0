/* Reports list() and map() inside the strings of a JSON file, which is never rewritten. */
#include "stages/to_1/modules.h"

#include "analyze/embedded.h"
#include "syntax/tree/walk.h"

static void check_string(Rewrite *rw, Node *string) {
    Node *code = code_in_json(rw->unit, string);
    FOR_TREE (node, code) {
        if (node_is_call(node, "list") || node_is_call(node, "map")) {
            demand_edit(
                rw, string, STR("Write tolist([...]) or tomap({...}) by hand"),
                str_format(rw->arena, "1.x has no %.*s() function", STR_ARG(node->text)).data);
        }
    }
}

const Rule RULE_JSON_FUNCTIONS = {
    .doc = {.name = "json-functions",
            .applies = ON_TO_1,
            .summary = "Reports list() and map() in JSON files of later code",
            .reason = "A JSON file that is past 0.11 is often generated, and is never rewritten. "
                      "The two functions that 1.x lacks are reported there instead.",
            .before = "# zones.tf.json\n"
                      "{\"locals\": {\"zones\": \"${list(\\\"a\\\")}\"}}",
            .after = "# zones.tf.json\n"
                     "{\"locals\": {\"zones\": \"${list(\\\"a\\\")}\"}}"},
    .kinds = KIND(STRING),
    .expression = check_string,
};
