/* Parses text as a template, by wrapping it in a heredoc. */
#include "analyze/embedded.h"

#include "analyze/reference.h"
#include "analyze/scope.h"
#include "base/buffer.h"
#include "syntax/tree/walk.h"

#define END_MARKER "TFUPGRADE_END_OF_TEMPLATE"

Node *parse_template(Unit *unit, Str text, const Node *origin) {
    Memory memory = unit->module->project->memory;
    Buffer heredoc = buffer_new(memory.arena, text.size);
    buffer_add(&heredoc, STR("<<" END_MARKER "\n"));
    buffer_add(&heredoc, text);
    buffer_add(&heredoc, STR("\n" END_MARKER "\n"));
    Node *parsed = parse_expression(memory, buffer_text(&heredoc), origin);
    if (!node_is(parsed, NODE_TEMPLATE)) {
        return NULL;
    }
    bind_names(unit, parsed);
    return parsed;
}

Node *code_in_json(Unit *unit, const Node *node) {
    bool is_later_json = unit->frozen && unit->role == FILE_CONFIGURATION;
    if (!is_later_json || node->kind != NODE_STRING || !str_contains(node->text, "${")) {
        return NULL;
    }
    Node *code = parse_template(unit, node->text, node);
    FOR_TREE (part, code) {
        if (part->kind == NODE_REFERENCE && !is_bound(part)) {
            part->symbol = resolve_reference(unit->module, NULL, part);
        }
    }
    return code;
}
