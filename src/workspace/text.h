/* From a file's bytes to the text that the parsers read. */
#ifndef WORKSPACE_TEXT_H
#define WORKSPACE_TEXT_H

#include "workspace/project.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

Str without_byte_order_mark(Str bytes);
/* Without a byte-order mark, and with a final line break. */
Str text_of_bytes(Arena *arena, Str bytes);
/* As 0.11 reads it: with LF for CRLF. */
Str text_with_lf(Arena *arena, Str text);
/* Goes by the first line. */
bool has_crlf_line_ends(Str text);
/* With CRLF for each LF that stands alone. */
Str text_with_crlf(Arena *arena, Str text);
/* Reports an error, and returns false, unless the unit's text is UTF-8 within the limits. */
bool check_encoding(Unit *unit);

#endif
