/* Parses each file at most once with each grammar. */
#include "workspace/reading.h"

#include "workspace/early_parse.h"
#include "workspace/terragrunt/config.h"
#include "workspace/text.h"

static Memory memory_of(const Reading *reading) {
    return reading->unit->module->project->memory;
}

/* The trees that were made before this pass, if nothing has had them yet. */
static void take_early_parse(Reading *reading) {
    const InputFile *file = reading->unit->input;
    if (!early_parse_take(file->early_parse, file->bytes)) {
        return;
    }
    reading->old = file->early_parse->as_hcl1;
    reading->was_parsed_early = file->early_parse->tried_hcl1;
    if (file->early_parse->as_hcl2.root) {
        reading->new = file->early_parse->as_hcl2;
        reading->tried_new = true;
    }
}

const Parsed *as_hcl1(Reading *reading) {
    if (!reading->tried_old) {
        reading->tried_old = true;
        if (!reading->was_parsed_early) {
            reading->old = parse_hcl1(memory_of(reading), reading->lf_text);
        }
        if (reading->old.root && reading->unit->role == FILE_CONFIGURATION) {
            reading->old.error =
                parse_interpolations(memory_of(reading), reading->lf_text, reading->old.root);
        }
    }
    return reading->old.error.message.size ? NULL : &reading->old;
}

const Parsed *as_hcl2(Reading *reading) {
    if (!reading->tried_new && !reading->unit->json) {
        reading->tried_new = true;
        reading->new = parse_hcl2(memory_for_hcl2(reading->unit->module->project), reading->text);
    }
    return reading->new.root ? &reading->new : NULL;
}

Parsed briefly_as_hcl2(const Reading *reading) {
    if (reading->tried_new) {
        return reading->new;
    }
    Arena *scratch = memory_of(reading).scratch;
    return parse_hcl2((Memory){scratch, scratch}, reading->text);
}

const Node *configuration_tree(Reading *reading) {
    if (reading->unit->role != FILE_CONFIGURATION) {
        return NULL;
    }
    /* JSON has a tree even if its strings hold expressions that 0.11 cannot read. */
    if (as_hcl1(reading) || reading->unit->json) {
        return reading->old.root;
    }
    if (!reading->old.error.over_limit && as_hcl2(reading)) {
        return reading->new.root;
    }
    return NULL;
}

const Node *old_terragrunt_item(Reading *reading) {
    bool may_have_one =
        reading->unit->role == FILE_VARIABLES && str_contains(reading->text, "terragrunt");
    if (!may_have_one || !as_hcl1(reading)) {
        return NULL;
    }
    return terragrunt_item(reading->old.root);
}

static Unit *new_unit(Module *module, const InputFile *file) {
    Unit *unit = ARENA_NEW(arena_of(module), Unit);
    *unit =
        (Unit){.module = module, .input = file, .name = file->name, .role = file_role(file->name)};
    /* Standard input may come under any name. */
    if (unit->role == FILE_OTHER) {
        unit->role = FILE_CONFIGURATION;
    }
    unit->source =
        (Source){.path = file->path, .text = text_of_bytes(arena_of(module), file->bytes)};
    unit->source.origin = file->origin;
    unit->crlf = has_crlf_line_ends(unit->source.text);
    module->has_crlf |= unit->crlf;
    unit->json = looks_like_json(unit->source.text);
    unit->is_override = unit->role == FILE_CONFIGURATION && is_override_name(file->name);
    return unit;
}

Readings readings_of(Module *module) {
    Arena *arena = arena_of(module);
    Readings readings = {0};
    VECTOR_RESERVE(arena_inner(arena), readings, module->input->files.count);
    module->parsed = !module->input->unreadable;
    module->refused = module->input->unreadable;
    FOR_VECTOR (file, module->input->files) {
        if (is_terragrunt_file(file)) {
            continue;
        }
        Unit *unit = new_unit(module, file);
        if (!check_encoding(unit)) {
            module->parsed = false;
            continue;
        }
        Str text = unit->source.text;
        Reading reading = {.unit = unit, .text = text, .lf_text = text_with_lf(arena, text)};
        reading.ahead = str_starts(reading.lf_text, STR(AHEAD_MARK));
        take_early_parse(&reading);
        VECTOR_PUSH(arena, readings, reading);
    }
    return readings;
}

void readings_lend(Arena *arena, Map *parsed, const Readings *readings) {
    FOR_VECTOR (reading, *readings) {
        if (reading->unit->role == FILE_CONFIGURATION && reading->tried_old) {
            map_set(arena, parsed, reading->text, reading);
        }
    }
}

void readings_borrow(Readings *readings, const Map *parsed) {
    FOR_VECTOR (reading, *readings) {
        const Reading *lent = map_get(parsed, reading->text);
        if (lent && reading->unit->role == FILE_CONFIGURATION) {
            reading->tried_old = true;
            reading->old = lent->old;
            reading->tried_new = lent->tried_new;
            reading->new = lent->new;
            reading->comparison = lent->comparison;
        }
    }
}
