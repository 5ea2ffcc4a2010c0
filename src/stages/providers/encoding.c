/* Follows a value back to every place where it is made, and sums up their encodings. */
#include "stages/providers/encoding.h"

#include "analyze/records.h"
#include "analyze/reference.h"
#include "rewrite/questions.h"

#include <ctype.h>

/* A set of them. */
enum { NO_DATA = 0, TEXT = 1, BASE64 = 2, EITHER = TEXT | BASE64 };
/* Bounds the time and the depth of one search, in a cycle too. */
enum { MOST_VISITS = 200 };

static unsigned encodings(size_t *visits, const Node *node);

static unsigned of_each_from(size_t *visits, const Node *first) {
    unsigned found = NO_DATA;
    for (const Node *node = first; node; node = node->next) {
        found |= encodings(visits, node);
    }
    return found;
}

/* The provider takes whatever it can decode for base64. */
static unsigned of_literal(Str text) {
    if (!text.size) {
        return NO_DATA;
    }
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (!isalnum((unsigned char)c) && c != '+' && c != '/' && c != '=') {
            return TEXT;
        }
    }
    return text.size % 4 == 0 ? BASE64 : TEXT;
}

static unsigned of_call(size_t *visits, const Node *call) {
    if (is_call_among(call, "base64encode base64gzip filebase64 textencodebase64")) {
        return BASE64;
    }
    if (is_call_among(call, "base64decode file format jsonencode templatefile yamlencode")) {
        return TEXT;
    }
    if (is_call_among(call, "chomp element one replace tostring trimspace")) {
        return encodings(visits, call->first);
    }
    if (is_call_among(call, "coalesce coalescelist concat join try")) {
        return of_each_from(visits, call->first);
    }
    return EITHER;
}

static unsigned of_named_value(size_t *visits, const Symbol *symbol) {
    bool is_from_outside = symbol->kind == SYMBOL_VARIABLE && is_library(symbol->unit->module);
    if (is_from_outside || !symbol->inputs.count) {
        return EITHER;
    }
    unsigned found = NO_DATA;
    FOR_VECTOR (input, symbol->inputs) {
        found |= encodings(visits, expression_of(*input));
    }
    return found;
}

static unsigned of_reference(size_t *visits, const Node *reference) {
    const Symbol *symbol = reference->symbol;
    if (is_named_value(symbol)) {
        return of_named_value(visits, symbol);
    }
    Str type = is_resource_or_data(symbol) ? block_label(symbol->node, 0) : STR("");
    if (str_among(type, "template_file local_file")) {
        bool reads_text = !str_ends(node_last(reference)->text, STR("base64"));
        return reads_text ? TEXT : BASE64;
    }
    if (!str_among(type, "cloudinit_config template_cloudinit_config")) {
        return EITHER;
    }
    const Node *encodes = block_value(symbol->node, "base64_encode");
    if (!encodes || (is_literal(encodes) && str_among(encodes->text, "true 1"))) {
        return BASE64;
    }
    return is_literal(encodes) ? TEXT : EITHER;
}

static unsigned encodings(size_t *visits, const Node *node) {
    if (!node || ++*visits > MOST_VISITS) {
        return EITHER;
    }
    switch (node->kind) {
    case NODE_NULL:
        return NO_DATA;
    case NODE_STRING:
        return of_literal(node->text);
    case NODE_TEMPLATE:
        return node_lone_interpolation(node) ? encodings(visits, node->first) : TEXT;
    case NODE_PAREN:
    case NODE_ACCESS:
        return encodings(visits, node->first);
    case NODE_TUPLE:
        return of_each_from(visits, node->first);
    case NODE_CONDITIONAL:
        return of_each_from(visits, node->first->next);
    case NODE_FOR:
        return encodings(visits, node->first->next);
    case NODE_CALL:
        return of_call(visits, node);
    case NODE_REFERENCE:
        return of_reference(visits, node);
    default:
        return EITHER;
    }
}

const char *encoding_of(const Node *value) {
    static const char *const NAMES[] = {
        [NO_DATA] = "none", [TEXT] = "text", [BASE64] = "base64", [EITHER] = "unknown"};
    size_t visits = 0;
    return NAMES[encodings(&visits, value)];
}
