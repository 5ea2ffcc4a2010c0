#include "cli/options.h"

#include "os/process.h"
#include "os/workers.h"
#include "workspace/disk/exclude.h"

#include <getopt.h>
#include <stdlib.h>

/* More threads than this gain little, and each reserves memory. */
enum { MOST_JOBS_BY_DEFAULT = 16 };

enum {
    OPTION_CHECK = 256,
    OPTION_COLOR,
    OPTION_EXCLUDE,
    OPTION_EXPLAIN,
    OPTION_FORCE,
    OPTION_FORMAT,
    OPTION_FROM,
    OPTION_NO_COLOR,
    OPTION_SCHEMA,
    OPTION_STDIN_NAME,
    OPTION_TO,
    OPTION_VERSION,
    OPTION_YES
};

static const struct option LONG_OPTIONS[] = {
    {"check", no_argument, NULL, OPTION_CHECK},
    {"color", required_argument, NULL, OPTION_COLOR},
    {"diff", no_argument, NULL, 'n'},
    {"dry-run", no_argument, NULL, 'n'},
    {"exclude", required_argument, NULL, OPTION_EXCLUDE},
    {"explain", optional_argument, NULL, OPTION_EXPLAIN},
    {"force", optional_argument, NULL, OPTION_FORCE},
    {"format", required_argument, NULL, OPTION_FORMAT},
    {"from", required_argument, NULL, OPTION_FROM},
    {"help", no_argument, NULL, 'h'},
    {"jobs", required_argument, NULL, 'j'},
    {"no-color", no_argument, NULL, OPTION_NO_COLOR},
    {"quiet", no_argument, NULL, 'q'},
    {"schema", required_argument, NULL, OPTION_SCHEMA},
    {"stdin-name", required_argument, NULL, OPTION_STDIN_NAME},
    {"to", required_argument, NULL, OPTION_TO},
    {"version", no_argument, NULL, OPTION_VERSION},
    {"yes", optional_argument, NULL, OPTION_YES},
    {0},
};

