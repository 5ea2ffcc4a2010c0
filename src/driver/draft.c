/* Hands each pass's files on to the next, and compares the last draft with the user's files. */
#include "driver/draft.h"

#include "base/path.h"
#include "driver/render.h"
#include "driver/settle.h"
#include "syntax/tree/walk.h"
#include "workspace/early_parse.h"

/* One module on its way from a draft to the next. */
typedef struct Handover {
    Arena *arena;
    const Module *module;
    const DraftModule *before;
    DraftModule *after;
    InputModule *next_input;
} Handover;

Draft draft_of_input(Arena *arena, const InputGroup *group) {
    Draft draft = {*group, ARENA_ARRAY(arena, DraftModule, group->count)};
    for (size_t i = 0; i < group->count; i++) {
        VECTOR_RESERVE(arena, draft.modules[i].originals, group->items[i].files.count);
        FOR_VECTOR (file, group->items[i].files) {
            VECTOR_PUSH(arena, draft.modules[i].originals,
                        (Original){file, group->items[i].remotes.is_copied});
        }
    }
    return draft;
}

static Original original_of(const Handover *handover, const InputFile *file) {
    if (!file) {
        return (Original){0};
    }
    return handover->before->originals.items[file - handover->module->input->files.items];
}

static void hand_on(const Handover *handover, InputFile file, Original original) {
    VECTOR_PUSH(handover->arena, handover->next_input->files, file);
    VECTOR_PUSH(handover->arena, handover->after->originals, original);
}

/* What lets the next pass's messages point into the text that this one read. */
static SourceOrigin *origin_of_output(Arena *arena, const Unit *unit) {
    SourceOrigin *origin = ARENA_NEW(arena, SourceOrigin);
    origin->source.path = str_copy(arena, unit->source.path);
    origin->source.text = unit->source.text;
    if (!unit->input || unit->source.text.data != unit->input->bytes.data) {
        origin->source.text = str_copy(arena, unit->source.text);
    }
    origin->source.origin = unit->source.origin;
    origin->added_lines = unit->added_lines;
    VECTOR_RESERVE(arena, origin->landmarks.marks, unit->landmarks.marks.count);
    FOR_VECTOR (mark, unit->landmarks.marks) {
        VECTOR_PUSH(arena, origin->landmarks.marks, *mark);
    }
    return origin;
}

/* Clears what analysis noted on a tree. False if an edit shows, which would be a rule's fault. */
static bool restore_to_parsed(Node *root) {
    FOR_TREE (node, root) {
        if (!node_has(node, FLAG_VERBATIM)) {
            return false;
        }
        node->want = 0;
        node->type = NULL;
        node->use = NULL;
        node->symbol = NULL;
    }
    return true;
}

/* The tree that verified the file if it was printed, or else its own. NULL if it must be parsed. */
static EarlyParse *parse_for_next_pass(Arena *arena, const Unit *unit) {
    if (unit->edited || unit->is_new) {
        return unit->next_parse;
    }
    /* A terragrunt.hcl is parsed by the rule that asks for it. */
    bool may_be_taken = unit->was_hcl2 && !is_terragrunt_file(unit->input);
    /* The text is a passing copy if it was given a final line break. */
    bool has_lasting_text = unit->source.text.data == unit->input->bytes.data;
    if (!may_be_taken || !has_lasting_text || !restore_to_parsed(unit->root)) {
        return NULL;
    }
    Parsed parsed = {
        .root = unit->root, .comments = unit->comments, .has_tight_not = unit->has_tight_not};
    return early_parse_of_hcl2(arena, unit->input->bytes, parsed);
}

static void hand_on_unit(const Handover *handover, const Unit *unit) {
    Arena *arena = handover->arena;
    const Project *project = handover->module->project;
    Original original = original_of(handover, unit->input);
    original.is_new |= unit->is_new;
    if (unit->deleted) {
        if (!original.is_new) {
            VECTOR_PUSH(arena, handover->after->deleted, original.file);
        }
        return;
    }
    InputFile file = {.selected = true};
    if (!unit->is_new) {
        file = *unit->input;
    }
    if (!str_equal(file.name, unit->name)) {
        file.name = str_copy(arena, unit->name);
        file.path = path_join(arena, handover->module->input->path, file.name);
    }
    if (unit_changes(unit)) {
        file.bytes = unit->output;
        file.is_verified = unit_is_printed(unit) && !unit->json;
        file.origin = NULL; /* it was that of the old bytes */
        if (project->has_next_pass) {
            file.origin = origin_of_output(arena, unit);
        }
    }
    if (project->has_next_pass && project->hands_on_trees) {
        file.early_parse = parse_for_next_pass(arena, unit);
    }
    hand_on(handover, file, original);
}

