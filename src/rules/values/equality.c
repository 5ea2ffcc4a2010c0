#include "rules/rule.h"

#include "analyze/values.h"
#include "rules/convert.h"

/* `x == true` is x, and `x == false` is its negation. */
static void drop_comparison(Rewrite *rw, Node *comparison, Node *operand, bool with_true) {
    rewrite_to(rw, comparison, with_true == (comparison->op == OP_EQUAL) ? "_1" : "!_1",
               PARTS(operand));
}

static Node *text_as_string(Rewrite *rw, Node *node) {
    /* What 0.11 could compare was a scalar. */
    if (node->type->shape != SHAPE_SCALAR) {
        node->type =
            type_new(rw->arena, (Type){.shape = SHAPE_SCALAR, .now = NOW_ANY, .traits = IS_OPEN});
    }
    return as_string(rw, node);
}

static void warn_if_never_equal(Rewrite *rw, const Node *comparison, const Type *other) {
    size_t digits = (size_t)type_shows_value(other, "1") + type_shows_value(other, "0");
    if (digits && digits == other->count) {
        tell(rw, LEVEL_WARNING, comparison,
             "If that was not meant, test the value itself as a condition.",
             "a bare bool was \"1\" or \"0\" in 0.11, so it never equalled \"true\" or \"false\"; "
             "that is kept");
    }
}

/* `flag` may be true, "true", 1 or "1". All of them but "true" were "1" in 0.11. */
static void compare_kept_bool(Rewrite *rw, Node *comparison, Node *flag, Node *literal) {
    Str text = literal->type->values[0];
    if (str_among(text, "0 1")) {
        const char *sign = comparison->op == OP_NOT_EQUAL ? "!" : "";
        const char *spellings = str_is(text, "1") ? "true, 1, \"1\"" : "false, 0, \"0\"";
        Str pattern = str_format(rw->arena, "%scontains([%s], _1)", sign, spellings);
        rewrite_to(rw, comparison, pattern.data, PARTS(flag));
        return;
    }
    if (str_among(text, "true false")) {
        warn_if_never_equal(rw, comparison, flag->type);
    } else if (is_canonical_number(text)) {
        text_as_string(rw, flag);
    }
    as_string(rw, literal);
}

static void compare_with_literal(Rewrite *rw, Node *comparison, Node *other, Node *literal) {
    Str text = literal->type->values[0];
    bool is_word = str_among(text, "true false");
    if (type_has(other->type, IS_BARE_BOOL) && other->type->now == NOW_ANY) {
        compare_kept_bool(rw, comparison, other, literal);
    } else if (is_word && other->type->now == NOW_BOOL) {
        drop_comparison(rw, comparison, other, str_is(text, "true"));
    } else if (is_canonical_number(text) && other->type->now == NOW_NUMBER) {
        as_number(rw, literal);
    } else {
        if (is_word) {
            warn_if_never_equal(rw, comparison, other->type);
        } else if (other->type->now == NOW_BOOL && is_canonical_number(text)) {
            tell(rw, LEVEL_WARNING, comparison,
                 "If that was not meant, test the value itself as a condition.",
                 "this was \"true\" or \"false\" in 0.11, so it never equalled a number; that is "
                 "kept");
        }
        if ((is_word && other->type->now & NOW_BOOL) ||
            (is_canonical_number(text) && other->type->now & NOW_NUMBER)) {
            text_as_string(rw, other);
        }
        as_string(rw, literal);
    }
}

static void compare_text(Rewrite *rw, Node *comparison, Node *left, Node *right) {
    unsigned now = left->type->now;
    if (is_literal(right) && right->type->count) {
        compare_with_literal(rw, comparison, left, right);
    } else if (is_literal(left) && left->type->count) {
        compare_with_literal(rw, comparison, right, left);
    } else if (now != right->type->now || (now & (now - 1))) {
        text_as_string(rw, left);
        text_as_string(rw, right);
    }
}

static void compare_bools(Rewrite *rw, Node *comparison, Node *left, Node *right) {
    Node *literal = left->kind == NODE_BOOL ? left : right->kind == NODE_BOOL ? right : NULL;
    Node *other = literal == left ? right : left;
    if (literal && other->type->now != NOW_BOOL && !is_literal(other)) {
        bool with_true = str_is(literal->text, "true");
        bool converts = is_condition(comparison) || with_true != (comparison->op == OP_EQUAL);
        drop_comparison(rw, comparison, converts ? other : as_bool(rw, other), with_true);
    } else {
        as_bool(rw, left);
        as_bool(rw, right);
    }
}

static void compare_alike(Rewrite *rw, Node *node) {
    if (node->op != OP_EQUAL && node->op != OP_NOT_EQUAL) {
        return;
    }
    Node *left = node->first;
    Node *right = node_last(node);
    if (left->type->was == WAS_STRING) {
        compare_text(rw, node, left, right);
    } else if (left->type->was == WAS_BOOL) {
        compare_bools(rw, node, left, right);
    } else {
        as_number(rw, left);
        as_number(rw, right);
    }
}

const Rule RULE_EQUALITY = {
    .doc = {.name = "equality",
            .applies = TO_0_11,
            .summary = "Compares like with like",
            .reason =
                "0.11 converts the right side of == and != to the type of the left, and every "
                "stored value is a string. In 0.12 values of different types are never equal. A "
                "literal takes the type of what it is compared with; anything else is converted.",
            .before = "locals {\n"
                      "  leads = \"${var.role == true && count.index == var.leader}\"\n"
                      "}",
            .after = "locals {\n"
                     "  leads = var.role == \"true\" && count.index == tonumber(var.leader)\n"
                     "}"},
    .kinds = KIND(BINARY),
    .expression = compare_alike,
};
