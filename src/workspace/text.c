/* Line ends, byte-order marks and encodings: files as people really save them. */
#include "workspace/text.h"

#include "base/limits.h"
#include "base/unicode.h"

bool has_crlf_line_ends(Str text) {
    return str_ends(str_cut(&text, '\n'), STR("\r"));
}

Str without_byte_order_mark(Str bytes) {
    if (str_starts(bytes, STR(BYTE_ORDER_MARK))) {
        return str_from(bytes, STR(BYTE_ORDER_MARK).size);
    }
    return bytes;
}

Str text_of_bytes(Arena *arena, Str bytes) {
    Str text = without_byte_order_mark(bytes);
    if (!text.size) {
        return STR("");
    }
    if (str_ends(text, STR("\n"))) {
        return text;
    }
    Buffer ended = buffer_new(arena, text.size + STR("\r\n").size);
    buffer_add(&ended, text);
    if (has_crlf_line_ends(text) && !str_ends(text, STR("\r"))) {
        buffer_add_char(&ended, '\r');
    }
    buffer_add_char(&ended, '\n');
    return buffer_text(&ended);
}

Str text_with_lf(Arena *arena, Str text) {
    if (!memchr(text.data, '\r', text.size)) {
        return text;
    }
    return str_replace(arena, text, STR("\r\n"), STR("\n"));
}

Str text_with_crlf(Arena *arena, Str text) {
    return str_replace(arena, text_with_lf(arena, text), STR("\n"), STR("\r\n"));
}

static bool refuse(Unit *unit, uint32_t offset, const char *rule, const char *message, Str remedy) {
    unit_report(unit, offset, LEVEL_ERROR, rule, str_of(message))->remedy = remedy;
    return false;
}

/* With no byte-order mark, such a text has a NUL beside its first letter. */
static bool is_utf16_or_32(Str text) {
    bool has_mark = str_starts(text, STR("\xFF\xFE")) || str_starts(text, STR("\xFE\xFF"));
    return has_mark || (text.size > 1 && (text.data[0] == '\0' || text.data[1] == '\0'));
}

/* As on classic Mac OS. A CR at the very end separates no lines. */
static bool has_cr_line_ends(Str bytes) {
    return bytes.size && !memchr(bytes.data, '\n', bytes.size) &&
           memchr(bytes.data, '\r', bytes.size - 1);
}

bool check_encoding(Unit *unit) {
    Str text = unit->source.text;
    const Str remedy = STR("Save it as UTF-8, and run tfupgrade again.");
    if (unit->input->bytes.size > MOST_FILE_BYTES) {
        return refuse(unit, NOWHERE, "limit", "the file is larger than the limit of 64 MiB",
                      STR(""));
    }
    if (is_utf16_or_32(text)) {
        return refuse(unit, NOWHERE, "encoding",
                      "the file's encoding is UTF-16 or UTF-32, and Terraform reads only UTF-8",
                      remedy);
    }
    const char *nul = memchr(text.data, '\0', text.size);
    if (nul) {
        return refuse(unit, (uint32_t)(nul - text.data), "encoding",
                      "the file holds a NUL byte, so it is not text", remedy);
    }
    size_t invalid = unicode_find_invalid(text);
    if (invalid != STR_NOT_FOUND) {
        return refuse(unit, (uint32_t)invalid, "encoding",
                      "this byte is not UTF-8; the file's encoding may be Latin-1 or Windows-1252",
                      remedy);
    }
    if (has_cr_line_ends(unit->input->bytes)) {
        return refuse(
            unit, NOWHERE, "encoding",
            "the file's line endings are CR alone, which Terraform does not read as line breaks",
            STR("Save it with LF or CRLF line endings, and run tfupgrade again."));
    }
    return true;
}
