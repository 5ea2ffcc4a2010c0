#include "stages/to_1/template.h"

#include "analyze/embedded.h"
#include "analyze/reference.h"
#include "analyze/scope.h"
#include "analyze/symbols.h"
#include "base/unicode.h"
#include "syntax/tree/walk.h"

/* The provider has the functions of an early 0.12. These give the same in 1.x. */
static const char STABLE_FUNCTIONS[] =
    "abs base64decode base64encode base64sha256 base64sha512 basename chomp cidrhost cidrsubnet "
    "coalesce compact concat dirname distinct element file filebase64 format formatlist indent "
    "join jsondecode "
    "jsonencode length lower max md5 min replace sha1 sha256 sha512 sort split title tobool "
    "tonumber tostring trimspace upper urlencode";

static bool add_path(const Rewrite *rw, Buffer *path, Node *node);

/* format("%s/name", path.module) */
static bool add_formatted_path(const Rewrite *rw, Buffer *path, const Node *call) {
    if (node_count(call) != 2 || !node_is(call->first, NODE_STRING) ||
        !str_starts(call->first->text, STR("%s")) || !add_path(rw, path, node_last(call))) {
        return false;
    }
    buffer_add(path, str_from(call->first->text, 2));
    return !str_contains(buffer_text(path), "%");
}

/* Spells out a path, with a NUL for the module's folder. */
static bool add_path(const Rewrite *rw, Buffer *path, Node *node) {
    if (node->kind == NODE_STRING || node->kind == NODE_TEXT) {
        buffer_add(path, node->text);
        return !memchr(node->text.data, 0, node->text.size);
    }
    if (node->kind == NODE_TEMPLATE) {
        FOR_CHILDREN (part, node) {
            if (!add_path(rw, path, part)) {
                return false;
            }
        }
        return true;
    }
    if (node_is_call(node, "format")) {
        return add_formatted_path(rw, path, node);
    }
    bool is_folder = reference_is(node, "path", "module") ||
                     (reference_is(node, "path", "root") && !rw->module->callers.count);
    buffer_add_char(path, '\0');
    return is_folder && path->size == 1;
}

static const char *read_file(Rewrite *rw, Node *argument, Str *text) {
    const InputModule *input = rw->module->input;
    Buffer buffer = buffer_new(rw->arena, 0);
    if (!add_path(rw, &buffer, argument) || !buffer.size) {
        return "its file's name is computed";
    }
    Str way = buffer_text(&buffer);
    if (way.data[0] == '\0' && way.data[1] == '/') {
        way = str_from(way, 2);
    } else if (rw->module->callers.count || strchr("/~", way.data[0])) {
        return "its file's place depends on where Terraform runs";
    }
    bool read = read_beside(rw->arena, input, way, text);
    return read && unicode_find_invalid(*text) == STR_NOT_FOUND ? NULL : "its file cannot be read";
}

/* The provider's scanner and that of 1.x agree on ${, $${, %{ and %%{, and on no longer run. */
static bool has_odd_escape(Str text) {
    size_t start = 0;
    for (size_t at = 0; at < text.size; at++) {
        if (text.data[at] == '{' && at > start &&
            !str_among(str_slice(text, start, at), "$ $$ % %%")) {
            return true;
        }
        start = text.data[at] == '$' || text.data[at] == '%' ? start : at + 1;
    }
    return false;
}

static const char *check_part(Rewrite *rw, Template *template, const Map *vars, Node *node) {
    if (node->kind == NODE_CALL && !str_among(node->text, STABLE_FUNCTIONS)) {
        return str_format(rw->arena, "its template calls %.*s(), which may differ in 1.x",
                          STR_ARG(node->text))
            .data;
    }
    if ((node->kind == NODE_DIRECTIVE || node->kind == NODE_FOR) && !template->is_file) {
        return "its inline template has a directive or a loop";
    }
    if (node->kind != NODE_REFERENCE || is_bound(node)) {
        return NULL;
    }
    if (!map_get(vars, node->text)) {
        return str_format(rw->arena, "its template reads %s, which is not in vars",
                          quoted(rw, node->text))
            .data;
    }
    map_set(rw->arena, &template->used, node->text, node);
    bool is_number = op_is_ordering(node->parent->op) || op_is_arithmetic(node->parent->op);
    if ((node->parent != template->parsed && !is_number) || node->first) {
        map_set(rw->arena, &template->computed, node->text, node);
    }
    return NULL;
}

