/* Writes the source and version of a module call as 0.12 needs them. */
#include "rewrite/rule.h"

#include "analyze/symbols.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "workspace/remote/address.h"

/* Of a module: whether its override files have been searched for sources. */
static const StateKind OVERRIDES_READ = STATE_KIND(bool);
/* Of a call: the last block in an override file that gives it a source. */
static const StateKind OVERRIDING_BLOCK = STATE_KIND(const Node *);

/* For the summary: a registry module's version, or the tag in git::...?ref=v1. */
static void record_pin(Rewrite *rw, const Node *block, Str source) {
    const RemoteCall *call =
        map_get(&rw->module->input->remotes.calls_by_name, block_label(block, 0));
    if (call && call->is_seen) {
        return;
    }
    Str version = remote_address(rw->arena, source).ref;
    if (is_registry_address(source)) {
        version = block_text(block, "version");
    }
    if (version.size) {
        VECTOR_PUSH(rw->arena, rw->module->outcome->pins,
                    (Pin){.kind = PIN_MODULE,
                          .name = source_without_query(source_without_secrets(rw->arena, source)),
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

static bool is_local(const Node *block, Str source) {
    return is_relative_source(source) || symbol_of_block(block)->is_local ||
           can_only_be_folder(source_without_query(source));
}

/* "modules/net?ref=v1" becomes "./modules/net". */
static void write_local_source(Rewrite *rw, Node *source) {
    Str path = source_without_query(source->text);
    if (str_among(path, ". ..")) {
        path = str_format(rw->arena, "%.*s/", STR_ARG(path));
    } else if (!is_relative_source(path) && !str_starts(path, STR("/"))) {
        path = str_format(rw->arena, "./%.*s", STR_ARG(path));
    }
    if (!str_equal(path, source->text)) {
        node_set_text(source, path);
        changed(rw);
    }
}

static void read_overrides(const Module *module) {
    bool *are_read = module_state(module, &OVERRIDES_READ);
    if (*are_read) {
        return;
    }
    *are_read = true;
    FOR_VECTOR (unit, module->units) {
        if (!(*unit)->is_override) {
            continue;
        }
        FOR_CHILDREN (block, (*unit)->root) {
            const Symbol *call = symbol_of_block(block);
            if (symbol_is(call, SYMBOL_CALL) && block_text(block, "source").size) {
                const Node **overriding = symbol_state(call, &OVERRIDING_BLOCK);
                *overriding = block;
            }
        }
    }
}

/* An override file may give a call another source, or a version without one. */
static Str source_in_effect(const Rewrite *rw, const Node *block) {
    read_overrides(rw->module);
    const Symbol *call = symbol_of_block(block);
    const Node **overriding = symbol_state_if_any(call, &OVERRIDING_BLOCK);
    return block_text(overriding ? *overriding : call->node, "source");
}

static void check_version(Rewrite *rw, const Node *block, Node *version) {
    Str source = source_in_effect(rw, block);
    Str text = {0};
    if (node_literal_text(item_value(version), &text) && !text.size) {
        tell(rw, LEVEL_NOTE, version, "", "0.12 refuses an empty version; removed");
    } else if (is_local(block, source)) {
        tell(rw, LEVEL_NOTE, version, "",
             "0.11 ignored the version of a local module, and never passed it on; removed");
    } else if (source.size && !is_registry_address(source)) {
        tell(rw, LEVEL_NOTE, version, "Only a ?ref= at its end pins a git source.",
             "0.11 ignored the version of a module that is not from a registry; removed");
    } else {
        return;
    }
    remove_item(rw, version);
}

static void check_source(Rewrite *rw, Node *block) {
    if (!item_is(block, "module")) {
        return;
    }
    Node *source = block_value(block, "source");
    bool is_in_effect =
        node_is(source, NODE_STRING) && str_equal(source->text, source_in_effect(rw, block));
    if (is_in_effect && is_local(block, source->text)) {
        write_local_source(rw, source);
    } else if (is_in_effect) {
        record_pin(rw, block, source->text);
    }
    Node *version = block_item(block, "version");
    if (version) {
        check_version(rw, block, version);
    }
}

const Rule RULE_MODULE_SOURCES = {
    .doc = {.name = "module-sources",
            .applies = FROM_0_11,
            .summary = "Starts local module sources with ./",
            .reason =
                "0.12 takes a source without ./ or ../ for a registry address, and a query such as "
                "?ref= for part of a folder's name. It also refuses a version that is empty, or on "
                "a module that is not from a registry, which 0.11 ignored. Remote modules that are "
                "pinned and not on disk are listed in the summary, since their versions may "
                "predate 0.12.",
            .before = "module \"naming\" {\n"
                      "  source = \"modules/naming\"\n"
                      "}",
            .after = "module \"naming\" {\n"
                     "  source = \"./modules/naming\"\n"
                     "}"},
    .declaration = check_source,
};
