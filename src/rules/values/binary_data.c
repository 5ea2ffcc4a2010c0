/* Bytes that 0.11 passed around as a string, and that file_hashes.c could not keep away from one.
 */
#include "rules/rule.h"

#include "analyze/constant.h"
#include "ast/walk.h"
#include "base/unicode.h"

#define BINARY_ENDINGS                                                                             \
    "zip gz tgz bz2 xz tar jar war png jpg jpeg gif ico pdf pfx p12 der jks bin exe keytab"
#define TEXT_ENDINGS "conf crt hcl json key md pem pub sh template tmpl tpl txt xml yaml yml"
#define BYTES_IN_BASE64 "base64gzip base64sha256 base64sha512 filebase64sha256 filebase64sha512"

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
    for (size_t i = 0; end->type && i < type_value_count(end->type); i++) {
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
            continue;
        }
        bits = bits << 6U | (unsigned)(digit - DIGITS);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            buffer_add_char(&bytes, (char)(bits >> bit_count));
        }
    }
    return unicode_find_invalid(buffer_text(&bytes)) != STR_NOT_FOUND;
}

static bool is_binary_base64(const Rewrite *rw, const Node *call) {
    const Node *source = expression_behind(call->first);
    const Type *type = call->first->type;
    if (source->kind == NODE_CALL && str_among(source->text, BYTES_IN_BASE64)) {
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
    const Node *user = node_user(call);
    return !type_value_count(type) && user->kind == NODE_CALL &&
           str_among(user->text, "md5 sha1 sha256 sha512 base64sha256 base64sha512");
}

static void check_value(Rewrite *rw, const Node *value) {
    FOR_TREE (node, value) {
        if (node->kind != NODE_CALL || !node_has_one_child(node)) {
            continue;
        }
        if ((str_is(node->text, "file") && is_binary_file(rw, node->first)) ||
            (str_is(node->text, "base64decode") && is_binary_base64(rw, node))) {
            tell(rw, LEVEL_TODO, node, "Pass it on in base64, for instance with filebase64().",
                 "this looks like binary data, and 0.12's strings hold only UTF-8");
        }
    }
}

static void check_argument(Rewrite *rw, Node *attribute) {
    const Symbol *target = rw->value->target;
    if (!target || target->kind != SYMBOL_LOCAL) {
        check_value(rw, item_value(attribute));
    }
}

/* Locals wait until the end, since one that only feeds digests is removed. */
static void check_locals(Rewrite *rw) {
    FOR_VECTOR (unit, rw->module->units) {
        Rewrite here = rewrite_in(rw, *unit);
        FOR_CHILDREN (block, (*unit)->root) {
            if ((*unit)->legacy && is_top_block(block, "locals")) {
                check_value(&here, block);
            }
        }
    }
}

const Rule RULE_BINARY_DATA = {
    .doc = {.name = "binary-data",
            .applies = TO_0_11,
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
