#include "base/base64.h"
#include "base/map.h"
#include "base/sha1.h"
#include "base/unicode.h"

#include <criterion/criterion.h>

static Arena arena;

static void free_arena(void) {
    arena_free(&arena);
}

TestSuite(base, .fini = free_arena);

Test(base, pieces_of_an_arena_are_aligned_and_apart) {
    static const size_t sizes[] = {0, 1, 7, 8, 9, 20000, 30000, 20000, 20000, 20000, 20000, 200000};
    char *pieces[COUNT_OF(sizes)];
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        pieces[i] = memset(arena_alloc_raw(&arena, sizes[i]), (int)i, sizes[i]);
        cr_expect_eq((uintptr_t)pieces[i] % sizeof(void *), 0);
    }
    for (size_t i = 1; i < COUNT_OF(sizes); i++) {
        cr_expect_eq(pieces[i][0], (char)i);
        cr_expect_eq(pieces[i][sizes[i] - 1], (char)i);
    }
}

Test(base, a_map_keeps_its_keys_as_it_grows) {
    static char values[1000];
    Map map = {0};
    for (size_t i = 0; i < sizeof values; i++) {
        map_set(&arena, &map, str_format(&arena, "key %zu", i), &values[i]);
    }
    for (size_t i = 0; i < sizeof values; i++) {
        cr_expect_eq(map_get(&map, str_format(&arena, "key %zu", i)), &values[i]);
    }
    cr_expect_null(map_get(&map, STR("key ")));
}

Test(base, only_a_whole_word_is_among_words) {
    const char *words = "list map mapping";
    cr_expect(str_among(STR("list"), words));
    cr_expect(str_among(STR("mapping"), words));
    static const char *const others[] = {"", " ", "ma", "ping", "list map", "map ", "mappings"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        cr_expect_not(str_among(str_of(others[i]), words), "'%s'", others[i]);
    }
    cr_expect_not(str_among(STR("mapping\0"), words));
}

Test(base, finds_nothing_at_the_start) {
    cr_expect_eq(str_find(STR("abc"), (Str){0}), 0);
    cr_expect_eq(str_find((Str){0}, STR("a")), STR_NOT_FOUND);
}

Test(base, identifiers_are_those_of_hcl2) {
    static const char *const valid[] = {"a", "_", "a-1", "é", "日本", "e\u0301"};
    static const char *const invalid[] = {"",    "1a",      "-a",      "a.b",
                                          "a b", "\u0301e", "a\u00a0", "a\xC3"};
    for (size_t i = 0; i < COUNT_OF(valid); i++) {
        cr_expect(unicode_is_identifier(str_of(valid[i])), "'%s'", valid[i]);
    }
    for (size_t i = 0; i < COUNT_OF(invalid); i++) {
        cr_expect_not(unicode_is_identifier(str_of(invalid[i])), "'%s'", invalid[i]);
    }
}

Test(base, finds_the_first_byte_that_is_not_utf_8) {
    cr_expect_eq(unicode_find_invalid(STR("a long café 😀")), STR_NOT_FOUND);
    cr_expect_eq(unicode_find_invalid(STR("a long caf\xE9 ")), 10);
    cr_expect_eq(unicode_find_invalid(STR("é\xED\xA0\x80")), 2, "a surrogate");
    cr_expect_eq(unicode_find_invalid(STR("\xC0\xAF")), 0, "an overlong form");
    cr_expect_eq(unicode_find_invalid(STR("a\xF0\x9F\x98")), 1, "a character cut short");
}

Test(base, sha1_and_base64_give_their_standards_examples) {
    cr_expect_str_eq(sha1_of(&arena, STR("abc")).data, "a9993e364706816aba3e25717850c26c9cd0d89d");
    Str two_blocks = STR("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq");
    cr_expect_str_eq(sha1_of(&arena, two_blocks).data, "84983e441c3bd26ebaae4aa1f95129e5e54670f1");
    cr_expect_str_eq(base64_encode(&arena, STR("foob")).data, "Zm9vYg==");
    cr_expect_str_eq(base64_encode(&arena, STR("fooba")).data, "Zm9vYmE=");
    cr_expect_str_eq(base64_encode(&arena, STR("foobar")).data, "Zm9vYmFy");
}
