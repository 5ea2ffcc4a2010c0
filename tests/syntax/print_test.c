/* Layout, comments and parentheses, with no rule at work. */
#include "tests/syntax/support.h"

#include "syntax/print/print.h"
#include "syntax/tree/edit.h"
#include "syntax/tree/walk.h"

TestSuite(print, .fini = free_test_memory);

Test(print, normalises_the_layouts_of_hcl1) {
    EXPECT_EXAMPLES(
        reprint_0_11, {"a { b = 1, c = 2 d {} }\n", "a {\n  b = 1\n  c = 2\n  d {}\n}\n"},
        {"\"a\" b\n{\n\"c\" =\n1\n}\n", "a \"b\" {\n  c = 1\n}\n"},
        {"a = { b.c = 1, for = 2, d-e = 3, \"f\" = 4 }\n",
         "a = { \"b.c\" = 1, \"for\" = 2, d-e = 3, \"f\" = 4 }\n"},
        {"a = [,\"a\",,\"b\"]\n", "a = [\"a\", \"b\"]\n"},
        {"a = [[\"a\"] [\"b\"]]\n", "a = [[\"a\"], [\"b\"]]\n"},
        {"a = [\n1\n, 2\n]\n", "a = [\n  1,\n  2,\n]\n"}, {"a {} b {}\n", "a {}\n\nb {}\n"},
        {"a { b = <<EOF\nx\nEOF\n}\n", "a {\n  b = <<EOF\nx\nEOF\n}\n"},
        {"a { b = [\n1] }\n", "a {\n  b = [\n  1]\n}\n"},
        {"a = [<<EOF\nx\nEOF\n, 1]\n", "a = [<<EOF\nx\nEOF\n  ,\n1]\n"}, {"", ""},
        {"a { b = 1 }\n", "a { b = 1 }\n"}, {"a = 1\n\n\nb = 2\n", "a = 1\n\n\nb = 2\n"});
}

Test(print, keeps_line_breaks_in_expressions) {
    EXPECT_EXAMPLES(reprint_0_11, {"a = \"${f(\n1,\n2\n)}\"\n", "a = \"${f(\n  1,\n  2\n)}\"\n"},
                    {"a = \"${x ?\ny\n: z}\"\n", "a = \"${x ?\n  y\n: z}\"\n"},
                    {"a = \"${(x + 1) * -y}\"\n", "a = \"${(x + 1) * -y}\"\n"});
}

Test(print, keeps_comments_with_what_they_describe) {
    EXPECT_EXAMPLES(
        reprint_0_11, {"# only\n", "# only\n"},
        {"# head\n\n// a\na { # opening\n  # b\n  b = 1 # after\n\n  /* closing */\n}\n# end\n",
         "# head\n\n// a\na { # opening\n  # b\n  b = 1 # after\n\n  /* closing */\n}\n# end\n"},
        {"a = [ # opening\n  # one\n  1, # after\n  2,\n  # closing\n]\n",
         "a = [ # opening\n  # one\n  1, # after\n  2,\n  # closing\n]\n"},
        {"a /* x */ b { c = /* y */ 1 }\n", "/* x */\na \"b\" {\n  /* y */\n  c = 1\n}\n"},
        {"a = # why\n1\n", "# why\na = 1\n"},
        {"a = { b = 1 /* x\n*/ c = 2 }\n", "a = {\n  b = 1 /* x\n*/\n  c = 2\n}\n"},
        {"a = [1 # one\n, 2]\n", "a = [1, # one\n2]\n"});
}

Test(print, reads_hcl1_layouts_around_hcl2_expressions) {
    EXPECT_EXAMPLES(
        reprint_hcl2,
        {"a { b = x.y, \"c\" =\nf(z) d\n{ } }\n", "a {\n  b = x.y\n  c = f(z)\n  d {}\n}\n"},
        {"a = [,x,,y]\n", "a = [x, y]\n"},
        {"a = { for = x\n, p.q = r.s b = 1 }\n", "a = { \"for\" = x, p.q = r.s, b = 1 }\n"});
}