typedef enum ColorChoice { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorChoice;

typedef struct Parser {
    Arena *arena;
    Options *options;
    ColorChoice color;
    bool wants_check;
    Str error;
} Parser;

/* The place of `value` among the space-separated `words`. */
static unsigned choose(Parser *parser, const char *option, Str value, Str words,
                       const char *expected) {
    for (unsigned index = 0; words.size; index++) {
        if (str_equal(str_cut(&words, ' '), value)) {
            return index;
        }
    }
    parser->error =
        str_format(parser->arena, "%s takes %s, not '%s'", option, expected, value.data);
    return 0;
}

static void set_jobs(Parser *parser, Str value) {
    size_t jobs = str_all_digits(value) ? strtoul(value.data, NULL, 10) : 0;
    if (!jobs) {
        parser->error =
            str_format(parser->arena, "--jobs takes a number from 1 up, not '%s'", value.data);
    }
    parser->options->jobs = jobs < MOST_WORKERS ? jobs : MOST_WORKERS;
}

static void set_from(Parser *parser, Str value) {
    static const Release RELEASES[] = {RELEASE_0_11, RELEASE_0_12, RELEASE_LATER, RELEASE_LATER};
    unsigned choice = choose(parser, "--from", value, STR("0.11 0.12 1 1.x"),
                             "0.11, 0.12, or 1 for any release from 0.13 on");
    parser->options->upgrade.from = RELEASES[choice];
}

/* Scripts give terraform 0.12upgrade -force as a matter of course. If it meant --force, running
 * one on upgraded code would apply 0.11's rules to it. */
static void set_force(Parser *parser, Str as_written, Str value) {
    if (str_starts(as_written, STR("--"))) {
        parser->options->upgrade.force = true;
        if (value.size) {
            parser->error = STR("--force takes no value");
        }
    }
}

static void take_option(Parser *parser, int option, Str as_written, Str value) {
    Options *options = parser->options;
    Arena *arena = parser->arena;
    switch (option) {
    case 'n':
        options->prints_diff = true;
        break;
    case OPTION_CHECK:
        parser->wants_check = true;
        break;
    case OPTION_COLOR:
        parser->color =
            choose(parser, "--color", value, STR("auto always never"), "auto, always or never");
        break;
    case OPTION_NO_COLOR:
        parser->color = COLOR_NEVER;
        break;
    case OPTION_FORMAT:
        options->format = choose(parser, "--format", value, STR("text json github sarif markdown"),
                                 "text, json, github or sarif");
        break;
    case OPTION_FROM:
        set_from(parser, value);
        break;
    case OPTION_TO:
        options->upgrade.to_1 = choose(parser, "--to", value, STR("0.12 1 1.x"), "0.12 or 1") > 0;
        break;
    case OPTION_EXCLUDE:
        excludes_add(arena, &options->excludes, value);
        break;
    case OPTION_SCHEMA:
        VECTOR_PUSH(arena, options->schema_files, value);
        break;
    case OPTION_STDIN_NAME:
        options->stdin_name = value;
        break;
    case OPTION_EXPLAIN:
        options->action = ACTION_EXPLAIN;
        if (value.size) {
            VECTOR_PUSH(arena, options->paths, value);
        }
        break;
    case OPTION_FORCE:
        set_force(parser, as_written, value);
        break;
    case 'j':
        set_jobs(parser, value);
        break;
    case 'q':
        options->quiet = true;
        break;
    case 'h':
        options->action = ACTION_HELP;
        break;
    case OPTION_VERSION:
        options->action = ACTION_VERSION;
        break;
    case OPTION_YES:
        break;
    case ':':
        parser->error = str_format(arena, "%s needs a value", as_written.data);
        break;
    default:
        parser->error = str_format(arena, "unknown option '%s'", as_written.data);
    }
}

static Str find_conflict(const Options *options) {
    bool explains = options->action == ACTION_EXPLAIN;
    if (options->format == FORMAT_MARKDOWN ? !explains || options->paths.count
                                           : explains && options->format != FORMAT_TEXT) {
        return STR("--explain prints text, or with --format markdown the page of all rules");
    }
    if (options->reads_stdin && options->paths.count > 1) {
        return STR("- cannot be given with other PATHs");
    }
    if (options->reads_stdin && options->mode == MODE_WRITE && options->format != FORMAT_TEXT) {
        return STR("with -, standard output holds the file, so --format needs --check or --diff");
    }
    if (options->stdin_name.size && !options->reads_stdin) {
        return STR("--stdin-name needs - as the PATH");
    }
    if (options->stdin_name.size && file_role(options->stdin_name) == FILE_OTHER) {
        return STR("--stdin-name takes a .tf, .tf.json, .tfvars, .tfvars.json or terragrunt.hcl");
    }
    return (Str){0};
}

static size_t default_jobs(void) {
    size_t processors = processor_count();
    return processors < MOST_JOBS_BY_DEFAULT ? processors : MOST_JOBS_BY_DEFAULT;
}

static bool takes_escapes(FILE *stream) {
    const char *terminal = getenv("TERM");
    return stream_is_terminal(stream) && !(terminal && strcmp(terminal, "dumb") == 0);
}

static void look_at_terminal(Options *options, ColorChoice color) {
    const char *refusal = getenv("NO_COLOR");
    bool by_terminal = color == COLOR_AUTO && !(refusal && *refusal);
    options->colors_stdout = color == COLOR_ALWAYS || (by_terminal && takes_escapes(stdout));
    options->colors_stderr = color == COLOR_ALWAYS || (by_terminal && takes_escapes(stderr));
    options->stdout_is_terminal = stream_is_terminal(stdout);
    /* A diff that goes anywhere but to a file may reach the same screen, as through a pager. */
    bool to_file = stream_is_regular_file(stdout);
    options->shows_progress =
        !options->quiet && takes_escapes(stderr) && (to_file || !options->prints_diff);
}

/* getopt_long_only, because Terraform spells its long options with one dash. */
Str options_parse(Arena *arena, int argc, char **argv, Options *options) {
    *options = (Options){.jobs = default_jobs()};
    Parser parser = {.arena = arena, .options = options};
    optind = 0;
    for (int at = 1, option; !parser.error.size; at = optind) {
        option = getopt_long_only(argc, argv, "-:hj:nq", LONG_OPTIONS, NULL);
        if (option == -1) {
            break;
        }
        Str value = str_of(optarg ? optarg : "");
        if (option == 1) {
            VECTOR_PUSH(arena, options->paths, value);
        } else {
            take_option(&parser, option, str_of(argv[at]), value);
        }
    }
    for (int i = optind; i < argc; i++) {
        VECTOR_PUSH(arena, options->paths, str_of(argv[i]));
    }
    FOR_VECTOR (path, options->paths) {
        options->reads_stdin |= str_is(*path, "-");
    }
    if (!options->paths.count && options->action == ACTION_UPGRADE) {
        VECTOR_PUSH(arena, options->paths, STR("."));
    }
    if (parser.wants_check || options->prints_diff) {
        options->mode = parser.wants_check ? MODE_CHECK : MODE_DIFF;
    }
    look_at_terminal(options, parser.color);
    return parser.error.size ? parser.error : find_conflict(options);
}
