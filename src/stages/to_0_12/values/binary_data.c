/* Bytes that 0.11 passed around as a string, and that file_hashes.c could not keep from one. */
#include "rewrite/rule.h"

#include "analyze/constant.h"
#include "base/unicode.h"
#include "rewrite/questions.h"
#include "syntax/tree/walk.h"

#define BINARY_ENDINGS                                                                             \
    "zip gz tgz bz2 xz tar jar war png jpg jpeg gif ico pdf pfx p12 der jks bin exe keytab"
#define TEXT_ENDINGS "conf crt hcl json key md pem pub sh template tmpl tpl txt xml yaml yml"
#define BYTES_IN_BASE64 "base64gzip base64sha256 base64sha512 filebase64sha256 filebase64sha512"

enum { BITS_IN_DIGIT = 6, BITS_IN_BYTE = 8 };

static bool ends_with_one_of(Str name, const char *endings) {
    Str ending = name;
    while (name.size) {
        ending = str_cut(&name, '.');
    }
    return str_among(ending, endings);
}

/* By the text that the path ends in, or by any value that the tree shows for that. */
static bool is_named_as(const Node *path, const char *endings) {
    const Node *end = expression_behind(path);
    if (end->kind == NODE_TEMPLATE && end->first) {
        end = node_last(end);
    }
    if (!end->type) {
        return false;
    }
    for (size_t i = 0; i < type_value_count(end->type); i++) {
        Str name = end->type->values[i];
        if (str_contains(name, ".") && ends_with_one_of(name, endings)) {
            return true;
        }
    }
    return false;
}

static bool is_binary_file(const Rewrite *rw, const Node *path) {
    Str bytes = {0};
    if (is_named_as(path, TEXT_ENDINGS)) {
        return false;
    }
    if (read_named_file(rw->module, path, &bytes)) {
        return unicode_find_invalid(bytes) != STR_NOT_FOUND;
    }
    return is_named_as(path, BINARY_ENDINGS);
}

static bool decodes_to_binary(Arena *arena, Str base64) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Buffer bytes = buffer_new(arena, base64.size);
    unsigned bits = 0;
    unsigned bit_count = 0;
    for (size_t i = 0; i < base64.size; i++) {
        const char *digit = memchr(DIGITS, base64.data[i], sizeof DIGITS - 1);
        if (!digit) {
            continue; /* padding, or a line break */
        }
        bits = bits << (unsigned)BITS_IN_DIGIT | (unsigned)(digit - DIGITS);
        bit_count += BITS_IN_DIGIT;
        if (bit_count >= BITS_IN_BYTE) {
            bit_count -= BITS_IN_BYTE;
            buffer_add_char(&bytes, (char)(bits >> bit_count));
        }
    }
    return unicode_find_invalid(buffer_text(&bytes)) != STR_NOT_FOUND;
}

/* Whether base64decode() gives bytes that are not text. */
static bool is_binary_base64(const Rewrite *rw, const Node *call) {
    const Node *source = expression_behind(call->first);
    const Type *type = call->first->type;
    if (is_call_among(source, BYTES_IN_BASE64)) {
        return true;
    }
    if (node_is_call(source, "filebase64") && source->first) {
        return is_binary_file(rw, source->first);
    }
    if (source->kind == NODE_REFERENCE && str_is(source->text, "random_id")) {
        return true;
    }
    for (size_t i = 0; i < type_value_count(type); i++) {
        if (decodes_to_binary(rw->arena, type->values[i])) {
            return true;
        }
    }
    /* What is unseen, and decoded only to be hashed, is most likely a key. */
    return !type_value_count(type) && is_call_among(node_user(call), HASH_FUNCTIONS);
}

static bool gives_binary(const Rewrite *rw, const Node *call) {
    if (is_call_with(call, "file", 1)) {
        return is_binary_file(rw, call->first);
    }
    return is_call_with(call, "base64decode", 1) && is_binary_base64(rw, call);
}

static void check_value(Rewrite *rw, const Node *value) {
    FOR_TREE (node, value) {
        if (node->kind == NODE_CALL && gives_binary(rw, node)) {
            tell(rw, LEVEL_TODO, node, "Pass it on in base64, for instance with filebase64().",
                 "this looks like binary data, and 0.12's strings hold only UTF-8");
        }
    }
}

/* Such as "a" or var.name, which most values are. */
static bool is_literal_or_name(const Node *value) {
    if (value->kind == NODE_REFERENCE) {
        return node_has_one_child(value) && value->first->kind == NODE_FIELD;
    }
    return is_literal(value);
}

/* This waits for the whole value, since md5(file(x)) is harmless once it is filemd5(x). */
static void check_argument(Rewrite *rw, Node *attribute) {
    const Node *value = item_value(attribute);
    if (!is_literal_or_name(value) && !symbol_is(rw->value->target, SYMBOL_LOCAL)) {
        check_value(rw, value);
    }
}

/* Locals wait until the end, since one that only feeds digests is removed. */
static void check_locals(Rewrite *rw) {
    FOR_VECTOR (unit, rw->module->units) {
        if ((*unit)->release != RELEASE_0_11) {
            continue;
        }
        Rewrite here = rewrite_in(rw, *unit);
        FOR_CHILDREN (block, (*unit)->root) {
            if (is_top_block(block, "locals")) {
                check_value(&here, block);
            }
        }
    }
}

const Rule RULE_BINARY_DATA = {
    .doc = {.name = "binary-data",
            .applies = FROM_0_11,
            .summary = "Reports binary data that passes through a string",
            .reason = "file() and base64decode() give any bytes in 0.11, and fail in 0.12 unless "
                      "they are UTF-8. The bytes are checked where the tree shows them. A file "
                      "that it does not show goes by the end of its name.",
            .before = "locals {\n"
                      "  logo = \"${base64gzip(file(\"logo.png\"))}\"\n"
                      "}",
            .after = "locals {\n"
                     "  # TF-UPGRADE-TODO: ...\n"
                     "  logo = base64gzip(file(\"logo.png\"))\n"
                     "}"},
    .attribute = check_argument,
    .finish = check_locals,
};
