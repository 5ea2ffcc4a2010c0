/* Which files are found, how they are grouped, and which may be written. */
#include "base/buffer.h"
#include "os/path.h"
#include "tests/cli/sandbox.h"
#include "workspace/disk/exclude.h"
#include "workspace/disk/load.h"

#include <unistd.h>

SANDBOX_SUITE(tree);

static StrVector words(const char *text) {
    StrVector list = {0};
    for (Str rest = str_of(text); rest.size;) {
        VECTOR_PUSH(&sandbox_arena, list, str_copy(&sandbox_arena, str_cut(&rest, ' ')));
    }
    return list;
}

static void describe(Buffer *out, const InputGroup *group, const InputModule *module) {
    buffer_format(out, "%s%s%s:", module == group->items ? "" : " + ", module->path.data,
                  module->outside ? " outside" : "");
    FOR_VECTOR (file, module->files) {
        buffer_format(out, file->selected ? " %.*s%s" : " (%.*s%s)", STR_ARG(file->name),
                      file->shared_id ? "=" : "");
    }
    FOR_VECTOR (link, module->links) {
        buffer_format(out, " ->%s", group->items[link->module].path.data);
    }
}

/* A line for each group. A file that is only read is in parentheses, and a shared one ends in =. */
static void expect_groups(const char *paths, const char *excluded, const char *expected) {
    Arena *arena = &sandbox_arena;
    StrVector excludes = {0};
    if (*excluded) {
        excludes_add(arena, &excludes, str_of(excluded));
    }
    Scope scope = scope_resolve(arena, words(paths), excludes);
    Workers workers = {.count = 2};
    Tree tree = tree_find(arena, &scope, &workers);
    Buffer out = buffer_new(arena, 0);
    FOR_VECTOR (group, tree.groups) {
        InputGroup input = load_group(arena, &scope, group).input;
        FOR_VECTOR (module, input) {
            describe(&out, &input, module);
        }
        buffer_add_char(&out, '\n');
    }
    workers_free(&workers);
    expect_text(buffer_text(&out), expected);
}

static void touch(const char *paths) {
    StrVector list = words(paths);
    FOR_VECTOR (path, list) {
        put(path->data, "");
    }
}

Test(tree, dot_folders_and_other_files_are_passed_over) {
    touch("b.tf a.tf.json .hidden.tf a.tf~ x.json .terraform/m/a.tf d.tf/c.tf .a.auto.tfvars");
    expect_groups(".", "", ".: .a.auto.tfvars a.tf.json b.tf\nd.tf: c.tf\n");
    expect_groups(".terraform", "", ".terraform/m: a.tf\n");
}

Test(tree, overlapping_paths_find_a_module_once) {
    touch("a/main.tf a/b/main.tf a-b/main.tf");
    MUST("ln -s a alias");
    expect_groups("a-b a/b ./a/ alias a/main.tf .", "", "a: main.tf\na/b: main.tf\na-b: main.tf\n");
}

Test(tree, sources_are_resolved_by_real_identity) {
    put("a/main.tf", CALL("../b"));
    put("b/main.tf", CALL("sub//inner/"));
    put("b/sub/inner/main.tf", CALL("../../../alias"));
    put("c/main.tf", CALL("."));
    put("d/main.tf", CALL("terraform-aws-modules/vpc/aws"));
    put("e/main.tf",
        str_format(&sandbox_arena, CALL("%s/d"), path_real(&sandbox_arena, STR(".")).data).data);
    MUST("ln -s a alias");
    expect_groups(".", "",
                  "a: main.tf ->b + b: main.tf ->b/sub/inner + b/sub/inner: main.tf ->a\n"
                  "c: main.tf ->c\nd: main.tf + e: main.tf ->d\n");
}

Test(tree, called_modules_outside_the_paths_are_only_read) {
    put("a/main.tf", CALL("../b"));
    put("b/main.tf", CALL("../c"));
    touch("c/main.tf d/main.tf");
    const char *groups = "a: main.tf ->b + b outside: (main.tf) ->c + c outside: (main.tf)\n";
    expect_groups("a", "", groups);
    expect_groups(".", "[b-d]", groups);
    cr_assert(chdir("a") == 0);
    expect_groups(".", "",
                  ".: main.tf ->../b + ../b outside: (main.tf) ->../c + ../c outside: (main.tf)\n");
}

