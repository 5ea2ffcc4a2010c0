/* Reads the template of a template_file, and decides whether 1.x would render the same text.
 * Each check returns NULL, or a reason why it might not. */
#include "stages/to_1/template.h"

#include "analyze/embedded.h"
#include "analyze/reference.h"
#include "analyze/scope.h"
#include "base/unicode.h"
#include "rewrite/questions.h"
#include "syntax/tree/walk.h"

/* The provider has the functions of an early 0.12. These give the same in 1.x. */
static const char STABLE_FUNCTIONS[] =
    "abs base64decode base64encode base64sha256 base64sha512 basename chomp cidrhost cidrsubnet "
    "coalesce compact concat dirname distinct element file filebase64 format formatlist indent "
    "join jsondecode "
    "jsonencode length lower max md5 min replace sha1 sha256 sha512 sort split title tobool "
    "tonumber tostring trimspace upper urlencode";

/* The path that is given to file(), as far as it has been read. */
typedef struct TemplatePath {
    bool starts_at_module; /* with path.module, which `text` leaves out */
    Buffer text;
} TemplatePath;

static bool add_path(const Rewrite *rw, TemplatePath *path, const Node *node);

/* format("%s/name", path.module) */
static bool add_formatted_path(const Rewrite *rw, TemplatePath *path, const Node *call) {
    const Node *format = call->first;
    if (!node_is(format, NODE_STRING) || !str_starts(format->text, STR("%s")) ||
        !add_path(rw, path, node_last(call))) {
        return false;
    }
    buffer_add(&path->text, str_from(format->text, strlen("%s")));
    return !str_contains(buffer_text(&path->text), "%");
}

/* False if the tree does not show this part of the path. */
static bool add_path(const Rewrite *rw, TemplatePath *path, const Node *node) {
    if (is_plain_text(node)) {
        buffer_add(&path->text, node->text);
        return str_find(node->text, STR("\0")) == STR_NOT_FOUND;
    }
    if (node->kind == NODE_TEMPLATE) {
        FOR_CHILDREN (part, node) {
            if (!add_path(rw, path, part)) {
                return false;
            }
        }
        return true;
    }
    if (is_call_with(node, "format", 2)) {
        return add_formatted_path(rw, path, node);
    }
    bool is_module_folder = reference_is(node, "path", "module") ||
                            (reference_is(node, "path", "root") && !rw->module->callers.count);
    bool comes_first = !path->starts_at_module && !path->text.size;
    path->starts_at_module = true;
    return is_module_folder && comes_first;
}

static const char *read_file(Rewrite *rw, const Node *argument, Str *text) {
    TemplatePath path = {.text = buffer_new(rw->arena, 0)};
    if (!add_path(rw, &path, argument) || (!path.starts_at_module && !path.text.size)) {
        return "its file's name is computed";
    }
    Str way = buffer_text(&path.text);
    bool is_found_from_module = false;
    if (path.starts_at_module) {
        is_found_from_module = str_starts(way, STR("/"));
    } else {
        /* A plain path starts where Terraform runs, which for a root is its own folder. */
        bool is_absolute = str_starts(way, STR("/")) || str_starts(way, STR("~"));
        is_found_from_module = !rw->module->callers.count && !is_absolute;
    }
    if (!is_found_from_module) {
        return "its file's place depends on where Terraform runs";
    }
    if (path.starts_at_module) {
        way = str_from(way, strlen("/"));
    }
    const InputModule *input = rw->module->input;
    bool is_read = read_beside(rw->arena, input, way, text);
    if (!is_read || unicode_find_invalid(*text) != STR_NOT_FOUND) {
        return "its file cannot be read";
    }
    return NULL;
}

/* The provider's scanner and that of 1.x agree on ${, $${, %{ and %%{, and on no longer run. */
static bool has_odd_escape(Str text) {
    size_t run_start = 0; /* of the $ and % signs just before `at` */
    for (size_t at = 0; at < text.size; at++) {
        char c = text.data[at];
        Str run = str_slice(text, run_start, at);
        if (c == '{' && run.size && !str_among(run, "$ $$ % %%")) {
            return true;
        }
        if (c != '$' && c != '%') {
            run_start = at + 1;
        }
    }
    return false;
}

