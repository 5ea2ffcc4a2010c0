/* Gathers repeats, so that a report says each thing once. */
#include "report/tally.h"

Tallied *tally_add(Arena *arena, Tally *tally, Str text, Str place, const void *origin) {
    Tallied *line = map_get(&tally->by_text, text);
    if (!line) {
        line = ARENA_NEW(arena, Tallied);
        *line = (Tallied){.text = text, .first = origin};
        VECTOR_PUSH(arena, tally->lines, line);
        map_set(arena, &tally->by_text, text, line);
    }
    VECTOR_PUSH(arena, line->places, place);
    return line;
}
