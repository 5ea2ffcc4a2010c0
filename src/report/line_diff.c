/* Myers's greedy algorithm, on the lines that occur in both texts. After MOST_EDITS it settles for
 * the path that got furthest and starts again from there, which bounds the work for each line. */
#include "report/line_diff.h"

#include "base/hash.h"

enum { MOST_EDITS = 200, UNREACHED = -1 };

static Lines split_lines(Arena *arena, Str text) {
    Lines lines = {.text = text.data};
    for (Str rest = text; rest.size; str_cut(&rest, '\n')) {
        lines.count++;
    }
    lines.starts = arena_alloc_raw(arena, (lines.count + 1) * sizeof *lines.starts);
    Str rest = text;
    for (size_t i = 0; i <= lines.count; i++) {
        lines.starts[i] = (uint32_t)(text.size - rest.size);
        str_cut(&rest, '\n');
    }
    lines.changed = memset(arena_alloc_raw(arena, lines.count), true, lines.count);
    return lines;
}

/* The lines of one text that the other has too. Equal lines have equal ids. */
typedef struct Sequence {
    uint32_t *ids;
    uint32_t *places; /* of each line in the whole text */
    int32_t count;
    bool *changed;
} Sequence;

/* A line's id is one more than the index of the first old line that equals it. */
typedef struct LineTable {
    const Lines *old_lines;
    uint32_t *ids;
    size_t mask;
} LineTable;

/* Where the hash table keeps the line's id, which is 0 if no old line equals it. */
static uint32_t *id_place(const LineTable *table, Str line) {
    for (size_t at = str_hash(line) >> 32U;; at++) {
        uint32_t *id = &table->ids[at & table->mask];
        if (!*id || str_equal(line_at(table->old_lines, *id - 1), line)) {
            return id;
        }
    }
}

static Sequence sequence_for(Arena *arena, const Lines *lines) {
    size_t size = lines->count * sizeof(uint32_t);
    return (Sequence){arena_alloc_raw(arena, size), arena_alloc_raw(arena, size), 0,
                      lines->changed};
}

static void add_line(Sequence *sequence, uint32_t id, uint32_t place) {
    sequence->ids[sequence->count] = id;
    sequence->places[sequence->count++] = place;
}

static void find_shared_lines(Arena *arena, const Lines *old_lines, const Lines *new_lines,
                              Sequence *a, Sequence *b) {
    size_t capacity = 2;
    while (capacity < old_lines->count * 2) {
        capacity *= 2;
    }
    LineTable table = {old_lines, ARENA_ARRAY(arena, uint32_t, capacity), capacity - 1};
    for (uint32_t i = 0; i < old_lines->count; i++) {
        uint32_t *id = id_place(&table, line_at(old_lines, i));
        if (!*id) {
            *id = i + 1;
        }
        a->ids[i] = *id;
    }
    bool *is_shared = ARENA_ARRAY(arena, bool, old_lines->count + 1);
    for (uint32_t i = 0; i < new_lines->count; i++) {
        uint32_t id = *id_place(&table, line_at(new_lines, i));
        if (id) {
            is_shared[id] = true;
            add_line(b, id, i);
        }
    }
    for (uint32_t i = 0; i < old_lines->count; i++) {
        if (is_shared[a->ids[i]]) {
            add_line(a, a->ids[i], i);
        }
    }
}

/* A path leads through both sequences, and stands at (x, y) once it has passed x lines of the old
 * one, `a`, and y of the new one, `b`. An edit removes a line of `a` or adds one of `b`; equal
 * lines are passed for free. `reach` has a row for each number of edits, which holds for each
 * number of removals among them the furthest x of such a path. */
typedef struct Search {
    Sequence a;
    Sequence b;
    int32_t *reach;
} Search;

static int32_t *row_of(const Search *search, int32_t edits) {
    return search->reach + edits * (edits + 1) / 2;
}

static int32_t y_of(int32_t x, int32_t edits, int32_t removals) {
    int32_t additions = edits - removals;
    return x - removals + additions;
}

typedef struct LastEdit {
    int32_t x; /* just after it */
    bool is_removal;
} LastEdit;

/* The best path with these counts is the better of two paths of one edit less, made longer. */
static LastEdit last_edit(const Search *search, int32_t edits, int32_t removals) {
    if (edits == 0) {
        return (LastEdit){.x = 0};
    }
    const int32_t *shorter = row_of(search, edits - 1);
    LastEdit best = {.x = UNREACHED};
    if (removals < edits && y_of(shorter[removals], edits, removals) <= search->b.count) {
        best.x = shorter[removals];
    }
    if (removals > 0) {
        int32_t x = shorter[removals - 1];
        bool can_remove = x != UNREACHED && x < search->a.count;
        if (can_remove && x + 1 > best.x) {
            best = (LastEdit){.x = x + 1, .is_removal = true};
        }
    }
    return best;
}

/* Fills a row, and returns the removals of the path that gets furthest. */
static int32_t extend_paths(const Search *search, int32_t edits) {
    const Sequence *a = &search->a;
    const Sequence *b = &search->b;
    int32_t *row = row_of(search, edits);
    int32_t best = 0;
    int32_t best_distance = UNREACHED;
    for (int32_t removals = 0; removals <= edits; removals++) {
        int32_t x = last_edit(search, edits, removals).x;
        int32_t y = y_of(x, edits, removals);
        while (x != UNREACHED && x < a->count && y < b->count && a->ids[x] == b->ids[y]) {
            x++;
            y++;
        }
        row[removals] = x;
        if (x != UNREACHED && x + y > best_distance) {
            best = removals;
            best_distance = x + y;
        }
    }
    return best;
}

/* Walks a path backwards, and marks the equal lines on it as unchanged. */
static void mark_path(const Search *search, int32_t edits, int32_t removals) {
    for (; edits >= 0; edits--) {
        LastEdit edit = last_edit(search, edits, removals);
        int32_t end = row_of(search, edits)[removals];
        for (int32_t x = edit.x; x < end; x++) {
            search->a.changed[search->a.places[x]] = false;
            search->b.changed[search->b.places[y_of(x, edits, removals)]] = false;
        }
        if (edit.is_removal) {
            removals--;
        }
    }
}

static void drop_lines(Sequence *sequence, int32_t count) {
    sequence->ids += count;
    sequence->places += count;
    sequence->count -= count;
}

static void match_a_stretch(Search *search) {
    for (int32_t edits = 0;; edits++) {
        int32_t removals = extend_paths(search, edits);
        int32_t x = row_of(search, edits)[removals];
        int32_t y = y_of(x, edits, removals);
        if (edits == MOST_EDITS || (x == search->a.count && y == search->b.count)) {
            mark_path(search, edits, removals);
            drop_lines(&search->a, x);
            drop_lines(&search->b, y);
            return;
        }
    }
}

void line_diff(Arena *arena, Str before, Str after, Lines *old_lines, Lines *new_lines) {
    *old_lines = split_lines(arena, before);
    *new_lines = split_lines(arena, after);
    int32_t reach[(MOST_EDITS + 1) * (MOST_EDITS + 2) / 2];
    Search search = {sequence_for(arena, old_lines), sequence_for(arena, new_lines), reach};
    find_shared_lines(arena, old_lines, new_lines, &search.a, &search.b);
    while (search.a.count && search.b.count) {
        match_a_stretch(&search);
    }
}
