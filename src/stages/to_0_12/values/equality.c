/* == and !=, which converted their operands in 0.11 and do not in 0.12. */
#include "rewrite/rule.h"

#include "analyze/values.h"
#include "rewrite/convert.h"
#include "rewrite/retype.h"

#define IF_NOT_MEANT "If that was not meant, test the value itself as a condition."

/* x == false, or x != true */
static bool negates(const Node *comparison, Str bool_word) {
    if (comparison->op == OP_EQUAL) {
        return !str_is(bool_word, "true");
    }
    return str_is(bool_word, "true");
}

/* x == true is x, and x == false is !x. */
static void drop_comparison(Rewrite *rw, Node *comparison, Node *operand, Str bool_word) {
    if (negates(comparison, bool_word)) {
        rewrite_to(rw, comparison, "!_1", PARTS(operand));
    } else {
        rewrite_to(rw, comparison, "_1", PARTS(operand));
    }
}

static void operand_as_string(Rewrite *rw, Node *operand) {
    know_as_scalar(rw, operand);
    as_string(rw, operand);
}

/* var.debug == "true", where the default is a bare true. */
static void warn_if_never_a_word(Rewrite *rw, const Node *comparison, const Type *operand) {
    size_t digits = visible_digit_count(operand);
    if (digits > 0 && digits == operand->count) {
        tell(rw, LEVEL_WARNING, comparison, IF_NOT_MEANT,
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
        warn_if_never_a_word(rw, comparison, flag->type);
    } else if (is_canonical_number(text)) {
        operand_as_string(rw, flag);
    }
    as_string(rw, literal);
}

/* x == "true" */
static void compare_with_word(Rewrite *rw, Node *comparison, Node *other, Node *literal) {
    if (other->type->now == NOW_BOOL) {
        drop_comparison(rw, comparison, other, literal->type->values[0]);
        return;
    }
    warn_if_never_a_word(rw, comparison, other->type);
    if (other->type->now & NOW_BOOL) {
        operand_as_string(rw, other);
    }
    as_string(rw, literal);
}

/* x == 3, or x == "3" */
static void compare_with_number(Rewrite *rw, const Node *comparison, Node *other, Node *literal) {
    if (other->type->now == NOW_NUMBER) {
        as_number(rw, literal);
        return;
    }
    if (other->type->now == NOW_BOOL) {
        tell(rw, LEVEL_WARNING, comparison, IF_NOT_MEANT,
             "this was \"true\" or \"false\" in 0.11, so it never equalled a number; that is kept");
    }
    if (other->type->now & NOW_NUMBER) {
        operand_as_string(rw, other);
    }
    as_string(rw, literal);
}

static void compare_with_literal(Rewrite *rw, Node *comparison, Node *other, Node *literal) {
    Str text = literal->type->values[0];
    if (type_has(other->type, IS_BARE_BOOL) && other->type->now == NOW_ANY) {
        compare_kept_bool(rw, comparison, other, literal);
    } else if (str_among(text, "true false")) {
        compare_with_word(rw, comparison, other, literal);
    } else if (is_canonical_number(text)) {
        compare_with_number(rw, comparison, other, literal);
    } else {
        /* No number or bool is spelled like this, so the other side may have any type. */
        as_string(rw, literal);
    }
}

static bool surely_have_same_type(const Type *a, const Type *b) {
    bool has_no_value = a->now == 0;
    return a->now == b->now && (has_one_scalar_type(a) || has_no_value);
}

static void compare_text(Rewrite *rw, Node *comparison, Node *left, Node *right) {
    if (is_literal(right) && right->type->count) {
        compare_with_literal(rw, comparison, left, right);
    } else if (is_literal(left) && left->type->count) {
        compare_with_literal(rw, comparison, right, left);
    } else if (!surely_have_same_type(left->type, right->type)) {
        operand_as_string(rw, left);
        operand_as_string(rw, right);
    }
}

static bool needs_call_to_be_bool(const Node *node) {
    return node->type->now != NOW_BOOL && !is_literal(node);
}

/* true == var.x reads better as var.x than as true == tobool(var.x). */
static void test_directly(Rewrite *rw, Node *comparison, Node *other, const Node *literal) {
    bool is_converted_anyway = is_condition(comparison) || negates(comparison, literal->text);
    if (!is_converted_anyway) {
        other = as_bool(rw, other);
    }
    drop_comparison(rw, comparison, other, literal->text);
}

static void compare_bools(Rewrite *rw, Node *comparison, Node *left, Node *right) {
    if (left->kind == NODE_BOOL && needs_call_to_be_bool(right)) {
        test_directly(rw, comparison, right, left);
    } else if (right->kind == NODE_BOOL && needs_call_to_be_bool(left)) {
        test_directly(rw, comparison, left, right);
    } else {
        as_bool(rw, left);
        as_bool(rw, right);
    }
}

/* 0.11 converted the right side to the type of the left. */
static void compare_alike(Rewrite *rw, Node *node) {
    if (!op_is_equality(node->op)) {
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
            .applies = FROM_0_11,
            .summary = "Compares like with like",
            .reason =
                "0.11 converts the right side of == and != to the type of the left, and every "
                "stored value is a string. In 0.12 values of different types are never equal. A "
                "literal takes the type of what it is compared with; anything else is converted.",
            .before = "locals {\n"
                      "  leads = \"${var.role == true && count.index == trimspace(var.leader)}\"\n"
                      "}",
            .after =
                "locals {\n"
                "  leads = var.role == \"true\" && count.index == tonumber(trimspace(var.leader))\n"
                "}"},
    .kinds = KIND(BINARY),
    .expression = compare_alike,
};
