/* What the formats for CI have in common. */
#include "report/formats.h"

Str message_in_full(Arena *arena, const Diagnostic *message) {
    Buffer out = buffer_new(arena, message->message.size + message->remedy.size + 1);
    add_visibly(&out, message->message);
    if (message->remedy.size) {
        buffer_add_char(&out, '\n');
        add_visibly(&out, message->remedy);
    }
    FOR_VECTOR (command, message->commands) {
        buffer_add_char(&out, '\n');
        add_visibly(&out, *command);
    }
    return buffer_text(&out);
}

static const Diagnostic *pending_change(Arena *arena, const Report *report,
                                        const FileReport *file) {
    const char *verb = file->kind == CHANGE_EDIT ? "change" : change_name(file->kind);
    Diagnostic *finding = ARENA_NEW(arena, Diagnostic);
    finding->level = report->mode == MODE_CHECK ? LEVEL_ERROR : LEVEL_NOTE;
    finding->rule = "needs-upgrade";
    finding->path = file_report_first_path(file);
    finding->message = str_format(arena, "tfupgrade would %s this file", verb);
    return finding;
}

Messages report_findings(Arena *arena, const Report *report) {
    Messages findings = report_messages(arena, report);
    FOR_VECTOR (module, report->modules) {
        FOR_VECTOR (file, module->files) {
            if (report->mode != MODE_WRITE) {
                VECTOR_PUSH(arena, findings, pending_change(arena, report, file));
            }
        }
    }
    return findings;
}
