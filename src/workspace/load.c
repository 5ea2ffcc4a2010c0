/* Chooses, for each file, the grammar that its module's release calls for. */
#include "workspace/load.h"

#include "base/buffer.h"
#include "syntax/tree/language.h"
#include "syntax/tree/walk.h"
#include "workspace/terragrunt/config.h"
#include "workspace/text.h"

/* The parser that got further has the better idea of what was meant. */
static bool is_hcl2_error_better(const Reading *reading) {
    if (!reading->tried_new || !reading->tried_old) {
        return reading->tried_new;
    }
    return reading->new.error.offset > reading->old.error.offset && !reading->old.error.over_limit;
}

static void report_syntax(Reading *reading) {
    const SyntaxError *error = &reading->old.error;
    reading->unit->source.text = reading->lf_text;
    if (is_hcl2_error_better(reading)) {
        error = &reading->new.error;
        reading->unit->source.text = reading->text;
    }
    Diagnostic *diagnostic = unit_report(reading->unit, error->offset, LEVEL_ERROR,
                                         error->over_limit ? "limit" : "syntax", error->message);
    /* Jinja's and ERB's tags. */
    if (str_contains(reading->text, "{%") || str_contains(reading->text, "<%")) {
        diagnostic->remedy = STR("If this file is a template, leave it out with --exclude, and "
                                 "upgrade what it renders.");
    }
}

static void adopt(Reading *reading, const Parsed *parsed, bool is_0_11) {
    Unit *unit = reading->unit;
    unit->root = parsed->root;
    unit->comments = parsed->comments;
    unit->release = is_0_11 ? RELEASE_0_11 : RELEASE_0_12;
    unit->was_hcl2 = parsed == &reading->new;
    unit->has_tight_not = parsed->has_tight_not;
    unit->source.text = unit->was_hcl2 ? reading->text : reading->lf_text;
    unit->frozen = !is_0_11 && unit->json;
    unit->has_old_syntax =
        !is_0_11 && !unit->frozen && (!unit->was_hcl2 || parsed->old_syntax.message.size);
    /* 0.11's own syntax is always printed anew, and anything else only if it needs it. */
    unit->edited = (is_0_11 && !unit->json) || unit->has_old_syntax;
    if (is_0_11 && str_starts(unit->input->bytes, STR(BYTE_ORDER_MARK))) {
        unit_report(unit, 0, LEVEL_NOTE, "encoding",
                    STR("0.11 cannot read a byte-order mark; removed"));
        unit->edited = true;
    }
}

static bool read_later(Reading *reading) {
    const Parsed *parsed = as_hcl2(reading);
    if (reading->unit->json) {
        /* Only its declarations are read, so its strings are left as they are. */
        reading->old = parse_hcl1(reading->unit->module->project->memory, reading->lf_text);
        reading->tried_old = true;
    }
    if (!parsed) {
        parsed = as_hcl1(reading);
    }
    if (parsed) {
        adopt(reading, parsed, false);
    }
    return parsed != NULL;
}

/* What a later release refuses in a variable file, or reads otherwise, such as the octal 0644. */
static bool is_not_a_later_value(const Node *node) {
    if (node->kind == NODE_NUMBER) {
        return node->text.size > 1 && node->text.data[0] == '0' && is_digit(node->text.data[1]);
    }
    return node->kind == NODE_BLOCK || node->kind == NODE_REFERENCE || node->kind == NODE_CALL ||
           node->kind == NODE_DIRECTIVE;
}

/* A variable file with no module has nothing to mark it as upgraded. If 0.12 reads it, it is. */
static bool is_lone_later_file(Reading *reading) {
    const Parsed *parsed = as_hcl2(reading);
    if (!parsed || parsed->old_syntax.message.size) {
        return reading->unit->json && str_ends(reading->unit->name, STR(".json"));
    }
    FOR_TREE (node, parsed->root) {
        if (is_not_a_later_value(node)) {
            return !as_hcl1(reading);
        }
    }
    return true;
}

static size_t end_of_spaces(Str text, size_t offset) {
    while (offset < text.size && (text.data[offset] == ' ' || text.data[offset] == '\t')) {
        offset++;
    }
    return offset;
}

static Str without_spaces_at_dots(Arena *arena, Str text) {
    Buffer tight = buffer_new(arena, text.size);
    for (size_t start = 0; start < text.size;) {
        size_t end = end_of_spaces(text, start);
        bool is_at_dot = str_ends(str_slice(text, 0, start), STR(".")) ||
                         str_starts(str_from(text, end), STR("."));
        size_t next = smaller_size(end + 1, text.size);
        buffer_add(&tight, str_slice(text, is_at_dot ? end : start, next));
        start = next;
    }
    return buffer_text(&tight);
}

/* HCL1 has a tree if it failed only inside "${...}", where the new syntax may be. A space beside a
 * dot, as in "${var.zones. 0}", is a slip rather than new syntax, and printing would remove it. */
static bool has_new_syntax_in_strings(const Reading *reading) {
    if (!reading->old.root) {
        return false;
    }
    Memory memory = reading->unit->module->project->memory;
    Str tight = without_spaces_at_dots(memory.arena, reading->lf_text);
    Node *root = parse_hcl1(memory, tight).root;
    return !root || parse_interpolations(memory, tight, root).message.size;
}

/* A file that only the lenient HCL2 grammar reads, where nothing shows that it was being upgraded,
 * is a 0.11 file with a mistake. So is a Terragrunt block that 0.11 cannot parse. */
static bool fits_no_release(Reading *reading, bool later) {
    const Parsed *parsed = as_hcl2(reading);
    if (!parsed) {
        return false;
    }
    if (reading->unit->role != FILE_VARIABLES) {
        return parsed->old_syntax.message.size && !has_bare_expression(parsed->root) &&
               !as_hcl1(reading) && !has_new_syntax_in_strings(reading);
    }
    bool is_meant_for_0_11 =
        (!later && parsed->old_syntax.message.size) || terragrunt_item(parsed->root);
    return is_meant_for_0_11 && !as_hcl1(reading);
}

/* A file has its module's release, unless it is a variable file that shows its own. */
static bool is_later_file(Reading *reading, bool has_configuration) {
    if (old_terragrunt_item(reading)) {
        return false;
    }
    if (reading->unit->role == FILE_VARIABLES && !has_configuration) {
        /* Both grammars are tried, so that a syntax error is that of the one which got further. */
        as_hcl1(reading);
        return is_lone_later_file(reading);
    }
    return reading->unit->module->release != RELEASE_0_11 || reading->ahead;
}

static bool read_file(Reading *reading, bool has_configuration) {
    bool later = is_later_file(reading, has_configuration);
    if (!later && as_hcl1(reading)) {
        adopt(reading, &reading->old, true);
        return true;
    }
    if (!fits_no_release(reading, later) && read_later(reading)) {
        return true;
    }
    report_syntax(reading);
    return false;
}

static bool has_configuration_file(const Module *module) {
    FOR_VECTOR (file, module->input->files) {
        if (!is_terragrunt_file(file) && file_role(file->name) != FILE_VARIABLES) {
            return true;
        }
    }
    return false;
}

void load_module(Module *module, const Readings *readings) {
    bool has_configuration = has_configuration_file(module);
    FOR_VECTOR (reading, *readings) {
        if (read_file(reading, has_configuration)) {
            VECTOR_PUSH(arena_of(module), module->units, reading->unit);
        } else {
            module->parsed = false;
        }
    }
}
