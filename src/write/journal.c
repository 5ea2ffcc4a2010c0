/* The names of our work files, and the format of a journal. That is a series of fields, each its
 * size in digits, a colon, its bytes and a newline, as in "7:main.tf\n". Users may hold journals
 * from any release: tests/write/stored has one. */
#include "write/journal.h"

#include "base/buffer.h"
#include "base/hash.h"
#include "base/limits.h"
#include "os/path.h"
#include "workspace/input.h"
#include "workspace/remote/editions.h"

#include <errno.h>
#include <inttypes.h>

#define HEADING "tfupgrade journal 1"
/* rwxrwxrwx: a journal is not trusted to make a file set-user-ID. */
enum { PLAIN_MODE_BITS = 0777 };

Str journal_path(Arena *arena, Str folder, Str id) {
    return path_join(arena, folder,
                     str_format(arena, WORK_FILE_PREFIX "%.*s.journal", STR_ARG(id)));
}

static Str numbered_path(Arena *arena, const Step *step, Str id, const char *kind) {
    Str name =
        str_format(arena, WORK_FILE_PREFIX "%.*s.%s%" PRIu64, STR_ARG(id), kind, step->number);
    return path_join(arena, path_parent(step->path), name);
}

Str staged_path(Arena *arena, const Step *step, Str id) {
    return numbered_path(arena, step, id, "new");
}

Str restored_path(Arena *arena, const Step *step, Str id) {
    return numbered_path(arena, step, id, "old");
}

/* An upgraded file may be larger than the largest that is accepted as input. */
enum { MOST_UPGRADED_BYTES = MOST_FILE_BYTES * 16 };

StepState step_state(Arena *arena, const Step *step) {
    Str bytes = {0};
    int error = file_read(arena, step->path, MOST_UPGRADED_BYTES, &bytes);
    if (error == ENOENT && !step->existed) {
        return STEP_BEFORE;
    }
    if (error == ENOENT && !step->remains) {
        return STEP_AFTER;
    }
    if (error) {
        return STEP_NEITHER;
    }
    uint64_t hash = str_hash(bytes);
    if (step->existed && hash == step->old_hash) {
        return STEP_BEFORE;
    }
    if (step->remains && hash == step->new_hash) {
        return STEP_AFTER;
    }
    return STEP_NEITHER;
}

static void add_field(Buffer *out, Str field) {
    buffer_format(out, "%zu:", field.size);
    buffer_add(out, field);
    buffer_add_char(out, '\n');
}

static void add_number(Buffer *out, uint64_t number) {
    add_field(out, str_format(out->arena, "%" PRIu64, number));
}

Str journal_text(Arena *arena, const Journal *journal) {
    const size_t room_for_other_fields = 256;
    size_t size = 0;
    FOR_VECTOR (step, journal->steps) {
        size += step->old_text.size + room_for_other_fields;
    }
    Buffer out = buffer_new(arena, size);
    add_field(&out, STR(HEADING));
    add_field(&out, journal->next_folder);
    add_number(&out, journal->steps.count);
    FOR_VECTOR (step, journal->steps) {
        add_field(&out, path_name(step->path));
        add_number(&out, step->existed);
        add_number(&out, step->remains);
        add_number(&out, step->old_hash);
        add_number(&out, step->new_hash);
        add_number(&out, step->number);
        add_number(&out, step->permissions.mode);
        add_number(&out, step->permissions.owner);
        add_number(&out, step->permissions.group);
        add_field(&out, step->permissions.access_list);
        add_field(&out, step->old_text);
    }
    return buffer_text(&out);
}

/* Once it is `damaged`, every field reads as empty, so callers check only at the end. */
typedef struct Reader {
    Str rest;
    bool damaged;
} Reader;

static uint64_t number_of(Reader *reader, Str digits) {
    uint64_t number = 0;
    if (!str_all_digits(digits)) {
        reader->damaged = true;
    }
    for (size_t i = 0; i < digits.size && !reader->damaged; i++) {
        number = number * 10 + (uint64_t)(digits.data[i] - '0');
    }
    return number;
}

static Str read_field(Reader *reader) {
    uint64_t size = number_of(reader, str_cut(&reader->rest, ':'));
    if (reader->damaged || !reader->rest.data || size >= reader->rest.size) {
        reader->damaged = true;
        return STR("");
    }
    Str field = str_slice(reader->rest, 0, size);
    reader->rest = str_from(reader->rest, size + 1);
    return field;
}

static uint64_t read_number(Reader *reader) {
    return number_of(reader, read_field(reader));
}

static bool is_plain_name(Str name) {
    return name.size && !memchr(name.data, '/', name.size) && !memchr(name.data, '\0', name.size) &&
           !str_among(name, ". ..");
}

static Step read_step(Arena *arena, Reader *reader, Str folder) {
    Str name = read_field(reader);
    Step step = {.path = path_join(arena, folder, name)};
    step.existed = read_number(reader) != 0;
    step.remains = read_number(reader) != 0;
    step.old_hash = read_number(reader);
    step.new_hash = read_number(reader);
    step.number = read_number(reader);
    step.permissions.mode = (mode_t)(read_number(reader) & PLAIN_MODE_BITS);
    step.permissions.owner = (uid_t)read_number(reader);
    step.permissions.group = (gid_t)read_number(reader);
    step.permissions.access_list = read_field(reader);
    step.old_text = read_field(reader);
    /* The target of a link may have any name, but we create and delete only Terraform's files,
     * and those of vendored modules. */
    bool named_well = (step.existed && step.remains) || file_role(name) != FILE_OTHER ||
                      (!step.existed && is_among_copies(folder));
    bool text_is_whole = !step.existed || str_hash(step.old_text) == step.old_hash;
    if (!is_plain_name(name) || !named_well || !text_is_whole) {
        reader->damaged = true;
    }
    return step;
}

bool journal_parse(Arena *arena, Str path, Str text, Journal *journal) {
    Reader reader = {text, false};
    bool is_ours = str_is(read_field(&reader), HEADING);
    *journal = (Journal){.path = path, .next_folder = read_field(&reader)};
    for (uint64_t count = read_number(&reader); count && !reader.damaged; count--) {
        Step step = read_step(arena, &reader, path_parent(path));
        VECTOR_PUSH(arena, journal->steps, step);
    }
    return is_ours && !reader.damaged;
}