static const char *print_only(const char *text) {
    Parsed parsed = parse_hcl2(test_memory(), str_of(text));
    SyntaxError error = parsed.root ? parsed.old_syntax : parsed.error;
    return error.message.size
               ? describe_error(text, error)
               : print_file(test_memory().arena, parsed.root, str_of(text), NULL, NULL).data;
}

Test(print, leaves_modern_text_as_it_is) {
    EXPECT_EXAMPLES(
        print_only,
        {"a  /* b */ \"c\"{\r\n\td=/* e */1 # f\r\n}\r\n",
         "a  /* b */ \"c\"{\r\n\td=/* e */1 # f\r\n}\r\n"},
        {"a = {for k, v in x.*: k => v... if v != null}\n",
         "a = {for k, v in x.*: k => v... if v != null}\n"},
        {"a = {\n  for in in if : in => if\n}\n", "a = {\n  for in in if : in => if\n}\n"},
        {"a = [for x in y.*.z.0 : x [ * ] . w if !x]\n",
         "a = [for x in y.*.z.0 : x [ * ] . w if !x]\n"},
        {"a = provider::p::f(x...)[0].b.c\n", "a = provider::p::f(x...)[0].b.c\n"},
        {"a = { (b) : 1, \"${c}\" = 2, if = else, 3 = 4 }\n",
         "a = { (b) : 1, \"${c}\" = 2, if = else, 3 = 4 }\n"},
        {"a = \"%{~ for x in y ~} ${~ x } %{ endfor }%{if a}b%{else}c%{endif}\"\n",
         "a = \"%{~ for x in y ~} ${~ x } %{ endfor }%{if a}b%{else}c%{endif}\"\n"},
        {"a = <<-EOT\n  ${f(<<X\n  EOT\n  X\n  )}$\n  %\n  EOT\n",
         "a = <<-EOT\n  ${f(<<X\n  EOT\n  X\n  )}$\n  %\n  EOT\n"},
        {"a = (x # why\n  ? 1e3\n  : -0.5)\n", "a = (x # why\n  ? 1e3\n  : -0.5)\n"},
        {"é = x.é\n", "é = x.é\n"});
}

/* Puts `x || y` in the place of each name `hole`, and takes the parentheses off each name `bare`.
 */
static const char *edited(const char *text) {
    Parsed parsed = parse_hcl2(test_memory(), str_of(text));
    FOR_TREE (node, parsed.root) {
        bool is_hole = str_is(node->text, "hole");
        if (is_hole || (node->kind == NODE_PAREN && str_is(node->first->text, "bare"))) {
            Node *next =
                is_hole ? parse_expression(test_memory(), STR("x || y"), node) : node->first;
            node_replace(node, next);
            node = next;
        }
    }
    return reprint(text, parsed);
}

Test(print, adds_only_the_parentheses_that_an_edit_needs) {
    EXPECT_EXAMPLES(edited, {"a = hole && ! hole\n", "a = (x || y) && ! (x || y)\n"},
                    {"a = hole || hole\n", "a = x || y || (x || y)\n"},
                    {"a = hole ? f(hole) : [hole]\n", "a = x || y ? f(x || y) : [x || y]\n"},
                    {"a = { (hole) = 1 }\n", "a = { (x || y) = 1 }\n"});
}

Test(print, keeps_an_edit_apart_from_its_neighbours) {
    EXPECT_EXAMPLES(
        edited, {"a = (bare)-1\n", "a = bare - 1\n"},
        {"a = [for x in(bare):(bare)if(bare)]\n", "a = [for x in bare : bare if bare]\n"},
        {"a = 1+(bare)-1\n", "a = 1 + bare - 1\n"});
}

Test(print, moves_a_comment_up_if_an_edit_takes_its_place) {
    EXPECT_EXAMPLES(edited, {"b {\n  a = ( # why\n  bare)\n}\n", "b {\n  # why\n  a = bare\n}\n"},
                    {"a = ( # why\nhole)\n", "a = ( # why\nx || y)\n"});
}
