/* Each use of ICU, through the real program, which in a static build has none of ICU's data. */
#include "tests/cli/sandbox.h"

SANDBOX_SUITE(unicode);

/* Each is one character to a reader: e with an accent, a flag, and a thumb with a skin tone. */
#define ACCENTED "e\u0301"
#define FLAG "\U0001F1EB\U0001F1F7"
#define THUMB "\U0001F44D\U0001F3FD"

Test(unicode, alignment_counts_what_a_reader_sees) {
    put("main.tf", "locals {\n  a = {\n    \"" FLAG " " THUMB "\" = \"${path.root}\"\n"
                   "    \"a b c\" = \"x\"\n  }\n}\n");
    expect_part(MUST("tfupgrade && cat main.tf").out, THUMB "\"   = path.root\n    \"a b c\" = ");
}

Test(unicode, only_text_that_is_not_nfc_gets_a_todo) {
    put("composed/main.tf", "output \"a\" {\n  value = \"caf\u00e9\"\n}\n");
    put("apart/main.tf", "output \"a\" {\n  value = \"caf" ACCENTED "\"\n}\n");
    MUST("tfupgrade composed");
    expect_part(expect_status(3, run("tfupgrade apart")).err, "Unicode NFC");
}

Test(unicode, names_may_hold_letters_of_any_script_and_no_symbols) {
    put("letters/main.tf", "locals {\n  日本é = 1\n  b = \"${local.日本é}\"\n}\n");
    put("symbol/main.tf", "locals {\n  a€ = 1\n}\n");
    expect_part(MUST("tfupgrade letters && cat letters/main.tf").out, "b   = local.日本é\n");
    expect_part(expect_status(2, run("tfupgrade symbol")).err, "[syntax]");
}

Test(unicode, a_caret_allows_for_wide_characters_and_invisible_ones_are_shown) {
    put("main.tf", "a = \"日本\" = 1 # \u200b\n");
    Str messages = expect_status(2, run("tfupgrade")).err;
    expect_part(messages, "| a = \"日本\" = 1 # \\u200b\n"
                          "      |            ^\n");
}
