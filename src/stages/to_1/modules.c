#include "stages/to_1/modules.h"

#include "base/path.h"

enum { MOST_LEVELS = 16 };

Places top_blocks(const Module *module, const char *type) {
    Places blocks = {0};
    FOR_VECTOR (unit, module->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            if ((*unit)->role == FILE_CONFIGURATION && is_top_block(block, type)) {
                VECTOR_PUSH(arena_of(module), blocks, (Located){*unit, block});
            }
        }
    }
    return blocks;
}

Places settings_named(const Module *module, const char *name) {
    Places blocks = top_blocks(module, "terraform");
    Places settings = {0};
    FOR_VECTOR (block, blocks) {
        FOR_CHILDREN (item, item_value(block->node)) {
            if (item_is(item, name)) {
                VECTOR_PUSH(arena_of(module), settings, (Located){block->unit, item});
            }
        }
    }
    return settings;
}

bool is_writable(const Unit *unit) {
    return !unit->frozen && !unit->module->input->outside && !unit->module->refused &&
           (unit->is_new || unit->input->selected);
}

bool is_shared(const Unit *unit) {
    return !unit->is_new && unit->input->shared_id;
}

/* "live/app" and "../root.hcl" give "live/root.hcl". */
static Str shown_path(Arena *arena, Str folder, Str way) {
    while (str_starts(way, STR("../")) && !str_among(path_name(folder), ". ..")) {
        folder = path_parent(folder);
        way = str_from(way, 3);
    }
    return path_join(arena, folder, way);
}

Unit *read_unloaded_file(Module *module, Str way) {
    Arena *arena = arena_of(module);
    const InputModule *input = module->input;
    Str text = {0};
    if (!input->read || !input->read(arena, input->real, way, &text)) {
        return NULL;
    }
    Node *root = parse_hcl2(module->project->memory, text).root;
    if (!root) {
        return NULL;
    }
    Unit *unit = ARENA_NEW(arena, Unit);
    *unit = (Unit){.module = module,
                   .name = way,
                   .source = {.path = shown_path(arena, input->path, way), .text = text},
                   .root = root,
                   .frozen = true};
    return unit;
}

void demand_action(Rewrite *rw, const Node *node, const char *remedy, const char *problem) {
    if (is_writable(rw->unit) && !is_shared(rw->unit)) {
        tell(rw, LEVEL_TODO, node, remedy, "%s", problem);
        return;
    }
    uint32_t offset = node ? node->start : NOWHERE;
    unit_report(rw->unit, offset, LEVEL_TODO, rw->rule->doc.name, str_of(problem))->remedy =
        str_of(remedy);
}

static const char *remedy_by_hand(Rewrite *rw, Str edit) {
    const char *why = "that takes a file which tfupgrade cannot change";
    if (rw->unit->json) {
        why = "--to 1 does not edit JSON";
    }
    return str_format(rw->arena, "%.*s: %s.", STR_ARG(edit), why).data;
}

void demand_edit(Rewrite *rw, const Node *node, Str edit, const char *problem) {
    demand_action(rw, node, remedy_by_hand(rw, edit), problem);
}

void suggest_edit(Rewrite *rw, const Node *node, Str edit, const char *problem) {
    tell(rw, LEVEL_WARNING, node, remedy_by_hand(rw, edit), "%s", problem);
}

void require_release(Module *module, const char *release) {
    Version version = version_of(str_of(release));
    if (version > module->least_release) {
        module->least_release = version;
    }
}

VersionRange admitted_releases(const Module *module) {
    VersionRange range = EVERY_VERSION;
    Places settings = settings_named(module, "required_version");
    FOR_VECTOR (setting, settings) {
        range = range_intersection(range, constraint_range(item_value(setting->node)->text));
    }
    return range;
}

bool modules_above(const Module *module, Modules *above) {
    Arena *arena = arena_of(module);
    Map seen = {0};
    size_t level_end = 0;
    unsigned level = 0;
    for (size_t next = 0; module; module = next < above->count ? above->items[next++] : NULL) {
        FOR_VECTOR (call, module->callers) {
            Module *caller = (*call)->unit->module;
            void **known = map_place(arena, &seen, caller->input->path);
            if (!*known) {
                *known = caller;
                VECTOR_PUSH(arena, *above, caller);
            }
        }
        if (next == level_end) {
            level_end = above->count;
            if (++level > MOST_LEVELS) {
                return false;
            }
        }
    }
    return true;
}

bool runs_past_0_12(const Module *module) {
    if (module->past_0_12) {
        return true;
    }
    Modules above = {0};
    modules_above(module, &above);
    bool any = false;
    FOR_VECTOR (caller, above) {
        if (!(*caller)->past_0_12 && !(*caller)->callers.count) {
            return false;
        }
        any |= (*caller)->past_0_12;
    }
    return any;
}
