/* Code spans serve where backslashes would not: GitHub makes a mention even of \@name. */
#include "report/markup.h"

#include "report/pen.h"

#include <ctype.h>

enum { SHORTEST_FENCE = 3 };

static Str visible(Arena *arena, Str text) {
    Buffer out = buffer_new(arena, text.size);
    add_visibly(&out, text);
    return buffer_text(&out);
}

/* At least `fewest`, and more than `text` has in a row. */
static Str backticks_around(Arena *arena, Str text, size_t fewest) {
    size_t count = fewest;
    size_t run = 0;
    for (size_t i = 0; i < text.size; i++) {
        run = text.data[i] == '`' ? run + 1 : 0;
        if (run >= count) {
            count = run + 1;
        }
    }
    Buffer out = buffer_new(arena, count);
    buffer_repeat(&out, '`', count);
    return buffer_text(&out);
}

Str markup_fence(Arena *arena, Str code) {
    return backticks_around(arena, code, SHORTEST_FENCE);
}

Str markup_code(Arena *arena, Str text) {
    text = visible(arena, text);
    Str ticks = backticks_around(arena, text, 1);
    /* Markdown takes one space off each end, if both have one. */
    const char *space = ticks.size > 1 || str_starts(text, STR(" ")) ? " " : "";
    return str_format(arena, "%s%s%s%s%s", ticks.data, space, text.data, space, ticks.data);
}

/* Such as "doesn't", "built-in" and "0.12". */
static bool is_plain(Str word) {
    for (size_t i = 0; i < word.size; i++) {
        bool is_inner_mark = i > 0 && strchr("'-.", word.data[i]);
        if (!isalnum((unsigned char)word.data[i]) && !is_inner_mark) {
            return false;
        }
    }
    return !str_contains(word, "www.");
}

/* A quotation counts as one word, whatever spaces it holds, and so does a call. */
static size_t end_of_word(Str text) {
    bool is_quoted = false;
    size_t open_calls = 0;
    size_t end = 0;
    for (; end < text.size && (is_quoted || open_calls || text.data[end] != ' '); end++) {
        char c = text.data[end];
        bool is_escaped = end > 0 && text.data[end - 1] == '\\';
        if (c == '"' && !is_escaped) {
            is_quoted = !is_quoted;
        } else if (c == '(' && !is_quoted && end > 0) {
            open_calls++;
        } else if (c == ')' && !is_quoted && open_calls) {
            open_calls--;
        }
    }
    return end;
}

/* The sentence's punctuation stays outside the code span. */
static void add_word(Buffer *out, Str word) {
    size_t start = str_starts(word, STR("(")) ? 1 : 0;
    size_t end = word.size;
    while (end > start && strchr(".,:;?", word.data[end - 1])) {
        end--;
    }
    Str core = str_slice(word, start, end);
    if (!str_contains(core, "(")) {
        core = str_without_end(core, STR(")"));
    }
    if (is_plain(core)) {
        buffer_add(out, word);
        return;
    }
    buffer_add(out, str_slice(word, 0, start));
    buffer_add(out, markup_code(out->arena, core));
    buffer_add(out, str_from(word, start + core.size));
}

Str markup_prose(Arena *arena, Str text) {
    text = visible(arena, text);
    Buffer out = buffer_new(arena, text.size);
    while (text.size) {
        size_t end = end_of_word(text);
        add_word(&out, str_slice(text, 0, end));
        text = str_from(text, end);
        if (text.size) {
            buffer_add_char(&out, ' ');
            text = str_from(text, 1);
        }
    }
    return buffer_text(&out);
}
