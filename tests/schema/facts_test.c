#include "schema/facts.h"
#include "schema/tool/facts.h"

#include <criterion/criterion.h>

static Arena arena;

static void free_arena(void) {
    arena_free(&arena);
}

TestSuite(schema_facts, .fini = free_arena);

Test(schema_facts, finds_a_row_by_its_whole_key) {
    cr_expect_str_eq(schema_first_release_for_0_12(STR("aws")).data, "2.7.0");
    cr_expect_str_eq(schema_releases(STR("vault")).last_for_0_11, ">= 2.0, < 3.1");
    cr_expect_str_empty(schema_first_release_for_0_12(STR("aw")).data);
    cr_expect_null(fact_text(&FACTS_SOURCES, (Str){0}));
    cr_expect(facts_list(&FACTS_REPLACING_ARGUMENTS, STR("user_data")));
    cr_expect_not(facts_list(&FACTS_REPLACING_ARGUMENTS, STR("user")));
}

Test(schema_facts, knows_where_providers_come_from) {
    cr_expect_str_eq(known_source(STR("github")).data, "integrations/github");
    cr_expect(has_implied_source(STR("github")));
    cr_expect(has_implied_source(STR("google-beta")));
    cr_expect_not(has_implied_source(STR("datadog")));
}

Test(schema_facts, compiles_rows_in_order) {
    Buffer code = buffer_new(&arena, 0);
    Str text = STR("# Sizes.\r\nweb\t\"a b\" \r\n\r\ndb");
    cr_assert_eq(facts_to_c(&arena, STR("sizes"), text, &code).size, 0);
    cr_expect_str_eq(buffer_text(&code).data,
                     "\nconst Facts FACTS_SIZES = {2, (const FactRow[]){{0,2},{4,3},},\n"
                     " \"db\\0\" \"\\0\"\n"
                     " \"web\\0\" \"\\\"a b\\\"\\0\"\n"
                     "};\n");
}

Test(schema_facts, refuses_a_repeated_key) {
    Buffer code = buffer_new(&arena, 0);
    cr_expect_str_eq(facts_to_c(&arena, STR("n"), STR("a 1\nb\na 2\n"), &code).data,
                     "a has two rows");
}
