/* The exact words and places of syntax errors. */
#include "tests/syntax/support.h"

#include "base/buffer.h"
#include "base/limits.h"

TestSuite(syntax_error, .fini = free_test_memory);

Test(syntax_error, hcl1_tokens) {
    EXPECT_EXAMPLES(
        reprint_0_11, {"a = \"x\nb = 1\n", "1:5: this string has no closing quote on its line"},
        {"a = \"${x\"\nb = 1\n", "1:5: an interpolation in this string has no closing '}'"},
        {"a = \"C:\\dir\"\n", "1:8: invalid escape; a backslash is written \\\\"},
        {"a = \"\\ud800\"\n", "1:6: this escape names no character"},
        {"a = \"\\777\"\n", "1:6: this escape names no character"},
        {"a = 1\n/* b\n", "2:1: this comment has no closing '*/'"},
        {"a = <<EOF\nx\nEOF \n", "1:5: this heredoc has no closing marker"},
        {"a = <<EOF \nx\nEOF\n",
         "1:5: a heredoc's marker must be one word, with nothing after it on its line"},
        {"a = 'x'\n", "1:5: unexpected single quote; strings take straight double quotes"},
        {"é = “x”\n", "1:5: unexpected character U+201C; strings take straight double quotes"},
        {"a\u00a0= 1\n", "1:2: unexpected character U+00A0 (a no-break space); use a plain space"},
        {"a = 1\n\ufeffb = 1\n", "2:1: unexpected character U+FEFF (a byte-order mark, as from "
                                 "joining two files); remove it"},
        {"<<<<<<< HEAD\n", "1:1: this is the start of a merge conflict that was never resolved"},
        {"a = 1e+\n", "1:5: this number is cut short"},
        {"a = \"\\u12\"\n", "1:6: invalid escape; a backslash is written \\\\"},
        {"a = 1;\n", "1:6: unexpected ';'; a line break ends an argument"},
        {"a = \033\n", "1:5: unexpected character U+001B"});
}

Test(syntax_error, hcl1_grammar) {
    EXPECT_EXAMPLES(reprint_0_11, {"a {\n  b =\n}\n", "3:1: unexpected '}'; expected a value"},
                    {"a {\n  b\n}\n", "3:1: unexpected '}'; expected a name, a string, '=' or '{'"},
                    {"a b  = 1\n", "1:6: unexpected '='; expected a name, a string or '{'"},
                    {"a = var.x\n", "1:5: unexpected 'var.x'; expected a value"},
                    {"a = [1 2]\n", "1:8: unexpected '2'; expected ',' or ']'"},
                    {"a b c d e f g h i j k l m n o p q r {}\n",
                     "1:35: a block has more labels than the limit of 16"},
                    {"a {}\n}\n", "2:1: unexpected '}'; expected a name or a string"},
                    {"a {\n  b {\n}\n", "1:3: this '{' is never closed"});
}

Test(syntax_error, json) {
    EXPECT_EXAMPLES(reprint_0_11,
                    {"{\"a\": 1 \"b\": 2}\n", "1:9: unexpected string; expected ',' or '}'"},
                    {"{\"a\": \"\\q\"}\n", "1:8: invalid escape in a JSON string"},
                    {"{\n// why\n}\n", "2:1: JSON has no comments"},
                    {"{\"a\": [1\n", "1:7: this '[' is never closed"},
                    {"{} x\n", "1:4: unexpected 'x'; expected nothing more"});
}

Test(syntax_error, interpolations_are_placed_in_the_file) {
    EXPECT_EXAMPLES(
        reprint_0_11, {"a = \"${}\"\n", "1:8: unexpected '}'; expected a value"},
        {"a = \"\\n\\u00e9$$ ${f(1 2)}\"\n", "1:23: unexpected '2'; expected ')' or ','"},
        {"a = \"${x.*}\"\n", "1:11: something must follow '*' here"},
        {"a = \"${x ? y}\"\n", "1:13: unexpected '}'; expected ':'"},
        {"a = \"${a.b(1)}\"\n", "1:8: a function's name cannot hold a dot"},
        {"a = \"${f(\"\\t\")}\"\n",
         "1:11: invalid escape; within an interpolation only \\\\, \\n and \\\" exist"},
        {"a = <<-EOF\n  x\n  ${y z}\n  EOF\n", "3:7: unexpected 'z'; expected '}'"},
        {"a = <<EOF\n${HOME:-x}\nEOF\n", "2:7: unexpected ':'; expected '}'"},
        {"a = <<EOF\nx ${y\nEOF\n", "2:3: this '${' is never closed"});
}

