/* Every rule has a golden folder of its own name, in which it fires. */
#include "stages/catalog.h"
#include "tests/stages/golden_run.h"

#include <criterion/criterion.h>
#include <jansson.h>

static bool fired_in(const json_t *module, const char *rule) {
    size_t index = 0;
    const json_t *message = NULL;
    json_array_foreach (json_object_get(module, "messages"), index, message) {
        if (str_is(str_of(rule), json_string_value(json_object_get(message, "rule")))) {
            return true;
        }
    }
    return json_integer_value(json_object_get(json_object_get(module, "rules"), rule)) > 0;
}

static void expect_firing(const char *rule) {
    GoldenRun run;
    golden_open(&run, rule);
    golden_upgrade(&run, WORDS("--format", "json"));
    json_t *report = json_loads(run.out.data, 0, NULL);
    bool fired = false;
    size_t index = 0;
    const json_t *module = NULL;
    json_array_foreach (json_object_get(report, "modules"), index, module) {
        fired = fired || fired_in(module, rule);
    }
    cr_expect(fired, "the rule %s does not fire in %s\n%s", rule, run.folder, run.err.data);
    json_decref(report);
    golden_close(&run);
}

Test(golden, every_rule_fires_in_its_folder) {
    Arena arena = {0};
    cr_assert_gt(rule_count(), 0);
    for (size_t i = 0; i < rule_count(); i++) {
        const char *rule = rule_doc(i)->name;
        bool exists = golden_find(&arena, rule).count > 0;
        cr_expect(exists, "the rule %s has no golden folder of its name", rule);
        if (exists) {
            expect_firing(rule);
        }
    }
    arena_free(&arena);
}
