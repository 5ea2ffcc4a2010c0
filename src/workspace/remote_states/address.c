/* Reads addresses from settings, by the table of backends, and compares them. */
#include "workspace/remote_states/address.h"

#include "base/path.h"
#include "schema/facts.h"
#include "workspace/samples.h"

#include <ctype.h>

#define WORKSPACES_FOLDER "terraform.tfstate.d"

/* Whether a name holds a word of its own: "${var.env}/network.tfstate" does, and
 * "${var.name}/terraform.tfstate" could be any root's. */
static bool is_telling(Str name) {
    size_t start = 0;
    for (size_t end = 0; end <= name.size; end++) {
        bool is_in_word = end < name.size && (isalnum((unsigned char)name.data[end]) ||
                                              !isascii((unsigned char)name.data[end]));
        if (is_in_word) {
            continue;
        }
        Str word = str_slice(name, start, end);
        if (word.size && !str_among(word, "terraform tfstate tf state states env json default d")) {
            return true;
        }
        start = end + 1;
    }
    return false;
}

static Str without_end_slashes(Str name) {
    return str_without_end(str_without_start(name, STR("/")), STR("/"));
}

void add_addresses(Arena *arena, StateAddresses *addresses, const BackendSettings *backend) {
    StateAddress address = {.backend = backend->backend};
    Str settings = fact_of(&FACTS_STATE_ADDRESSES, backend->backend);
    StrVector names = backend->read(backend->settings, str_cut(&settings, ' '));
    for (size_t i = 0; settings.size && i < MOST_STORE_SETTINGS; i++) {
        address.store[i] = backend->read(backend->settings, str_cut(&settings, ' '));
    }
    /* 0.11 has two names for Azure's backend. */
    if (str_is(address.backend, "azure")) {
        address.backend = STR("azurerm");
    }
    FOR_VECTOR (name, names) {
        address.is_telling = is_telling(*name);
        /* Following "${var.folder}/../net" would lose its unseen part. */
        if (str_is(address.backend, "local") && !str_contains(*name, UNSEEN "/..")) {
            address.name = path_follow(arena, backend->folder, *name);
        } else {
            address.name = without_end_slashes(*name);
        }
        VECTOR_PUSH(arena, *addresses, address);
    }
}

StateAddress address_copy(Arena *arena, const StateAddress *address) {
    StateAddress copy = {.backend = str_copy(arena, address->backend),
                         .name = str_copy(arena, address->name),
                         .is_telling = address->is_telling};
    for (size_t i = 0; i < MOST_STORE_SETTINGS; i++) {
        FOR_VECTOR (text, address->store[i]) {
            VECTOR_PUSH(arena, copy.store[i], str_copy(arena, *text));
        }
    }
    return copy;
}

Str name_without_workspace(Arena *arena, const StateAddress *address) {
    Str name = address->name;
    /* env:/prod/network.tfstate */
    if (str_is(address->backend, "s3") && str_starts(name, STR("env:/"))) {
        str_cut(&name, '/');
        str_cut(&name, '/');
        return name;
    }
    /* network/terraform.tfstate.d/prod/terraform.tfstate */
    Str workspaces = path_parent(path_parent(name));
    if (str_is(address->backend, "local") && str_is(path_name(workspaces), WORKSPACES_FOLDER)) {
        return path_join(arena, path_parent(workspaces), path_name(name));
    }
    return name;
}

static Likeness compare_setting(StrVector a, StrVector b) {
    Likeness best = a.count && b.count ? STORES_DIFFER : STORES_AGREE;
    FOR_VECTOR (one, a) {
        FOR_VECTOR (other, b) {
            if (is_wholly_seen(*one) && str_equal(*one, *other)) {
                return STORES_AGREE;
            }
            bool are_both_unseen = !is_wholly_seen(*one) && !is_wholly_seen(*other);
            if (are_both_unseen || sample_matches(*one, *other) || sample_matches(*other, *one)) {
                best = STORES_MAY_AGREE;
            }
        }
    }
    return best;
}

Likeness compare_stores(const StateAddress *a, const StateAddress *b) {
    Likeness likeness = STORES_AGREE;
    for (size_t i = 0; i < MOST_STORE_SETTINGS; i++) {
        Likeness of_setting = compare_setting(a->store[i], b->store[i]);
        if (of_setting == STORES_DIFFER) {
            return STORES_DIFFER;
        }
        if (of_setting == STORES_MAY_AGREE) {
            likeness = STORES_MAY_AGREE;
        }
    }
    return likeness;
}
