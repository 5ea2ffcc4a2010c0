/* Sorts the rules by what their firing shows. Any rule that is not one of spelling changes meaning.
 */
#include "stages/later/meaning.h"

#include "stages/catalog.h"

/* These change no value, whichever release has run the code. */
static const char SPELLING_RULES[] =
    "first-class-expressions variable-types collection-literals lookup-to-index instances "
    "unquoted-references workspace-name json-files block-syntax map-or-block "
    "ignored-leftovers lifecycle-settings duplicate-declarations version-constraint provider-pins "
    "first-instance element-to-index plain-conditions format-to-template typed-literals "
    "idle-parentheses long-lines "
    "template-provider remote-modules";

/* count = "${var.enabled}" with a bool fails on every release after 0.11, and so on. */
static const char PROVING_RULES[] = "bools-as-numbers counts connection-hosts";

static bool has_fired(const Module *module, size_t rule_index) {
    return module->rule_counts[rule_index] > 0;
}

static bool any_has_fired(const Module *module, const char *names) {
    for (size_t i = 0; i < rule_count(); i++) {
        if (has_fired(module, i) && str_among(str_of(rule_doc(i)->name), names)) {
            return true;
        }
    }
    return false;
}

bool rule_has_fired(const Module *module, const char *name) {
    return any_has_fired(module, name);
}

const char *rule_that_changed_meaning(const Module *module) {
    for (size_t i = 0; i < rule_count(); i++) {
        const char *name = rule_doc(i)->name;
        if (has_fired(module, i) && !str_among(str_of(name), SPELLING_RULES)) {
            return name;
        }
    }
    return NULL;
}

bool repaired_what_only_0_11_runs(const Module *module) {
    return any_has_fired(module, PROVING_RULES);
}
