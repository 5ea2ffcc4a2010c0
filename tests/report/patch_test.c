#include "report/line_diff.h"
#include "report/patch.h"
#include "tests/cli/sandbox.h"

SANDBOX_SUITE(patch);

static Str patch_of(const char *old_path, const char *new_path, Str before, Str after) {
    Buffer out = buffer_new(&sandbox_arena, 0);
    patch_add(&out, str_of(old_path), str_of(new_path), before, after);
    return buffer_text(&out);
}

static uint32_t next_random(uint64_t *seed, uint32_t below) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33U) % below;
}

static Str random_text(uint64_t *seed, uint32_t most_lines) {
    const char *lines[] = {"}\n",    "\n",   "a\n",    "a\r\n", "-- b\n",
                           "++ c\n", "@@\n", "\\ d\n", " \n"};
    Buffer text = buffer_new(&sandbox_arena, 0);
    for (uint32_t count = next_random(seed, most_lines); count; count--) {
        buffer_add(&text, str_of(lines[next_random(seed, COUNT_OF(lines))]));
    }
    buffer_add(&text, next_random(seed, 3) ? STR("end\n") : STR("end"));
    return buffer_text(&text);
}

static Str with_few_edits(uint64_t *seed, Str text) {
    Buffer edited = buffer_new(&sandbox_arena, 0);
    while (text.size) {
        Str line = str_cut(&text, '\n');
        for (uint32_t copies = next_random(seed, 9) ? 1 : next_random(seed, 3); copies; copies--) {
            buffer_format(&edited, "%.*s\n", STR_ARG(line));
        }
    }
    buffer_add(&edited, STR("last"));
    return buffer_text(&edited);
}

static void expect_patch_to_apply(Str patch) {
    put_bytes("the.patch", patch);
    MUST("cp -a old by-git && cd by-git && git apply --whitespace=nowarn ../the.patch");
    expect_same_trees("new", "by-git");
    MUST("cp -a old by-patch && cd by-patch && patch -p1 -F0 <../the.patch");
    expect_same_trees("new", "by-patch");
}

static void add_pair(Buffer *patch, const char *name, Str before, Str after) {
    put_bytes(str_format(&sandbox_arena, "old/%s", name).data, before);
    put_bytes(str_format(&sandbox_arena, "new/%s", name).data, after);
    buffer_add(patch, patch_of(name, name, before, after));
}

Test(patch, hunks_have_three_lines_of_context) {
    expect_text(patch_of("f", "f", STR("1\n2\n3\n4\n5\n6\n7\n8\n9\na\nb\nc\nd"),
                         STR("1\n2\n3\n4\nfive\n6\n7\n8\n9\na\nb\nc\nd\n")),
                "--- a/f\n+++ b/f\n@@ -2,7 +2,7 @@\n 2\n 3\n 4\n-5\n+five\n 6\n 7\n 8\n"
                "@@ -10,4 +10,4 @@\n a\n b\n c\n-d\n\\ No newline at end of file\n+d\n");
}

Test(patch, a_rename_is_a_deletion_and_a_new_file) {
    expect_text(patch_of("f", "g", STR("1\n"), STR("1\n")),
                "--- a/f\n+++ /dev/null\n@@ -1,1 +0,0 @@\n-1\n"
                "--- /dev/null\n+++ b/g\n@@ -0,0 +1,1 @@\n+1\n");
}

Test(patch, random_texts_come_out_of_git_apply_and_patch) {
    uint64_t seed = 1;
    Buffer patch = buffer_new(&sandbox_arena, 0);
    for (int i = 0; i < 300; i++) {
        uint32_t most_lines = i % 10 ? 40 : 3000;
        Str before = random_text(&seed, most_lines);
        Str after = i % 3 ? with_few_edits(&seed, before) : random_text(&seed, most_lines);
        add_pair(&patch, str_format(&sandbox_arena, "%d", i).data, before, after);
    }
    expect_patch_to_apply(buffer_text(&patch));
}

Test(patch, any_name_can_be_patched) {
    const char *names[] = {"a b/c d.tf", "é.tf", "q\"uote.tf", "t\tab n\nl.tf", "b\\s.tf", "\xff"};
    Buffer patch = buffer_new(&sandbox_arena, 0);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        add_pair(&patch, names[i], i ? STR("1\n") : STR(""), STR("2\n"));
    }
    expect_patch_to_apply(buffer_text(&patch));
}

static size_t longest_common(const Lines *a, const Lines *b) {
    size_t *row = ARENA_ARRAY(&sandbox_arena, size_t, b->count + 1);
    for (size_t i = 0; i < a->count; i++) {
        for (size_t j = 0, diagonal = 0; j < b->count; j++) {
            size_t above = row[j + 1];
            size_t skipping = above > row[j] ? above : row[j];
            row[j + 1] = str_equal(line_at(a, i), line_at(b, j)) ? diagonal + 1 : skipping;
            diagonal = above;
        }
    }
    return row[b->count];
}

static size_t count_kept(const Lines *lines) {
    size_t kept = 0;
    for (size_t i = 0; i < lines->count; i++) {
        kept += !lines->changed[i];
    }
    return kept;
}

Test(patch, small_diffs_are_minimal) {
    uint64_t seed = 2;
    for (int i = 0; i < 1000; i++) {
        Lines a;
        Lines b;
        Str before = random_text(&seed, 80);
        line_diff(&sandbox_arena, before, random_text(&seed, 80), &a, &b);
        cr_assert(count_kept(&a) == longest_common(&a, &b) && count_kept(&a) == count_kept(&b));
    }
}

Test(patch, a_long_file_keeps_the_lines_that_stayed) {
    enum { BLOCKS = 200000 };
    Buffer before = buffer_new(&sandbox_arena, 0);
    Buffer after = buffer_new(&sandbox_arena, 0);
    for (int i = 0; i < BLOCKS; i++) {
        buffer_format(&before, "block %d {\n  old\n}\n\n", i);
        buffer_format(&after, "block %d {\n\n  new\n}\n\n", i);
    }
    Lines a;
    Lines b;
    line_diff(&sandbox_arena, buffer_text(&before), buffer_text(&after), &a, &b);
    cr_assert(count_kept(&a) > BLOCKS * 299 / 100, "kept %zu", count_kept(&a));
}

Test(patch, painting_colours_lines_and_tames_them) {
    Pen pen = pen_new(&sandbox_arena, true);
    patch_paint(&pen, patch_of("f", "f", STR("-- x\r\n"), STR("\033[2J\n")));
    expect_text(buffer_text(&pen.out),
                "\033[1m--- a/f\033[0m\n\033[1m+++ b/f\033[0m\n\033[36m@@ -1,1 +1,1 @@\033[0m\n"
                "\033[31m--- x\033[0m\n\033[32m+\\x1b[2J\033[0m\n");
}
