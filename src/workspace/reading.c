/* Parses each file at most once with each grammar. */
#include "workspace/reading.h"

#include "workspace/text.h"

static Memory memory_of(const Reading *reading) {
    return reading->unit->module->project->memory;
}

const Parsed *as_hcl1(Reading *reading) {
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

const Parsed *as_hcl2(Reading *reading) {
    if (!reading->tried_new && !reading->unit->json) {
        reading->tried_new = true;
        reading->new = parse_hcl2(memory_of(reading), reading->text);
    }
    return reading->new.root ? &reading->new : NULL;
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

static Unit *new_unit(Module *module, const InputFile *file) {
    Unit *unit = ARENA_NEW(arena_of(module), Unit);
    *unit =
        (Unit){.module = module, .input = file, .name = file->name, .role = file_role(file->name)};
    unit->role = unit->role == FILE_OTHER ? FILE_CONFIGURATION : unit->role;
    unit->source =
        (Source){.path = file->path, .text = text_of_bytes(arena_of(module), file->bytes)};
    unit->source.origin = file->origin;
    unit->crlf = has_crlf_line_ends(unit->source.text);
    module->has_crlf |= unit->crlf;
    unit->json = looks_like_json(unit->source.text);
    unit->is_override =
        unit->role == FILE_CONFIGURATION &&
        (str_starts(file->name, STR("override.tf")) || str_ends(file->name, STR("_override.tf")) ||
         str_ends(file->name, STR("_override.tf.json")));
    return unit;
}

Readings readings_of(Module *module) {
    Arena *arena = arena_of(module);
    Readings readings = {0};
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
        VECTOR_PUSH(arena, readings, reading);
    }
    return readings;
}
