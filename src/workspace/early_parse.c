/* Parses a file before its release is known, with whichever grammar takes it. */
#include "workspace/early_parse.h"

#include "workspace/text.h"

EarlyParse *parse_early(Memory memory, Str bytes) {
    EarlyParse *early = ARENA_NEW(memory.arena, EarlyParse);
    Str text = text_of_bytes(memory.arena, bytes);
    early->bytes = bytes;
    early->lf_text = text_with_lf(memory.arena, text);
    early->tried_hcl1 = true;
    const char *mark = memory.arena->next;
    early->as_hcl1 = parse_hcl1(memory, early->lf_text);
    if (!early->as_hcl1.root && !looks_like_json(text)) {
        early->as_hcl2 = parse_hcl2(memory, text);
    }
    early->trees = arena_used_since(memory.arena, mark);
    return early;
}

EarlyParse *early_parse_of_hcl2(Arena *arena, Str bytes, Parsed parsed) {
    EarlyParse *early = ARENA_NEW(arena, EarlyParse);
    early->bytes = bytes;
    early->as_hcl2 = parsed;
    return early;
}

bool early_parse_take(EarlyParse *early, Str bytes) {
    if (!early || early->is_taken || early->bytes.data != bytes.data) {
        return false;
    }
    early->is_taken = true;
    return true;
}

void early_parse_recycle(EarlyParse *early, Arena *arena) {
    if (early && early->is_taken) {
        arena_lend(arena, early->trees);
        early->trees = (ArenaSpan){0};
    }
}
