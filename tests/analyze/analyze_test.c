/* The way into analysis, and the memory that it shares. */
#include "tests/analyze/support.h"

#include "analyze/demand.h"
#include "analyze/type.h"
#include "analyze/values.h"
#include "base/buffer.h"
#include "syntax/tree/edit.h"
#include "syntax/tree/walk.h"

TestSuite(analyze, .fini = free_test_memory);

static const char COUNTED[] = "locals {\n"
                              "  size = 2\n"
                              "  name = \"web\"\n"
                              "}\n"
                              "resource \"aws_instance\" \"web\" {\n"
                              "  cpu_core_count = @local.size\n"
                              "}\n";

Test(analyze, finds_values_and_uses) {
    const Node *used = analyse(COUNTED).marked;
    cr_expect(type_shows_value(used->type, "2"));
    cr_expect(use_has(used->symbol->use, USE_NUMBER));
    cr_expect_eq(used->want, WANT_FLOAT);
}

Test(analyze, shares_equal_types_and_uses_and_no_others) {
    Arena *arena = test_memory().arena;
    const Type *one = type_of_text(arena, STR("1"), WAS_INT, NOW_NUMBER);
    cr_expect_eq(type_of_text(arena, str_copy(arena, STR("1")), WAS_INT, NOW_NUMBER), one);
    cr_expect_eq(type_of_text(arena, STR("1"), WAS_STRING, NOW_NUMBER)->was, WAS_STRING);
    cr_expect_eq(use_of_flags(arena, USE_BOOL), use_of_flags(arena, USE_BOOL));

    /* Enough of them to collide in any table. */
    for (int i = 0; i < 5000; i++) {
        Str text = str_format(arena, "v%d", i);
        const Type *value = type_of_text(arena, text, WAS_STRING, NOW_STRING);
        cr_assert(type_shows_text(type_join(arena, one, value), text));
        const Type *map = type_map(arena, value, &(Field){text, value, false}, 1, 0);
        cr_assert_eq(type_at_key(arena, map, text), value);
        cr_assert_eq(type_map(arena, value, &(Field){text, value, false}, 1, 0), map);
        cr_assert(str_equal(use_around_key(arena, text, NULL)->keys[0].key, text));
    }
}

Test(analyze, joins_the_maps_of_many_callers) {
    enum { CALLERS = 200 };
    Buffer text = buffer_new(test_memory().arena, 0);
    for (int i = 0; i < CALLERS; i++) {
        buffer_format(&text, "module \"m%d\" {\n source = \"./child\"\n tags = { k%d = [%d] }\n}\n",
                      i, i, i);
    }
    buffer_add(&text, STR("# child\nvariable \"tags\" {}\nlocals { tags = @var.tags }\n"));
    const Type *tags = analyse(buffer_text(&text).data).marked->type;
    arena_free(test_memory().scratch);

    cr_assert_eq(tags->count, CALLERS);
    cr_expect(type_shows_value(type_field(tags, STR("k0"))->type->item, "0"));
    cr_expect(type_shows_value(type_field(tags, STR("k199"))->type->item, "199"));
}
