/* What the formats have in common. */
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

Str message_place(Arena *arena, const Diagnostic *message) {
    if (!message->line) {
        return message->path;
    }
    return str_format(arena, "%.*s:%u", STR_ARG(message->path), message->line);
}

Tallied *tally_message(Arena *arena, Tally *tally, const Diagnostic *message) {
    Str all_but_place = str_format(arena, "%s %s %s", level_name(message->level), message->rule,
                                   message_in_full(arena, message).data);
    return tally_add(arena, tally, all_but_place, message_place(arena, message), message);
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
    /* GitHub shows only the first ten annotations of each kind, and a TODO is a warning there. */
    static const Level GRAVEST_FIRST[] = {LEVEL_ERROR, LEVEL_TODO, LEVEL_WARNING, LEVEL_NOTE};
    Messages messages = report_shown_messages(arena, report);
    Messages findings = {0};
    for (size_t i = 0; i < COUNT_OF(GRAVEST_FIRST); i++) {
        FOR_VECTOR (message, messages) {
            if ((*message)->level == GRAVEST_FIRST[i]) {
                VECTOR_PUSH(arena, findings, *message);
            }
        }
    }
    FOR_VECTOR (module, report->modules) {
        FOR_VECTOR (file, module->files) {
            if (report->mode != MODE_WRITE) {
                VECTOR_PUSH(arena, findings, pending_change(arena, report, file));
            }
        }
    }
    return findings;
}
