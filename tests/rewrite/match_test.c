/* Patterns that recognise and build expressions, and the state that rules keep. */
#include "bench.h"

#include "base/buffer.h"
#include "rewrite/match.h"
#include "rewrite/state.h"

TestSuite(match, .fini = free_test_memory);

/* From "PATTERN ~ EXPRESSION", each part in angle brackets, or "no". */
static const char *parts_found(const char *example) {
    Str expression = str_of(example);
    Str pattern = str_cut(&expression, '~');
    const Node *node = value_of(expression.data);
    ParsedPattern parsed = NULL;
    Match found;
    if (!match_pattern(&bench.rw, node, str_copy(bench.rw.arena, pattern).data, &parsed, &found)) {
        return "no";
    }
    Buffer parts = buffer_new(bench.rw.arena, 0);
    for (size_t i = 0; i < MOST_PARTS && found.parts[i]; i++) {
        buffer_format(&parts, "<%s>", printed(&bench.rw, found.parts[i]).data);
    }
    return buffer_text(&parts).data;
}

Test(match, binds_parts) {
    EXPECT_EXAMPLES(parts_found, {"lookup(_1, _2) ~ lookup(var.m, \"k\")", "<var.m><\"k\">"},
                    {"_2 - _1 ~ a - b", "<b><a>"}, {"_1 ? 1 : 0 ~ a == b ? 1 : 0", "<a == b>"},
                    {"[_1, { a = _2 }] ~ [1, { a = 2 }]", "<1><2>"},
                    {"\"x-${_1}\" ~ \"x-${var.y}\"", "<var.y>"},
                    {"terraform.env ~ terraform.env", ""});
}

Test(match, refuses_any_difference) {
    EXPECT_EXAMPLES(parts_found, {"lookup(_1, _2) ~ lookup(a, b, c)", "no"},
                    {"lookup(_1, _2) ~ lookup(a)", "no"}, {"lookup(_1, _2) ~ element(a, b)", "no"},
                    {"max(_1) ~ max(sizes...)", "no"}, {"_1 + _2 ~ a - b", "no"},
                    {"f(0) ~ f(\"0\")", "no"}, {"f(0) ~ f(1)", "no"}, {"f([]) ~ f({})", "no"},
                    {"terraform.env ~ terraform.env.x", "no"},
                    {"[for x in _1 : x] ~ [for y in l : x]", "no"});
}

Test(match, ignores_parentheses) {
    EXPECT_EXAMPLES(parts_found, {"_1 ? 1 : 0 ~ ((a) ? (1) : 0)", "<(a)>"},
                    {"(_1 * _2) + 1 ~ a * b + 1", "<a><b>"}, {"_1 * _2 + 1 ~ a * (b + 1)", "no"});
}

Test(match, wants_a_repeated_part_to_be_the_same) {
    EXPECT_EXAMPLES(parts_found, {"_1 - _1 ~ f(a, b) - (f((a),b))", "<f(a, b)>"},
                    {"_1 - _1 ~ f(a, b) - f(a, c)", "no"}, {"_1 - _1 ~ f(a) - f(a, b)", "no"},
                    {"_1 - _1 ~ f(g(a), b) - f(g(a, b))", "no"}, {"_1 - _1 ~ a.b - a.c", "no"});
}

Test(match, takes_steps_off_the_end) {
    EXPECT_EXAMPLES(parts_found, {"_1.id ~ aws_eip.nat[0].id", "<aws_eip.nat[0]>"},
                    {"_1[_2] ~ var.m[var.k]", "<var.m><var.k>"}, {"_1[0] ~ f(x)[0]", "<f(x)>"},
                    {"_1[*].id ~ aws_eip.nat[*].id", "<aws_eip.nat>"},
                    {"_1.id ~ aws_eip.nat[*].id", "no"}, {"_1.id ~ aws_eip.nat.arn", "no"},
                    {"_1.a.b ~ x.b", "no"}, {"_1[0][0] ~ f(x)[0]", "no"}, {"_1.id ~ f(x)", "no"});
}

Test(match, serves_again_at_the_same_place) {
    const char *const calls[] = {"abs(1)", "abs(2)"};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        const Node *call = value_of(calls[i]);
        Match found;
        cr_expect(match(&bench.rw, call, "abs(_1)", &found));
        cr_expect_eq(found._1, call->first);
        cr_expect_not(match(&bench.rw, NULL, "_1", &found));
    }
}

static bool holds_string(const Rewrite *rw, const Node *node, const Match *found) {
    (void)rw;
    (void)node;
    return found->_1->type->now == NOW_STRING;
}

static RewriteRow rows[] = {
    {.from = "tostring(_1)", .when = holds_string, .to = "_1"},
    {.from = "tostring(_1)", .to = "\"#${_1}\""},
    {.from = "_1.old", .to = "_1.new"},
    {.from = "first(_1, _2)", .to = "_1"},
};

static const char *rewritten(const char *expression) {
    if (!rewrite_by_rows(&bench.rw, value_of(expression), rows, COUNT_OF(rows))) {
        cr_expect_not(bench.unit.edited);
        return "no row";
    }
    cr_expect(bench.unit.edited);
    return text_on_bench();
}

Test(match, applies_the_first_row_whose_guard_holds) {
    EXPECT_EXAMPLES(rewritten, {"tostring(\"a\")", "value = \"a\""},
                    {"tostring(1)", "value = \"#${1}\""}, {"a.b[0].old", "value = a.b[0].new"},
                    {"tonumber(1)", "no row"});
}

Test(match, keeps_the_comments_of_what_a_row_drops) {
    cr_expect_str_eq(rewritten("first(\n  a,\n  b, # spare\n)"), "# spare\nvalue = a");
}

Test(match, types_what_it_builds) {
    Node *text = rewrite_to(&bench.rw, value_of("3"), "tostring(_0)", NULL);
    cr_expect_eq(text->type->now, NOW_STRING);
    cr_expect(type_shows_value(text->type, "3"));
}

Test(match, builds_from_more_patterns_than_are_kept) {
    const Node *origin = value_of("1");
    for (int i = 0; i < 3000; i++) {
        Str pattern = str_format(bench.rw.arena, "var.v%d", i);
        cr_assert_str_eq(printed(&bench.rw, build(&bench.rw, origin, pattern.data, NULL)).data,
                         pattern.data);
    }
    cr_expect_str_eq(parts_found("signum(_1) ~ signum(2)"), "<2>");
}

Test(match, state_is_apart_for_each_kind_and_subject) {
    static const StateKind FIRST = STATE_KIND(int);
    static const StateKind SECOND = STATE_KIND(int);
    value_of("1");
    Symbol a = {.unit = &bench.unit};
    Symbol b = {.unit = &bench.unit};
    cr_expect_null(symbol_state_if_any(&a, &FIRST));
    int *state = symbol_state(&a, &FIRST);
    *state = 7;
    cr_expect_eq(symbol_state(&a, &FIRST), state);
    cr_expect_eq(symbol_state_if_any(&a, &FIRST), state);
    cr_expect_eq(*(int *)symbol_state(&a, &SECOND), 0);
    cr_expect_eq(*(int *)symbol_state(&b, &FIRST), 0);
    cr_expect_eq(*(int *)module_state(&bench.module, &FIRST), 0);
    cr_expect_eq(*(int *)group_state(&bench.project, &FIRST), 0);
}
