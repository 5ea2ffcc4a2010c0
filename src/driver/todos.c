/* Only a file that holds the mark is parsed, to tell its comments from its strings. */
#include "driver/todos.h"

#include "base/limits.h"
#include "base/path.h"
#include "workspace/text.h"

static void report(Arena *arena, Source *source, size_t offset, ModuleOutcome *outcome) {
    Diagnostic todo = source_diagnostic(arena, source, (uint32_t)offset);
    todo.level = LEVEL_TODO;
    todo.rule = "left-todo";
    todo.message = STR("an earlier upgrade left this TODO");
    todo.remedy = STR("Settle it, and delete the comment.");
    VECTOR_PUSH(arena, outcome->diagnostics, todo);
}

/* JSON has no comments, so there a TODO is in the text of a "//" property. */
static void report_in_json(Arena *arena, Source *source, ModuleOutcome *outcome) {
    const Str mark = STR(TODO_MARK ":");
    size_t done = 0;
    size_t found = str_find(source->text, mark);
    while (found != STR_NOT_FOUND) {
        report(arena, source, done + found, outcome);
        done += found + mark.size;
        found = str_find(str_from(source->text, done), mark);
    }
}

/* Whether it is about a remote module that this run copies, and so removes the TODO. */
static bool is_being_settled(Arena *arena, const InputModule *module, const Comment *todo) {
    FOR_VECTOR (call, module->remotes.calls) {
        if (call->copy.size && str_contains(todo->text, remote_todo_start(arena, call).data)) {
            return true;
        }
    }
    return false;
}

static void report_in_file(Memory memory, const InputModule *module, Str path, Str bytes,
                           ModuleOutcome *outcome) {
    if (!str_contains(bytes, TODO_MARK)) {
        return;
    }
    Source source = {.path = path,
                     .text = text_with_lf(memory.arena, text_of_bytes(memory.arena, bytes))};
    if (looks_like_json(source.text)) {
        report_in_json(memory.arena, &source, outcome);
        return;
    }
    Parsed parsed = parse_hcl2(memory, source.text);
    if (!parsed.root) {
        parsed = parse_hcl1(memory, source.text);
    }
    FOR_VECTOR (comment, parsed.comments) {
        if (comment_is_todo(*comment) && !is_being_settled(memory.arena, module, *comment)) {
            report(memory.arena, &source, (*comment)->start, outcome);
        }
    }
}

void report_left_todos(Memory memory, const InputModule *module, ModuleOutcome *outcome) {
    bool is_wholly_selected = true;
    FOR_VECTOR (file, module->files) {
        is_wholly_selected &= file->selected;
        if (file->selected && file->bytes.size <= MOST_FILE_BYTES) {
            report_in_file(memory, module, file->path, file->bytes, outcome);
        }
    }
    /* Terragrunt's other files, such as root.hcl, are not among those that are upgraded. */
    FOR_VECTOR (name, module->other_names) {
        Str bytes = {0};
        if (is_wholly_selected && str_ends(*name, STR(".hcl")) &&
            !str_starts(path_name(*name), STR(".")) &&
            read_beside(memory.arena, module, *name, &bytes)) {
            report_in_file(memory, module, path_join(memory.arena, module->path, *name), bytes,
                           outcome);
        }
    }
}
