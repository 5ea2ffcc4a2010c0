/* A heading names several titles, and a title may stand in several headings:
 *
 *   [aws_vpc aws_default_vpc]
 *   5.0 drop enable_classiclink
 */
#include "schema/tool/migrations.h"

#include "base/buffer.h"
#include "base/map.h"
#include "base/vector.h"

typedef VECTOR(Buffer *) Lines;

typedef struct Gathering {
    Arena *arena;
    Map by_title;
    Lines all;
    Lines current; /* those of the last heading */
} Gathering;

static void read_heading(Gathering *gathering, Str titles) {
    gathering->current.count = 0;
    while (titles.size) {
        Str title = str_cut(&titles, ' ');
        void **line = map_place(gathering->arena, &gathering->by_title, title);
        if (!*line) {
            Buffer *fresh = ARENA_NEW(gathering->arena, Buffer);
            *fresh = buffer_new(gathering->arena, 0);
            buffer_add(fresh, title);
            VECTOR_PUSH(gathering->arena, gathering->all, fresh);
            *line = fresh;
        }
        VECTOR_PUSH(gathering->arena, gathering->current, *line);
    }
}

Str migrations_as_facts(Arena *arena, Str text) {
    Gathering gathering = {.arena = arena};
    text = str_replace(arena, text, STR("\n  "), STR(" ")); /* an indented line goes on */
    while (text.size) {
        Str line = str_trim(str_cut(&text, '\n'));
        if (str_starts(line, STR("[")) && str_ends(line, STR("]"))) {
            read_heading(&gathering, str_slice(line, 1, line.size - 1));
        } else if (line.size && line.data[0] != '#') {
            FOR_VECTOR (fact, gathering.current) {
                buffer_format(*fact, "\t%.*s", STR_ARG(line));
            }
        }
    }
    Buffer facts = buffer_new(arena, 0);
    FOR_VECTOR (fact, gathering.all) {
        buffer_format(&facts, "%s\n", buffer_text(*fact).data);
    }
    return buffer_text(&facts);
}
