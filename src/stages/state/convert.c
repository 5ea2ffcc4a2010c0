/* Writes the converted state: its head, its outputs, and each resource in turn. */
#include "stages/state/convert.h"

#include "analyze/values.h"
#include "stages/state/conversion.h"
#include "stages/state/split.h"
#include "stages/state/unflatten.h"

#include <inttypes.h>

/* How deep each stands in the file. */
enum { RESOURCE_DEPTH = 2, INSTANCE_DEPTH = 4 };

typedef struct Warning {
    const Resource *first;
    const Resource *last;
    size_t others;
    Level level;
    Str problem;
    const char *remedy;
} Warning;

void tell_of(Conversion *conversion, Level level, const Resource *resource, Str problem,
             const char *remedy) {
    Arena *arena = conversion->arena;
    Str key =
        str_format(conversion->scratch, "%.*s %.*s", STR_ARG(resource->new_type), STR_ARG(problem));
    Warning *warning = map_get(&conversion->warnings_by_key, key);
    if (!warning) {
        warning = ARENA_NEW(arena, Warning);
        *warning = (Warning){resource, resource, 0, level, str_copy(arena, problem), remedy};
        map_set(arena, &conversion->warnings_by_key, str_copy(arena, key), warning);
        VECTOR_PUSH(arena, conversion->warnings, warning);
    }
    if (warning->last != resource) {
        warning->last = resource;
        warning->others++;
    }
}

static Diagnostic message_for(Arena *arena, const InputState *input, const Warning *warning) {
    Str others = STR("");
    if (warning->others) {
        others = str_format(arena, ", and %zu more of its type", warning->others);
    }
    return (Diagnostic){.level = warning->level,
                        .rule = "state-conversion",
                        .path = input->file,
                        .message = str_format(arena, "%s%s: %s", warning->first->address.data,
                                              others.data, warning->problem.data),
                        .remedy = str_of(warning->remedy)};
}

/* The head */

static Json outputs_from_format_3(Arena *arena, Json stored) {
    Buffer outputs = open_json(arena, '{');
    FOR_JSON (member, stored) {
        Json value = view_member(member.value, "value");
        Buffer output = open_json(arena, '{');
        add_member(&output, STR("value"), value.size ? value : JSON_NULL_TEXT);
        add_member(&output, STR("type"), implied_type(arena, value));
        if (str_is(view_member(member.value, "sensitive"), "true")) {
            add_member(&output, STR("sensitive"), STR("true"));
        }
        add_member(&outputs, view_text(arena, member.key), close_json(&output));
    }
    return close_json(&outputs);
}

/* Providers' addresses now have a form that 0.12 cannot read, and the stamp tells it so. */
static Json stamp_for(Arena *arena, Json stored) {
    bool is_later = release_of_version(view_text(arena, stored)) == RELEASE_LATER;
    return is_later ? stored : STR("\"1.0.0\"");
}

/* A backend takes a state in another's place if it has the same lineage and a higher serial. */
static Json head_of(Arena *arena, const State *state) {
    Json stamp = {0};
    int64_t serial = 0;
    Buffer rest = open_json(arena, '{');
    FOR_JSON (member, state->whole) {
        Str key = view_text(arena, member.key);
        if (str_is(key, "terraform_version")) {
            stamp = member.value;
        } else if (str_is(key, "serial")) {
            read_int(member.value, &serial);
        } else if (state->format == 4 && !str_among(key, "version lineage resources")) {
            add_member(&rest, key, member.value);
        }
    }
    Buffer head = open_json(arena, '{');
    add_member(&head, STR("version"), STR("4"));
    add_member(&head, STR("terraform_version"), stamp_for(arena, stamp));
    add_member(&head, STR("serial"), str_format(arena, "%" PRIu64, (uint64_t)serial + 1));
    add_member(&head, STR("lineage"), state->lineage);
    if (state->format == 3) {
        add_member(&head, STR("outputs"), outputs_from_format_3(arena, state->outputs));
    }
    FOR_JSON (member, close_json(&rest)) {
        add_member(&head, view_text(arena, member.key), member.value);
    }
    return close_json(&head);
}

/* Resources */

