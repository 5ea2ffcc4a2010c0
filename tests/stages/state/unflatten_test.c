/* Flat attributes as JSON, by the built-in schemas. The tests write ' for ". */
#include "stages/state/json_build.h"
#include "stages/state/unflatten.h"

#include <criterion/criterion.h>

static Arena arena;

static void free_arena(void) {
    arena_free(&arena);
}

TestSuite(unflatten, .fini = free_arena);

static Json json(const char *text) {
    return str_replace(&arena, str_of(text), STR("'"), STR("\""));
}

static Json converted(const char *type, const char *flat) {
    StateObject object = {.attributes = json(flat), .is_flat = true};
    return unflatten(&arena, state_attributes(&arena, &object),
                     schema_find(NULL, SCHEMA_RESOURCE, str_of(type)));
}

static void expect_member(Json object, const char *name, const char *expected) {
    Json value = view_member(object, name);
    cr_expect(str_equal(value, json(expected)), "%s is %.*s", name, STR_ARG(value));
}

Test(unflatten, scalars_take_their_types_and_keep_their_digits) {
    Json object = converted("aws_cloudwatch_metric_alarm",
                            "{'threshold': '1.5E+09', 'period': '9007199254740993', "
                            "'actions_enabled': '1', 'unit': '7', 'evaluation_periods': '', "
                            "'arn': '74D93920-ED26-11E3-AC10-0800200C9A66', 'id': 'a\\\\\\u0001'}");
    expect_member(object, "threshold", "1.5E+09");
    expect_member(object, "period", "9007199254740993");
    expect_member(object, "actions_enabled", "true");
    expect_member(object, "unit", "'7'");
    expect_member(object, "evaluation_periods", "null");
    expect_member(object, "arn", "null");
    expect_member(object, "id", "'a\\\\\\u0001'");
    expect_member(object, "namespace", "null");
}

Test(unflatten, collections_follow_their_counts) {
    Json object = converted("aws_instance",
                            "{'security_groups.#': '2', 'security_groups.~9': 'b', "
                            "'security_groups.40': 'a', 'tags.a.io/b': 'c', 'volume_tags.#': '0', "
                            "'ipv6_addresses.#': '2', 'ipv6_addresses.1': 'x', "
                            "'ipv6_addresses.2': 'stale', 'credit_specification.#': '1'}");
    expect_member(object, "security_groups", "['a','b']");
    expect_member(object, "tags", "{'a.io/b':'c'}");
    expect_member(object, "volume_tags", "{}");
    expect_member(object, "ipv6_addresses", "[null,'x']");
    expect_member(object, "credit_specification", "[{'cpu_credits':null}]");
    expect_member(object, "root_block_device", "[]");
    expect_member(object, "timeouts", "null");
}

Test(unflatten, what_the_schema_lacks_is_kept) {
    Json object = converted("null_resource", "{'size': '3', 'rule.#': '1', 'rule.77.port': '80'}");
    expect_member(object, "size", "'3'");
    expect_member(object, "rule", "[{'port':'80'}]");
}

Test(unflatten, a_value_that_does_not_fit_gives_nothing) {
    const char *misfits[] = {"{'monitoring': 'maybe'}",
                             "{'cpu_core_count': '0x10'}",
                             "{'tags': 'text'}",
                             "{'ami.#': '1', 'ami.0': 'a'}",
                             "{'ipv6_addresses.#': '999999999'}",
                             "{'root_block_device.%': '1', 'root_block_device.iops': '1'}"};
    for (size_t i = 0; i < COUNT_OF(misfits); i++) {
        cr_expect_eq(converted("aws_instance", misfits[i]).size, 0, "%s", misfits[i]);
    }
}

Test(unflatten, outputs_have_the_types_that_terraform_gives_them) {
    cr_expect(str_equal(implied_type(&arena, json("{'a': ['x'], 'b': ['y', 'z']}")),
                        json("['map',['list','string']]")));
    cr_expect(str_equal(implied_type(&arena, json("['x', [], {}]")),
                        json("['tuple',['string',['tuple',[]],['object',{}]]]")));
}
