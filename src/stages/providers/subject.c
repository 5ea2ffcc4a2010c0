/* Finds the rows for a block, tells which of them are still to be applied, and words their TODOs.
 */
#include "stages/providers/subject.h"

#include "analyze/constant.h"
#include "analyze/symbols.h"
#include "base/path.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "stages/providers/release.h"
#include "stages/to_1/providers.h"

/* The rows of each type that the group has, by its kind and then its name. */
static const StateKind KNOWN_TYPES = STATE_KIND(Map[SCHEMA_DATA + 1]);

static bool is_conditional_type(const Migration *row) {
    return row->verb == VERB_TYPE && row->condition.size;
}

/* A type row with a condition, and the rows up to the next such, are only for a block that meets
 * it. `met` is that condition, or empty. */
static void add_rows(const Project *project, Subject *subject, Str type, Str met) {
    Arena *arena = project->memory.arena;
    Migrations rows = migrations_of(arena, subject->kind, type);
    subject->newest = schema_in_newest(subject->kind, type);
    Str new_type = {0};
    bool is_for_others = false;
    FOR_VECTOR (row, rows) {
        bool is_unasked = (row->flags & MIGRATION_ON_REQUEST) && !project->replaces_deprecated;
        bool is_needless = (row->flags & MIGRATION_DEPRECATED) && project->keeps_deprecated;
        if (is_unasked || is_needless) {
            continue;
        }
        if (is_conditional_type(row)) {
            VECTOR_PUSH(arena, subject->type_conditions, row->condition);
            is_for_others = !str_equal(row->condition, met);
        }
        if (is_for_others) {
            continue;
        }
        VECTOR_PUSH(arena, subject->rows, *row);
        if (row->verb == VERB_TYPE) {
            subject->renaming = row;
            new_type = row->words;
        }
    }
    if (new_type.size) {
        add_rows(project, subject, new_type, (Str){0});
    }
}

static const Subject *subject_of_type(Project *project, SchemaSubject kind, Str type) {
    Arena *arena = project->memory.arena;
    Map *by_kind = group_state(project, &KNOWN_TYPES);
    void **known = map_place(arena, &by_kind[kind], type);
    if (!*known) {
        Subject *subject = ARENA_NEW(arena, Subject);
        *subject = (Subject){.kind = kind, .type = type};
        add_rows(project, subject, type, (Str){0});
        *known = subject;
    }
    return *known;
}

/* The name at the end of a source of HashiCorp's, such as "hashicorp/aws"; else empty. */
static Str official_provider(const Module *module, Str local_name) {
    Str source = requirement_text(find_requirement(module, local_name).node, "source");
    if (!source.size) {
        return local_name;
    }
    Str owner = path_name(path_parent(source));
    bool is_official = str_among(owner, "hashicorp Hashicorp HashiCorp opentofu");
    return is_official || !str_contains(source, "/") ? path_name(source) : STR("");
}

Str migrated_provider(const Module *module, Str local_name) {
    Str provider = official_provider(module, local_name);
    return provider_has_migrations(provider) ? provider : STR("");
}

SchemaSubject kind_of_block(const Node *block) {
    if (item_is(block, "provider")) {
        return SCHEMA_PROVIDER;
    }
    return item_is(block, "data") ? SCHEMA_DATA : SCHEMA_RESOURCE;
}

Str title_of_block(Arena *arena, const Node *block) {
    return subject_title(arena, kind_of_block(block), block_label(block, 0));
}

/* The condition is NAME, for an argument that is set, or NAME == "TEXT". */
static bool meets(const Node *block, Str condition) {
    const Node *item = object_find_text(item_value(block), str_cut(&condition, ' '));
    if (!item || !condition.size) {
        return item != NULL;
    }
    const Node *value = expression_behind(item_value(item));
    Str text = str_without_end(str_without_start(condition, STR("== \"")), STR("\""));
    return value->kind == NODE_STRING && str_equal(value->text, text);
}

static const StateKind MET_CONDITION = STATE_KIND(Str);

/* It is remembered, since a row may move the argument before the type is renamed. */
static Str type_condition_met_by(const Node *block, const Subject *subject) {
    Str *met = symbol_state(symbol_of_block(block), &MET_CONDITION);
    FOR_VECTOR (condition, subject->type_conditions) {
        if (!met->size && meets(block, *condition)) {
            *met = *condition;
        }
    }
    return *met;
}

bool subject_of(const Module *module, const Node *block, Subject *subject) {
    bool is_provider_block = is_top_block(block, "provider");
    if (!is_provider_block && (block->kind != NODE_BLOCK || !is_resource_or_data_block(block))) {
        return false;
    }
    Str type = block_label(block, 0);
    SchemaSubject kind = kind_of_block(block);
    const Node *chosen = is_provider_block ? NULL : block_value(block, "provider");
    Str local_name = chosen ? provider_named_by(chosen) : provider_of_subject(kind, type);
    Str provider = official_provider(module, local_name);
    *subject = *subject_of_type(module->project, kind, kind == SCHEMA_PROVIDER ? provider : type);
    if (subject->type_conditions.count && symbol_of_block(block)) {
        Str met = type_condition_met_by(block, subject);
        *subject = (Subject){.kind = kind, .type = type};
        add_rows(module->project, subject, type, met);
    }
    /* A type may leave a provider that stays, as template_cloudinit_config does. */
    if (!provider.size || (!provider_has_migrations(provider) && !subject->renaming)) {
        return false;
    }
    subject->provider = provider;
    subject->was_on = releases_that_ran(module, local_name);
    return true;
}

