/* Walks outward from a module, as far as the top of its repository, or else of its PATH. */
#include "workspace/disk/survey.h"

#include "base/limits.h"
#include "os/file.h"
#include "os/path.h"
#include "workspace/disk/surroundings.h"

Survey survey_new(const Scope *scope, bool to_1) {
    return (Survey){.scope = scope, .to_1 = to_1, .turn = PTHREAD_MUTEX_INITIALIZER};
}

static Votes read_and_vote(Survey *survey, const Folder *folder) {
    Arena *arena = &survey->arena;
    InputModule module = {.path = folder->real};
    describe_folder(arena, folder, &module);
    FOR_VECTOR (entry, folder->entries) {
        InputFile file = {.name = path_name(entry->path), .path = entry->path};
        if (!entry->error && !file_read(arena, entry->content, MOST_FILE_BYTES, &file.bytes)) {
            VECTOR_PUSH(arena, module.files, file);
        }
    }
    input_sort_files(&module);
    return vote_on_release((Memory){arena, &survey->scratch}, &module);
}

/* A module that is too large for the memory has no vote. */
static void add_own_vote(Survey *survey, const Folder *folder, Votes *votes) {
    jmp_buf exhausted;
    survey->arena.on_exhausted = survey->scratch.on_exhausted = &exhausted;
    if (!setjmp(exhausted)) {
        *votes = read_and_vote(survey, folder);
    }
    survey->arena.on_exhausted = survey->scratch.on_exhausted = NULL;
    arena_reset(&survey->arena);
}

/* Without --to 1 the only question is whether all are past 0.11, which one vote can answer. */
static bool are_enough(const Survey *survey, Votes votes) {
    bool has_0_11 = (votes.releases & RELEASE_0_11) != 0;
    if (survey->to_1) {
        return has_0_11 && (votes.releases & RELEASES_AFTER_0_11);
    }
    return has_0_11 || votes.has_ours;
}

static Votes votes_below(Survey *survey, Str real, bool is_start) {
    Votes *votes = map_get(&survey->votes_by_path, real);
    if (!is_start && is_repository(&survey->kept, real)) {
        return (Votes){0};
    }
    if (votes) {
        return *votes;
    }
    Folder folder = {.real = str_copy(&survey->kept, real)};
    folder_list(&survey->kept, survey->scope, &folder);
    votes = ARENA_NEW(&survey->kept, Votes);
    if (folder.entries.count) {
        add_own_vote(survey, &folder, votes);
    }
    FOR_VECTOR (subfolder, folder.subfolders) {
        if (are_enough(survey, *votes)) {
            break;
        }
        Votes below = votes_below(survey, *subfolder, false);
        votes->releases |= below.releases;
        votes->has_ours |= below.has_ours;
        votes->has_dated |= below.has_dated;
    }
    map_set(&survey->kept, &survey->votes_by_path, folder.real, votes);
    return *votes;
}

static Str top_above(Survey *survey, Str real) {
    Str top = real;
    for (Str above = real; !path_is_root(above); above = path_parent(above)) {
        if (is_repository(&survey->kept, above)) {
            return above;
        }
        if (map_get(&survey->scope->roots_by_path, above)) {
            top = above;
        }
    }
    return top;
}

Votes survey_around(Survey *survey, Str real) {
    pthread_mutex_lock(&survey->turn);
    Str top = top_above(survey, real);
    Votes votes = votes_below(survey, real, true);
    while (!votes.releases && !votes.has_ours && !str_equal(real, top)) {
        real = path_parent(real);
        votes = votes_below(survey, real, true);
    }
    pthread_mutex_unlock(&survey->turn);
    return votes;
}

void survey_free(Survey *survey) {
    arena_free(&survey->kept);
    arena_free(&survey->arena);
    arena_free(&survey->scratch);
}
