/* Walks outward from a module, as far as the top of its repository, or else of its PATH. */
#include "workspace/disk/survey.h"

#include "os/path.h"
#include "workspace/disk/surroundings.h"

/* A folder, and what is known of its votes. */
typedef struct Voter {
    const Folder *folder;
    pthread_mutex_t turn; /* guards the next three */
    bool has_voted;
    bool has_sought_0_11; /* see vote_on_release */
    Votes own;
    bool has_total;
    Votes total; /* with all that is below it */
} Voter;

/* One thread's question. */
typedef struct Poll {
    Survey *survey;
    Memory memory; /* holds one module at a time */
    const Asker *asker;
    size_t untold_bytes; /* of the modules that it has met before their groups have */
    jmp_buf survey_exhausted;
    Votes votes;
    bool waits;       /* for a voter that another thread is at work on */
    bool has_skipped; /* such a voter */
    bool is_put_off;
} Poll;

Survey survey_new(const Tree *tree, bool to_1) {
    return (Survey){.tree = tree, .to_1 = to_1, .lock = PTHREAD_MUTEX_INITIALIZER};
}

void survey_tell(const Survey *survey, Str real, bool has_later_signs) {
    const Folder *folder = map_get(&survey->tree->folders_by_path, real);
    folder->module->later_signs = has_later_signs ? LATER_SIGNS_SOME : LATER_SIGNS_NONE;
}

static const Folder *listed_folder(Survey *survey, Str real) {
    const Folder *known = map_get(&survey->tree->folders_by_path, real);
    if (known && known->listed) {
        return known;
    }
    Folder *folder = ARENA_NEW(&survey->arena, Folder);
    folder->real = str_copy(&survey->arena, real);
    folder_list(&survey->arena, survey->tree->scope, folder);
    return folder;
}

static Voter *voter_at(Poll *poll, Str real) {
    Survey *survey = poll->survey;
    pthread_mutex_lock(&survey->lock);
    survey->arena.on_exhausted = &poll->survey_exhausted;
    Voter *voter = map_get(&survey->voters, real);
    if (!voter) {
        voter = ARENA_NEW(&survey->arena, Voter);
        *voter = (Voter){.folder = listed_folder(survey, real), .turn = PTHREAD_MUTEX_INITIALIZER};
        map_set(&survey->arena, &survey->voters, voter->folder->real, voter);
    }
    pthread_mutex_unlock(&survey->lock);
    return voter;
}

static Votes read_and_vote(const Poll *poll, const Folder *folder, bool seeks_0_11) {
    Memory memory = poll->memory;
    InputModule module = {.path = folder->real};
    describe_folder(memory.arena, folder, &module);
    /* What it inherits is known only for the run's own modules, and all must vote alike. */
    module.chosen_version = (Str){0};
    FOR_VECTOR (entry, folder->entries) {
        InputFile file = {
            .name = path_name(entry->path), .path = entry->path, .is_hcl2 = &entry->is_hcl2};
        if (!entry_read(memory.arena, entry, &file.bytes)) {
            VECTOR_PUSH(memory.arena, module.files, file);
        }
    }
    input_sort_files(&module);
    return vote_on_release(memory, &module, &poll->asker->parsed, seeks_0_11);
}

/* A module that is too large for the memory has no vote. */
static void take_vote(const Poll *poll, Voter *voter, bool seeks_0_11) {
    const Memory memory = poll->memory;
    jmp_buf exhausted;
    memory.arena->on_exhausted = &exhausted;
    memory.scratch->on_exhausted = &exhausted;
    voter->has_voted = true;
    voter->has_sought_0_11 = seeks_0_11;
    if (!setjmp(exhausted)) {
        voter->own = read_and_vote(poll, voter->folder, seeks_0_11);
    }
    arena_reset(memory.arena);
}

static bool has_0_11(Votes votes) {
    return (votes.releases & RELEASE_0_11) != 0;
}

/* A group tells only of a module's code, and a state may show more. */
static bool is_told_by_group(const Folder *folder) {
    bool has_states = folder->has_state || folder->has_workspaces || folder->given_states.count;
    return folder->has_configuration && folder->module && folder->module->wanted && !has_states;
}

