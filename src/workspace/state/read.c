/* Reads a file as a state, or finds what else it is. */
#include "workspace/state/state.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "os/file.h"
#include "os/path.h"
#include "schema/version.h"
#include "syntax/parse/parse.h"
#include "workspace/text.h"

#include <errno.h>

#define UTF_16_MARK "\xFF\xFE"

/* The members at the top of the file that say what it is. */
typedef struct Top {
    Json version;
    Json terraform_version;
    Json modules;
    Json resources;
    bool has_backend;
    bool is_shown;
    bool is_encrypted;
    bool is_from_opentofu;
} Top;

static StateFault fault_by_first_bytes(Str text) {
    static const struct {
        const char *start;
        StateFault fault;
    } SIGNATURES[] = {
        {"PK\x03\x04", STATE_PLAN},          {"tfplan", STATE_PLAN},
        {"\x1F\x8B", STATE_COMPRESSED},      {"-----BEGIN ", STATE_ENCRYPTED},
        {"age-encryption", STATE_ENCRYPTED}, {"$ANSIBLE_VAULT", STATE_ENCRYPTED},
    };
    for (size_t i = 0; i < COUNT_OF(SIGNATURES); i++) {
        if (str_starts(text, str_of(SIGNATURES[i].start))) {
            return SIGNATURES[i].fault;
        }
    }
    if (str_starts(text, STR("\0GITCRYPT"))) {
        return STATE_ENCRYPTED;
    }
    return text.size ? STATE_OTHER_FILE : STATE_EMPTY;
}

static size_t line_at(Str text, size_t offset) {
    size_t line = 1;
    for (size_t i = 0; i < offset && i < text.size; i++) {
        if (text.data[i] == '\n') {
            line++;
        }
    }
    return line;
}

/* The parser's message may quote the text, so only its place is kept. STR_NOT_FOUND for none. */
static size_t place_of_error(Arena *scratch, Str text) {
    SyntaxError error = check_json((Memory){scratch, scratch}, text);
    return error.message.size ? error.offset : STR_NOT_FOUND;
}

/* The parser takes a copy of the text, which is given back at once. */
static size_t find_syntax_error(Arena *arena, Str text) {
    Arena *scratch = ARENA_NEW(arena, Arena);
    jmp_buf exhausted;
    if (setjmp(exhausted)) {
        arena_free(scratch);
        arena_give_up(arena);
    }
    scratch->on_exhausted = &exhausted;
    size_t place = place_of_error(scratch, text);
    arena_free(scratch);
    return place;
}

static Top top_of(State *state) {
    Top top = {0};
    FOR_JSON (member, state->whole) {
        if (view_key_is(member, "version")) {
            top.version = member.value;
        } else if (view_key_is(member, "terraform_version")) {
            top.terraform_version = member.value;
        } else if (view_key_is(member, "modules")) {
            top.modules = member.value;
        } else if (view_key_is(member, "resources")) {
            top.resources = member.value;
        } else if (view_key_is(member, "lineage")) {
            state->lineage = member.value;
        } else if (view_key_is(member, "outputs")) {
            state->outputs = member.value;
        }
        top.has_backend |= view_key_is(member, "backend") && view_is_object(member.value);
        top.is_shown |= view_key_is(member, "format_version");
        top.is_encrypted |= view_key_is(member, "sops");
        top.is_from_opentofu |= view_key_is(member, "encrypted_data");
    }
    return top;
}

/* terraform state pull stamps its own version on a state, and leaves the attributes flat. */
static Release release_of_format_4(Arena *arena, const State *state, const Top *top) {
    bool has_flat = false;
    bool has_nested = false;
    FOR_VECTOR (object, state->objects) {
        has_flat |= object->is_flat;
        has_nested |= !object->is_flat && object->attributes.size;
    }
    if (has_flat) {
        return has_nested ? RELEASE_UNKNOWN : RELEASE_0_11;
    }
    if (release_of_version(view_text(arena, top->terraform_version)) == RELEASE_LATER) {
        return RELEASE_LATER;
    }
    return RELEASE_0_12;
}

static StateFault read_format_3(Arena *arena, State *state, const Top *top) {
    if (!state_index_format_3(arena, state, top->modules)) {
        return STATE_OTHER_FILE;
    }
    /* Every release writes the stub in this format. */
    if (top->has_backend && !state->objects.count && !view_first(state->outputs).value.size) {
        return STATE_BACKEND_STUB;
    }
    state->format = 3;
    state->release = RELEASE_0_11;
    return STATE_SOUND;
}

static StateFault read_format_4(Arena *arena, State *state, const Top *top) {
    if (!state_index_format_4(arena, state, top->resources)) {
        return STATE_OTHER_FILE;
    }
    state->format = 4;
    if (top->resources.size) {
        state->release = release_of_format_4(arena, state, top);
    }
    return STATE_SOUND;
}

static StateFault read_json(Arena *arena, State *state) {
    Top top = top_of(state);
    if (top.is_from_opentofu) {
        state->release = RELEASE_LATER;
        return STATE_ENCRYPTED;
    }
    if (top.is_encrypted) {
        return STATE_ENCRYPTED;
    }
    if (top.is_shown) {
        return STATE_SHOWN;
    }
    if (str_is(top.version, "3")) {
        return read_format_3(arena, state, &top);
    }
    if (str_is(top.version, "4")) {
        return read_format_4(arena, state, &top);
    }
    if (str_among(top.version, "1 2") && top.modules.size) {
        state->release = RELEASE_0_11;
        return STATE_OLD_FORMAT;
    }
    bool is_like_state = str_all_digits(top.version) && state->lineage.size;
    return is_like_state ? STATE_NEW_FORMAT : STATE_OTHER_FILE;
}

static StateFault read_text(Arena *arena, State *state, Str text) {
    state->whole = str_trim(text);
    if (!view_is_object(state->whole)) {
        return fault_by_first_bytes(state->whole);
    }
    size_t error = find_syntax_error(arena, text);
    if (error == STR_NOT_FOUND) {
        return read_json(arena, state);
    }
    if (view_is_cut_short(state->whole)) {
        return STATE_CUT_SHORT;
    }
    state->line = line_at(text, error);
    return STATE_BAD_JSON;
}

State *state_parse(Arena *arena, Str bytes) {
    /* Windows PowerShell's > writes UTF-16. */
    if (str_starts(bytes, STR(UTF_16_MARK))) {
        bytes = unicode_from_utf_16(arena, bytes);
    }
    State *state = ARENA_NEW(arena, State);
    StateFault fault = read_text(arena, state, without_byte_order_mark(bytes));
    if (fault != STATE_SOUND) {
        *state = (State){.fault = fault, .line = state->line, .release = state->release};
    }
    return state;
}

static int read_bytes(Arena *arena, Str path, bool may_be_pipe, Str *bytes) {
    /* A pipe such as /dev/fd/63 has no real path. */
    Str real = path_real(arena, path);
    int error = real.size ? file_read(arena, real, MOST_STATE_BYTES, bytes) : errno;
    if (!may_be_pipe || (real.size && error != NOT_A_FILE)) {
        return error;
    }
    return pipe_read(arena, path, MOST_STATE_BYTES, bytes);
}

State *state_read(Arena *arena, Str path, bool may_be_pipe) {
    Str bytes = {0};
    int error = read_bytes(arena, path, may_be_pipe, &bytes);
    if (!error) {
        return state_parse(arena, bytes);
    }
    State *state = ARENA_NEW(arena, State);
    *state = (State){.fault = error == EFBIG ? STATE_TOO_LARGE : STATE_UNREADABLE, .error = error};
    return state;
}
