#include "schema/tool/text.h"
#include "tests/schema/describe.h"

#include <criterion/criterion.h>
#include <stdio.h>

static Arena arena;

static void free_arena(void) {
    arena_free(&arena);
}

TestSuite(schema_text, .fini = free_arena);

static SchemaTable table_of(const char *text) {
    SchemaDraft subjects[SCHEMA_SUBJECTS] = {0};
    Str problem = schema_read_text(&arena, str_of(text), subjects);
    cr_assert_eq(problem.size, 0, "%.*s", STR_ARG(problem));
    return schema_pack(&arena, subjects, SCHEMA_SUBJECTS);
}

static const char *problem_of(const char *text) {
    SchemaDraft subjects[SCHEMA_SUBJECTS] = {0};
    return str_copy(&arena, schema_read_text(&arena, str_of(text), subjects)).data;
}

Test(schema_text, reads_types_marks_and_shapes) {
    SchemaTable table = table_of("# A comment {\r\n"
                                 "shape s {x=:number}\r\n"
                                 "data d {c+!^:list(@s)\n  b~:@s a d:map(set(any))}");
    cr_expect_str_eq(schema_describe(&arena, &table.nodes[SCHEMA_DATA]),
                     "{d: {a: string, b: nested {x: read-only number}, "
                     "c: block required single list of {x: read-only number}, "
                     "d: map of set of any}}");
}

Test(schema_text, writes_a_repeated_object_once) {
    SchemaTable table = table_of("resource r {a:{x y z} b+:set({z y x})}\n"
                                 "provider p {a:{x y z!} b:{}}\n"
                                 "data d {a:{u v w} b:{u v w}}");
    cr_expect_str_eq(schema_write_text(&arena, table).data, "provider p {a:{x y z!} b:{}}\n"
                                                            "shape a {x y z}\n"
                                                            "resource r {a:@a b+:set(@a)}\n"
                                                            "shape a-2 {u v w}\n"
                                                            "data d {a:@a-2 b:@a-2}\n");
}

static const char *text_of_release(const Schema *providers, const char *provider,
                                   const char *release) {
    const Schema *subjects =
        schema_field(schema_field(providers, str_of(provider)), str_of(release));
    cr_assert_not_null(subjects);
    return schema_describe(&arena, subjects);
}

Test(schema_text, reads_back_what_it_writes_of_a_built_in_release) {
    enum { ROOM = 1 << 20 };
    char *text = arena_alloc(&arena, ROOM);
    FILE *file = fopen(SOURCE_DIR "/src/schema/data/aws/2.70.0.txt", "rb");
    cr_assert(file && fread(text, 1, ROOM - 1, file) > 0 && feof(file));
    fclose(file);

    Str written = schema_write_text(&arena, table_of(text));
    SchemaDraft providers = {0};
    cr_assert_eq(schema_read_release(&arena, written, STR("aws"), STR("2.70.0"), &providers).size,
                 0);
    const Schema *again = schema_pack(&arena, &providers, 1).nodes;
    cr_expect_eq(strcmp(text_of_release(again, "aws", "2.70.0"),
                        text_of_release(schema_builtin_providers(), "aws", "2.70.0")),
                 0);
}

Test(schema_text, gives_the_line_of_a_mistake) {
    cr_expect_str_eq(problem_of("\nmodule m {}"), "2: expected an entry");
    cr_expect_str_eq(problem_of("data d {a:text}"), "1: expected a type");
    cr_expect_str_eq(problem_of("data d {a:list(bool}"), "1: expected )");
    cr_expect_str_eq(problem_of("data d {\na\n"), "3: expected a name");
    cr_expect_str_eq(problem_of("data d @s"), "1: expected the name of an earlier shape");
}
