/* The program turns each rule's `before` into its `after`.
 *
 * In these texts a line such as "# prod.tfvars" starts a file; until one does, it is main.tf. */
#include "base/buffer.h"
#include "stages/catalog.h"
#include "tests/stages/golden_run.h"

#include <criterion/criterion.h>
#include <stdio.h>

#define TODO_MARK "# TF-UPGRADE-TODO: "
/* The first example shows the user's own edit; the others show parts of files. */
#define NOT_WHOLE                                                                                  \
    "state-names terragrunt-arguments terragrunt-helpers "                                         \
    "terragrunt-includes terragrunt-settings terragrunt-variables"

/* What an example refers to and does not show. Every other example must stand alone. */
static const struct {
    const char *rule;
    const char *files;
} surroundings[] = {
    {"bools-as-numbers", "variable \"enabled\" { default = true }"},
    {"conditions", "variable \"versioning\" { default = \"True\" }"},
    {"dynamic-blocks", "variable \"disks\" { type = \"list\" }"},
    {"equality", "variable \"role\" {}\nvariable \"leader\" {}"},
    {"json-files", "variable \"region\" {}"},
    {"json-functions", "terraform { required_version = \">= 0.12\" }"},
    {"list-brackets", "variable \"groups\" { type = \"list\" }"},
    {"map-brackets", "locals { tags = { a = \"b\" } }\n"
                     "# index/main.tf\nvariable \"tags\" { type = \"map\" }"},
    {"map-defaults", "provider \"aws\" {}\noutput \"tags\" { value = \"${var.tags}\" }"},
    {"module-arguments", "# jobs/main.tf\nvariable \"jobs\" { type = list(string) }"},
    {"module-sources", "# modules/naming/main.tf\nvariable \"name\" {}"},
    {"override-files", "resource \"aws_instance\" \"web\" { count = 2 }"},
    {"passed-providers",
     "provider \"aws\" {}\n"
     "# site/main.tf\n"
     "module \"cdn\" {\n  source = \"./cdn\"\n  providers { aws = \"aws\" }\n}\n"
     "# site/cdn/main.tf\nresource \"aws_eip\" \"nat\" {}"},
    {"plain-conditions", "variable \"shared\" { default = true }"},
    {"provider-aliases", "provider \"aws\" { alias = \"audit\" }\n"
                         "# trail/main.tf\n"
                         "resource \"aws_eip\" \"nat\" { provider = \"aws.audit\" }"},
    {"provider-constraints", "locals { upgraded = true ? 1 : 0 }"},
    {"remote-outputs", "variable \"base\" {}\n"
                       "# app/main.tf\n"
                       "data \"terraform_remote_state\" \"net\" {\n"
                       "  backend = \"local\"\n"
                       "  config  = { path = \"../terraform.tfstate\" }\n"
                       "}\n"
                       "locals { tls = data.terraform_remote_state.net.outputs.port == \"443\" }"},
    {"remote-modules", "# .terraform/modules/modules.json\n"
                       "{\"Modules\": [{\"Key\": \"net\", \"Dir\": \".terraform/modules/net\",\n"
                       "  \"Source\": \"git::https://example.com/net.git?ref=v1\"}]}\n"
                       "# .terraform/modules/net/main.tf\nvariable \"name\" {}"},
    {"removed-provisioners", "locals { upgraded = true ? 1 : 0 }"},
    {"required-providers", "locals { upgraded = true ? 1 : 0 }"},
    {"resource-map-bools", "resource \"null_resource\" \"policy\" {\n"
                           "  triggers { locked = \"true\" }\n}\n"
                           "output \"locked\" { value = \"${local.locked}\" }"},
    {"sensitive-outputs", "resource \"tls_private_key\" \"deploy\" {}"},
    {"string-lengths", "variable \"size\" { default = 7 }"},
    {"unquoted-references", "provider \"aws\" { alias = \"east\" }\n"
                            "module \"network\" { source = \"example/network/aws\" }"},
    {"variable-files", "variable \"quotas\" { type = \"map\" }"},
};

