/* What the rules for 1.x share: which files they may change, how they ask for the rest, and which
 * release a module needs. */
#include "stages/to_1/modules.h"

#include "base/path.h"
#include "rewrite/state.h"
#include "workspace/text.h"

enum { MOST_LEVELS_BELOW_MODULES = 3 };

static const StateKind REQUIRED_RELEASE = STATE_KIND(Version);

bool is_writable(const Unit *unit) {
    const Module *module = unit->module;
    if (unit->frozen || module->input->outside || module->refused) {
        return false;
    }
    return unit->is_new || unit->input->selected;
}

bool is_shared(const Unit *unit) {
    return !unit->is_new && unit->input->shared_id;
}

bool is_writable_alone(const Unit *unit) {
    return is_writable(unit) && !is_shared(unit);
}

/* "live/app" and "../root.hcl" give "live/root.hcl". */
static Str shown_path(Arena *arena, Str folder, Str way) {
    while (str_starts(way, STR("../")) && !str_among(path_name(folder), ". ..")) {
        folder = path_parent(folder);
        way = str_from(way, strlen("../"));
    }
    return path_join(arena, folder, way);
}

Unit *read_unloaded_file(Module *module, Str way) {
    Arena *arena = arena_of(module);
    const InputModule *input = module->input;
    Str text = {0};
    if (!read_beside(arena, input, way, &text)) {
        return NULL;
    }
    text = without_byte_order_mark(text);
    Node *root = parse_hcl2(module->project->memory, text).root;
    if (!root) {
        return NULL;
    }
    Unit *unit = ARENA_NEW(arena, Unit);
    *unit = (Unit){.module = module,
                   .release = RELEASE_0_12,
                   .name = way,
                   .source = {.path = shown_path(arena, input->path, way), .text = text},
                   .root = root,
                   .frozen = true};
    return unit;
}

void demand_action(Rewrite *rw, const Node *node, const char *remedy, const char *problem) {
    if (is_writable_alone(rw->unit)) {
        tell(rw, LEVEL_TODO, node, remedy, "%s", problem);
        return;
    }
    uint32_t offset = NOWHERE;
    if (node) {
        offset = node->start;
    }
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

void require_version(Module *module, Version version) {
    Version *required = module_state(module, &REQUIRED_RELEASE);
    if (version > *required) {
        *required = version;
    }
}

void require_release(Module *module, const char *release) {
    require_version(module, version_of(str_of(release)));
}

Version required_release(const Module *module) {
    const Version *required = module_state(module, &REQUIRED_RELEASE);
    return *required;
}

VersionRange admitted_releases(const Module *module) {
    VersionRange range = EVERY_VERSION;
    Places settings = settings_named(module, "required_version");
    FOR_VECTOR (setting, settings) {
        range = range_intersection(range, constraint_range(item_value(setting->node)->text));
    }
    return range;
}

/* As in modules/vpc and modules/aws/vpc, where Terraform's conventions put what is only called. */
static bool lies_among_modules(const Module *module) {
    Str folder = module->input->real;
    for (size_t level = 0; level < MOST_LEVELS_BELOW_MODULES; level++) {
        folder = path_parent(folder);
        if (str_among(path_name(folder), "modules Modules")) {
            return true;
        }
    }
    return false;
}

bool may_be_applied(const Module *module) {
    const InputModule *input = module->input;
    bool has_state =
        input->states.count || input->has_state_readers || settings_named(module, "backend").count;
    if (module->is_root || module->run_by_terragrunt || has_state) {
        return true;
    }
    return !module->callers.count && !lies_among_modules(module);
}

bool has_met_secrecy_checks(const Module *module) {
    return admitted_releases(module).low >= version_of(STR("0.15"));
}