static void add_own_vote(Poll *poll, Voter *voter) {
    bool seeks_0_11 = !has_0_11(poll->votes);
    if (!seeks_0_11 && is_told_by_group(voter->folder)) {
        const TreeModule *module = voter->folder->module;
        LaterSigns signs = module->later_signs;
        poll->untold_bytes += signs == LATER_SIGNS_UNTOLD ? module->bytes : 0;
        /* To be put off costs the group another parse of its own files. */
        poll->is_put_off = poll->survey->puts_off && poll->untold_bytes > poll->asker->bytes;
        if (poll->is_put_off || signs == LATER_SIGNS_NONE) {
            return;
        }
    }
    if (poll->waits) {
        pthread_mutex_lock(&voter->turn);
    } else if (pthread_mutex_trylock(&voter->turn) != 0) {
        poll->has_skipped = true;
        return;
    }
    bool is_final = voter->has_sought_0_11 || voter->own.releases || voter->own.has_ours;
    if (!voter->has_voted || (seeks_0_11 && !is_final)) {
        take_vote(poll, voter, seeks_0_11);
    }
    poll->votes.releases |= voter->own.releases;
    poll->votes.has_ours |= voter->own.has_ours;
    poll->votes.has_dated |= voter->own.has_dated;
    pthread_mutex_unlock(&voter->turn);
}

/* Without --to 1 the only question is whether all are past 0.11, which one vote can answer. */
static bool has_enough(const Poll *poll) {
    if (poll->survey->to_1) {
        return has_0_11(poll->votes) && (poll->votes.releases & RELEASES_AFTER_0_11);
    }
    return has_0_11(poll->votes) || poll->votes.has_ours;
}

static void add_votes_below(Poll *poll, Voter *voter) {
    if (voter->folder->entries.count) {
        add_own_vote(poll, voter);
    }
    FOR_VECTOR (subfolder, voter->folder->subfolders) {
        if (has_enough(poll) || poll->is_put_off) {
            return;
        }
        Voter *below = voter_at(poll, *subfolder);
        if (!below->folder->is_repository) {
            add_votes_below(poll, below);
        }
    }
}

/* Threads that ask about one folder share the work: each passes over what another is at, and
 * comes back for that at the end. */
static void count_votes(Poll *poll, Voter *voter) {
    poll->votes = (Votes){0};
    poll->waits = false;
    poll->has_skipped = false;
    add_votes_below(poll, voter);
    if (poll->has_skipped && !poll->is_put_off) {
        poll->waits = true;
        add_votes_below(poll, voter);
    }
}

static Votes total_at(Poll *poll, Str real) {
    pthread_mutex_t *lock = &poll->survey->lock;
    Voter *voter = voter_at(poll, real);
    pthread_mutex_lock(lock);
    if (!voter->has_total) {
        pthread_mutex_unlock(lock);
        count_votes(poll, voter);
        if (poll->is_put_off) {
            return poll->votes;
        }
        pthread_mutex_lock(lock);
        voter->total = poll->votes;
        voter->has_total = true;
    }
    Votes total = voter->total;
    pthread_mutex_unlock(lock);
    return total;
}

static Votes nearest_votes(Poll *poll, Str real) {
    Str top = tree_top_above(poll->survey->tree, real);
    Votes votes = total_at(poll, real);
    while (!votes.releases && !votes.has_ours && !str_equal(real, top)) {
        real = path_parent(real);
        votes = total_at(poll, real);
    }
    return votes;
}

static void end_poll(const Poll *poll) {
    arena_free(poll->memory.arena);
    arena_free(poll->memory.scratch);
}

Votes survey_around(Survey *survey, Arena *arena, Str real, const Asker *asker) {
    Poll *poll = ARENA_NEW(arena, Poll);
    poll->survey = survey;
    poll->asker = asker;
    poll->memory = (Memory){ARENA_NEW(arena, Arena), ARENA_NEW(arena, Arena)};
    /* The survey's own arena is used only under its lock. */
    if (setjmp(poll->survey_exhausted)) {
        pthread_mutex_unlock(&survey->lock);
        end_poll(poll);
        arena_give_up(arena);
    }
    Votes votes = nearest_votes(poll, real);
    end_poll(poll);
    if (poll->is_put_off) {
        arena_give_up(arena);
    }
    return votes;
}

void survey_free(Survey *survey) {
    arena_free(&survey->arena);
}
