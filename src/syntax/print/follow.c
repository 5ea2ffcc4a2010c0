/* Formatting changes only the spaces between tokens. So the tree of a text is also that of its
 * formatted form, once each position has followed its byte to the new place. */
#include "syntax/print/print.h"

#include "syntax/tree/walk.h"

typedef struct Move {
    Str before;
    Str after;
    const uint32_t *offsets; /* in `after`, for each offset in `before` */
} Move;

/* The spaces before a token go where the token does. */
static const uint32_t *new_offsets(Arena *scratch, Str before, const Tokens *tokens) {
    uint32_t *offsets = arena_alloc_raw(scratch, (before.size + 1) * sizeof *offsets);
    uint32_t old = 0;
    uint32_t moved = 0;
    FOR_VECTOR (token, *tokens) {
        moved += token->spaces;
        while (old < token->start) {
            offsets[old++] = moved;
        }
        for (uint32_t end = token->end; old < end;) {
            offsets[old++] = moved++;
        }
    }
    while (old <= before.size) {
        offsets[old++] = moved;
    }
    return offsets;
}

/* An end follows the byte before it, since spaces may have been put after that. */
static void move_span(const Move *move, uint32_t *start, uint32_t *end) {
    bool is_empty = *start == *end;
    *start = move->offsets[*start];
    *end = is_empty ? *start : move->offsets[*end - 1] + 1;
}

static Str moved_text(const Move *move, Str text) {
    size_t offset = (uintptr_t)text.data - (uintptr_t)move->before.data;
    bool is_in_source = offset < move->before.size; /* one that had escapes is a copy */
    if (!is_in_source) {
        return text;
    }
    uint32_t start = (uint32_t)offset;
    uint32_t end = (uint32_t)(offset + text.size);
    move_span(move, &start, &end);
    return str_slice(move->after, start, end);
}

void follow_formatting(Arena *scratch, Parsed *parsed, Str before, Str after,
                       const Tokens *tokens) {
    const Move move = {before, after, new_offsets(scratch, before, tokens)};
    FOR_TREE (node, parsed->root) {
        move_span(&move, &node->start, &node->end);
        node->hole_start = node->start;
        node->hole_end = node->end;
        node->text = moved_text(&move, node->text);
    }
    FOR_VECTOR (comment, parsed->comments) {
        (*comment)->start = move.offsets[(*comment)->start];
        (*comment)->text = moved_text(&move, (*comment)->text);
    }
}
