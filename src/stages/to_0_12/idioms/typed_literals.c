/* port = "80" becomes port = 80, where the provider takes a number; likewise for bools. */
#include "stages/to_0_12/idioms/sweep.h"

#include "analyze/bind.h"
#include "analyze/values.h"
#include "rewrite/questions.h"

/* Longer ones are ids, and read better as text. */
enum { MOST_DIGITS = 10 };

static SchemaKind kind_taken_by(const Node *attribute) {
    const Node *block = item_block(attribute);
    if (block && is_resource_or_data_block(block) && item_is(attribute, "count")) {
        return SCHEMA_NUMBER;
    }
    return schema_kind(item_schema(attribute));
}

static void unquote(Rewrite *rw, Node *attribute) {
    Node *value = item_value(attribute);
    if (value->kind != NODE_STRING || !value->type) {
        return;
    }
    Str text = value->text;
    if (str_among(text, "true false") && kind_taken_by(attribute) == SCHEMA_BOOL) {
        rewrite_to_literal(rw, value, NODE_BOOL, text);
    } else if (text.size <= MOST_DIGITS && is_canonical_number(text) &&
               kind_taken_by(attribute) == SCHEMA_NUMBER) {
        rewrite_to_literal(rw, value, NODE_NUMBER, text);
    }
}

static void unquote_all(Rewrite *rw) {
    sweep(rw, KIND(ATTRIBUTE), unquote);
}

const Rule RULE_TYPED_LITERALS = {
    .doc = {.name = "typed-literals",
            .applies = FROM_0_11,
            .summary = "Drops the quotes from a number or a bool that a provider takes as one",
            .reason = "Terraform converts the string before the provider sees it, so the quotes "
                      "do nothing. An argument that takes a string keeps them.",
            .before = "resource \"aws_ebs_volume\" \"data\" {\n"
                      "  size      = \"40\"\n"
                      "  encrypted = \"true\"\n"
                      "}",
            .after = "resource \"aws_ebs_volume\" \"data\" {\n"
                     "  size      = 40\n"
                     "  encrypted = true\n"
                     "}"},
    .finish = unquote_all,
};
