#include "tests/workspace/remote_support.h"

void make_origin(void) {
    put("net/main.tf", OLD_MODULE);
    MUST("cd net && git init -q -b main && git remote add origin " NET_URL " && git add . && " GIT
         "commit -qm first && git tag v1");
}

void download(const char *root, const char *source, const char *code) {
    Arena *arena = &sandbox_arena;
    Str manifest = str_format(
        arena, "{\"Modules\":[{\"Key\":\"m\",\"Source\":\"%s\",\"Dir\":\".terraform/modules/m\"}]}",
        source);
    put(str_format(arena, "%s/.terraform/modules/modules.json", root).data, manifest.data);
    put(str_format(arena, "%s/.terraform/modules/m/main.tf", root).data, code);
}

void expect_calls(const char *arguments, const char *statuses) {
    Ran ran = run("tfupgrade --check --format json %s | "
                  "jq -j '[.modules[].remote_calls[]?.status] | join(\" \")'",
                  arguments);
    expect_text(ran.out, statuses);
}
