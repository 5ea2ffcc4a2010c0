/* Workflow commands, which GitHub Actions shows as annotations. */
#include "report/formats.h"

static void add_escaped(Buffer *out, Str text, const char *special) {
    for (size_t i = 0; i < text.size; i++) {
        if (strchr(special, text.data[i])) {
            buffer_format(out, "%%%02X", (unsigned)text.data[i]);
        } else {
            buffer_add_char(out, text.data[i]);
        }
    }
}

/* For example ::error file=main.tf,line=2,col=11,title=tfupgrade error [syntax]::the message */
static void add_annotation(Buffer *out, const Diagnostic *finding) {
    static const char *const COMMANDS[] = {[LEVEL_NOTE] = "notice",
                                           [LEVEL_WARNING] = "warning",
                                           [LEVEL_TODO] = "warning",
                                           [LEVEL_ERROR] = "error"};
    Buffer path = buffer_new(out->arena, finding->path.size);
    add_visibly(&path, finding->path);
    buffer_format(out, "::%s file=", COMMANDS[finding->level]);
    add_escaped(out, buffer_text(&path), "%:,");
    if (finding->line) {
        buffer_format(out, ",line=%u,col=%u", finding->line, finding->column);
    }
    buffer_format(out, ",title=tfupgrade %s [%s]::", level_name(finding->level), finding->rule);
    add_escaped(out, message_in_full(out->arena, finding), "%\n");
    buffer_add_char(out, '\n');
}

void github_print_report(FILE *stream, const Report *report) {
    Arena arena = {0};
    Arena scratch = {0};
    Messages findings = report_findings(&arena, report);
    FOR_VECTOR (finding, findings) {
        Pen pen = pen_new(&scratch, false);
        add_annotation(&pen.out, *finding);
        pen_flush(&pen, stream);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    arena_free(&arena);
}