/* Also records which vars the template reads, and how. */
static const char *check_part(Rewrite *rw, Template *template, Node *node) {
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
    if (!map_get(&template->pairs, node->text)) {
        return str_format(rw->arena, "its template reads %s, which is not in vars",
                          quoted(rw, node->text))
            .data;
    }
    map_set(rw->arena, &template->used, node->text, node);
    if (type_shows_at(node)) {
        map_set(rw->arena, &template->computed, node->text, node);
    }
    return NULL;
}

/* The provider took a null for a missing var, and 1.x refuses to insert one. */
static bool may_be_null(const Module *module, const Node *value) {
    FOR_TREE (node, value) {
        const Symbol *variable = variable_read_by(module, node);
        bool defaults_to_null =
            variable && node_is(block_value(variable->node, "default"), NODE_NULL);
        if (node->kind == NODE_NULL || defaults_to_null) {
            return true;
        }
    }
    return false;
}

static const char *read_vars(Rewrite *rw, Template *template) {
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
        map_set(rw->arena, &template->pairs, item_name(pair), pair);
    }
    return NULL;
}

/* Only a value on one line can stand inside ${ }. */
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
            if (is_call_among(node, "uuid timestamp bcrypt")) {
                return "one of its vars would differ at each use";
            }
        }
    }
    return NULL;
}

static const char *check_text(Rewrite *rw, Template *template, Str text) {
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
    FOR_TREE (node, template->parsed) {
        const char *doubt = check_part(rw, template, node);
        if (doubt) {
            return doubt;
        }
    }
    if (template->is_file) {
        return NULL;
    }
    return check_inline_vars(template);
}

static Str last_line(Str text) {
    Str line = STR("");
    while (text.size) {
        line = str_cut(&text, '\n');
    }
    return line;
}

/* The printer gives each line of a <<- heredoc the closing marker's indent, so the lines shed it
 * here. If one of them lacks it, the text stays as it is, and the marker loses its indent. */
static Str shed_indent(Rewrite *rw, Template *template, Str text) {
    const Node *heredoc = template->given;
    Str closing = last_line(str_slice(rw->unit->source.text, heredoc->start, heredoc->end));
    Str marker = str_trim(closing);
    Str indent = {closing.data, (size_t)(marker.data - closing.data)};
    template->closing = marker;
    Buffer shed = buffer_new(rw->arena, text.size);
    for (Str rest = text; rest.size;) {
        Str line = str_cut(&rest, '\n');
        bool is_blank = !str_trim(line).size;
        bool has_indent = is_blank || str_starts(line, indent);
        if (!node_has(heredoc, FLAG_INDENTED) || !has_indent) {
            return text;
        }
        if (!is_blank) {
            line = str_from(line, indent.size);
        }
        buffer_add(&shed, line);
        buffer_add_char(&shed, '\n');
    }
    template->closing = (Str){closing.data, indent.size + marker.size};
    return buffer_text(&shed);
}

static const char *read_text(Rewrite *rw, Template *template, Str *text) {
    if (template->is_file) {
        return read_file(rw, template->given->first, text);
    }
    if (!node_literal_text(template->given, text)) {
        return "its template is computed";
    }
    if (node_has(template->given, FLAG_HEREDOC)) {
        *text = shed_indent(rw, template, *text);
    }
    return NULL;
}

const char *read_template(Rewrite *rw, const Node *block, Template *template) {
    Node *given = unwrapped(block_value(block, "template"));
    Node *vars = unwrapped(block_value(block, "vars"));
    if (!vars) {
        vars = node_new(rw->arena, NODE_OBJECT, (Str){0}, block);
    }
    bool is_file = node_is_call(given, "file") && given->first;
    *template = (Template){.given = given, .vars = vars, .is_file = is_file};
    Str text = {0};
    const char *doubt = read_text(rw, template, &text);
    if (!doubt) {
        doubt = read_vars(rw, template);
    }
    if (!doubt) {
        doubt = check_text(rw, template, text);
    }
    return doubt;
}