Test(tree, variable_files_belong_to_the_nearest_module_above) {
    touch("m/main.tf m/env/prod/a.tfvars m/live/terragrunt.hcl m/n/main.tf m/n/env/b.tfvars "
          "loose/a.tfvars loose/deeper/b.tfvars");
    expect_groups(".", "",
                  "loose: a.tfvars\nloose/deeper: b.tfvars\n"
                  "m: env/prod/a.tfvars live/terragrunt.hcl main.tf\nm/n: env/b.tfvars main.tf\n");
}

Test(tree, a_file_brings_its_whole_module) {
    touch("a.tf b.tf env/prod.tfvars env/test.tfvars child/main.tf child/x.tfvars");
    expect_groups("a.tf", "", ".: a.tf (b.tf) (env/prod.tfvars) (env/test.tfvars)\n");
    expect_groups("env/prod.tfvars", "", ".: (a.tf) (b.tf) env/prod.tfvars (env/test.tfvars)\n");
    expect_groups("env", "", ".: (a.tf) (b.tf) env/prod.tfvars env/test.tfvars\n");
    expect_groups("a.tf child", "",
                  ".: a.tf (b.tf) (env/prod.tfvars) (env/test.tfvars)\nchild: main.tf x.tfvars\n");
}

Test(tree, a_module_is_not_looked_for_above_a_repository) {
    touch("main.tf repo/.git repo/env/a.tfvars");
    expect_groups("repo/env", "", "repo/env: a.tfvars\n");
}

Test(tree, modules_that_share_a_file_are_one_group) {
    touch("a/main.tf b/main.tf c/main.tf c/shared.tf d/main.tf");
    MUST("ln -s ../c/shared.tf a/one.tf && ln -s ../a/one.tf b/two.tf");
    expect_groups(".", "",
                  "a: main.tf one.tf= + b: main.tf two.tf= + c: main.tf shared.tf=\nd: main.tf\n");
    expect_groups("a", "", "a: main.tf (one.tf=)\n");
    expect_groups("a c", "shared.tf", "a: main.tf (one.tf=) + c: main.tf (shared.tf=)\n");
}

Test(tree, an_inherited_source_is_followed_from_each_folder_that_includes_it) {
    put("live/terraform.tfvars",
        "terragrunt = {\n  terraform {\n"
        "    source = \"${path_relative_from_include()}/../code//${path_relative_to_include()}\"\n"
        "  }\n}\n");
    put("live/eu/db/terraform.tfvars",
        "terragrunt = {\n  include {\n    path = \"${find_in_parent_folders()}\"\n  }\n}\n");
    touch("code/eu/db/main.tf code/eu/web/main.tf");
    expect_groups(".", "",
                  "code/eu/db: main.tf + live: terraform.tfvars + "
                  "live/eu/db: terraform.tfvars ->code/eu/db\ncode/eu/web: main.tf\n");
}

Test(tree, excludes_match_names_and_ways) {
    touch("old/a.tf x/a.tf x/b.tf x/old/a.tf");
    const char *both_gone = "x: a.tf b.tf\n";
    expect_groups(".", "old", both_gone);
    expect_groups(".", "o*/", both_gone);
    expect_groups(".", "**/old/**", both_gone);
    expect_groups("old x", "old", both_gone);
    expect_groups("x/old/a.tf x/a.tf x/b.tf", "old", both_gone);
    expect_groups(".", "./old", "x: a.tf b.tf\nx/old: a.tf\n");
    expect_groups(".", "x/old", "old: a.tf\nx: a.tf b.tf\n");
    expect_groups(".", "x/**/a.tf", "old: a.tf\nx: (a.tf) b.tf\n");
    expect_groups("x", "x/*.tf", "x/old: a.tf\n");
    expect_groups("x", "x*b.tf", "x: a.tf b.tf\nx/old: a.tf\n");
    expect_groups("x/old", "x", "x/old: a.tf\n");
    expect_groups(".", "work", "old: a.tf\nx: a.tf b.tf\nx/old: a.tf\n");
}

Test(tree, paths_are_followed_by_the_letter) {
    Arena *arena = &sandbox_arena;
    expect_text(path_follow(arena, STR("/a/b"), STR("./../c//d/")), "/a/c/d");
    expect_text(path_follow(arena, STR("/a"), STR("../../..")), "/");
    expect_text(path_follow(arena, STR("/a"), STR("/b/./c")), "/b/c");
    expect_text(path_relative(arena, STR("/a/bc/d"), STR("/a/b")), "../../b");
    expect_text(path_relative(arena, STR("/"), STR("/a")), "a");
    expect_text(path_relative(arena, STR("/a"), STR("/a")), ".");
}
