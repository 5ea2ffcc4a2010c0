#include "properties.h"

#include "base/unicode.h"
#include "bundle.h"
#include "driver/upgrade.h"
#include "syntax/parse/parse.h"
#include "syntax/print/print.h"
#include "syntax/tree/walk.h"
#include "workspace/state/value.h"

static const Str holds = {0};

static Str broken(Arena *arena, const char *property, Str detail) {
    return str_format(arena, "%s: %.*s", property, STR_ARG(detail));
}

static Str formatted(Memory memory, Str text, NotStyle style) {
    Tokens tokens;
    return check_hcl2(memory, text, &tokens).error.message.size
               ? (Str){0}
               : format_tokens(memory.arena, memory.scratch, text, &tokens, style);
}

/* Terraform's parser refuses this, though the grammar allows it. */
static bool repeats_argument(const Node *root) {
    FOR_TREE (node, root) {
        if (node->kind == NODE_ATTRIBUTE && (node->parent == root || item_block(node))) {
            for (const Node *other = node->next; other; other = other->next) {
                if (other->kind == NODE_ATTRIBUTE && str_equal(item_name(node), item_name(other))) {
                    return true;
                }
            }
        }
    }
    return false;
}

static Str check_written(Memory memory, const Change *change) {
    Str text = change->text;
    if (unicode_find_invalid(text) != STR_NOT_FOUND) {
        return broken(memory.arena, "wrote invalid UTF-8", text);
    }
    if (change->kind == CHANGE_DELETE || str_ends(change->name, STR(".json")) ||
        (change->file && str_equal(text, change->file->bytes))) {
        return holds;
    }
    if (!str_equal(text, formatted(memory, text, NOT_SPACED)) &&
        !str_equal(text, formatted(memory, text, NOT_TIGHT))) {
        return broken(memory.arena, "wrote what is not formatted HCL2", text);
    }
    return repeats_argument(parse_hcl2(memory, text).root)
               ? broken(memory.arena, "wrote an argument twice", text)
               : holds;
}

static Str check_first_run(Memory memory, const ModuleOutcome *outcome) {
    FOR_VECTOR (diagnostic, outcome->diagnostics) {
        if (strcmp(diagnostic->rule, "verify") == 0) {
            return diagnostic->message;
        }
    }
    if (outcome->status == STATUS_REFUSED && !outcome->diagnostics.count) {
        return STR("refused without a message");
    }
    Str fault = holds;
    for (size_t i = 0; i < outcome->changes.count && !fault.size; i++) {
        fault = check_written(memory, &outcome->changes.items[i]);
    }
    return fault;
}

static Str check_second_run(Arena *arena, const ModuleOutcome *first, const ModuleOutcome *second) {
    if (second->changes.count) {
        return str_format(arena, "a second run applies %s: %.*s",
                          second->rule_counts.count ? second->rule_counts.items->rule : "no rule",
                          STR_ARG(second->changes.items->text));
    }
    if (second->status == STATUS_REFUSED && first->status != STATUS_REFUSED) {
        const Diagnostic *error = second->diagnostics.items;
        return str_format(arena, "a second run is refused by %s: %.*s", error->rule,
                          STR_ARG(error->message));
    }
    return holds;
}

/* What keeps such a module in doubt for a second run is the repository, which a bundle lacks. */
static bool is_in_doubt(const ModuleOutcome *outcome) {
    FOR_VECTOR (diagnostic, outcome->diagnostics) {
        if (strcmp(diagnostic->rule, "release") == 0) {
            return true;
        }
    }
    return false;
}

static const UpgradeOptions TO_0_12 = {0};
static const UpgradeOptions TO_LATEST = {
    .to_1 = true, .to_latest = true, .replaces_deprecated = true};

static Str check_upgrade(Arena *arena, Str bundle, UpgradeOptions options) {
    InputGroup group = bundle_read(arena, bundle);
    const ModuleOutcome *first = upgrade_group(arena, &group, &options);
    Arena scratch = {0};
    Str fault = holds;
    bool changes = false;
    bool has_doubt = false;
    for (size_t i = 0; i < group.count && !fault.size; i++) {
        fault = check_first_run((Memory){arena, &scratch}, &first[i]);
        changes |= first[i].changes.count > 0;
        has_doubt |= is_in_doubt(&first[i]);
    }
    arena_free(&scratch);
    if (changes && !has_doubt && !fault.size) {
        InputGroup after = bundle_after(arena, &group, first);
        const ModuleOutcome *second = upgrade_group(arena, &after, &options);
        for (size_t i = 0; i < group.count && !fault.size; i++) {
            fault = check_second_run(arena, &first[i], &second[i]);
        }
    }
    return fault;
}

static Str between(Arena *arena, const char *before, Str input, const char *after) {
    Buffer text = buffer_new(arena, 0);
    buffer_add(&text, str_of(before));
    buffer_add(&text, input);
    buffer_add(&text, str_of(after));
    return buffer_text(&text);
}