/* What the schemas show */

bool is_on_beta(const Subject *subject) {
    return str_ends(subject->provider, STR("-beta"));
}

bool is_past_newest(const Subject *subject) {
    return subject->was_on.low > newest_release(subject->provider).version && !subject->renaming;
}

bool was_ever_known(const Subject *subject, Str path) {
    SchemaHistory history = schema_history(provider_of_subject(subject->kind, subject->type));
    for (size_t i = 0; i < history.count; i++) {
        const Schema *type = schema_in_release(history.releases[i], subject->kind, subject->type);
        if (schema_at_path(type, path)) {
            return true;
        }
    }
    return false;
}

bool is_surely_refused(const Subject *subject, Str path) {
    if (is_on_beta(subject)) {
        return false;
    }
    Version newest_major = version_start_of_major(newest_release(subject->provider).version);
    return subject->was_on.low < newest_major || was_ever_known(subject, path);
}

/* Bearing */

Bearing bearing_of_release(const Subject *subject, Version release) {
    if (subject->was_on.low >= release) {
        return ROW_PAST;
    }
    return subject->was_on.high <= release ? ROW_DUE : ROW_IN_DOUBT;
}

/* Code that has what the newest release refuses is from before the change, whatever else is known.
 */
static bool is_refused_now(const Subject *subject, const Migration *row) {
    const Schema *field = schema_at_path(subject->newest, row->path);
    switch (row->verb) {
    case VERB_DEFAULT:
        return schema_has(field, SCHEMA_REQUIRED);
    case VERB_READS:
        return !field;
    case VERB_VALUE:
    case VERB_BLANK:
    case VERB_CASE:
        return false;
    default:
        return !field || schema_has(field, SCHEMA_READ_ONLY);
    }
}

Bearing bearing_of(const Subject *subject, const Migration *row) {
    if (row->flags & (is_on_beta(subject) ? MIGRATION_UNLESS_BETA : MIGRATION_BETA)) {
        return ROW_PAST;
    }
    if ((row->flags & (MIGRATION_DEPRECATED | MIGRATION_ON_REQUEST)) ||
        is_refused_now(subject, row)) {
        return ROW_DUE;
    }
    Bearing bearing = bearing_of_release(subject, row->release);
    if (subject->was_on.high <= row->since) {
        bearing = ROW_PAST;
    } else if (bearing == ROW_DUE && subject->was_on.low < row->since) {
        bearing = ROW_IN_DOUBT;
    }
    bool is_harmless =
        (row->flags & MIGRATION_HARMLESS) || row->verb == VERB_BLANK || row->verb == VERB_CASE;
    return bearing == ROW_IN_DOUBT && is_harmless ? ROW_DUE : bearing;
}

/* TODOs */

Str release_name(Arena *arena, Version release) {
    return str_format(arena, "%u.%u", version_major(release), version_minor(release));
}

void tell_of_change(Rewrite *rw, const Subject *subject, const Migration *row, const Node *node,
                    Str change, const char *remedy) {
    if (subject->trial_needs_todo) {
        *subject->trial_needs_todo = true;
        return;
    }
    Version release = row ? row->release : newest_release(subject->provider).version;
    if (row && row->advice.size) {
        remedy = str_copy(rw->arena, row->advice).data;
    }
    Level level = row && row->verb == VERB_WARN ? LEVEL_WARNING : LEVEL_TODO;
    tell(rw, level, node, remedy, "the %.*s provider %s %.*s", STR_ARG(subject->provider),
         release_name(rw->arena, release).data, STR_ARG(change));
}

void tell_of_doubt(Rewrite *rw, const Subject *subject, const Migration *row, const Node *node,
                   Str edit) {
    Str remedy = str_format(rw->arena, "If an earlier one last applied it, %.*s.", STR_ARG(edit));
    tell(rw, LEVEL_TODO, node, remedy.data,
         "the %.*s provider %s changed %.*s, and nothing shows which release this code is on",
         STR_ARG(subject->provider), release_name(rw->arena, row->release).data,
         STR_ARG(row->path));
}

static bool is_given_a_state(const Module *module) {
    FOR_VECTOR (state, module->input->states) {
        if (state->is_given) {
            return true;
        }
    }
    return false;
}

/* A root with no state beside one that has is taken to follow later, as a workspace may. */
static bool has_given_states(const Module *module) {
    FOR_VECTOR (ancestor, ancestors_of(module)->modules) {
        if (is_given_a_state(*ancestor)) {
            return true;
        }
    }
    return is_given_a_state(module);
}

void ask_for_state(Rewrite *rw, const Subject *subject, const Node *node, const char *harm) {
    if (!has_given_states(rw->module)) {
        tell(rw, LEVEL_TODO, node,
             "Run tfupgrade --to latest --state FILE, and push the state that it writes.",
             "the %.*s provider %s, unless the state changes with the code",
             STR_ARG(subject->provider), harm);
    }
}

void ask_for_state_change(Rewrite *rw, const Subject *subject, const Node *node) {
    ask_for_state(rw, subject, node, "would create this again");
}
