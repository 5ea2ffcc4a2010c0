/* Lists the modules and objects of a state. Each JSON object is gone through once, since looking
 * members up by name would pass over the attributes again for each. */
#include "base/map.h"
#include "workspace/state/state.h"

static StateModule *add_module(Arena *arena, State *state, Json entry) {
    StateModule *module = ARENA_NEW(arena, StateModule);
    *module = (StateModule){.number = state->modules.count, .entry = entry};
    VECTOR_PUSH(arena, state->modules, module);
    return module;
}

static bool is_array_or_absent(Json value) {
    return view_is_array(value) || view_is_absent(value);
}

/* Format 3:
 *   "modules": [{"path": ["root", "net"], "outputs": {...}, "resources": {
 *     "data.aws_vpc.main.0": {"primary": {"attributes": {...}}, "deposed": [...]}}}] */

static void add_flat_object(Arena *arena, State *state, StateObject object, Json entry) {
    if (view_is_object(entry)) {
        object.entry = entry;
        object.attributes = view_member(entry, "attributes");
        object.is_flat = true;
        VECTOR_PUSH(arena, state->objects, object);
    }
}

static bool index_resource_3(Arena *arena, State *state, const StateModule *module, JsonItem item) {
    Str address = view_text(arena, item.key);
    StateObject object = {.module = module, .resource = item.value};
    object.is_data = str_starts(address, STR("data."));
    address = str_without_start(address, STR("data."));
    object.type = str_cut(&address, '.');
    object.name = str_cut(&address, '.');
    object.index = address;
    if (!object.type.size || !object.name.size || !view_is_object(item.value)) {
        return false;
    }
    FOR_JSON (member, item.value) {
        object.is_deposed = view_key_is(member, "deposed");
        if (view_key_is(member, "primary")) {
            add_flat_object(arena, state, object, member.value);
        } else if (object.is_deposed) {
            FOR_JSON (deposed, member.value) {
                add_flat_object(arena, state, object, deposed.value);
            }
        }
    }
    return true;
}

static bool index_module_3(Arena *arena, State *state, Json entry) {
    StateModule *module = add_module(arena, state, entry);
    Json path = {0};
    Json outputs = {0};
    FOR_JSON (member, entry) {
        if (view_key_is(member, "path")) {
            path = member.value;
        } else if (view_key_is(member, "outputs")) {
            outputs = member.value;
        } else if (view_key_is(member, "resources")) {
            FOR_JSON (resource, member.value) {
                if (!index_resource_3(arena, state, module, resource)) {
                    return false;
                }
            }
        }
    }
    JsonItem root = view_first(path);
    for (JsonItem call = view_next(root); call.value.size; call = view_next(call)) {
        VECTOR_PUSH(arena, module->calls, view_text(arena, call.value));
    }
    if (!module->calls.count) {
        state->outputs = outputs;
    }
    return view_is_array(path);
}

bool state_index_format_3(Arena *arena, State *state, Json modules) {
    FOR_JSON (module, modules) {
        if (!index_module_3(arena, state, module.value)) {
            return false;
        }
    }
    return is_array_or_absent(modules);
}

/* Format 4:
 *   "resources": [{"module": "module.net", "mode": "data", "type": "aws_vpc", "name": "main",
 *     "instances": [{"index_key": 0, "attributes": {...}}]}] */

/* The rest of an address after a key such as [0] or ["a.b"], or the same if it starts with none. */
static Str past_key(Str address) {
    if (!str_starts(address, STR("["))) {
        return address;
    }
    address = str_from(address, 1);
    if (view_is_string(address)) {
        view_take_value(&address);
    }
    str_cut(&address, ']');
    return address;
}

/* module.net["a"].module.vpc */
static void add_calls(Arena *arena, StateModule *module, Str address) {
    const Str word = STR("module.");
    while (str_starts(address, word)) {
        address = str_from(address, word.size);
        size_t end = 0;
        while (end < address.size && address.data[end] != '.' && address.data[end] != '[') {
            end++;
        }
        VECTOR_PUSH(arena, module->calls, str_slice(address, 0, end));
        address = str_without_start(past_key(str_from(address, end)), STR("."));
    }
}

static const StateModule *module_at(Arena *arena, State *state, Map *modules, Json address) {
    void **place = map_place(arena, modules, address);
    if (!*place) {
        *place = add_module(arena, state, address);
        add_calls(arena, *place, view_text(arena, address));
    }
    return *place;
}

static void index_instance_4(Arena *arena, State *state, StateObject object) {
    FOR_JSON (member, object.entry) {
        if (view_is_absent(member.value)) {
            continue;
        }
        if (view_key_is(member, "index_key")) {
            object.index = member.value;
        } else if (view_key_is(member, "deposed")) {
            object.is_deposed = true;
        } else if (view_key_is(member, "attributes") || view_key_is(member, "attributes_flat")) {
            object.attributes = member.value;
            object.is_flat = view_key_is(member, "attributes_flat");
        }
    }
    VECTOR_PUSH(arena, state->objects, object);
}

static bool index_resource_4(Arena *arena, State *state, Map *modules, Json resource) {
    StateObject object = {.resource = resource};
    Json address = {0};
    Json instances = {0};
    FOR_JSON (member, resource) {
        if (view_key_is(member, "module")) {
            address = member.value;
        } else if (view_key_is(member, "mode")) {
            object.is_data = str_is(member.value, "\"data\"");
        } else if (view_key_is(member, "type")) {
            object.type = view_text(arena, member.value);
        } else if (view_key_is(member, "name")) {
            object.name = view_text(arena, member.value);
        } else if (view_key_is(member, "instances")) {
            instances = member.value;
        }
    }
    object.module = module_at(arena, state, modules, address);
    FOR_JSON (instance, instances) {
        if (!view_is_object(instance.value)) {
            return false;
        }
        object.entry = instance.value;
        index_instance_4(arena, state, object);
    }
    return object.type.size && object.name.size && is_array_or_absent(instances);
}

bool state_index_format_4(Arena *arena, State *state, Json resources) {
    Map modules = {0};
    FOR_JSON (resource, resources) {
        if (!index_resource_4(arena, state, &modules, resource.value)) {
            return false;
        }
    }
    return is_array_or_absent(resources);
}
