/* A large file is printed, verified and formatted in pieces, which must never show. */
#include "tests/cli/sandbox.h"

#include "base/buffer.h"

SANDBOX_SUITE(pieces);

enum { BLOCKS = 4000 };

#define OLD_BLOCK "# Note\nlocals {\n  a@ = \"${path.root}\" # a\n  bb@ = 2 # b\n}\n\n"
#define NEW_BLOCK "# Note\nlocals {\n  a@  = path.root # a\n  bb@ = 2         # b\n}\n\n"
#define LAST_BLOCK "output \"a\" {\n  value = 1\n}\n"

/* Each @ becomes the number of the copy. */
static Str repeated(const char *block, const char *ending) {
    Buffer text = buffer_new(&sandbox_arena, 0);
    for (int i = 0; i < BLOCKS; i++) {
        Str number = str_format(&sandbox_arena, "%d", i);
        buffer_add(&text, str_replace(&sandbox_arena, str_of(block), STR("@"), number));
    }
    buffer_add(&text, str_of(ending));
    return buffer_text(&text);
}

static Str with_crlf(Str text) {
    return str_replace(&sandbox_arena, text, STR("\n"), STR("\r\n"));
}

Test(pieces, join_to_the_whole_text) {
    put_bytes("lf/main.tf", repeated(OLD_BLOCK, LAST_BLOCK));
    put_bytes("crlf/main.tf", with_crlf(repeated(OLD_BLOCK, LAST_BLOCK)));
    MUST("tfupgrade .");
    expect_file("lf/main.tf", repeated(NEW_BLOCK, LAST_BLOCK).data);
    expect_file("crlf/main.tf", with_crlf(repeated(NEW_BLOCK, LAST_BLOCK)).data);
}

Test(pieces, join_where_later_code_is_copied) {
    put_bytes("main.tf", with_crlf(repeated(OLD_BLOCK, LAST_BLOCK)));
    MUST("tfupgrade --from 0.12 --to 1 .");
    expect_file("main.tf", with_crlf(repeated(NEW_BLOCK, LAST_BLOCK)).data);
}

Test(pieces, keep_the_lines_of_a_second_pass) {
    put_bytes("main.tf", repeated(OLD_BLOCK, "variable \"t\" {}\n\ndata \"template_file\" \"t\" {\n"
                                             "  template = \"${var.t}\"\n}\n"));
    expect_part(run("tfupgrade --from 0.11 --to 1 --verbose . 2>&1").out, "main.tf:24003:1: note");
}

Test(pieces, one_that_is_invalid_refuses_the_module) {
    Str text = str_format(&sandbox_arena, "resource \"a_b\" \"c\" {\n  \"d e\" = 1\n}\n\n%s",
                          repeated(OLD_BLOCK, LAST_BLOCK).data);
    put_bytes("main.tf", text);
    expect_part(run("tfupgrade . 2>&1").out, "main.tf:2:3: error");
    expect_file("main.tf", text.data);
}
