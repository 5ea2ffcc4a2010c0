#include "upgrade/load.h"

#include "ast/walk.h"
#include "rules/terragrunt/config.h"
#include "upgrade/evidence.h"
#include "upgrade/text.h"

/* A file, read either way until its module's release is known. */
typedef struct Reading {
    Unit *unit;
    Str text;    /* as 0.12 reads it */
    Str lf_text; /* as 0.11 does */
    bool ahead;
    bool tried_old;
    bool tried_new;
    Parsed old;
    Parsed new;
} Reading;

typedef VECTOR(Reading) Readings;

static Memory memory_of(const Reading *reading) {
    return reading->unit->module->project->memory;
}

static const Parsed *as_hcl1(Reading *reading) {
    if (!reading->tried_old) {
        reading->tried_old = true;
        reading->old = parse_hcl1(memory_of(reading), reading->lf_text);
        if (reading->old.root && reading->unit->role == FILE_CONFIGURATION) {
            reading->old.error =
                parse_interpolations(memory_of(reading), reading->lf_text, reading->old.root);
        }
    }
    return reading->old.error.message.size ? NULL : &reading->old;
}

static const Parsed *as_hcl2(Reading *reading) {
    if (!reading->tried_new && !reading->unit->json) {
        reading->tried_new = true;
        reading->new = parse_hcl2(memory_of(reading), reading->text);
    }
    return reading->new.root ? &reading->new : NULL;
}

/* The parser that got further has the better idea of what was meant. */
static void report_syntax(Reading *reading) {
    bool later = reading->tried_new &&
                 (!reading->tried_old || (reading->new.error.offset > reading->old.error.offset &&
                                          !reading->old.error.over_limit));
    const SyntaxError *error = later ? &reading->new.error : &reading->old.error;
    reading->unit->source.text = later ? reading->text : reading->lf_text;
    Diagnostic *diagnostic = unit_report(reading->unit, error->offset, LEVEL_ERROR,
                                         error->over_limit ? "limit" : "syntax", error->message);
    if (str_contains(reading->text, "{%") || str_contains(reading->text, "<%")) {
        diagnostic->remedy = STR("If this file is a template, leave it out with --exclude, and "
                                 "upgrade what it renders.");
    }
}

static void adopt(Reading *reading, const Parsed *parsed, bool legacy) {
    Unit *unit = reading->unit;
    unit->root = parsed->root;
    unit->comments = parsed->comments;
    unit->legacy = legacy;
    unit->was_hcl2 = parsed == &reading->new;
    unit->has_tight_not = parsed->has_tight_not;
    unit->source.text = unit->was_hcl2 ? reading->text : reading->lf_text;
    unit->frozen = !legacy && unit->json;
    unit->has_old_syntax =
        !legacy && !unit->frozen && (!unit->was_hcl2 || parsed->old_syntax.message.size);
    unit->edited = legacy ? !unit->json : unit->has_old_syntax;
    if (legacy && str_starts(unit->input->bytes, STR("\xEF\xBB\xBF"))) {
        unit_report(unit, 0, LEVEL_NOTE, "encoding",
                    STR("0.11 cannot read a byte-order mark; removed"));
        unit->edited = true;
    }
}

static bool read_later(Reading *reading) {
    const Parsed *parsed = as_hcl2(reading);
    if (reading->unit->json) {
        /* Only its declarations are read, so its strings are left as they are. */
        reading->old = parse_hcl1(memory_of(reading), reading->lf_text);
        reading->tried_old = true;
    }
    parsed = parsed ? parsed : as_hcl1(reading);
    if (parsed) {
        adopt(reading, parsed, false);
    }
    return parsed != NULL;
}

/* A variable file with no module has nothing to mark it as upgraded. If 0.12 reads it, it is. */
static bool is_lone_later_file(Reading *reading) {
    const Parsed *parsed = as_hcl2(reading);
    if (!parsed || parsed->old_syntax.message.size) {
        return reading->unit->json && str_ends(reading->unit->name, STR(".json"));
    }
    FOR_TREE (node, parsed->root) {
        if (node->kind == NODE_BLOCK || node->kind == NODE_REFERENCE || node->kind == NODE_CALL ||
            node->kind == NODE_DIRECTIVE ||
            (node->kind == NODE_NUMBER && node->text.size > 1 && node->text.data[0] == '0' &&
             is_digit(node->text.data[1]))) {
            return !as_hcl1(reading);
        }
    }
    return true;
}

/* A variable file that only the lenient HCL2 grammar reads, where nothing shows that it was being
 * upgraded, is a 0.11 file with a mistake. So is a Terragrunt block that 0.11 cannot parse. */
