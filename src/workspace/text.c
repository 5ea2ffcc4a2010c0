#include "workspace/text.h"

#include "base/limits.h"
#include "base/unicode.h"

bool has_crlf_line_ends(Str text) {
    return str_ends(str_cut(&text, '\n'), STR("\r"));
}

Str text_of_bytes(Arena *arena, Str bytes) {
    Str text = str_from(bytes, str_starts(bytes, STR("\xEF\xBB\xBF")) ? 3 : 0);
    if (!text.size || str_ends(text, STR("\n"))) {
        return text.size ? text : STR("");
    }
    Buffer ended = buffer_new(arena, text.size + 2);
    buffer_add(&ended, text);
    buffer_add(&ended,
               has_crlf_line_ends(text) && !str_ends(text, STR("\r")) ? STR("\r\n") : STR("\n"));
    return buffer_text(&ended);
}

Str text_with_lf(Arena *arena, Str text) {
    return memchr(text.data, '\r', text.size) ? str_replace(arena, text, STR("\r\n"), STR("\n"))
                                              : text;
}

Str text_with_crlf(Arena *arena, Str text) {
    return str_replace(arena, text_with_lf(arena, text), STR("\n"), STR("\r\n"));
}

static bool refuse(Unit *unit, uint32_t offset, const char *rule, const char *message, Str remedy) {
    unit_report(unit, offset, LEVEL_ERROR, rule, str_of(message))->remedy = remedy;
    return false;
}

bool check_encoding(Unit *unit) {
    Str text = unit->source.text;
    const Str remedy = STR("Save it as UTF-8, and run tfupgrade again.");
    if (unit->input->bytes.size > MOST_FILE_BYTES) {
        return refuse(unit, NOWHERE, "limit", "the file is larger than the limit of 64 MiB",
                      STR(""));
    }
    const char *nul = memchr(text.data, '\0', text.size);
    if (str_starts(text, STR("\xFF\xFE")) || str_starts(text, STR("\xFE\xFF")) ||
        (nul && nul - text.data < 2)) {
        return refuse(unit, NOWHERE, "encoding",
                      "the file's encoding is UTF-16 or UTF-32, and Terraform reads only UTF-8",
                      remedy);
    }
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
    Str bytes = unit->input->bytes;
    if (bytes.size && !memchr(bytes.data, '\n', bytes.size) &&
        memchr(bytes.data, '\r', bytes.size - 1)) {
        return refuse(
            unit, NOWHERE, "encoding",
            "the file's line endings are CR alone, which Terraform does not read as line breaks",
            STR("Save it with LF or CRLF line endings, and run tfupgrade again."));
    }
    return true;
}
