#include "rules/rule.h"

#include "analyze/symbols.h"

static void record_pin(Rewrite *rw, const Node *block, Str source) {
    Str version = block_text(block, "version");
    size_t ref = str_find(source, STR("ref="));
    if (ref != STR_NOT_FOUND) {
        version = str_from(source, ref + STR("ref=").size);
        version = str_cut(&version, '&');
        source = str_cut(&source, '?');
    }
    if (version.size) {
        VECTOR_PUSH(rw->arena, rw->module->outcome->pins,
                    (Pin){.kind = PIN_MODULE,
                          .name = source,
                          .version = version,
                          .path = rw->unit->source.path,
                          .line = source_line(rw->arena, &rw->unit->source, block->start)});
    }
}

/* A registry address has three parts or more, and a host has a dot. */
static bool can_only_be_folder(Str source) {
    Str first = str_cut(&source, '/');
    return first.size && !str_contains(first, ".") && !str_contains(first, ":") &&
           !str_contains(source, "/");
}

static void check_source(Rewrite *rw, Node *block) {
    Node *source =
        item_is(block, "module") ? item_value(object_find(item_value(block), "source")) : NULL;
    if (!node_is(source, NODE_STRING)) {
        return;
    }
    bool relative = str_starts(source->text, STR("./")) || str_starts(source->text, STR("../"));
    if (!relative && !symbol_of_block(block)->is_local && !can_only_be_folder(source->text)) {
        record_pin(rw, block, source->text);
        return;
    }
    if (!relative && !str_starts(source->text, STR("/"))) {
        node_set_text(source,
                      str_format(rw->arena, str_among(source->text, ". ..") ? "%.*s/" : "./%.*s",
                                 STR_ARG(source->text)));
        changed(rw);
    }
    Node *version = object_find(item_value(block), "version");
    if (version) {
        tell(rw, LEVEL_NOTE, version, "",
             "0.11 ignored the version of a local module, and never passed it on; removed");
        remove_item(rw, version);
    }
}

const Rule RULE_MODULE_SOURCES = {
    .doc = {.name = "module-sources",
            .applies = TO_0_11,
            .summary = "Starts local module sources with ./",
            .reason =
                "0.12 takes a source without ./ or ../ for a registry address. It also refuses a "
                "version on a local module, which 0.11 ignored. Remote modules that are pinned are "
                "listed in the summary, since their versions may predate 0.12.",
            .before = "module \"naming\" {\n"
                      "  source = \"modules/naming\"\n"
                      "}",
            .after = "module \"naming\" {\n"
                     "  source = \"./modules/naming\"\n"
                     "}"},
    .declaration = check_source,
};