/* The provider took a null for a missing var, and 1.x refuses to insert one. */
static bool may_be_null(const Module *module, const Node *value) {
    FOR_TREE (node, value) {
        const Symbol *variable =
            node->kind == NODE_REFERENCE && str_is(node->text, "var") && node->first
                ? find_symbol(module, SYMBOL_VARIABLE, node->first->text)
                : NULL;
        const Node *given =
            variable ? item_value(object_find(item_value(variable->node), "default")) : node;
        if (node_is(given, NODE_NULL)) {
            return true;
        }
    }
    return false;
}

static const char *read_vars(Rewrite *rw, const Template *template, Map *vars) {
    if (template->vars->kind != NODE_OBJECT) {
        return "its vars are computed as a whole";
    }
    FOR_CHILDREN (pair, template->vars) {
        if (!unicode_is_identifier(item_name(pair))) {
            return "one of its vars has a name that templatefile() refuses";
        }
        if (may_be_null(rw->module, item_value(pair))) {
            return "one of its vars may be null";
        }
        map_set(rw->arena, vars, item_name(pair), pair);
    }
    return NULL;
}

static bool fits_in_a_template(const Node *value) {
    FOR_TREE (node, value) {
        if (node_has(node, FLAG_HEREDOC) || (node != value && node->gap) || node->close_gap) {
            return false;
        }
    }
    return true;
}

/* Inline, a value is written at each use and nowhere else. */
static const char *check_inline_vars(const Template *template) {
    FOR_CHILDREN (pair, template->vars) {
        const Node *value = item_value(pair);
        if (!map_get(&template->used, item_name(pair)) && value->kind != NODE_STRING) {
            return "a var that its template does not read may be there to order things";
        }
        if (!fits_in_a_template(value)) {
            return "one of its vars spans lines";
        }
        FOR_TREE (node, value) {
            if (node->kind == NODE_CALL && str_among(node->text, "uuid timestamp bcrypt")) {
                return "one of its vars would differ at each use";
            }
        }
    }
    return NULL;
}

static const char *check_text(Rewrite *rw, Template *template, const Map *vars, Str text) {
    if (has_odd_escape(text)) {
        return "1.x reads a run of $ and % signs before a brace in its template differently";
    }
    if (!template->is_file && (str_contains(text, "${~") || str_contains(text, "~}"))) {
        return "its inline template strips spaces";
    }
    template->parsed = parse_template(rw->unit, text, template->given);
    if (!template->parsed) {
        return "its template does not parse";
    }
    const char *doubt = NULL;
    for (Node *node = template->parsed; node && !doubt; node = walk_down(node, template->parsed)) {
        doubt = check_part(rw, template, vars, node);
    }
    return doubt || template->is_file ? doubt : check_inline_vars(template);
}

/* The printer gives each line of a <<- heredoc the closing marker's indent, so they shed it here.
 */
static Str shed_indent(Rewrite *rw, Template *template, Str text) {
    const Node *heredoc = template->given;
    Str closing = STR("");
    for (Str rest = str_slice(rw->unit->source.text, heredoc->start, heredoc->end); rest.size;) {
        closing = str_cut(&rest, '\n');
    }
    Str marker = template->closing = str_trim(closing);
    Str indent = {closing.data, (size_t)(marker.data - closing.data)};
    Buffer shed = buffer_new(rw->arena, text.size);
    for (Str rest = text; rest.size; buffer_add_char(&shed, '\n')) {
        Str line = str_cut(&rest, '\n');
        bool is_blank = !str_trim(line).size;
        if (!node_has(heredoc, FLAG_INDENTED) || (!is_blank && !str_starts(line, indent))) {
            return text;
        }
        buffer_add(&shed, str_from(line, is_blank ? 0 : indent.size));
    }
    template->closing = (Str){closing.data, indent.size + marker.size};
    return buffer_text(&shed);
}

const char *read_template(Rewrite *rw, const Node *block, Template *template) {
    Node *vars = unwrapped(item_value(object_find(item_value(block), "vars")));
    Node *given = unwrapped(item_value(object_find(item_value(block), "template")));
    *template = (Template){.given = given,
                           .vars = vars ? vars : node_new(rw->arena, NODE_OBJECT, (Str){0}, block),
                           .is_file = given && node_is_call(given, "file") && given->first};
    Map names = {0};
    Str text = {0};
    const char *doubt = template->is_file                 ? read_file(rw, given->first, &text)
                        : node_literal_text(given, &text) ? NULL
                                                          : "its template is computed";
    if (!doubt && node_has(given, FLAG_HEREDOC)) {
        text = shed_indent(rw, template, text);
    }
    doubt = doubt ? doubt : read_vars(rw, template, &names);
    return doubt ? doubt : check_text(rw, template, &names, text);
}
