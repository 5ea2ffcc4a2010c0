/* SARIF 2.1.0, which code-scanning services read. */
#include "base/map.h"
#include "report/explain.h"
#include "report/formats.h"
#include "report/json_out.h"

#include <ctype.h>

static json_t *uri_of(Arena *arena, Str path) {
    Buffer uri = buffer_new(arena, path.size);
    if (str_starts(path, STR("/"))) {
        buffer_add(&uri, STR("file://"));
    }
    for (size_t i = 0; i < path.size; i++) {
        unsigned char c = (unsigned char)path.data[i];
        if (isalnum(c) || strchr("/-._~", c)) {
            buffer_add_char(&uri, (char)c);
        } else {
            buffer_format(&uri, "%%%02X", c);
        }
    }
    return json_text(arena, buffer_text(&uri));
}

/* A lone brace would start a placeholder. */
static json_t *message_object(Arena *arena, Str text) {
    text = str_replace(arena, str_replace(arena, text, STR("{"), STR("{{")), STR("}"), STR("}}"));
    return json_pack("{so}", "text", json_text(arena, text));
}

/* Code scanning wants a line even for what concerns a whole file. */
static json_t *region_of(const Diagnostic *finding) {
    if (!finding->line) {
        return json_pack("{si si}", "startLine", 1, "startColumn", 1);
    }
    return json_pack("{so so}", "startLine", json_count(finding->line), "startColumn",
                     json_count(finding->column));
}

static json_t *result_object(Arena *arena, const Diagnostic *finding) {
    static const char *const LEVELS[] = {[LEVEL_NOTE] = "note",
                                         [LEVEL_WARNING] = "warning",
                                         [LEVEL_TODO] = "warning",
                                         [LEVEL_ERROR] = "error"};
    json_t *location = json_pack("{s{so} so}", "artifactLocation", "uri",
                                 uri_of(arena, finding->path), "region", region_of(finding));
    return json_pack(
        "{ss ss so s[{so}] s{ss}}", "ruleId", finding->rule, "level", LEVELS[finding->level],
        "message", message_object(arena, message_in_full(arena, finding)), "locations",
        "physicalLocation", location, "properties", "level", level_name(finding->level));
}

static json_t *rule_object(Arena *arena, const char *name) {
    json_t *object = json_pack("{ss}", "id", name);
    const RuleDoc *doc = explain_find(str_of(name));
    if (doc) {
        json_object_set_new(object, "shortDescription",
                            message_object(arena, str_of(doc->summary)));
        json_object_set_new(object, "fullDescription", message_object(arena, str_of(doc->reason)));
    }
    return object;
}

/* It describes each rule that has a finding, once. */
static json_t *tool_object(Arena *arena, Messages findings) {
    json_t *rules = json_array();
    Map seen = {0};
    FOR_VECTOR (finding, findings) {
        void **place = map_place(arena, &seen, str_of((*finding)->rule));
        if (!*place) {
            *place = rules;
            json_array_append_new(rules, rule_object(arena, (*finding)->rule));
        }
    }
    return json_pack("{s{ss ss so}}", "driver", "name", "tfupgrade", "version", PACKAGE_VERSION,
                     "rules", rules);
}

void sarif_print_report(FILE *stream, const Report *report) {
    Arena arena = {0};
    Arena scratch = {0};
    Messages findings = report_findings(&arena, report);
    fputs("{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\",\"version\":\"2.1.0\","
          "\"runs\":[{\"columnKind\":\"unicodeCodePoints\",\n\"tool\":",
          stream);
    json_print(&arena, stream, tool_object(&arena, findings));
    fputs(",\n\"results\":[", stream);
    for (size_t i = 0; i < findings.count; i++) {
        json_print_item(&scratch, stream, i, result_object(&scratch, findings.items[i]));
    }
    fputs("\n]}]}\n", stream);
    arena_free(&scratch);
    arena_free(&arena);
}
