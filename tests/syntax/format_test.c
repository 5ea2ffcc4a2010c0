/* Each expected text is what terraform fmt 0.12.31 makes of its input. */
#include "tests/syntax/support.h"

#include "syntax/print/print.h"
#include "syntax/tree/walk.h"

TestSuite(format, .fini = free_test_memory);

Test(format, spaces) {
    EXPECT_EXAMPLES(
        format_text, {"a=f( 1,-2 ) [ 0 ] . b-1 - -x*!y\n", "a = f(1, -2)[0].b-1 - -x * ! y\n"},
        {"a=x?[ ]:{ }\n", "a = x ? [] : {}\n"}, {"a={b=1,c:[1,]}\n", "a = { b = 1, c : [1, ] }\n"},
        {"a=[for k,v in[1]:-v if(k)]\n", "a = [for k, v in [1] : -v if(k)]\n"},
        {"a=\"${ -x }${ {b=1}.b }%{ if y }%{ endif }\"\n",
         "a = \"${- x}${ { b = 1 }.b}%{if y}%{endif}\"\n"},
        {"a=\"x\"[0]\n", "a = \"x\" [0]\n"}, {"a=f(x ...)\n", "a = f(x...)\n"},
        {"a=x.0 [1] . * . y\n", "a = x.0[1].*.y\n"},
        {"a={for k in x:k=>-1...}\n", "a = { for k in x : k => - 1... }\n"});
}

Test(format, indentation) {
    EXPECT_EXAMPLES(format_text,
                    {"a {\nb = f([{\nc = 1\n}], [\n2\n])\n\t# d\n  \n}\n",
                     "a {\n  b = f([{\n    c = 1\n    }], [\n    2\n  ])\n  # d\n\n}\n"},
                    {"a = [[\n1\n]\n]\n", "a = [[\n  1\n  ]\n]\n"},
                    {"a {\nb = f(<<EOF\n ${g(\n1\n)} x\nEOF\n)\nc = 1\n}\n",
                     "a {\n  b = f(<<EOF\n ${g(\n    1\n)} x\nEOF\n)\nc = 1\n}\n"},
                    {"a {\nb = <<-EOF\n  ${x ?\n1 : 2}\n  EOF\ncc = 1\n}\n",
                     "a {\n  b = <<-EOF\n  ${x ?\n1 : 2}\n  EOF\ncc = 1\n}\n"});
}

Test(format, alignment) {
    EXPECT_EXAMPLES(format_text,
                    {"a = 1\nbbb = 2 # x\ncc = 333 // y\n\ndddd = [\n]\ne = 1\n",
                     "a   = 1\nbbb = 2   # x\ncc  = 333 // y\n\ndddd = [\n]\ne = 1\n"},
                    {"a = 1\n# x\nbbb = 2\n", "a = 1\n# x\nbbb = 2\n"},
                    {"a = <<EOF\nx\nEOF\nbbb = 2\n", "a   = <<EOF\nx\nEOF\nbbb = 2\n"},
                    {"a = 1 /* x */\nbbb = 22 /* y */\n", "a   = 1 /* x */\nbbb = 22 /* y */\n"},
                    {"a = 1 # x\r\nbbb = 22 # y\r\n", "a   = 1  # x\r\nbbb = 22 # y\r\n"});
}

Test(format, alignment_counts_characters_as_people_do) {
    EXPECT_EXAMPLES(
        format_text,
        {"m = {\n\"é\" = 1\n\"e\u0301e\u0301\" = 2\n\"日本語\" = 3\n\"😀\" = 4\nabcdefg = 5\n}\n",
         "m = {\n  \"é\"     = 1\n  \"e\u0301e\u0301\"    = 2\n  \"日本語\"   = 3\n  \"😀\"     = "
         "4\n  abcdefg = 5\n}\n"},
        {"a = \"é\" # x\nb = \"ab\" # y\n", "a = \"é\"  # x\nb = \"ab\" # y\n"});
}

static void expect_same_place(const Node *moved, const Node *fresh) {
    cr_assert_eq(moved->kind, fresh->kind);
    cr_expect(moved->start == fresh->start && moved->end == fresh->end, "at %u", fresh->start);
    cr_expect(moved->hole_start == fresh->hole_start && moved->hole_end == fresh->hole_end);
    cr_expect(str_equal(moved->text, fresh->text), "at %u", fresh->start);
}

Test(format, a_tree_follows_its_text) {
    Str before =
        STR("a \"b\"{\nc=f( 1,x.y.0 ) [ 0 ] # d\n"
            "long=[for k,v   in[1]:\"\\t${ -v }\"]\ne=<<-EOF\n  ${ g }\n  EOF\nh=\"\"\n}\n");
    Memory memory = test_memory();
    Tokens tokens;
    Parsed moved = parse_strict_hcl2(memory, before, &tokens);
    Str after = format_tokens(memory.arena, memory.scratch, before, &tokens, NOT_TIGHT);
    follow_formatting(memory.scratch, &moved, before, after, &tokens);

    Parsed fresh = parse_hcl2(memory, after);
    const Node *counterpart = moved.root;
    FOR_TREE (node, fresh.root) {
        expect_same_place(counterpart, node);
        counterpart = walk_down(counterpart, moved.root);
    }
    cr_expect_eq(moved.comments.items[0]->start, fresh.comments.items[0]->start);
    cr_expect_eq(moved.comments.items[0]->text.data, fresh.comments.items[0]->text.data);
}