static bool starts_file(Str line) {
    return str_starts(line, STR("# ")) && !str_contains(str_from(line, 2), " ") &&
           (str_contains(line, ".tf") || str_ends(line, STR(".hcl")) ||
            str_ends(line, STR(".json")));
}

typedef void FileAction(GoldenRun *run, const char *path, Str text);

static void for_each_file(GoldenRun *run, Str text, const char *first_name, FileAction *act) {
    while (text.size) {
        Str rest = text;
        Str line = str_cut(&rest, '\n');
        Str name = starts_file(line) ? str_from(line, 2) : str_of(first_name);
        text = starts_file(line) ? rest : text;
        Buffer content = buffer_new(&run->arena, text.size);
        for (rest = text; rest.size && !starts_file(line = str_cut(&rest, '\n')); text = rest) {
            buffer_format(&content, "%.*s\n", STR_ARG(line));
        }
        act(run, str_format(&run->arena, "%s/%.*s", run->copy, STR_ARG(name)).data,
            str_format(&run->arena, "%.*s\n", STR_ARG(str_trim(buffer_text(&content)))));
    }
}

static void write_file(GoldenRun *run, const char *path, Str text) {
    cr_assert_eq(golden_command(run, WORDS("install", "-D", "-m", "644", "/dev/null", path)), 0);
    FILE *file = fopen(path, "wb");
    cr_assert_not_null(file, "cannot write %s", path);
    fprintf(file, "%.*s", STR_ARG(text));
    cr_assert_eq(fclose(file), 0, "cannot write %s", path);
}

/* Most examples write a TODO and its remedy as three dots. */
static Str with_short_todos(Arena *arena, Str text) {
    Buffer result = buffer_new(arena, text.size);
    for (bool after_todo = false; text.size;) {
        Str line = str_cut(&text, '\n');
        size_t mark = str_find(line, STR(TODO_MARK));
        if (mark != STR_NOT_FOUND) {
            buffer_format(&result, "%.*s" TODO_MARK "...\n", (int)mark, line.data);
        } else if (!after_todo || !str_starts(str_trim(line), STR("#"))) {
            buffer_format(&result, "%.*s\n", STR_ARG(line));
        }
        after_todo = mark != STR_NOT_FOUND;
    }
    return buffer_text(&result);
}

static void expect_file(GoldenRun *run, const char *path, Str expected) {
    Str actual = with_short_todos(&run->arena, golden_read(run, path));
    cr_expect(str_equal(actual, with_short_todos(&run->arena, expected)),
              "%s: the example gives\n%.*s", run->folder, STR_ARG(actual));
}

static void check_example(const RuleDoc *rule) {
    /* The rule's golden folder lends its arguments, such as --to 1. */
    GoldenRun run;
    golden_open(&run, rule->name);
    cr_assert_eq(golden_command(&run, WORDS("rm", "-r", run.copy)), 0);
    for (size_t i = 0; i < COUNT_OF(surroundings); i++) {
        if (str_is(str_of(rule->name), surroundings[i].rule)) {
            for_each_file(&run, str_of(surroundings[i].files), "rest.tf", write_file);
        }
    }
    /* Else a small example could get the new constraint in its own file, or show no release. */
    if (rule->applies & (FROM_0_11 | ON_TO_LATEST) && !strstr(rule->after, "required_version")) {
        for_each_file(&run, STR("terraform { required_version = \"< 0.12\" }"), "settings.tf",
                      write_file);
    }
    for_each_file(&run, str_of(rule->before), "main.tf", write_file);
    golden_upgrade(&run, WORDS(NULL));
    for_each_file(&run, str_of(rule->after), "main.tf", expect_file);
    golden_close(&run);
}

Test(rule_examples, each_before_gives_its_after) {
    cr_assert_gt(rule_count(), 0);
    for (size_t i = 0; i < rule_count(); i++) {
        if (!str_among(str_of(rule_doc(i)->name), NOT_WHOLE)) {
            check_example(rule_doc(i));
        }
    }
}
