#include "tests/schema/describe.h"

#include <criterion/criterion.h>

#define JSON(...) #__VA_ARGS__

static Arena arena;
static SchemaSet *set;

static void free_arena(void) {
    arena_free(&arena);
}

TestSuite(schema_json, .fini = free_arena);

static const char *add(Str json) {
    return str_copy(&arena, schema_set_add(&arena, &set, json)).data;
}

static Str with_resource(const char *name, const char *block) {
    return str_format(&arena,
                      "{\"provider_schemas\": {\"p\": {\"resource_schemas\": "
                      "{\"%s\": {\"block\": %s}}}}}",
                      name, block);
}

static const char *found(SchemaSubject subject, const char *name) {
    return schema_describe(&arena, schema_find(set, subject, str_of(name)));
}

static void expect_block(const char *block, const char *expected) {
    cr_assert_str_empty(add(with_resource("p_thing", block)));
    cr_expect_str_eq(found(SCHEMA_RESOURCE, "p_thing"), expected);
}

static void expect_refusal(Str json, const char *start) {
    const char *problem = add(json);
    cr_expect(str_starts(str_of(problem), str_of(start)), "the problem is: %s", problem);
    cr_expect_null(set);
}

// clang-format off

Test(schema_json, reads_types) {
    expect_block(JSON({"attributes": {
                     "e": {"type": ["tuple", ["string", "bool"]]},
                     "d": {"type": "dynamic"},
                     "c": {"type": ["set", ["object", {"z": "bool", "y": ["list", "number"]}]]},
                     "b": {"type": ["map", "string"]},
                     "été": {"type": ["object", {}]}}}),
                 "{b: map of string, c: set of {y: list of number, z: bool}, d: any, e: any, "
                 "été: {}}");
}

Test(schema_json, reads_who_sets_an_attribute) {
    expect_block(JSON({"attributes": {
                     "a": {"type": "string", "required": true},
                     "b": {"type": "string", "computed": true},
                     "c": {"type": "string", "computed": true, "optional": true}}}),
                 "{a: required string, b: read-only string, c: string}");
}

Test(schema_json, reads_each_nesting_of_blocks) {
    expect_block(JSON({"block_types": {
                     "a": {"nesting_mode": "single", "block": {}, "min_items": 1, "max_items": 1},
                     "b": {"nesting_mode": "group", "block": {}},
                     "c": {"nesting_mode": "list", "block": {}, "max_items": 1},
                     "d": {"nesting_mode": "set", "block": {}, "max_items": 2},
                     "e": {"nesting_mode": "map", "block": {"attributes": null}}}}),
                 "{a: block required {}, b: block {}, c: block single list of {}, "
                 "d: block set of {}, e: block map of {}}");
}

Test(schema_json, reads_nested_types) {
    expect_block(JSON({"attributes": {"a": {"required": true, "nested_type": {
                     "nesting_mode": "list",
                     "attributes": {"b": {"nested_type": {
                         "nesting_mode": "single",
                         "attributes": {"c": {"type": "bool", "computed": true}}}}}}}}}),
                 "{a: required nested list of {b: nested {c: read-only bool}}}");
}

Test(schema_json, names_a_provider_by_the_end_of_its_address) {
    cr_assert_str_empty(add(str_of(JSON({"format_version": "1.0", "provider_schemas": {
        "example.com/acme/lamp": {
            "provider": {"block": {"attributes": {"room": {"type": "string"}}}},
            "data_source_schemas": {"lamp_state": {"block": {}}},
            "functions": {}},
        "bare": {"provider": {"version": 0}}}}))));
    cr_expect_str_eq(found(SCHEMA_PROVIDER, "lamp"), "{room: string}");
    cr_expect_str_eq(found(SCHEMA_DATA, "lamp_state"), "{}");
    cr_expect_str_eq(found(SCHEMA_RESOURCE, "lamp_state"), "unknown");
}

Test(schema_json, keeps_the_fuller_of_two_providers_for_one_type) {
    cr_assert_str_empty(add(str_of(JSON({"provider_schemas": {
        "p": {"resource_schemas": {"p_thing": {"block": {}}}},
        "p-beta": {"resource_schemas": {"p_thing": {"block": {
            "attributes": {"new": {"type": "bool"}}}}}}}}))));
    cr_expect_str_eq(found(SCHEMA_RESOURCE, "p_thing"), "{new: bool}");
}

Test(schema_json, names_the_member_that_is_wrong) {
    expect_refusal(with_resource("p_thing", JSON({"attributes": {"a": {"type": "text"}}})),
                   "in p_thing, \"a\" has no valid type");
    expect_refusal(with_resource("p_thing", JSON({"attributes": {"a": {"type": "list"}}})),
                   "in p_thing, \"a\" has no valid type");
    expect_refusal(with_resource("p_thing", JSON({"attributes": {"a": 1}})),
                   "in p_thing, \"a\" has no valid type");
    expect_refusal(with_resource("p_thing", JSON({"attributes": []})),
                   "in p_thing, \"attributes\" is not an object");
    expect_refusal(with_resource("p_thing", JSON({"block_types": {"a": {"block": {}}}})),
                   "in p_thing, \"a\" has no valid nesting_mode");
    expect_refusal(with_resource("p_thing", "7"), "in p_thing, \"p_thing\" has no block");
    expect_refusal(str_of(JSON({"provider_schemas": {"p": []}})),
                   "in provider_schemas, \"p\" is not an object");
}

Test(schema_json, takes_only_an_object_type_as_having_fields) {
    expect_block(JSON({"attributes": {"a": {"type": ["string", {"b": "bool"}]}}}), "{a: string}");
}

// clang-format on

Test(schema_json, prefers_the_last_file_then_earlier_ones_then_the_built_in) {
    cr_assert_str_empty(add(with_resource("aws_instance", "{}")));
    expect_block("{}", "{}");
    expect_block("{\"attributes\": {\"a\": {\"type\": \"bool\"}}}", "{a: bool}");
    cr_expect_str_eq(found(SCHEMA_RESOURCE, "aws_instance"), "{}");
    cr_expect_str_eq(found(SCHEMA_RESOURCE, "null_resource"),
                     "{id: string, triggers: map of string}");
}

Test(schema_json, takes_a_byte_order_mark_and_crlf) {
    Str json = with_resource("p_thing", "{\r\n}");
    cr_expect_str_empty(add(str_format(&arena, "\xef\xbb\xbf%.*s\r\n", STR_ARG(json))));
    cr_expect_str_eq(found(SCHEMA_RESOURCE, "p_thing"), "{}");
}

Test(schema_json, refuses_other_files) {
    expect_refusal((Str){0}, "it is not valid JSON");
    expect_refusal(STR("{\n  oops"), "it is not valid JSON: line 2");
    expect_refusal(STR("\xff\xfe{\0}\0"), "it is encoded as UTF-16");
    expect_refusal(STR("[]"), "it describes no provider");
    expect_refusal(STR("{\"format_version\": \"1.0\"}"), "it describes no provider");
}

Test(schema_json, refuses_a_name_that_it_cannot_store) {
    enum { SIZE = 70000 };
    char *name = memset(arena_alloc(&arena, SIZE + 1), 'a', SIZE);
    cr_expect(str_contains(str_of(add(with_resource(name, "{}"))), "too long"));
}
