/* What is read once and kept, and what happens where memory does not suffice. */
#include "tests/cli/sandbox.h"
#include "workspace/disk/load.h"
#include "workspace/early_parse.h"

SANDBOX_SUITE(reading);

static Workers workers = {.count = 1};
static Scope scope;

static Tree find_here(void) {
    Str here = STR(".");
    scope = scope_resolve(&sandbox_arena, (StrVector){&here, 1, 1}, (StrVector){0});
    return tree_find(&sandbox_arena, &scope, &workers);
}

static InputModule *first_module_of(const TreeGroup *group) {
    return load_group(&sandbox_arena, &scope, group).input.items;
}

Test(reading, a_group_gets_the_text_and_the_tree_that_formed_it) {
    put("a/main.tf", CALL("../b"));
    put("b/main.tf", OLD_MODULE);
    Tree tree = find_here();
    MUST("rm -r a b");
    const InputModule *modules = first_module_of(tree.groups.items);
    const InputFile *caller = modules[0].files.items;
    expect_text(caller->bytes, CALL("../b"));
    expect_text(modules[1].files.items[0].bytes, OLD_MODULE);
    cr_assert(!early_parse_take(caller->early_parse, STR("other bytes")));
    cr_assert(early_parse_take(caller->early_parse, caller->bytes));
    cr_assert(!early_parse_take(caller->early_parse, caller->bytes), "a tree is given twice");
    workers_free(&workers);
}

Test(reading, a_text_past_the_allowance_is_read_again) {
    MUST("head -c 40000000 /dev/zero | tr '\\0' '#' >main.tf");
    Tree tree = find_here();
    put("main.tf", OLD_MODULE);
    expect_text(first_module_of(tree.groups.items)->files.items[0].bytes, OLD_MODULE);
    workers_free(&workers);
}

Test(reading, a_file_that_the_code_names_is_read_once) {
    put("main.tf", OLD_MODULE);
    put("files/init.sh", "first");
    MUST("ln -s files/init.sh link.sh");
    Tree tree = find_here();
    const InputModule *module = first_module_of(tree.groups.items);
    Str bytes = {0};
    cr_assert(read_beside(&sandbox_arena, module, STR("files/init.sh"), &bytes));
    put("files/init.sh", "second");
    cr_assert(read_beside(&sandbox_arena, module, STR("./files/../files/init.sh"), &bytes));
    expect_text(bytes, "first");
    cr_assert(read_beside(&sandbox_arena, module, STR("link.sh"), &bytes));
    expect_text(bytes, "second");
    cr_assert(!read_beside(&sandbox_arena, module, STR("missing.sh"), &bytes));
    workers_free(&workers);
}

/* A sanitizer reserves far more address space than any such limit allows. */
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && defined(__linux__)

#define LIMITED "ulimit -v 200000; tfupgrade "
#define NO_MEMORY "not enough memory"

/* 4 MB of list items, whose nodes need several hundred. */
static void put_dense_module(void) {
    MUST("mkdir -p big && (echo 'locals { a = ['; yes '1,1,1,1,1,1,1,1,1,1,' | head -n 200000; "
         "echo '] }') >big/dense.tf");
}

Test(reading, only_the_group_that_outgrows_memory_is_refused) {
    put_dense_module();
    put("caller/main.tf", CALL("../big"));
    put("small/main.tf", OLD_MODULE);
    MUST("for i in $(seq 200); do cp -r small small$i; done; cp -r big .big");
    Ran ran = expect_status(2, run(LIMITED "--jobs 2 --diff ."));
    expect_part(ran.err, NO_MEMORY);
    expect_part(ran.out, "small200/main.tf");

    ran = expect_status(2, run(LIMITED "--jobs 2 --format json ."));
    expect_part(ran.out, "big/dense.tf");
    expect_part(ran.out, NO_MEMORY);
    expect_same_trees("big", ".big");
    expect_file("caller/main.tf", CALL("../big"));
    expect_text(MUST("grep -l '" UPGRADED_LINE "' small*/main.tf | wc -l").out, "201\n");
}

Test(reading, many_small_callers_that_outgrow_memory_together_are_refused) {
    put("common/main.tf", OLD_MODULE);
    put("small/main.tf", OLD_MODULE);
    put("root/main.tf", CALL("../common"));
    MUST("(echo 'locals { a = ['; seq 4000 | sed 's/.*/1,/'; echo '] }') >>root/main.tf; "
         "for i in $(seq 1000); do mkdir root$i; ln root/main.tf root$i; done");
    Ran ran = expect_status(2, run(LIMITED "--jobs 2 ."));
    expect_part(ran.err, NO_MEMORY);
    expect_upgraded("small/main.tf");
    expect_file("common/main.tf", OLD_MODULE);
}

Test(reading, standard_input_that_outgrows_memory_comes_back_as_it_was) {
    put_dense_module();
    Ran ran = expect_status(2, run(LIMITED "- <big/dense.tf >back"));
    expect_part(ran.err, NO_MEMORY);
    MUST("cmp back big/dense.tf");
}

#endif
