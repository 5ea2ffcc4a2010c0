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
    for (size_t i = 0; i <= lines.count; i++, str_cut(&rest, '\n')) {
        lines.starts[i] = (uint32_t)(text.size - rest.size);
    }
    lines.changed = memset(arena_alloc_raw(arena, lines.count), true, lines.count);
    return lines;
}

/* The lines of one text that the other has too. Equal lines have equal ids. */
typedef struct Sequence {
    uint32_t *ids;
    uint32_t *places;
    int32_t count;
    bool *changed;
} Sequence;

/* A line's id is one more than the index of the first old line that equals it. */
typedef struct LineTable {
    const Lines *old_lines;
    uint32_t *ids;
    size_t mask;
} LineTable;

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
        a->ids[i] = *id = *id ? *id : i + 1;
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

/* A path of `edits` edits, `removals` of them removals, lies on the diagonal where
 * x - y = 2 * removals - edits. `reach` holds the furthest x for each such pair. */
typedef struct Search {
    Sequence a;
    Sequence b;
    int32_t *reach;
} Search;

static int32_t *row_of(const Search *search, int32_t edits) {
    return search->reach + edits * (edits + 1) / 2;
}

/* The x at which the best such path stands after its last edit. */
static int32_t last_edit(const Search *search, int32_t edits, int32_t removals, bool *is_removal) {
    if (edits == 0) {
        return 0;
    }
    const int32_t *above = row_of(search, edits - 1);
    int32_t by_adding = removals < edits ? above[removals] : UNREACHED;
    if (by_adding - (2 * removals - edits) > search->b.count) {
        by_adding = UNREACHED;
    }
    int32_t before = removals > 0 ? above[removals - 1] : UNREACHED;
    int32_t by_removing = before == UNREACHED || before == search->a.count ? UNREACHED : before + 1;
    *is_removal = by_removing > by_adding;
    return *is_removal ? by_removing : by_adding;
}

/* Fills a row, and returns the removals of the path that gets furthest. */
static int32_t extend_paths(const Search *search, int32_t edits) {
    const Sequence *a = &search->a;
    const Sequence *b = &search->b;
    int32_t *row = row_of(search, edits);
    int32_t best = 0;
    int32_t best_distance = UNREACHED;
    for (int32_t removals = 0; removals <= edits; removals++) {
        bool is_removal = false;
        int32_t x = last_edit(search, edits, removals, &is_removal);
        int32_t y = x - (2 * removals - edits);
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

static void mark_path(const Search *search, int32_t edits, int32_t removals) {
    for (; edits >= 0; edits--) {
        bool is_removal = false;
        int32_t end = row_of(search, edits)[removals];
        for (int32_t x = last_edit(search, edits, removals, &is_removal); x < end; x++) {
            search->a.changed[search->a.places[x]] = false;
            search->b.changed[search->b.places[x - (2 * removals - edits)]] = false;
        }
        removals -= is_removal;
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
        int32_t y = x - (2 * removals - edits);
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
