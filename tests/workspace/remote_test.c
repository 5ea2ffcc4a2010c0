/* Where remote modules are found, and when what lies on disk is not trusted. */
#include "tests/workspace/remote_support.h"

#include "workspace/remote/address.h"

SANDBOX_SUITE(remote);

static void expect_address(const char *source, const char *expected) {
    RemoteAddress address = remote_address(&sandbox_arena, str_of(source));
    expect_text(str_format(&sandbox_arena, "%.*s|%.*s|%.*s", STR_ARG(address.package),
                           STR_ARG(address.subfolder), STR_ARG(address.ref)),
                expected);
}

Test(remote, spellings_of_a_source_give_one_package) {
    expect_address("github.com/acme/net/a/b?ref=v1", "github.com/acme/net|a/b|v1");
    expect_address("git@GitHub.com:acme/net.git//a/?ref=v1", "github.com/acme/net|a|v1");
    expect_address("git::ssh://git@github.com:22/acme/net.git?depth=1&ref=f%2Fx",
                   "github.com/acme/net||f/x");
    expect_address("git::https://me:p@ss@github.com/acme/net?ref=v1//a",
                   "github.com/acme/net|a|v1");
    expect_address("git::https://me:p/ss@github.com/acme/net", "github.com/acme/net||");
    expect_address("Acme/net/aws//a", "registry.terraform.io/acme/net/aws|a|");
    expect_address("https://example.com/net.zip?version=2", "example.com/net.zip?version=2||");
    expect_address("../net", "||");
    expect_address("modules/net", "||");
}

Test(remote, the_stores_of_all_releases_are_read) {
    make_origin();
    put("app/main.tf", CALL_NAMED("first", NET "?ref=v1") CALL_NAMED("second", NET "?ref=v1"));
    expect_calls("app", "unseen unseen");
    expect_part(MUST("tfupgrade -n app").err, "(cd app && terraform get)");

    /* Today's Terraform fails before it writes a manifest, and clones a source only once. */
    MUST("mkdir -p " STORE "first && cp net/main.tf " STORE "first && "
         "git clone -q net " STORE "second && cd " STORE "second && "
         "git remote set-url origin " NET_URL " && git checkout -q v1");
    expect_calls("app", "outdated outdated");
    MUST("rm -rf " STORE "second");
    expect_calls("app", "unseen unseen");

    put(STORE "modules.json",
        "{\"Modules\":[{\"Key\":\"1.first;" NET "?ref=v1\",\"Source\":\"" NET "?ref=v1\","
        "\"Dir\":\".terraform/modules/first\",\"Root\":\"\"}]}");
    expect_calls("app", "outdated outdated");
    MUST("sed -i s/v1/v2/ app/main.tf");
    expect_calls("app", "unseen unseen");
}

Test(remote, two_versions_of_a_registry_module_are_told_apart) {
    put("app/main.tf", REGISTRY_CALL("old", "~> 1.0") REGISTRY_CALL("new", "2.0.0")
                           REGISTRY_CALL("other", "3.0.0"));
    put(STORE "a/acme-net-123/main.tf", OLD_MODULE);
    put(STORE "new/main.tf", "variable \"a\" {}\noutput \"a\" {\n  value = var.a\n}\n"
                             "terraform {\n  required_version = \">= 0.12.20\"\n}\n");
    put(STORE "modules.json",
        "{\"Modules\":[{\"Key\":\"1.old;acme/net/aws.1.4.0\",\"Source\":\"acme/net/aws\","
        "\"Version\":\"1.4.0\",\"Dir\":\".terraform/modules/a\",\"Root\":\"acme-net-123\"},"
        "{\"Key\":\"new\",\"Source\":\"registry.terraform.io/acme/net/aws\","
        "\"Version\":\"2.0.0\",\"Dir\":\".terraform/modules/new\"}]}");
    expect_calls("app", "outdated current unseen");
    MUST("tfupgrade --vendor app && test \"$(ls app/vendored-modules)\" = net-1.4.0 && "
         "test $(grep -c version app/main.tf) = 2");
}

Test(remote, a_tag_is_shared_between_roots_and_a_branch_is_not) {
    put("app/main.tf", CALL(NET "?ref=v1"));
    put("other/main.tf", CALL(NET "?ref=v1"));
    download("app", NET "?ref=v1", OLD_MODULE);
    expect_calls("app other", "outdated outdated");
    MUST("sed -i s/v1/main/g */main.tf " STORE "modules.json");
    expect_calls("app other", "outdated unseen");
}

