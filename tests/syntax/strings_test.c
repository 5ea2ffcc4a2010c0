/* The values of strings and heredocs, as each release reads them. */
#include "tests/syntax/support.h"

#include "syntax/print/print.h"
#include "syntax/tree/edit.h"

TestSuite(strings, .fini = free_test_memory);

static const char *value_in(Parsed parsed) {
    Str value = {0};
    cr_assert_not_null(parsed.root, "%.*s", STR_ARG(parsed.error.message));
    cr_assert(node_literal_text(item_value(parsed.root->first), &value));
    return str_copy(test_memory().arena, value).data;
}

static const char *value_0_11(const char *text) {
    return value_in(read_0_11(text));
}

static const char *value_hcl2(const char *text) {
    return value_in(parse_hcl2(test_memory(), str_of(text)));
}

Test(strings, escapes_of_0_11) {
    EXPECT_EXAMPLES(value_0_11, {"a = \"\\a\\t\\n\\\"\\\\\"", "\007\t\n\"\\"},
                    {"a = \"\\x41\\102\\u00e9\\U0001F600\"", "ABé😀"},
                    {"a = \"$$ $${x} $$$ $ %%{y}\"", "$ ${x} $$ $ %%{y}"},
                    {"a = \"$${x\\n}\"", "${x\\n}"},
                    {"{\"a\": \"\\u00e9\\ud83d\\ude00\\/$${x}\"}", "é😀/${x}"});
}

Test(strings, escapes_of_hcl2) {
    EXPECT_EXAMPLES(value_hcl2, {"a = \"\\t\\u00e9\\\\n\"", "\té\\n"},
                    {"a = \"$$ $${x} $$${y} %% %%{z} $\\\"%\"", "$$ ${x} $${y} %% %{z} $\"%"},
                    {"a = <<EOF\n\\n $\n%\n$${x}\nEOF\n", "\\n $\n%\n${x}\n"});
}

Test(strings, heredocs_of_0_11) {
    EXPECT_EXAMPLES(value_0_11, {"a = <<-EOF\n    x\n   y\n  EOF\n", "  x\n y\n"},
                    {"a = <<-EOF\n  x\n\n  y\n  EOF\n", "  x\n\n  y\n"},
                    {"a = <<-EOF\n  x\n    \n  EOF\n", "x\n  \n"}, {"a = <<EOF\n{\n}EOF\n", "{\n}"},
                    {"a = <<EOF\nx\n  EOF\n", "x\n  "}, {"a = <<EOF\nEOF\n", ""},
                    {"a = <<1\nx\n1\n", "x\n"}, {"a = <<EOF\nEOF \nEOF\n", "EOF \n"},
                    {"a = <<EOF\n$$ %{ \\n\nEOF\n", "$ %{ \\n\n"});
}

Test(strings, are_escaped_again_for_hcl2) {
    EXPECT_EXAMPLES(reprint_0_11,
                    {"a = \"\\a\\x7f\\u2028é\"\n", "a = \"\\u0007\\u007f\\u2028é\"\n"},
                    {"a = \"$$ $${x} %{y}\"\n", "a = \"$ $${x} %%{y}\"\n"},
                    {"a = \"$$${x}\"\n", "a = \"${\"$\"}${x}\"\n"},
                    {"a = \"%${x} ${f(\"\\\"\\n\")}\"\n", "a = \"%${x} ${f(\"\\\"\\n\")}\"\n"},
                    {"a = <<EOF\n%{x} $$\n\"\\ %\nEOF\n", "a = <<EOF\n%%{x} $\n\"\\ %\nEOF\n"},
                    {"a = <<-EOF\n  x\n    ${y}\n  EOF\n", "a = <<-EOF\n  x\n    ${y}\n  EOF\n"});
}

Test(strings, every_short_run_of_special_characters_is_read_back) {
    static const char alphabet[] = "$%{}~\"\\\n";
    enum { LENGTH = 5, BITS = 3 };
    for (unsigned choice = 0; choice < 1U << (LENGTH * BITS); choice++) {
        char value[LENGTH + 1] = {0};
        for (unsigned i = 0; i < LENGTH; i++) {
            value[i] = alphabet[choice >> (i * BITS) & 7U];
        }
        Memory memory = test_memory();
        Node *string = node_new(memory.arena, NODE_STRING, str_of(value), NULL);
        Str text = print_expression(memory.arena, string, STR(""));
        Node *again = parse_expression(memory, text, string);
        if (!node_is(again, NODE_STRING) || !str_is(again->text, value)) {
            cr_assert_fail("%s was printed as %s", value, text.data);
        }
        arena_reset(memory.arena);
    }
}
