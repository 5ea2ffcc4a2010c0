/* Reads the command line and the environment into Options, and says what is wrong with them. */
#include "cli/options.h"

#include "base/path.h"
#include "base/spelling.h"
#include "cli/suggest.h"
#include "os/file.h"
#include "os/process.h"
#include "os/workers.h"
#include "report/explain.h"
#include "workspace/disk/exclude.h"
#include "workspace/remote/address.h"

#include <getopt.h>
#include <stdlib.h>

/* More threads than this gain little, and each reserves memory. */
enum { MOST_JOBS_BY_DEFAULT = 16 };

enum {
    OPTION_PATH = 1,    /* what getopt gives for an argument that is no option */
    OPTION_CHECK = 256, /* past every short option */
    OPTION_COLOR,
    OPTION_EXCLUDE,
    OPTION_EXPLAIN,
    OPTION_FORCE,
    OPTION_FORMAT,
    OPTION_FROM,
    OPTION_IGNORE,
    OPTION_MODULE,
    OPTION_NO_COLOR,
    OPTION_REPLACE_DEPRECATED,
    OPTION_SCHEMA,
    OPTION_STATE,
    OPTION_STDIN_NAME,
    OPTION_TO,
    OPTION_VENDOR,
    OPTION_VERBOSE,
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
    {"ignore", required_argument, NULL, OPTION_IGNORE},
    {"jobs", required_argument, NULL, 'j'},
    {"module", required_argument, NULL, OPTION_MODULE},
    {"no-color", no_argument, NULL, OPTION_NO_COLOR},
    {"quiet", no_argument, NULL, 'q'},
    {"replace-deprecated", no_argument, NULL, OPTION_REPLACE_DEPRECATED},
    {"schema", required_argument, NULL, OPTION_SCHEMA},
    {"state", required_argument, NULL, OPTION_STATE},
    {"stdin-name", required_argument, NULL, OPTION_STDIN_NAME},
    {"to", required_argument, NULL, OPTION_TO},
    {"vendor", no_argument, NULL, OPTION_VENDOR},
    {"verbose", no_argument, NULL, OPTION_VERBOSE},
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

/* A word that an option takes, and the enum value that it stands for. A list ends with {0}. */
typedef struct Choice {
    const char *word;
    unsigned meaning;
} Choice;

static const Choice COLORS[] = {
    {"auto", COLOR_AUTO}, {"always", COLOR_ALWAYS}, {"never", COLOR_NEVER}, {0}};
static const Choice FORMATS[] = {{"text", FORMAT_TEXT},         {"json", FORMAT_JSON},
                                 {"github", FORMAT_GITHUB},     {"sarif", FORMAT_SARIF},
                                 {"markdown", FORMAT_MARKDOWN}, {0}};
static const Choice SOURCES[] = {{"0.11", RELEASE_0_11},
                                 {"0.12", RELEASE_0_12},
                                 {"1", RELEASE_LATER},
                                 {"1.x", RELEASE_LATER},
                                 {0}};
static const Choice TARGETS[] = {{"0.12", RELEASE_0_12},
                                 {"1", RELEASE_LATER},
                                 {"1.x", RELEASE_LATER},
                                 {"latest", RELEASE_LATER},
                                 {0}};

static unsigned choose(Parser *parser, const char *option, Str value, const Choice *choices,
                       const char *expected) {
    Buffer words = buffer_new(parser->arena, 0);
    for (const Choice *choice = choices; choice->word; choice++) {
        if (str_is(value, choice->word)) {
            return choice->meaning;
        }
        buffer_format(&words, "%s ", choice->word);
    }
    Str problem = str_format(parser->arena, "%s takes %s, not '%s'", option, expected, value.data);
    parser->error =
        with_suggestion(parser->arena, problem, intended_value(value, buffer_text(&words).data));
    return choices[0].meaning;
}

static void refuse_option(Parser *parser, Str as_written) {
    Arena *arena = parser->arena;
    Str value = as_written;
    Str name = str_without_start(str_without_start(str_cut(&value, '='), STR("-")), STR("-"));
    Buffer names = buffer_new(arena, 0);
    for (const struct option *option = LONG_OPTIONS; option->name; option++) {
        buffer_format(&names, "%s ", option->name);
    }
    Str meant = intended_word(name, buffer_text(&names).data);
    if (meant.size && str_equal(meant, name)) {
        parser->error = str_format(arena, "--%.*s takes no value", STR_ARG(name));
        return;
    }
    if (meant.size) {
        meant = str_format(arena, "--%.*s", STR_ARG(meant));
    }
    Str problem = str_format(arena, "unknown option '%s'", as_written.data);
    parser->error = with_suggestion(arena, problem, meant);
}

static void add_ignored_rules(Parser *parser, Str names) {
    do {
        Str name = str_trim(str_cut(&names, ','));
        const RuleDoc *rule = explain_find(name);
        if (!rule) {
            parser->error = unknown_rule(parser->arena, name);
            return;
        }
        VECTOR_PUSH(parser->arena, parser->options->ignored_rules, rule->name);
    } while (names.size);
}

static void set_jobs(Parser *parser, Str value) {
    size_t jobs = str_all_digits(value) ? strtoul(value.data, NULL, 10) : 0;
    if (!jobs) {
        parser->error =
            str_format(parser->arena, "--jobs takes a number from 1 up, not '%s'", value.data);
    }
    parser->options->jobs = smaller_size(jobs, MOST_WORKERS);
}

static void add_state(Parser *parser, Str value) {
    if (!value.size || str_ends(value, STR("="))) {
        parser->error = STR("--state takes FILE or ROOT=FILE");
    }
    VECTOR_PUSH(parser->arena, parser->options->states, value);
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

/* A source may hold "=" itself, as in ?ref=v1, so the last one counts. No message repeats the
 * source, which may hold a password. */
static void add_given_module(Parser *parser, Str value) {
    Arena *arena = parser->arena;
    size_t start = value.size;
    while (start && value.data[start - 1] != '=') {
        start--;
    }
    GivenModule given = {str_without_end(str_slice(value, 0, start), STR("=")),
                         str_from(value, start)};
    if (!given.folder.size || !remote_address(arena, given.source).package.size) {
        parser->error = STR("--module takes SOURCE=DIR, where SOURCE is a remote module's source");
    } else if (!file_exists(path_join(arena, given.folder, STR(".")))) {
        parser->error = str_format(arena, "--module names the folder '%s', which does not exist",
                                   given.folder.data);
    }
    VECTOR_PUSH(arena, parser->options->remote.given, given);
}

static void set_target(Parser *parser, Str value) {
    UpgradeOptions *upgrade = &parser->options->upgrade;
    upgrade->to_1 = choose(parser, "--to", value, TARGETS, "0.12, 1 or latest") == RELEASE_LATER;
    upgrade->to_latest = str_is(value, "latest");
}

/* False if the option is not about what is printed. */
static bool take_output_option(Parser *parser, int option, Str value) {
    Options *options = parser->options;
    switch (option) {
    case OPTION_COLOR:
        parser->color = choose(parser, "--color", value, COLORS, "auto, always or never");
        return true;
    case OPTION_NO_COLOR:
        parser->color = COLOR_NEVER;
        return true;
    case OPTION_FORMAT:
        options->format =
            choose(parser, "--format", value, FORMATS, "text, json, github, sarif or markdown");
        return true;
    case 'q':
        options->verbosity = VERBOSITY_QUIET;
        return true;
    case OPTION_VERBOSE:
        options->verbosity = VERBOSITY_VERBOSE;
        return true;
    case OPTION_IGNORE:
        add_ignored_rules(parser, value);
        return true;
    default:
        return false;
    }
}

static void take_option(Parser *parser, int option, Str as_written, Str value) {
    Options *options = parser->options;
    Arena *arena = parser->arena;
    switch (option) {
    case OPTION_PATH:
        VECTOR_PUSH(arena, options->paths, value);
        break;
    case 'n':
        options->prints_diff = true;
        break;
    case OPTION_CHECK:
        parser->wants_check = true;
        break;
    case OPTION_FROM:
        options->upgrade.from = choose(parser, "--from", value, SOURCES,
                                       "0.11, 0.12, or 1 for any release from 0.13 on");
        break;
    case OPTION_TO:
        set_target(parser, value);
        break;
    case OPTION_REPLACE_DEPRECATED:
        options->upgrade.replaces_deprecated = true;
        break;
    case OPTION_EXCLUDE:
        excludes_add(arena, &options->excludes, value);
        break;
    case OPTION_MODULE:
        add_given_module(parser, value);
        break;
    case OPTION_VENDOR:
        options->remote.vendors = true;
        break;
    case OPTION_SCHEMA:
        VECTOR_PUSH(arena, options->schema_files, value);
        break;
    case OPTION_STATE:
        add_state(parser, value);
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
        if (!take_output_option(parser, option, value)) {
            refuse_option(parser, as_written);
        }
    }
}

static bool format_suits_action(const Options *options) {
    if (options->action != ACTION_EXPLAIN || options->format == FORMAT_TEXT) {
        return true;
    }
    return options->format == FORMAT_MARKDOWN && !options->paths.count;
}

static Str find_conflict(const Options *options) {
    if (!format_suits_action(options)) {
        return STR("--explain prints text, or with --format markdown the page of all rules");
    }
    if (options->reads_stdin && options->paths.count > 1) {
        return STR("- cannot be given with other PATHs");
    }
    if (options->reads_stdin && options->mode == MODE_WRITE && options->format != FORMAT_TEXT) {
        return STR("with -, standard output holds the file, so --format needs --check or --diff");
    }
    if (options->reads_stdin && options->states.count) {
        return STR("--state needs the whole root, and - is only one file");
    }
    if (options->upgrade.replaces_deprecated && !options->upgrade.to_latest) {
        return STR("--replace-deprecated needs --to latest");
    }
    if (options->reads_stdin && (options->remote.vendors || options->remote.given.count)) {
        return STR("--vendor and --module need folders as PATHs, not -");
    }
    if (options->stdin_name.size && !options->reads_stdin) {
        return STR("--stdin-name needs - as the PATH");
    }
    if (options->stdin_name.size && file_role(options->stdin_name) == FILE_OTHER) {
        return STR("--stdin-name takes a .tf, .tf.json, .tfvars, .tfvars.json or terragrunt.hcl");
    }
    return (Str){0};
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
    options->shows_progress = options->verbosity != VERBOSITY_QUIET && takes_escapes(stderr) &&
                              (to_file || !options->prints_diff);
}

/* getopt_long_only, because Terraform spells its long options with one dash. In the short options,
 * "-" keeps the arguments in their order, and ":" leaves the messages to us. */
static void take_arguments(Parser *parser, int argc, char **argv) {
    optind = 0; /* which makes getopt start afresh */
    for (int at = 1; !parser->error.size; at = optind) {
        optarg = NULL;
        int option = getopt_long_only(argc, argv, "-:hj:nq", LONG_OPTIONS, NULL);
        if (option == -1) {
            break;
        }
        Str value = optarg ? str_of(optarg) : STR("");
        take_option(parser, option, str_of(argv[at]), value);
    }
    /* All that follows "--" is a PATH. */
    for (int i = optind; i < argc; i++) {
        VECTOR_PUSH(parser->arena, parser->options->paths, str_of(argv[i]));
    }
}

Str options_parse(Arena *arena, int argc, char **argv, Options *options) {
    *options = (Options){.jobs = smaller_size(processor_count(), MOST_JOBS_BY_DEFAULT)};
    Parser parser = {.arena = arena, .options = options};
    take_arguments(&parser, argc, argv);
    FOR_VECTOR (path, options->paths) {
        if (str_is(*path, "-")) {
            options->reads_stdin = true;
        }
    }
    if (!options->paths.count && options->action == ACTION_UPGRADE) {
        VECTOR_PUSH(arena, options->paths, STR("."));
    }
    if (parser.wants_check) {
        options->mode = MODE_CHECK;
    } else if (options->prints_diff) {
        options->mode = MODE_DIFF;
    }
    look_at_terminal(options, parser.color);
    if (parser.error.size) {
        return parser.error;
    }
    return find_conflict(options);
}