Test(remote, roots_that_downloaded_different_code_for_one_call_leave_it_unread) {
    put("app/main.tf", CALL("../shared"));
    put("other/main.tf", CALL("../shared"));
    put("shared/main.tf", "variable \"a\" {}\n" CALL(NET));
    download("app", NET, OLD_MODULE);
    download("other", NET, OLD_MODULE);
    expect_calls(".", "outdated");
    download("other", NET, OLD_MODULE "# changed\n");
    expect_part(MUST("tfupgrade --vendor").err, "its roots have downloaded different versions");
}

Test(remote, a_repository_of_the_run_is_used_only_at_the_pinned_ref) {
    make_origin();
    put("app/main.tf", CALL("git@example.com:acme/net.git?ref=v1"));
    expect_calls("app net", "outdated");
    expect_part(run("tfupgrade -n app net").err, "Publish its upgrade");
    MUST("sed -i 's/\"a\"/\"b\"/' net/main.tf");
    expect_part(MUST("tfupgrade -n app net").err, "net has changes that are not committed");
    MUST("git -C net add .");
    expect_calls("app net", "unseen");
    MUST(GIT "-C net commit -qm next");
    expect_part(MUST("tfupgrade -n app net").err, "net is not at v1");
    MUST("git -C net checkout -q v1 && touch net/override.tf");
    expect_calls("app net", "unseen");
    MUST("rm net/override.tf && sed -i 's/$/\\r/' net/main.tf");
    expect_calls("app net", "outdated");
}

Test(remote, a_repository_of_the_run_is_upgraded_and_copied_at_once) {
    make_origin();
    put("app/main.tf", CALL(NET "?ref=v1"));
    MUST("tfupgrade --vendor app net && tfupgrade --check --vendor app net");
    expect_upgraded("net/main.tf");
    expect_upgraded("app/vendored-modules/net-v1/main.tf");
    MUST(
        "grep -q \"commit $(git -C net rev-parse HEAD)\" app/vendored-modules/net-v1/VENDORED.txt");
}

Test(remote, a_call_to_a_branch_of_its_own_repository_needs_no_todo) {
    make_origin();
    put("net/example/main.tf", CALL(NET "?ref=main"));
    expect_part(MUST("tfupgrade -n net").err, "a branch of its own repository");
    expect_status(3, run("git init -q net/example && tfupgrade -n net"));
}

Test(remote, a_named_checkout_stands_for_one_version) {
    put("net/main.tf", OLD_MODULE);
    put("app/main.tf", CALL_NAMED("first", NET "?ref=v1"));
    expect_calls("--module example.com/acme/net=net app", "outdated");
    put("app/more.tf", CALL_NAMED("second", NET "?ref=v2"));
    expect_calls("--module " NET "=net app", "unseen unseen");
    expect_calls("--module '" NET "?ref=v2=net' app", "unseen outdated");
    make_origin();
    expect_calls("--module " NET "=net app", "outdated unseen");
    expect_part(MUST("tfupgrade -n --module acme/x/aws=net app").err, "no call has the source");
    expect_part(expect_status(2, run("tfupgrade --module net")).err, "takes SOURCE=DIR");
    expect_part(expect_status(2, run("tfupgrade --module " NET "=none")).err, "does not exist");
}

Test(remote, no_output_holds_a_password) {
#define SECRET_SOURCE "git::https://me:hunter2@example.com/acme/net.git?sshkey=hunter2&ref=v1"
    put("app/main.tf", "module \"m\" { source = \"" SECRET_SOURCE "\" }\n");
    const char *every_format = "for format in text json github sarif; do "
                               "tfupgrade --check --format $format %s app; done 2>&1 | cat";
    for (int is_downloaded = 0; is_downloaded < 2; is_downloaded++) {
        Str out = run(every_format, "").out;
        expect_part(out, "git::https://example.com/acme/net.git?ref=v1");
        cr_assert_not(str_contains(out, "hunter2"), "%s", out.data);
        download("app", SECRET_SOURCE, OLD_MODULE);
    }
    cr_assert_not(str_contains(run(every_format, "--vendor").out, "hunter2"));
    MUST("tfupgrade --vendor app && ! grep -r --exclude-dir=.terraform hunter2 app");
}
