#include "stages/to_1/template.h"

#include "analyze/reference.h"
#include "analyze/scope.h"
#include "base/buffer.h"
#include "syntax/tree/walk.h"

#define END_MARKER "TFUPGRADE_END_OF_TEMPLATE"

Node *parse_template(const Rewrite *rw, Str text, const Node *origin) {
    Buffer heredoc = buffer_new(rw->arena, text.size);
    buffer_add(&heredoc, STR("<<" END_MARKER "\n"));
    buffer_add(&heredoc, text);
    buffer_add(&heredoc, STR("\n" END_MARKER "\n"));
    Node *parsed = parse_expression(rw->project->memory, buffer_text(&heredoc), origin);
    if (!node_is(parsed, NODE_TEMPLATE)) {
        return NULL;
    }
    bind_names(rw->unit, parsed);
    return parsed;
}

Node *code_in_json(const Rewrite *rw, const Node *node) {
    if (!rw->unit->frozen || rw->unit->role != FILE_CONFIGURATION || node->kind != NODE_STRING ||
        !str_contains(node->text, "${")) {
        return NULL;
    }
    Node *code = parse_template(rw, node->text, node);
    FOR_TREE (part, code) {
        if (part->kind == NODE_REFERENCE && !is_bound(part)) {
            part->symbol = resolve_reference(rw->module, NULL, part);
        }
    }
    return code;
}
