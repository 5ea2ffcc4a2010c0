#include "schema/tool/text.h"
#include "tests/schema/describe.h"

#include <criterion/criterion.h>

static Arena arena;

static void free_arena(void) {
    arena_free(&arena);
}

TestSuite(schema_text, .fini = free_arena);

static SchemaTable table_of(const char *text) {
    SchemaDraft subjects[SCHEMA_SUBJECTS] = {0};
    Str problem = schema_read_text(&arena, str_of(text), subjects);
    cr_assert_eq(problem.size, 0, "%.*s", STR_ARG(problem));
    return schema_pack(&arena, subjects);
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

Test(schema_text, reads_back_what_it_writes_of_the_built_in_table) {
    const Schema *builtin = schema_builtin_nodes();
    /* The fields of a subject are laid out after all that they hold. */
    const Schema *last = &builtin[SCHEMA_SUBJECTS - 1];
    size_t count = (size_t)(schema_field_at(last, 0) - builtin) + schema_field_count(last);
    SchemaTable table = {.nodes = builtin, .node_count = count};
    SchemaTable again = table_of(schema_write_text(&arena, table).data);
    for (size_t subject = 0; subject < SCHEMA_SUBJECTS; subject++) {
        cr_expect_eq(strcmp(schema_describe(&arena, &again.nodes[subject]),
                            schema_describe(&arena, &builtin[subject])),
                     0, "%s differs", schema_subject_words[subject]);
    }
}

Test(schema_text, gives_the_line_of_a_mistake) {
    cr_expect_str_eq(problem_of("\nmodule m {}"), "2: expected an entry");
    cr_expect_str_eq(problem_of("data d {a:text}"), "1: expected a type");
    cr_expect_str_eq(problem_of("data d {a:list(bool}"), "1: expected )");
    cr_expect_str_eq(problem_of("data d {\na\n"), "3: expected a name");
    cr_expect_str_eq(problem_of("data d @s"), "1: expected the name of an earlier shape");
}
