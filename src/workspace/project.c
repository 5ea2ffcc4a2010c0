/* Reports on a module's files, and finds or makes them by name. */
#include "workspace/project.h"

#include "base/path.h"
#include "syntax/tree/edit.h"

Module *project_add_module(Project *project, const InputModule *input) {
    Arena *arena = project->memory.arena;
    Module *module = ARENA_NEW(arena, Module);
    *module =
        (Module){.project = project, .input = input, .outcome = ARENA_NEW(arena, ModuleOutcome)};
    VECTOR_PUSH(arena, project->modules, module);
    return module;
}

Diagnostic *unit_report(Unit *unit, uint32_t offset, Level level, const char *rule, Str message) {
    Arena *arena = arena_of(unit->module);
    Diagnostic diagnostic = source_diagnostic(arena, &unit->source, offset);
    diagnostic.level = level;
    diagnostic.rule = rule;
    diagnostic.message = message;
    unit->module->refused |= level == LEVEL_ERROR;
    Diagnostics *all = &unit->module->outcome->diagnostics;
    VECTOR_PUSH(arena, *all, diagnostic);
    return &all->items[all->count - 1];
}

static Unit *find_unit(const Module *module, Str name) {
    FOR_VECTOR (unit, module->units) {
        if (str_equal((*unit)->name, name) && !(*unit)->deleted) {
            return *unit;
        }
    }
    return NULL;
}

bool module_has_name(const Module *module, Str name) {
    FOR_VECTOR (other, module->input->other_names) {
        if (str_equal(*other, name)) {
            return true;
        }
    }
    FOR_VECTOR (file, module->input->files) {
        if (str_equal(file->name, name)) {
            return true;
        }
    }
    return find_unit(module, name) != NULL;
}

Unit *module_file(Module *module, Str name, const Unit *origin) {
    if (module_has_name(module, name)) {
        return find_unit(module, name);
    }
    Arena *arena = arena_of(module);
    Unit *unit = ARENA_NEW(arena, Unit);
    *unit = (Unit){.module = module,
                   .input = origin ? origin->input : NULL,
                   .name = name,
                   .role = file_role(name),
                   .release = module->release == RELEASE_0_11 ? RELEASE_0_11 : RELEASE_0_12,
                   .is_new = true,
                   .edited = true};
    /* Nodes that move here keep their places in the file that they come from. */
    if (origin) {
        unit->source = (Source){.path = origin->source.path,
                                .text = origin->source.text,
                                .origin = origin->source.origin};
    } else {
        unit->source.path = path_join(arena, module->input->path, name);
    }
    unit->root = node_new(arena, NODE_OBJECT, (Str){0}, NULL);
    VECTOR_PUSH(arena, module->units, unit);
    return unit;
}

bool module_may_run_alone(const Module *module) {
    return module->is_root || (!module->callers.count && !module->needs_arguments);
}