static bool fits_no_release(Reading *reading, bool later) {
    const Parsed *parsed = reading->unit->role == FILE_VARIABLES ? as_hcl2(reading) : NULL;
    return parsed &&
           ((!later && parsed->old_syntax.message.size) || terragrunt_item(parsed->root)) &&
           !as_hcl1(reading);
}

static bool read_file(Reading *reading, bool has_configuration) {
    Unit *unit = reading->unit;
    bool later = !unit->module->legacy || reading->ahead;
    if (unit->role == FILE_VARIABLES &&
        (!has_configuration || str_contains(reading->text, "terragrunt"))) {
        const Parsed *old = as_hcl1(reading);
        later = !(old && terragrunt_item(old->root)) &&
                (has_configuration ? later : is_lone_later_file(reading));
    }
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

static Evidence evidence_in(Reading *reading, bool force) {
    if (as_hcl1(reading) || (reading->unit->json && reading->old.root)) {
        return find_evidence(reading->old.root, force);
    }
    bool only_hcl2 = !reading->old.error.over_limit && as_hcl2(reading);
    return (Evidence){.reason = only_hcl2 ? "0.11 cannot parse this" : NULL,
                      .offset = reading->old.error.offset};
}

static void decide_release(Module *module, const Readings *readings, bool force) {
    module->legacy = !module->input->has_lock_file && !module->input->is_upgraded;
    module->past_0_12 = module->input->has_lock_file;
    for (size_t i = 0; i < readings->count && module->legacy; i++) {
        Reading *reading = &readings->items[i];
        Evidence evidence = reading->unit->role == FILE_CONFIGURATION && !reading->ahead
                                ? evidence_in(reading, force)
                                : (Evidence){0};
        if (evidence.reason) {
            module->legacy = false;
            module->later_sign = (LaterSign){reading->unit, evidence.offset, evidence.reason};
        }
    }
}

/* What else a later module shows, now that all its files are parsed. */
static void gather_later_evidence(Module *module, bool force) {
    FOR_VECTOR (unit, module->units) {
        Evidence evidence = (*unit)->role == FILE_CONFIGURATION
                                ? find_evidence((*unit)->root, force)
                                : (Evidence){0};
        module->past_0_12 |= evidence.past_0_12;
        if (evidence.is_constraint) {
            module->later_sign.reason = NULL;
        }
    }
}

static Unit *new_unit(Module *module, const InputFile *file) {
    Unit *unit = ARENA_NEW(arena_of(module), Unit);
    *unit =
        (Unit){.module = module, .input = file, .name = file->name, .role = file_role(file->name)};
    unit->role = unit->role == FILE_OTHER ? FILE_CONFIGURATION : unit->role;
    unit->source =
        (Source){.path = file->path, .text = text_of_bytes(arena_of(module), file->bytes)};
    unit->json = looks_like_json(unit->source.text);
    unit->is_override =
        unit->role == FILE_CONFIGURATION &&
        (str_starts(file->name, STR("override.tf")) || str_ends(file->name, STR("_override.tf")) ||
         str_ends(file->name, STR("_override.tf.json")));
    return unit;
}

void load_module(Module *module, const UpgradeOptions *options) {
    bool force = options->force;
    Arena *arena = arena_of(module);
    Readings readings = {0};
    bool has_configuration = false;
    module->parsed = !module->input->unreadable;
    module->refused = module->input->unreadable;
    FOR_VECTOR (file, module->input->files) {
        if (is_terragrunt_file(file)) {
            continue;
        }
        Unit *unit = new_unit(module, file);
        Str text = unit->source.text;
        has_configuration |= unit->role == FILE_CONFIGURATION;
        if (!check_encoding(unit)) {
            module->parsed = false;
            continue;
        }
        Reading reading = {.unit = unit, .text = text, .lf_text = text_with_lf(arena, text)};
        reading.ahead = str_starts(reading.lf_text, STR(AHEAD_MARK));
        VECTOR_PUSH(arena, readings, reading);
    }
    decide_release(module, &readings, force);
    if (options->from == RELEASE_0_12 || options->from == RELEASE_LATER) {
        module->legacy = false;
        module->past_0_12 = options->from == RELEASE_LATER;
    }
    FOR_VECTOR (reading, readings) {
        if (read_file(reading, has_configuration)) {
            VECTOR_PUSH(arena, module->units, reading->unit);
        } else {
            module->parsed = false;
        }
    }
    if (!module->legacy) {
        gather_later_evidence(module, force);
    }
}
