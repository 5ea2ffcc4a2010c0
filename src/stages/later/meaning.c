/* Sorts the rules by what their firing shows. A rule that is in neither list changes meaning. */
#include "stages/later/meaning.h"

#include "stages/catalog.h"

/* These change no value, whichever release has run the code. */
static const char SPELLING_RULES[] =
    "first-class-expressions variable-types collection-literals lookup-to-index instances "
    "unquoted-references workspace-name json-files block-syntax map-or-block "
    "ignored-leftovers lifecycle-settings duplicate-declarations version-constraint provider-pins "
    "template-provider";

/* count = "${var.enabled}" with a bool fails on every release after 0.11, and so on. */
static const char PROVING_RULES[] = "bools-as-numbers counts connection-hosts";

static const char *first_fired(const Module *module, const char *names, bool is_among) {
    for (size_t i = 0; i < rule_count(); i++) {
        const char *name = rule_doc(i)->name;
        if (module->rule_counts[i] && str_among(str_of(name), names) == is_among) {
            return name;
        }
    }
    return NULL;
}

bool rule_has_fired(const Module *module, const char *name) {
    return first_fired(module, name, true) != NULL;
}

const char *rule_that_changed_meaning(const Module *module) {
    return first_fired(module, SPELLING_RULES, false);
}

bool repaired_what_only_0_11_runs(const Module *module) {
    return first_fired(module, PROVING_RULES, true) != NULL;
}
