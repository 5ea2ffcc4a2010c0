/* Keeps landmarks as a text is printed, and finds the one for a line. */
#include "syntax/landmarks.h"

static void count_breaks(Landmarks *landmarks, Str printed) {
    while (landmarks->counted_bytes < printed.size) {
        Str rest = str_from(printed, landmarks->counted_bytes);
        const char *next_break = memchr(rest.data, '\n', rest.size);
        if (!next_break) {
            landmarks->counted_bytes = printed.size;
            return;
        }
        landmarks->counted_bytes = (size_t)(next_break - printed.data) + 1;
        landmarks->counted_breaks++;
    }
}

void landmarks_drop_text(Landmarks *landmarks, Str start) {
    count_breaks(landmarks, start);
    landmarks->counted_bytes -= start.size;
}

void landmarks_add(Arena *arena, Landmarks *landmarks, Str printed, unsigned more_breaks,
                   uint32_t offset) {
    count_breaks(landmarks, printed);
    uint32_t line = 1 + landmarks->counted_breaks + more_breaks;
    size_t count = landmarks->marks.count;
    if (!count || landmarks->marks.items[count - 1].line < line) {
        VECTOR_PUSH(arena, landmarks->marks, (Landmark){line, offset});
    }
}

Landmark landmark_for(const Landmarks *landmarks, uint32_t line) {
    /* Those before `low` are on or before the line, and those from `high` on are after it. */
    size_t low = 0;
    size_t high = landmarks->marks.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (landmarks->marks.items[middle].line <= line) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low == 0) {
        return (Landmark){.line = 1, .offset = 0};
    }
    return landmarks->marks.items[low - 1];
}
