/* Reading states: their faults, their objects, and flat attributes as trees. */
#include "base/buffer.h"
#include "workspace/state/value.h"

#include <criterion/criterion.h>

static Arena arena;

static void free_arena(void) {
    arena_free(&arena);
}

TestSuite(state, .fini = free_arena);

/* The tests write ' for ". */
static const State *parsed(const char *text) {
    return state_parse(&arena, str_replace(&arena, str_of(text), STR("'"), STR("\"")));
}

static void describe(Buffer *out, const StateValue *value) {
    if (value->kind == VALUE_TEXT) {
        buffer_add(out, value->text);
        return;
    }
    buffer_add_char(out, value->kind == VALUE_LIST ? '[' : '{');
    FOR_VECTOR (item, value->items) {
        if (value->kind == VALUE_MAP) {
            buffer_format(out, "%.*s=", STR_ARG(item->key));
        }
        describe(out, item);
        buffer_add_char(out, ' ');
    }
    buffer_add_char(out, value->kind == VALUE_LIST ? ']' : '}');
}

static void expect_tree(const char *flat, const char *expected) {
    const State *state =
        parsed(str_format(&arena,
                          "{'version': 3, 'modules': [{'path': ['root'], 'resources': {'a_b.c': "
                          "{'primary': {'attributes': {%s}}}}}]}",
                          flat)
                   .data);
    Buffer out = buffer_new(&arena, 0);
    describe(&out, state_attributes(&arena, state->objects.items));
    cr_expect_str_eq(buffer_text(&out).data, expected);
}

Test(state, other_files_are_told_apart) {
    const struct {
        const char *text;
        StateFault fault;
    } cases[] = {
        {" \n", STATE_EMPTY},
        {"{'version': 4, 'resources': [{'type': 'a}", STATE_CUT_SHORT},
        {"{'version': 4,, }", STATE_BAD_JSON},
        {"{'version': 3, 'backend': {'type': 's3'}, 'modules': []}", STATE_BACKEND_STUB},
        {"{'format_version': '1.0', 'values': {}}", STATE_SHOWN},
        {"{'version': 4, 'sops': {}}", STATE_ENCRYPTED},
        {"{'version': 1, 'modules': []}", STATE_OLD_FORMAT},
        {"{'version': 5, 'lineage': 'x'}", STATE_NEW_FORMAT},
        {"{'version': 4, 'resources': [1]}", STATE_OTHER_FILE},
        {"PK\x03\x04", STATE_PLAN},
        {"{'version': 4, 'resources': []}", STATE_SOUND},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cr_expect_eq(parsed(cases[i].text)->fault, cases[i].fault, "%s", cases[i].text);
    }
}

Test(state, format_3_gives_modules_indexes_and_deposed_objects) {
    const State *state =
        parsed("{'version': 3, 'modules': [{'path': ['root', 'a', 'b'], "
               "'resources': {'data.x_y.z.12': {'primary': {}, 'deposed': [{}]}}}]}");
    cr_assert_eq(state->objects.count, 2);
    const StateObject *object = state->objects.items;
    cr_expect(object->is_data && str_is(object->type, "x_y") && str_is(object->name, "z"));
    cr_expect(str_is(object->index, "12") && !object->is_deposed && object[1].is_deposed);
    cr_expect(object->module->calls.count == 2 && str_is(object->module->calls.items[1], "b"));
}

Test(state, a_pulled_state_is_from_0_11_whatever_stamped_it) {
    const State *state =
        parsed("{'version': 4, 'terraform_version': '1.15.5', 'resources': [{'module': "
               "'module.a[\\'x.y]\\'].module.b', 'type': 'x_y', 'name': 'z', 'instances': "
               "[{'attributes_flat': {'id': '1'}}]}]}");
    cr_expect_eq(state->release, RELEASE_0_11);
    StrVector calls = state->objects.items->module->calls;
    cr_expect(calls.count == 2 && str_is(calls.items[0], "a") && str_is(calls.items[1], "b"));
}

Test(state, flat_attributes_become_trees) {
    expect_tree("'s.#': '2', 's.1409': 'b', 's.870': 'a'", "{s=[a b ] }");
    expect_tree("'tags.%': '1', 'tags.a.io/x': 'y\\u00e9'", "{tags={a.io/x=y\xC3\xA9 } }");
    expect_tree("'l.#': '0', 'l.0': 'stale'", "{l=[] }");
    expect_tree("'b.#': '1', 'b.0.m.%': '1', 'b.0.m.k': 'v', 'b.0.n': '1'",
                "{b=[{m={k=v } n=1 } ] }");
}
