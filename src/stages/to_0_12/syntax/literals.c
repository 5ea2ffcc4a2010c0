/* Numbers and strings that were read as HCL1, where HCL2 would read the same text otherwise. */
#include "rewrite/rule.h"

#include "analyze/values.h"
#include "base/unicode.h"
#include "rewrite/questions.h"
#include "syntax/tree/walk.h"

/* With more digits, 0.11 may have rounded a float to 64 bits, or refused an int. */
enum { MOST_EXACT_DIGITS = 15 };

static bool is_float(Arena *arena, Str number) {
    const char *text = str_copy(arena, number).data;
    bool is_hexadecimal = strpbrk(text, "xX");
    return !is_hexadecimal && strpbrk(text, ".eE");
}

/* Empty if 0.11 cannot read it. */
static Str in_decimal(Arena *arena, Str number) {
    if (is_float(arena, number)) {
        double real = 0;
        return read_float(number, &real) ? decimal_text(arena, real) : (Str){0};
    }
    int64_t whole = 0;
    return read_int(number, &whole) ? str_format(arena, "%lld", (long long)whole) : (Str){0};
}

static void write_decimal(Rewrite *rw, Node *number) {
    if (number->text.size <= MOST_EXACT_DIGITS && is_canonical_number(number->text)) {
        return;
    }
    Str text = in_decimal(rw->arena, number->text);
    if (!text.size) {
        tell(rw, LEVEL_ERROR, number, "Quote it, or remove its leading zero.",
             "0.11 cannot read this number");
    } else if (!str_equal(text, number->text)) {
        node_set_text(number, text);
        changed(rw);
    }
}

static void check_text(Rewrite *rw, const Node *node) {
    if (unicode_is_ascii(node->text)) {
        return;
    }
    bool is_description =
        node->parent->kind == NODE_ATTRIBUTE && item_is(node->parent, "description");
    if (unicode_find_invalid(node->text) != STR_NOT_FOUND) {
        tell(rw, LEVEL_ERROR, node, "Pass the bytes in base64, and run tfupgrade again.",
             "the escapes in this string are not UTF-8, and 0.12's strings hold nothing else");
    } else if (!is_description && !unicode_is_nfc(rw->arena, node->text)) {
        tell(rw, LEVEL_TODO, node, "Check the plan for what depends on its exact bytes.",
             "0.12 normalises this text to Unicode NFC, which changes its bytes and any hash of "
             "them");
    }
}

/* Whether a string in this source can be other than ASCII, by an escape such as \u00e9 or not. */
static bool may_hold_unicode(Str source) {
    if (!unicode_is_ascii(source)) {
        return true;
    }
    while (source.size) {
        str_cut(&source, '\\');
        if (source.size && (is_digit(source.data[0]) || strchr("xuU", source.data[0]))) {
            return true;
        }
    }
    return false;
}

static void check_scalar(Rewrite *rw, Node *node) {
    if (node->kind == NODE_NUMBER && !node_has(node, FLAG_INTERPOLATED)) {
        write_decimal(rw, node);
    } else if (node->kind == NODE_NULL && rw->unit->json) {
        /* 0.11 reads JSON's null as "". */
        node->kind = NODE_STRING;
        node_set_text(node, STR(""));
        changed(rw);
    }
}

static void check_every_node(Rewrite *rw) {
    FOR_TREE (node, rw->unit->root) {
        if (is_plain_text(node)) {
            check_text(rw, node);
        } else {
            check_scalar(rw, node);
        }
    }
}

/* Passes over keys, labels and templates, in which only the text could be wrong. */
static void check_values(Rewrite *rw, const Node *collection) {
    FOR_CHILDREN (child, collection) {
        Node *value = collection->kind == NODE_OBJECT ? item_value(child) : child;
        if (is_collection_literal(value)) {
            check_values(rw, value);
        } else {
            check_scalar(rw, value);
        }
    }
}

static void check_literals(Rewrite *rw) {
    if (rw->unit->frozen || rw->unit->was_hcl2) {
        return;
    }
    if (may_hold_unicode(rw->unit->source.text)) {
        check_every_node(rw);
    } else {
        check_values(rw, rw->unit->root);
    }
}

/* "${", but not "$${". */
static bool interpolates(Str text) {
    for (size_t i = 0; i + 1 < text.size; i++) {
        if (text.data[i] != '$') {
            continue;
        }
        i++;
        if (text.data[i] == '{') {
            return true;
        }
    }
    return false;
}

static void check_default(Rewrite *rw, Node *block) {
    if (!is_top_block(block, "variable") || rw->unit->release != RELEASE_0_11) {
        return;
    }
    const Node *value = block_value(block, "default");
    FOR_TREE (node, value) {
        if (is_plain_text(node) && interpolates(node->text)) {
            tell(rw, LEVEL_TODO, node, "If it was meant to be evaluated, move it to a local.",
                 "neither release allows an interpolation in a default, so this one is now plain "
                 "text");
        }
    }
}

const Rule RULE_LITERALS = {
    .doc = {.name = "literals",
            .applies = FROM_0_11 | FROM_LATER,
            .summary = "Writes numbers in decimal, and keeps the exact value of strings",
            .reason = "0.11 reads a bare 010 as 8 and accepts 0x10; 0.12 reads 10 and refuses the "
                      "other. Strings are decoded by 0.11's rules and escaped again by 0.12's. "
                      "0.12 normalises text to Unicode NFC and cannot hold other bytes, so a "
                      "string that would change gets a TODO or an error.",
            .before = "locals {\n"
                      "  mode    = 0644\n"
                      "  pattern = \"%{host} $$1\"\n"
                      "}",
            .after = "locals {\n"
                     "  mode    = 420\n"
                     "  pattern = \"%%{host} $1\"\n"
                     "}"},
    .file = check_literals,
    .block = check_default,
};
