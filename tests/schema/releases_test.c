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

static SchemaRelease acme_release(size_t index) {
    return schema_history_among(providers, STR("acme")).releases[index];
}

static const Schema *resource(size_t index, const char *type) {
    return schema_in_release(acme_release(index), SCHEMA_RESOURCE, str_of(type));
}

Test(schema_releases, come_in_the_order_of_their_versions) {
    cr_assert_eq(schema_history_among(providers, STR("acme")).count, 3);
    cr_expect_eq(acme_release(1).version, version_of(STR("2.100.1")));
    cr_expect_str_eq(schema_describe(&arena, resource(0, "acme_box")), "{size: string}");
    cr_expect_str_eq(schema_describe(&arena, resource(1, "acme_box")), "{size: number}");
    cr_expect_str_eq(schema_describe(&arena, resource(2, "acme_box")), "{size: list of number}");
}

Test(schema_releases, have_only_their_own_types) {
    cr_expect_not_null(schema_in_release(acme_release(0), SCHEMA_DATA, STR("acme_old")));
    cr_expect_null(schema_in_release(acme_release(2), SCHEMA_DATA, STR("acme_old")));
    cr_expect_eq(schema_history_among(providers, STR("other")).count, 0);
}

Test(schema_releases, the_oldest_is_in_force_unless_a_schema_is_given) {
    const Schema *oldest = schema_find(NULL, SCHEMA_RESOURCE, STR("aws_eip"));
    cr_expect_not_null(schema_field(oldest, STR("vpc")));
    cr_expect_null(schema_field(schema_in_newest(SCHEMA_RESOURCE, STR("aws_eip")), STR("vpc")));

    SchemaSet *given = NULL;
    Str json = STR("{\"provider_schemas\": {\"aws\": {\"resource_schemas\": "
                   "{\"aws_eip\": {\"block\": {}}}}}}");
    cr_assert_eq(schema_set_add(&arena, &given, json).size, 0);
    cr_expect_eq(schema_field_count(schema_find(given, SCHEMA_RESOURCE, STR("aws_eip"))), 0);
}

Test(schema_releases, stores_what_releases_share_once) {
    const Schema *old = schema_field(resource(0, "acme_lid"), STR("a"));
    cr_assert_not_null(old);
    cr_expect_eq(schema_field(resource(2, "acme_lid"), STR("a")), old);
}
