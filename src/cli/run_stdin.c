/* One file, as an editor's filter: whatever happens, standard output gets the whole file, upgraded
 * or as it came, since the editor puts that in the place of its text. */
#include "base/limits.h"
#include "cli/output.h"
#include "cli/run.h"
#include "os/file.h"
#include "os/path.h"
#include "workspace/disk/file_problem.h"
#include "workspace/disk/load.h"

#include <errno.h>

static bool changes_other_files(const ModuleOutcome *outcome) {
    FOR_VECTOR (change, outcome->changes) {
        if (change->kind == CHANGE_CREATE || change->kind == CHANGE_DELETE) {
            return true;
        }
    }
    return false;
}

static void refuse(Arena *arena, ModuleReport *report, Diagnostic problem) {
    module_report_refuse(report);
    module_report_add(arena, report, &problem);
}

/* NULL if memory runs out. `work` is then given back. */
static const ModuleOutcome *try_to_upgrade(Arena *work, const Options *options,
                                           InputModule *module) {
    jmp_buf exhausted;
    if (setjmp(exhausted)) {
        arena_free(work);
        return NULL;
    }
    work->on_exhausted = &exhausted;
    const ModuleOutcome *outcome =
        upgrade_group(work, &(InputGroup){module, 1, 1}, &options->upgrade);
    work->on_exhausted = NULL;
    return outcome;
}

/* Returns the upgraded text, or that of `file`. */
static Str upgrade_file(Arena *arena, Arena *work, const Options *options, InputFile *file,
                        ModuleReport *report) {
    InputModule module = {.path = report->path, .files = {file, 1, 1}, .fragment = true};
    const ModuleOutcome *outcome = try_to_upgrade(work, options, &module);
    if (!outcome) {
        refuse(arena, report, out_of_memory(file->path));
        return file->bytes;
    }
    module_report_take(arena, report, outcome);
    if (changes_other_files(outcome)) {
        refuse(arena, report,
               file_problem(file->path, STR("upgrading this file would make or remove a file"),
                            STR("Run tfupgrade on its folder instead.")));
        return file->bytes;
    }
    if (!outcome->changes.count) {
        return file->bytes;
    }
    const Change *change = outcome->changes.items;
    FileReport changed = {.kind = change->kind, .path = file->path};
    if (change->kind == CHANGE_RENAME) {
        changed.old_path = file->path;
        changed.path = path_join(arena, report->path, change->name);
    }
    Buffer patch = buffer_new(arena, 0);
    output_add_file(options, arena, report, changed, file->bytes, change->text, &patch);
    Str dressed = output_dress_patch(options, &patch);
    fwrite(dressed.data, 1, dressed.size, stdout);
    return change->text;
}

/* Of an input past the limit, only the start has been read. */
static void pass_on_the_rest(void) {
    char piece[BUFSIZ];
    while (!feof(stdin) && !ferror(stdin)) {
        size_t size = fread(piece, 1, sizeof piece, stdin);
        fwrite(piece, 1, size, stdout);
    }
}

ExitStatus run_on_stdin(Arena *arena, const Options *options) {
    InputFile file = {.name = STR("main.tf"), .path = STR("<stdin>"), .selected = true};
    if (options->stdin_name.size) {
        file.name = path_name(options->stdin_name);
        file.path = options->stdin_name;
    }
    Arena work = {0};
    ModuleReport module = {.path = path_parent(file.path)};
    int error = stream_read(arena, stdin, MOST_FILE_BYTES, &file.bytes);
    Str text = file.bytes;
    if (error == EFBIG) {
        refuse(arena, &module, file_too_large(arena, file.path));
    } else if (error) {
        refuse(arena, &module, file_failure(arena, file.path, "read standard input", error));
    } else {
        text = upgrade_file(arena, &work, options, &file, &module);
    }
    if (options->mode == MODE_WRITE) {
        fwrite(text.data, 1, text.size, stdout);
        if (error == EFBIG) {
            pass_on_the_rest();
        }
    }
    Report report = {options->mode, options->upgrade.to_1, options->upgrade.to_latest,
                     .modules = {&module, 1, 1}};
    output_report(options, &report);
    arena_free(&work);
    return report_exit_status(&report);
}
