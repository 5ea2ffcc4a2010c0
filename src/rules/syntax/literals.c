#include "rules/rule.h"

#include "analyze/values.h"
#include "ast/walk.h"
#include "base/unicode.h"

static void write_decimal(Rewrite *rw, Node *number) {
    int64_t whole = 0;
    double real = 0;
    bool is_float = strpbrk(str_copy(rw->arena, number->text).data, ".eE") &&
                    !str_contains(number->text, "x") && !str_contains(number->text, "X");
    if (is_float ? !read_float(number->text, &real) : !read_int(number->text, &whole)) {
        tell(rw, LEVEL_ERROR, number, "Quote it, or remove its leading zero.",
             "0.11 cannot read this number");
        return;
    }
    Str text =
        is_float ? decimal_text(rw->arena, real) : str_format(rw->arena, "%lld", (long long)whole);
    if (!str_equal(text, number->text)) {
        node_set_text(number, text);
        changed(rw);
    }
}

static void check_text(Rewrite *rw, const Node *node) {
    if (unicode_find_invalid(node->text) != STR_NOT_FOUND) {
        tell(rw, LEVEL_ERROR, node, "Pass the bytes in base64, and run tfupgrade again.",
             "the escapes in this string are not UTF-8, and 0.12's strings hold nothing else");
    } else if (!unicode_is_nfc(rw->arena, node->text) &&
               !(node->parent->kind == NODE_ATTRIBUTE && item_is(node->parent, "description"))) {
        tell(rw, LEVEL_TODO, node, "Check the plan for what depends on its exact bytes.",
             "0.12 normalises this text to Unicode NFC, which changes its bytes and any hash of "
             "them");
    }
}

static bool interpolates(Str text) {
    for (size_t at; (at = str_find(text, STR("$"))) != STR_NOT_FOUND && at + 1 < text.size;
         text = str_from(text, at + 2)) {
        if (text.data[at + 1] == '{') {
            return true;
        }
    }
    return false;
}

static void check_default(Rewrite *rw, Node *block) {
    const Node *fallback = is_top_block(block, "variable") && rw->unit->legacy
                               ? item_value(object_find(item_value(block), "default"))
                               : NULL;
    FOR_TREE (node, fallback) {
        if ((node->kind == NODE_STRING || node->kind == NODE_TEXT) && interpolates(node->text)) {
            tell(rw, LEVEL_TODO, node, "If it was meant to be evaluated, move it to a local.",
                 "neither release allows an interpolation in a default, so this one is now plain "
                 "text");
        }
    }
}

static void check_literals(Rewrite *rw) {
    if (rw->unit->frozen || rw->unit->was_hcl2) {
        return;
    }
    FOR_TREE (node, rw->unit->root) {
        if (node->kind == NODE_NUMBER && !node_has(node, FLAG_INTERPOLATED)) {
            /* 0.11 rounds a float to 64 bits, and refuses an int beyond them. */
            if (!is_canonical_number(node->text) || node->text.size > 15) {
                write_decimal(rw, node);
            }
        } else if ((node->kind == NODE_STRING || node->kind == NODE_TEXT) &&
                   !unicode_is_ascii(node->text)) {
            check_text(rw, node);
        } else if (node->kind == NODE_NULL && rw->unit->json) {
            node->kind = NODE_STRING; /* as 0.11 reads JSON's null */
            node_set_text(node, STR(""));
            changed(rw);
        }
    }
}

const Rule RULE_LITERALS = {
    .doc = {.name = "literals",
            .applies = TO_0_11 | TO_LATER,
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
