/* The provider made every var a string. This tells where that needs tostring() to stay so. The tree
 * has no types yet, so it goes by forms. */
#include "stages/to_1/template.h"

#include "analyze/reference.h"
#include "analyze/symbols.h"
#include "rewrite/questions.h"
#include "schema/functions.h"

/* Bounds the locals and the branches that are followed, in a cycle too. */
enum { DEEPEST = 6 };

static bool is_text(const Module *module, const Node *value, unsigned depth);

const Symbol *variable_read_by(const Module *module, const Node *node) {
    if (node->kind != NODE_REFERENCE || !str_is(node->text, "var") || !node->first) {
        return NULL;
    }
    return find_symbol(module, SYMBOL_VARIABLE, node->first->text);
}

static bool is_string_attribute(const Module *module, const Node *reference) {
    bool is_typed_by_provider = !str_is(reference->text, "self") && reference->first &&
                                (!str_is(reference->text, "data") || reference->first->next);
    if (!is_typed_by_provider || node_is(address_of(reference).instance, NODE_SPLAT)) {
        return false;
    }
    return schema_kind(schema_read_by(module->project, reference)) == SCHEMA_STRING;
}

static bool names_text(const Module *module, const Node *reference, unsigned depth) {
    if (!node_has_one_child(reference)) {
        return is_string_attribute(module, reference);
    }
    const Symbol *variable = variable_read_by(module, reference);
    if (variable) {
        const Node *type = block_value(variable->node, "type");
        return type && str_is(type->text, "string");
    }
    if (str_is(reference->text, "local")) {
        const Symbol *local = find_symbol(module, SYMBOL_LOCAL, reference->first->text);
        return local && !has_override_file(module) &&
               is_text(module, item_value(local->node), depth);
    }
    return str_is(reference->text, "path") || reference_is(reference, "terraform", "workspace");
}

static bool gives_text(const Node *call) {
    /* A template of one interpolation gives that value as it is. */
    if (is_call_among(call, "templatefile templatestring")) {
        return false;
    }
    if (node_is_call(call, "element")) {
        return node_is_call(call->first, "split");
    }
    const Function *function = function_find(call->text);
    Result result = function ? function->result : GIVES_UNKNOWN;
    return result == GIVES_TEXT || result == GIVES_DIGEST || result == GIVES_FILE;
}

static bool is_text(const Module *module, const Node *value, unsigned depth) {
    depth++;
    if (depth > DEEPEST) {
        return false;
    }
    switch (value->kind) {
    case NODE_STRING:
        return true;
    case NODE_TEMPLATE:
        return !node_lone_interpolation(value) || is_text(module, value->first, depth);
    case NODE_PAREN:
        return is_text(module, value->first, depth);
    case NODE_CONDITIONAL:
        return is_text(module, value->first->next, depth) &&
               is_text(module, node_last(value), depth);
    case NODE_REFERENCE:
        return names_text(module, value, depth);
    case NODE_CALL:
        return gives_text(value);
    default:
        return false;
    }
}

bool is_surely_text(const Module *module, const Node *value) {
    return is_text(module, value, 0);
}

/* Whether the function converts this argument to a string or to a number, whichever it is given. */
static bool is_converted_argument(const Node *argument) {
    const Node *call = argument->parent;
    const Function *function = call->kind == NODE_CALL ? function_find(call->text) : NULL;
    if (!function || node_has(call, FLAG_EXPANDED)) {
        return false;
    }
    size_t position = 0;
    for (const Node *earlier = call->first; earlier != argument; earlier = earlier->next) {
        position++;
    }
    Parameter parameter = function_parameter(function, position);
    return parameter == TAKES_TEXT || parameter == TAKES_SPELLING || parameter == TAKES_PATH ||
           parameter == TAKES_INT || parameter == TAKES_FLOAT;
}

/* "5" and 5 give the same in ${n}, ${n + 1} and ${upper(n)}, but not in ${n == 5}. */
bool type_shows_at(const Node *reference) {
    const Node *user = node_user(reference);
    bool is_inserted = user->kind == NODE_TEMPLATE && !node_lone_interpolation(user);
    bool is_used_as_number = op_is_ordering(user->op) || op_is_arithmetic(user->op);
    bool is_converted = is_inserted || is_used_as_number || is_converted_argument(reference);
    return !is_converted || reference->first;
}
