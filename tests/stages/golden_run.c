#include "tests/stages/golden_run.h"

#include <criterion/criterion.h>
#include <fcntl.h>
#include <glob.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *joined(GoldenRun *run, const char *folder, const char *name) {
    return str_format(&run->arena, "%s/%s", folder, name).data;
}

const char *golden_path(GoldenRun *run, const char *name) {
    return joined(run, run->folder, name);
}

Str golden_read(GoldenRun *run, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return STR("");
    }
    FILE *file = fopen(path, "rb");
    cr_assert_not_null(file, "cannot read %s", path);
    char *text = arena_alloc(&run->arena, (size_t)status.st_size + 1);
    size_t size = fread(text, 1, (size_t)status.st_size, file);
    fclose(file);
    return (Str){text, size};
}

static int run_in(GoldenRun *run, const char *folder, const char *const *words) {
    const char *out = joined(run, run->scratch, "stdout");
    const char *err = joined(run, run->scratch, "stderr");
    const int create = O_WRONLY | O_CREAT | O_TRUNC;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, folder);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out, create, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err, create, 0600);
    pid_t child = 0;
    int error = posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    cr_assert_eq(error, 0, "cannot run %s: %s", words[0], strerror(error));
    int status = 0;
    cr_assert_eq(waitpid(child, &status, 0), child);
    run->out = golden_read(run, out);
    run->err = golden_read(run, err);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int golden_command(GoldenRun *run, const char *const *words) {
    return run_in(run, run->scratch, words);
}

int golden_upgrade(GoldenRun *run, const char *const *more) {
    Arena *arena = &run->arena;
    VECTOR(const char *) words = {0};
    VECTOR_PUSH(arena, words, BUILD_DIR "/tfupgrade");
    Str arguments = str_trim(golden_read(run, golden_path(run, "args")));
    while (arguments.size) {
        VECTOR_PUSH(arena, words, str_copy(arena, str_cut(&arguments, ' ')).data);
        arguments = str_trim(arguments);
    }
    for (; *more; more++) {
        VECTOR_PUSH(arena, words, *more);
    }
    VECTOR_PUSH(arena, words, NULL);
    return run_in(run, run->copy, words.items);
}

static void find_in_groups(Arena *arena, const char *groups, const char *pattern,
                           StrVector *folders) {
    glob_t inputs;
    if (glob(str_format(arena, "%s/%s/in", groups, pattern).data, 0, NULL, &inputs) != 0) {
        return;
    }
    for (size_t i = 0; i < inputs.gl_pathc; i++) {
        Str input = str_of(inputs.gl_pathv[i]);
        Str folder = str_slice(input, 0, input.size - strlen("/in"));
        VECTOR_PUSH(arena, *folders, str_copy(arena, folder));
    }
    globfree(&inputs);
}

StrVector golden_find(Arena *arena, const char *pattern) {
    StrVector folders = {0};
    find_in_groups(arena, GOLDEN_GROUPS, pattern, &folders);
    find_in_groups(arena, GOLDEN_SUBGROUPS, pattern, &folders);
    return folders;
}

void golden_open(GoldenRun *run, const char *name) {
    char scratch[] = P_tmpdir "/tfupgrade-golden-XXXXXX";
    cr_assert_not_null(mkdtemp(scratch));
    *run = (GoldenRun){0};
    StrVector folders = golden_find(&run->arena, name);
    cr_assert_eq(folders.count, 1, "%zu golden folders are named %s", folders.count, name);
    run->folder = folders.items[0].data;
    run->scratch = str_copy(&run->arena, str_of(scratch)).data;
    run->copy = joined(run, scratch, "actual");
    int status = golden_command(run, WORDS("cp", "-RP", golden_path(run, "in"), run->copy));
    cr_assert_eq(status, 0, "%s", run->err.data);
    /* make distcheck makes the sources read-only. */
    cr_assert_eq(golden_command(run, WORDS("chmod", "-R", "u+w", run->copy)), 0);
}

void golden_close(GoldenRun *run) {
    cr_expect_eq(golden_command(run, WORDS("rm", "-rf", run->scratch)), 0);
    arena_free(&run->arena);
}
