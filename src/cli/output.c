/* Sends the diffs and the report to the streams, in the format that the options ask for. */
#include "cli/output.h"

#include "report/formats.h"
#include "report/patch.h"

bool output_has_patch(const Options *options) {
    return options->prints_diff && options->format == FORMAT_TEXT;
}

void output_add_file(const Options *options, Arena *kept, ModuleReport *module, FileReport file,
                     Str before, Str after, Buffer *patch) {
    /* In a diff, the side on which the file does not exist has no path. */
    Str old_path = {0};
    Str new_path = {0};
    if (file.kind != CHANGE_CREATE) {
        old_path = file_report_first_path(&file);
    }
    if (file.kind != CHANGE_DELETE) {
        new_path = file.path;
    }
    if (output_has_patch(options)) {
        patch_add(patch, old_path, new_path, before, after);
    } else if (options->prints_diff && options->format == FORMAT_JSON) {
        Buffer own = buffer_new(patch->arena, after.size);
        patch_add(&own, old_path, new_path, before, after);
        file.diff = str_copy(kept, buffer_text(&own));
    }
    VECTOR_PUSH(kept, module->files, file);
}

Str output_dress_patch(const Options *options, Buffer *patch) {
    if (!options->stdout_is_terminal && !options->colors_stdout) {
        return buffer_text(patch);
    }
    Pen pen = pen_new(patch->arena, options->colors_stdout);
    patch_paint(&pen, buffer_text(patch));
    return buffer_text(&pen.out);
}

static void print_for_people(const Options *options, const Report *report) {
    fflush(stdout);
    text_print_messages(stderr, options->colors_stderr, report);
    if (options->verbosity != VERBOSITY_QUIET && !options->reads_stdin) {
        text_print_summary(stderr, options->colors_stderr, report);
    }
}

void output_report(const Options *options, Report *report) {
    report->verbosity = options->verbosity;
    FOR_VECTOR (rule, options->ignored_rules) {
        report_drop_warnings(report, *rule);
    }
    switch (options->format) {
    case FORMAT_JSON:
        json_print_report(stdout, report);
        break;
    case FORMAT_SARIF:
        sarif_print_report(stdout, report);
        break;
    case FORMAT_GITHUB:
        github_print_report(stdout, report);
        break;
    case FORMAT_MARKDOWN:
        /* The description mostly goes to a file, unread. */
        text_print_errors(stderr, options->colors_stderr, report);
        markdown_print_report(stdout, report);
        break;
    default:
        if (options->mode == MODE_CHECK && !options->prints_diff) {
            text_print_files(stdout, report);
        }
        print_for_people(options, report);
    }
}

ExitStatus output_error(Str message) {
    Arena arena = {0};
    Pen pen = pen_new(&arena, false);
    pen_format(&pen, COLOR_NONE, "tfupgrade: error: %.*s", STR_ARG(message));
    pen_newline(&pen);
    pen_flush(&pen, stderr);
    arena_free(&arena);
    return EXIT_ERROR;
}