Test(syntax_error, hcl2) {
    EXPECT_EXAMPLES(
        reprint_hcl2, {"a = f(x y)\n", "1:9: unexpected 'y'; expected '...', ',' or ')'"},
        {"a = [for x in y x]\n", "1:17: unexpected 'x'; expected ':'"},
        {"a = 1 +\n2\n", "1:8: unexpected line break; expected a value"},
        {"a = \"\\a\"\n", "1:6: invalid escape; a backslash is written \\\\"},
        {"a = \"${x}\n", "1:5: this string has no closing quote on its line"},
        {"a = \"%{ x }\"\n", "1:9: unexpected 'x'; expected 'for', 'if' or a directive's end"},
        {"a = <<EOF\nxEOF\n", "1:5: this heredoc has no closing marker"},
        {"a \"${b}\" {}\n", "1:3: a label cannot hold an interpolation"},
        {"a = \"${f(\"x\")\"\n", "1:6: this '${' is never closed"},
        {"a = web server\nb = 1\n",
         "1:9: unexpected text after a value; a string needs double quotes around it all"},
        {"a = 1 . 5\n", "1:7: a number has no attributes"},
        {"a = 0x1F\n", "1:5: 0.12 has no hexadecimal numbers; write this one in decimal"},
        {"a = \"%{if x}y\"\n", "1:5: this template lacks an 'endif' or 'endfor'"},
        {"a = \"%{else}\"\n", "1:8: this 'else' follows no 'if' or 'for'"},
        {"a = (1\n", "1:5: this '(' is never closed"});
}

Test(syntax_error, the_check_of_our_output_refuses_hcl1_layouts) {
    EXPECT_EXAMPLES(format_text, {"a = 1, b = 2\n", "1:6: a comma separates arguments"},
                    {"a = 1 b = 2\n", "1:7: two arguments share a line"},
                    {"\"a\" = 1\n", "1:1: an argument's name is quoted"},
                    {"a.b = 1\n", "1:1: an argument's name has a dot"},
                    {"a =\n1\n", "1:4: a line breaks after '='"},
                    {"a\n{\n}\n", "1:2: a line breaks before a block's brace"},
                    {"a { b = 1\n}\n", "1:10: a block's first argument shares its line"},
                    {"a {\nb = 1 }\n", "2:7: a block's closing brace shares a line"},
                    {"a { b {} }\n", "1:7: a block stands where only arguments may"},
                    {"a = [1,,2]\n", "1:8: a comma follows no item"},
                    {"a = { for = 1 }\n", "1:7: an object's first key is a bare 'for'"});
}

static const char *nested(const char *start, const char *open, const char *close, const char *end,
                          size_t depth) {
    Buffer text = buffer_new(test_memory().arena, 0);
    buffer_add(&text, str_of(start));
    for (size_t i = 0; i <= 2 * depth; i++) {
        buffer_add(&text, str_of(i < depth ? open : i == depth ? "1" : close));
    }
    buffer_add(&text, str_of(end));
    return buffer_text(&text).data;
}

Test(syntax_error, nesting_stops_just_past_the_limit) {
    static const char *const shapes[][4] = {{"a = ", "[", "]", "\n"},
                                            {"a = ", "{ b = ", " }", "\n"}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        const char *const *shape = shapes[i];
        const char *deepest = nested(shape[0], shape[1], shape[2], shape[3], MOST_NESTING);
        const char *beyond = nested(shape[0], shape[1], shape[2], shape[3], MOST_NESTING + 1);
        cr_expect_str_eq(reprint_0_11(deepest), deepest);
        cr_expect_str_eq(reprint_hcl2(deepest), deepest);
        cr_expect(read_0_11(beyond).error.over_limit);
        cr_expect(parse_hcl2(test_memory(), str_of(beyond)).error.over_limit);
    }
    cr_expect_str_eq(reprint_0_11(nested("a = \"${", "(", ")", "}\"\n", 100000)),
                     "1:507: nesting is deeper than the limit of 500 levels");
    cr_expect(read_0_11(nested("a = \"${", "!", "", "}\"\n", 100000)).error.over_limit);
    cr_expect(read_0_11(nested("a = \"${", "x ? y : ", "", "}\"\n", 100000)).error.over_limit);
}

Test(syntax_error, a_chain_of_operators_is_not_nesting) {
    const char *chain = nested("a = \"${", "x + ", "", "}\"\n", 100000);
    cr_expect_eq(strcmp(reprint_0_11(chain), chain), 0);
}