static bool was_opened(const Module *module, const InputFile *file) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->input == file && !(*unit)->is_new) {
            return true;
        }
    }
    return false;
}

static void hand_on_files(const Handover *handover) {
    const Module *module = handover->module;
    memset(&handover->next_input->files, 0, sizeof handover->next_input->files);
    memset(&handover->after->originals, 0, sizeof handover->after->originals);
    VECTOR_RESERVE(handover->arena, handover->next_input->files, module->units.count);
    VECTOR_RESERVE(handover->arena, handover->after->originals, module->units.count);
    FOR_VECTOR (unit, module->units) {
        hand_on_unit(handover, *unit);
    }
    /* A terragrunt.hcl has a unit only if a rule asked for one. */
    FOR_VECTOR (file, module->input->files) {
        if (is_terragrunt_file(file) && !was_opened(module, file)) {
            hand_on(handover, *file, original_of(handover, file));
        }
    }
}

/* A module stays 0.11 code if it was not written, or only in part. */
static Release release_after(const Module *module) {
    bool is_behind = module->refused || module->input->outside || module->is_held_back;
    if (module->release == RELEASE_0_11 && !is_behind) {
        return RELEASE_0_12;
    }
    return module->release;
}

/* The messages of a pass find the lines of earlier texts, and keep them in its own arena. */
static void forget_line_starts(const InputModule *module) {
    FOR_VECTOR (file, module->files) {
        for (SourceOrigin *origin = file->origin; origin; origin = origin->source.origin) {
            memset(&origin->source.line_starts, 0, sizeof origin->source.line_starts);
        }
    }
}

Draft draft_after(Arena *arena, const Project *project, const Draft *before) {
    size_t count = before->group.count;
    Draft draft = {.group = {ARENA_ARRAY(arena, InputModule, count), count, count},
                   .modules = ARENA_ARRAY(arena, DraftModule, count)};
    for (size_t i = 0; i < count; i++) {
        const Module *module = project->modules.items[i];
        InputModule *next_input = &draft.group.items[i];
        forget_line_starts(module->input);
        *next_input = *module->input;
        next_input->must_require_1 = module->must_require_1;
        next_input->was_0_11 |= module->release == RELEASE_0_11;
        next_input->release = release_after(module);
        draft.modules[i] = before->modules[i];
        if (!module->refused && !module->input->outside) {
            hand_on_files(
                &(Handover){arena, module, &before->modules[i], &draft.modules[i], next_input});
        }
    }
    return draft;
}

/* A file that several modules link to is written once. */
static bool is_first_copy(Arena *arena, Map *seen, const InputFile *file) {
    if (!file->shared_id) {
        return true;
    }
    void **copy = map_place(arena, seen, shared_key(file));
    bool is_first = *copy == NULL;
    *copy = (void *)file;
    return is_first;
}

static void list_module_changes(Arena *arena, const InputModule *module, const DraftModule *draft,
                                Map *shared_files, ModuleOutcome *outcome) {
    for (size_t i = 0; i < module->files.count; i++) {
        const InputFile *file = &module->files.items[i];
        Original original = draft->originals.items[i];
        Change change = {
            .kind = CHANGE_EDIT, .file = original.file, .name = file->name, .text = file->bytes};
        if (original.is_new) {
            change.kind = CHANGE_CREATE;
        } else if (!str_equal(file->name, original.file->name)) {
            change.kind = CHANGE_RENAME;
        } else if (str_equal(file->bytes, original.file->bytes) ||
                   !is_first_copy(arena, shared_files, original.file)) {
            continue;
        }
        VECTOR_PUSH(arena, outcome->changes, change);
    }
    FOR_VECTOR (file, draft->deleted) {
        VECTOR_PUSH(
            arena, outcome->changes,
            (Change){.kind = CHANGE_DELETE, .file = *file, .name = (*file)->name, .text = STR("")});
    }
}

void list_changes(Arena *arena, const Draft *draft, ModuleOutcome *outcomes) {
    Map shared_files = {0};
    for (size_t i = 0; i < draft->group.count; i++) {
        const InputModule *module = &draft->group.items[i];
        ModuleOutcome *outcome = &outcomes[i];
        if (module->outside) {
            outcome->status = STATUS_OUTSIDE;
        } else if (outcome->status != STATUS_REFUSED) {
            list_module_changes(arena, module, &draft->modules[i], &shared_files, outcome);
            outcome->status = outcome->changes.count ? STATUS_UPGRADED : STATUS_CURRENT;
        }
    }
}