/* All but its instances. In format 4 a module's address may have keys, and its names are valid. */
static Json head_of_resource(Conversion *conversion, const Resource *resource) {
    Arena *arena = conversion->scratch;
    const StateObject *first = resource->objects.items[0];
    Buffer head = open_json(arena, '{');
    if (conversion->state->format == 4) {
        add_member(&head, STR("module"), first->module->entry);
    } else if (resource->site->caller) {
        Str module = str_without_end(resource->site->prefix, STR("."));
        add_member(&head, STR("module"), quote_json(arena, module));
    }
    add_member(&head, STR("mode"), resource->is_data ? STR("\"data\"") : STR("\"managed\""));
    add_member(&head, STR("type"), quote_json(arena, resource->new_type));
    add_member(&head, STR("name"), quote_json(arena, resource->name));
    /* OpenTofu may give each instance a provider of its own. */
    if (conversion->state->format == 3 || !view_member(first->entry, "provider").size) {
        add_member(&head, STR("provider"),
                   quote_json(arena, provider_address(conversion, resource)));
    }
    return close_json(&head);
}

/* Prints the members of `head`, and then opens an array as the last one. */
static void open_holder(Buffer *out, Json head, const char *array, size_t depth) {
    buffer_add_char(out, '{');
    FOR_JSON (member, head) {
        start_json_line(out, depth + 1);
        buffer_add(out, member.key);
        buffer_add(out, STR(": "));
        add_indented(out, member.value, depth + 1);
        buffer_add_char(out, ',');
    }
    start_json_line(out, depth + 1);
    buffer_format(out, "\"%s\": [", array);
}

static void start_element(Buffer *out, size_t depth) {
    if (out->data[out->size - 1] != '[') {
        buffer_add_char(out, ',');
    }
    start_json_line(out, depth);
}

static void close_holder(Buffer *out, size_t depth) {
    start_json_line(out, depth + 1);
    buffer_add_char(out, ']');
    start_json_line(out, depth);
    buffer_add_char(out, '}');
}

/* One object is in memory at a time. */
static void print_resource(Buffer *out, Conversion *conversion, const Resource *resource) {
    start_element(out, RESOURCE_DEPTH);
    open_holder(out, head_of_resource(conversion, resource), "instances", RESOURCE_DEPTH);
    size_t deposed = 0;
    FOR_VECTOR (object, resource->objects) {
        if ((*object)->is_deposed) {
            deposed++;
        }
        start_element(out, INSTANCE_DEPTH);
        add_indented(out, convert_object(conversion, resource, *object, deposed), INSTANCE_DEPTH);
        arena_reset(conversion->scratch);
    }
    close_holder(out, RESOURCE_DEPTH);
}

static void print_split_off(Buffer *out, Conversion *conversion, const SplitOff *split) {
    start_element(out, RESOURCE_DEPTH);
    open_holder(out, head_of_resource(conversion, split->resource), "instances", RESOURCE_DEPTH);
    FOR_VECTOR (instance, split->instances) {
        start_element(out, INSTANCE_DEPTH);
        add_indented(out, *instance, INSTANCE_DEPTH);
    }
    close_holder(out, RESOURCE_DEPTH);
}

static void print_with_splits(Buffer *out, Conversion *conversion, const Resource *resource) {
    SplitOffs splits = resources_split_off(conversion, resource);
    bool is_replaced = splits.count && splits.items[0].resource->symbol == resource->symbol;
    if (!is_replaced) {
        print_resource(out, conversion, resource);
    }
    FOR_VECTOR (split, splits) {
        if (split->instances.count) {
            print_split_off(out, conversion, split);
        }
    }
}

ConvertedState convert_state(Module *holder, const InputState *input, bool to_latest) {
    const Project *project = holder->project;
    /* The first inner arena holds the graph of values. */
    Conversion conversion = {.arena = project->memory.arena,
                             .scratch = arena_inner(arena_inner(project->memory.arena)),
                             .input = input,
                             .state = input->state,
                             .schemas = project->schemas,
                             .to_latest = to_latest};
    list_resources(&conversion, holder);
    Buffer out = buffer_new(project->lasting, input->state->whole.size);
    open_holder(&out, head_of(conversion.scratch, input->state), "resources", 0);
    FOR_VECTOR (resource, conversion.resources) {
        print_with_splits(&out, &conversion, *resource);
    }
    close_holder(&out, 0);
    buffer_add_char(&out, '\n');

    ConvertedState converted = {.file = input->file, .text = buffer_text(&out)};
    FOR_VECTOR (warning, conversion.warnings) {
        VECTOR_PUSH(project->lasting, converted.warnings,
                    message_for(project->lasting, input, *warning));
    }
    return converted;
}
