/* Tells a provider's release from the names in code or in a state, by the built-in schemas that
 * have them. Providers add names in any release, and remove them only at a major. */
#include "stages/providers/release.h"

#include "analyze/symbol.h"
#include "rewrite/questions.h"
#include "stages/providers/nested.h"
#include "stages/providers/subject.h"
#include "stages/to_1/providers.h"
#include "workspace/state/state.h"

/* One type, nested block or argument, in each built-in release. Most are in the oldest and the
 * newest, which settles their range, so a release is looked at only when it is asked for. */
typedef struct Views {
    const SchemaHistory *history;
    struct Views *holder; /* NULL for a type */
    SchemaSubject kind;   /* of a type */
    Str name;
    bool must_be_settable;
    bool is_known[MOST_RELEASES];
    const Schema *in[MOST_RELEASES];
} Views;

static Views views_of_type(const SchemaHistory *history, SchemaSubject kind, Str type) {
    return (Views){.history = history, .kind = kind, .name = type};
}

static Views views_of_field(Views *object, Str name, bool must_be_settable) {
    return (Views){.history = object->history,
                   .holder = object,
                   .name = name,
                   .must_be_settable = must_be_settable};
}

/* NULL where the release lacks it. */
static const Schema *view_in(Views *views, size_t release) {
    if (views->is_known[release]) {
        return views->in[release];
    }
    const Schema *found = NULL;
    if (views->holder) {
        found = schema_field(block_schema(view_in(views->holder, release)), views->name);
    } else {
        found = schema_in_release(views->history->releases[release], views->kind, views->name);
    }
    if (views->must_be_settable && schema_has(found, SCHEMA_READ_ONLY)) {
        found = NULL;
    }
    views->is_known[release] = true;
    views->in[release] = found;
    return found;
}

/* The releases that can have it: after the last that lacks it, and before it was removed. */
static VersionRange releases_with(Views *views) {
    const SchemaRelease *releases = views->history->releases;
    size_t count = views->history->count;
    VersionRange range = EVERY_VERSION;
    size_t first = 0;
    while (first < count && !view_in(views, first)) {
        first++;
    }
    if (first == count) {
        return range;
    }
    size_t last = count - 1;
    while (!view_in(views, last)) {
        last--;
    }
    if (first > 0) {
        range.low = releases[first - 1].version + 1;
    }
    if (last + 1 < count) {
        Version major = version_start_of_major(releases[last + 1].version);
        range.high = major > releases[last].version ? major : releases[last + 1].version;
    }
    return range;
}

/* Code */

static void narrow_by_body(VersionRange *range, Views *views, const Node *body) {
    FOR_CHILDREN (item, body) {
        Views field = views_of_field(views, argument_name(item), true);
        narrow_if_possible(range, releases_with(&field));
        if (argument_body(item)) {
            narrow_by_body(range, &field, argument_body(item));
        }
    }
}

static void narrow_by_block(VersionRange *range, const SchemaHistory *history, Str provider,
                            const Node *block) {
    SchemaSubject kind = kind_of_block(block);
    /* The schemas lack what only google-beta has, which would seem to be from a later release. */
    Str chosen = provider_named_by(block_value(block, "provider"));
    bool has_other_provider = chosen.size && !str_equal(chosen, provider);
    if (has_other_provider ||
        !str_equal(provider_of_subject(kind, block_label(block, 0)), provider)) {
        return;
    }
    Views views = views_of_type(history, kind, block_label(block, 0));
    narrow_if_possible(range, releases_with(&views));
    narrow_by_body(range, &views, item_value(block));
}

VersionRange releases_with_arguments(const Module *module, Str provider) {
    SchemaHistory history = schema_history(provider);
    VersionRange range = EVERY_VERSION;
    FOR_VECTOR (unit, module->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            bool may_be_its = is_resource_or_data_block(block) || is_top_block(block, "provider");
            if (may_be_its && block->kind == NODE_BLOCK) {
                narrow_by_block(&range, &history, provider, block);
            }
        }
    }
    return range;
}

/* States. An object has a key for every attribute of the release that wrote it, set or not. */

static bool lacks_lasting_key(const Schema *schema, const Schema *newest, const Map *keys) {
    for (size_t i = 0; i < schema_field_count(schema); i++) {
        Str name = schema_name(schema_field_at(schema, i));
        if (schema_field(newest, name) && !map_get(keys, name)) {
            return true;
        }
    }
    return false;
}

static void narrow_by_object(Arena *arena, VersionRange *range, const SchemaHistory *history,
                             const StateObject *object) {
    Views views = views_of_type(history, SCHEMA_RESOURCE, object->type);
    Map keys = {0};
    FOR_JSON (member, object->attributes) {
        Str name = view_text(arena, member.key);
        Views field = views_of_field(&views, name, false);
        narrow_if_possible(range, releases_with(&field));
        map_set(arena, &keys, name, &keys);
    }
    for (size_t i = 0; i < history->count; i++) {
        if (lacks_lasting_key(view_in(&views, i), view_in(&views, history->count - 1), &keys)) {
            narrow_if_possible(range, (VersionRange){.high = history->releases[i].version});
            return;
        }
    }
}

VersionRange releases_that_wrote(Arena *arena, const State *state, Str provider) {
    SchemaHistory history = schema_history(provider);
    VersionRange range = EVERY_VERSION;
    Map seen_types = {0};
    FOR_VECTOR (object, state->objects) {
        if (object->is_data || object->is_flat || map_get(&seen_types, object->type) ||
            !str_equal(provider_of_type(object->type), provider)) {
            continue;
        }
        map_set(arena, &seen_types, object->type, &seen_types);
        narrow_by_object(arena, &range, &history, object);
    }
    return range;
}