Str check_hcl1_input(Arena *arena, Str input) {
    return check_upgrade(arena, input, TO_0_12);
}

Str check_hil_input(Arena *arena, Str input) {
    static const char start[] = "variable s {} variable n { default = 2 }\n"
                                "variable b { default = true } variable l { default = [\"a\"] }\n"
                                "variable m { default { k = 1 } }\n"
                                "resource aws_vpc r { count = 2 }\n"
                                "output o { value = \"${";
    return check_upgrade(arena, between(arena, start, input, "}\" }\n"), TO_0_12);
}

/* Strict HCL2 prints as it was read, and formatting it twice is formatting it once. */
static Str check_round_trip(Memory memory, Str text) {
    Str once = formatted(memory, text, NOT_TIGHT);
    Parsed parsed = parse_hcl2(memory, text);
    if (!once.data || !parsed.root || parsed.old_syntax.message.size) {
        return holds;
    }
    if (!str_equal(once, formatted(memory, once, NOT_TIGHT))) {
        return broken(memory.arena, "formatting again changes it", once);
    }
    Str printed = print_file(memory.arena, parsed.root, text, NULL, NULL);
    return printed.data && !str_equal(printed, text)
               ? broken(memory.arena, "untouched text prints otherwise", printed)
               : holds;
}

Str check_hcl2_input(Arena *arena, Str input) {
    Arena scratch = {0};
    Str text = between(arena, "", input, "\n");
    Str fault = unicode_find_invalid(text) == STR_NOT_FOUND
                    ? check_round_trip((Memory){arena, &scratch}, text)
                    : holds;
    arena_free(&scratch);
    Str bundle = between(arena, "", text,
                         "\n--- versions.tf\nterraform { required_version = \">= 0.12\" }\n");
    return fault.size ? fault : check_upgrade(arena, bundle, TO_0_12);
}

Str check_pipeline_input(Arena *arena, Str input) {
    Str fault = check_upgrade(arena, input, TO_0_12);
    return fault.size ? fault : check_upgrade(arena, input, TO_LATEST);
}

Str check_providers_input(Arena *arena, Str input) {
    InputGroup group = bundle_read(arena, input);
    const ModuleOutcome *outcome = upgrade_group(arena, &group, &TO_LATEST);
    if (outcome->status == STATUS_REFUSED) {
        return broken(arena, "refused", outcome->diagnostics.items->message);
    }
    return check_upgrade(arena, input, TO_LATEST);
}

/* It declares what the states of the golden folders hold, and more. */
static const char STATE_READER[] =
    "resource aws_instance web { count = \"${var.n}\" } variable n {} data external flagged {}\n"
    "resource null_resource a {} resource unknown_thing a {} module child { source = \"./c\" }\n"
    "output a { value = \"${join(\",\", aws_instance.web.0.security_groups)}\" }\n"
    "output b { value = \"${jsonencode(data.external.flagged.result)}\" }\n"
    "output c { value = [\"${unknown_thing.a.ids}\", \"${null_resource.a.triggers[\"k\"]}\"] }\n"
    "--- c/main.tf\nresource tls_self_signed_cert a {} resource random_id a { count = 1 }\n";

static size_t count_managed(const State *state) {
    size_t count = 0;
    FOR_VECTOR (object, state->objects) {
        if (!object->is_data && !str_starts(object->type, STR("template_"))) {
            count++;
        }
    }
    return count;
}

static Str check_converted(Arena *arena, const State *before, Str text) {
    const State *after = state_parse(arena, text);
    if (after->fault != STATE_SOUND) {
        return broken(arena, "the converted state cannot be read", text);
    }
    return count_managed(before) == count_managed(after)
               ? holds
               : broken(arena, "the converted state has lost an object", text);
}

Str check_state_input(Arena *arena, Str input) {
    const State *state = state_parse(arena, input);
    if (state->fault != STATE_SOUND) {
        return state_fault_text(arena, state).size ? holds : STR("refused without a message");
    }
    state_outputs(arena, state);
    FOR_VECTOR (object, state->objects) {
        state_attributes(arena, object);
    }
    InputGroup group = bundle_read(arena, str_of(STATE_READER));
    InputModule *root = group.items;
    InputState given = {.state = state,
                        .file = STR("a.tfstate"),
                        .root = root->real,
                        .release = state->release,
                        .is_given = true};
    VECTOR_PUSH(arena, root->states, given);
    UpgradeOptions options = {.to_1 = true, .from = RELEASE_0_11};
    const ModuleOutcome *outcome = upgrade_group(arena, &group, &options);
    if (outcome->status != STATUS_UPGRADED || outcome->states.count != 1) {
        return STR("a sound state is not converted");
    }
    return check_converted(arena, state, outcome->states.items->text);
}
