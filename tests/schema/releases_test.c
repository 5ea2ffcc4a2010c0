/* Several releases of one provider. */
#include "schema/tool/text.h"
#include "tests/schema/describe.h"

#include <criterion/criterion.h>

static Arena arena;
static const Schema *providers;

static void read_releases(void) {
    static const char *const RELEASES[][3] = {
        {"acme", "10.0.0", "resource acme_box {size:list(number)} resource acme_lid {a b}"},
        {"acme", "2.70.0", "resource acme_box {size} resource acme_lid {a b} data acme_old {}"},
        {"acme", "2.100.1", "resource acme_box {size:number}"},
        {"zeta", "1.0.0", "resource zeta_box {old}"},
        {"zeta", "2.0.0", "resource zeta_box {new}"},
    };
    SchemaDraft draft = {0};
    for (size_t i = 0; i < COUNT_OF(RELEASES); i++) {
        const char *const *row = RELEASES[i];
        Str problem =
            schema_read_release(&arena, str_of(row[2]), str_of(row[0]), str_of(row[1]), &draft);
        cr_assert_eq(problem.size, 0);
    }
    providers = schema_pack(&arena, &draft, 1).nodes;
}

static void free_arena(void) {
    arena_free(&arena);
}

TestSuite(schema_releases, .init = read_releases, .fini = free_arena);

static const Schema *resource(const SchemaSet *set, const char *type) {
    return schema_find_among(providers, set, SCHEMA_RESOURCE, str_of(type));
}

static const char *described(const SchemaSet *set, const char *type) {
    return schema_describe(&arena, resource(set, type));
}

static const SchemaSet *acme_at(const SchemaSet *set, const char *release) {
    return schema_set_at_release(&arena, set, STR("acme"), str_of(release));
}

Test(schema_releases, takes_the_oldest_unless_asked) {
    const SchemaSet *newest = schema_set_at_newest(&arena, NULL);
    cr_expect_str_eq(described(NULL, "acme_box"), "{size: string}");
    cr_expect_str_eq(described(newest, "acme_box"), "{size: list of number}");
    cr_expect_not_null(schema_find_among(providers, NULL, SCHEMA_DATA, STR("acme_old")));
    cr_expect_null(schema_find_among(providers, newest, SCHEMA_DATA, STR("acme_old")));
}

Test(schema_releases, takes_the_newest_that_is_not_later) {
    cr_expect_str_eq(described(acme_at(NULL, "1.5.0"), "acme_box"), "{size: string}");
    cr_expect_str_eq(described(acme_at(NULL, "2.100.0"), "acme_box"), "{size: string}");
    cr_expect_str_eq(described(acme_at(NULL, "2.100.1"), "acme_box"), "{size: number}");
    cr_expect_str_eq(described(acme_at(NULL, "9.9.9"), "acme_box"), "{size: number}");
    cr_expect_str_eq(described(acme_at(NULL, "10"), "acme_box"), "{size: list of number}");
}

Test(schema_releases, chooses_for_each_provider_apart) {
    const SchemaSet *set = acme_at(schema_set_at_newest(&arena, NULL), "3.0.0");
    cr_expect_str_eq(described(set, "acme_box"), "{size: number}");
    cr_expect_str_eq(described(set, "zeta_box"), "{new: string}");
    cr_expect_str_eq(described(acme_at(NULL, "10.0.0"), "zeta_box"), "{old: string}");
}

Test(schema_releases, prefers_a_given_schema_to_any_release) {
    SchemaSet *given = NULL;
    Str json = STR("{\"provider_schemas\": {\"acme\": {\"resource_schemas\": "
                   "{\"acme_box\": {\"block\": {}}}}}}");
    cr_assert_eq(schema_set_add(&arena, &given, json).size, 0);
    cr_expect_str_eq(described(schema_set_at_newest(&arena, given), "acme_box"), "{}");
}

Test(schema_releases, stores_what_releases_share_once) {
    const Schema *old = schema_field(resource(NULL, "acme_lid"), STR("a"));
    cr_assert_not_null(old);
    cr_expect_eq(schema_field(resource(acme_at(NULL, "10.0.0"), "acme_lid"), STR("a")), old);
}
