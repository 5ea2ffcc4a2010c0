/* Unified diffs. There is no "diff --git" line: with one, git apply takes paths from the top of the
 * repository, and in a subfolder would skip the whole patch without a word. */
#include "report/patch.h"

#include "report/line_diff.h"

/* The unchanged lines that are shown on each side of a change. */
enum { CONTEXT = 3 };

static bool needs_escape(char c) {
    return (unsigned char)c < ' ' || c == '"' || c == '\\' || c == '\x7f';
}

static bool needs_quotes(Str path) {
    for (size_t i = 0; i < path.size; i++) {
        if (needs_escape(path.data[i])) {
            return true;
        }
    }
    return false;
}

static void add_quoted_name(Buffer *out, Str prefix, Str path) {
    buffer_add_char(out, '"');
    buffer_add(out, prefix);
    for (size_t i = 0; i < path.size; i++) {
        if (needs_escape(path.data[i])) {
            buffer_format(out, "\\%03o", (unsigned char)path.data[i]);
        } else {
            buffer_add_char(out, path.data[i]);
        }
    }
    buffer_add_char(out, '"');
}

static void add_name(Buffer *out, Str prefix, Str path) {
    Str relative = str_without_start(path, STR("/"));
    if (!path.size) {
        buffer_add(out, STR("/dev/null"));
    } else if (needs_quotes(path)) {
        add_quoted_name(out, prefix, relative);
    } else {
        buffer_add(out, prefix);
        buffer_add(out, relative);
        /* patch ends a name at its first space, unless a tab follows. */
        if (str_contains(path, " ")) {
            buffer_add_char(out, '\t');
        }
    }
    buffer_add_char(out, '\n');
}

/* A place in both texts, as the numbers of lines before it. */
typedef struct Place {
    size_t old_line;
    size_t new_line;
} Place;

typedef struct Patch {
    Buffer *out;
    Lines old_lines;
    Lines new_lines;
} Patch;

static size_t past_changes(const Lines *lines, size_t at) {
    while (at < lines->count && lines->changed[at]) {
        at++;
    }
    return at;
}

static size_t equal_lines_at(const Patch *patch, Place at) {
    size_t count = 0;
    while (at.old_line + count < patch->old_lines.count &&
           at.new_line + count < patch->new_lines.count &&
           !patch->old_lines.changed[at.old_line + count] &&
           !patch->new_lines.changed[at.new_line + count]) {
        count++;
    }
    return count;
}

static Place after_lines(Place at, size_t count) {
    return (Place){at.old_line + count, at.new_line + count};
}

static bool is_end(const Patch *patch, Place at) {
    return at.old_line == patch->old_lines.count && at.new_line == patch->new_lines.count;
}

/* A hunk goes on until the contexts of two changes no longer meet. */
static Place end_of_hunk(const Patch *patch, Place at) {
    for (;;) {
        at.old_line = past_changes(&patch->old_lines, at.old_line);
        at.new_line = past_changes(&patch->new_lines, at.new_line);
        size_t equal = equal_lines_at(patch, at);
        if (equal > 2 * CONTEXT || is_end(patch, after_lines(at, equal))) {
            return after_lines(at, smaller_size(equal, CONTEXT));
        }
        at = after_lines(at, equal);
    }
}

static void add_lines(Buffer *out, char sign, const Lines *lines, size_t start, size_t end) {
    for (size_t i = start; i < end; i++) {
        Str line = line_at(lines, i);
        buffer_add_char(out, sign);
        buffer_add(out, line);
        if (line.data[line.size - 1] != '\n') {
            buffer_add(out, STR("\n\\ No newline at end of file\n"));
        }
    }
}

/* Lines count from 1, but an empty range is known by the line before it. */
static size_t range_start(size_t lines_before, size_t count) {
    return count ? lines_before + 1 : lines_before;
}

static void add_hunk(const Patch *patch, Place at, Place end) {
    size_t old_count = end.old_line - at.old_line;
    size_t new_count = end.new_line - at.new_line;
    char heading[100];
    snprintf(heading, sizeof heading, "@@ -%zu,%zu +%zu,%zu @@\n",
             range_start(at.old_line, old_count), old_count, range_start(at.new_line, new_count),
             new_count);
    buffer_add(patch->out, str_of(heading));
    while (at.old_line < end.old_line || at.new_line < end.new_line) {
        Place next = {past_changes(&patch->old_lines, at.old_line),
                      past_changes(&patch->new_lines, at.new_line)};
        add_lines(patch->out, '-', &patch->old_lines, at.old_line, next.old_line);
        add_lines(patch->out, '+', &patch->new_lines, at.new_line, next.new_line);
        at = next;
        if (next.old_line < end.old_line) {
            at = after_lines(next, 1);
            add_lines(patch->out, ' ', &patch->old_lines, next.old_line, at.old_line);
        }
    }
}

static void add_file(Buffer *out, Str old_path, Str new_path, Str before, Str after) {
    if (str_equal(before, after)) {
        return;
    }
    Patch patch = {.out = out};
    line_diff(out->arena, before, after, &patch.old_lines, &patch.new_lines);
    buffer_add(out, STR("--- "));
    add_name(out, STR("a/"), old_path);
    buffer_add(out, STR("+++ "));
    add_name(out, STR("b/"), new_path);
    for (Place at = {0};;) {
        size_t equal = equal_lines_at(&patch, at);
        Place change = after_lines(at, equal);
        if (is_end(&patch, change)) {
            return;
        }
        Place start = after_lines(at, equal - smaller_size(equal, CONTEXT));
        at = end_of_hunk(&patch, change);
        add_hunk(&patch, start, at);
    }
}

void patch_add(Buffer *out, Str old_path, Str new_path, Str before, Str after) {
    const Str none = {0};
    if (str_equal(old_path, new_path)) {
        add_file(out, old_path, new_path, before, after);
        return;
    }
    if (old_path.size) {
        add_file(out, old_path, none, before, none);
    }
    if (new_path.size) {
        add_file(out, none, new_path, none, after);
    }
}

/* A removed line may start with "-- ", so a heading is known by the two lines that follow it. */
static bool starts_heading(Str patch) {
    return str_starts(str_cut(&patch, '\n'), STR("--- ")) &&
           str_starts(str_cut(&patch, '\n'), STR("+++ ")) && str_starts(patch, STR("@@"));
}

static Color color_of(Str line) {
    switch (line.data[0]) {
    case '-':
        return COLOR_RED;
    case '+':
        return COLOR_GREEN;
    case '@':
        return COLOR_CYAN;
    default:
        return COLOR_NONE;
    }
}

static void paint_line(Pen *pen, Color color, Str *patch) {
    pen_add(pen, color, str_without_end(str_cut(patch, '\n'), STR("\r")));
    pen_newline(pen);
}

void patch_paint(Pen *pen, Str patch) {
    while (patch.size) {
        if (starts_heading(patch)) {
            paint_line(pen, COLOR_BOLD, &patch); /* --- */
            paint_line(pen, COLOR_BOLD, &patch); /* +++ */
        } else {
            paint_line(pen, color_of(patch), &patch);
        }
    }
}
