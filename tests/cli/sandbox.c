#include "tests/cli/sandbox.h"

#include "os/file.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

Arena sandbox_arena;
static const char *top;

static const char *in_top(const char *name) {
    return str_format(&sandbox_arena, "%s/%s", top, name).data;
}

/* The work is two folders down, since tfupgrade may look that far up for a module. */
void sandbox_enter(void) {
    const char *temporary = getenv("TMPDIR");
    Str pattern =
        str_format(&sandbox_arena, "%s/tfupgrade-test-XXXXXX", temporary ? temporary : "/tmp");
    top = mkdtemp((char *)pattern.data);
    cr_assert(top);
    umask(022);
    put(in_top("home/.gitconfig"), "[user]\nname = Test\nemail = test@example.invalid\n"
                                   "[init]\ndefaultBranch = main\n");
    cr_assert(mkdir(in_top("home/work"), 0755) == 0 && chdir(in_top("home/work")) == 0);
    Str path = str_format(&sandbox_arena, BUILD_DIR ":" BUILD_DIR "/tests:%s", getenv("PATH"));
    setenv("PATH", path.data, 1);
    setenv("HOME", in_top("home"), 1);
    setenv("SOURCE", SOURCE_DIR, 1);
    setenv("LC_ALL", "C", 1);
    setenv("TERM", "xterm", 1);
    setenv("GIT_CONFIG_NOSYSTEM", "1", 1);
    setenv("GIT_CEILING_DIRECTORIES", top, 1);
    unsetenv("NO_COLOR");
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH);
}

void sandbox_leave(void) {
    setenv("TOP", top, 1);
    run("chmod -R u+rwX \"$TOP\"; rm -rf \"$TOP\"");
    arena_free(&sandbox_arena);
}

void put_bytes(const char *path, Str bytes) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        mkdir(str_copy(&sandbox_arena, (Str){path, (size_t)(slash - path)}).data, 0755);
    }
    unlink(path);
    cr_assert(file_create(str_of(path), bytes, NULL) == 0, "cannot write %s", path);
}

void put(const char *path, const char *text) {
    put_bytes(path, str_of(text));
}

static Str contents(const char *path) {
    Str bytes = STR("");
    file_read(&sandbox_arena, str_of(path), SIZE_MAX, &bytes);
    return bytes;
}

static void become_shell(const char *command) {
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(open(in_top("out"), O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
    dup2(open(in_top("err"), O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
    signal(SIGINT, SIG_DFL); /* which is ignored if the tests run in the background */
    execlp("bash", "bash", "-o", "pipefail", "-c", command, NULL);
    _Exit(127);
}

Ran run(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *command = str_vformat(&sandbox_arena, format, arguments).data;
    va_end(arguments);
    pid_t child = fork();
    if (child == 0) {
        become_shell(command);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return (Ran){WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), command,
                 contents(in_top("out")), contents(in_top("err"))};
}

Ran expect_status(int status, Ran ran) {
    cr_assert(ran.status == status, "%s\nended with %d, not %d:\n%.2000s%.2000s", ran.command,
              ran.status, status, ran.out.data, ran.err.data);
    return ran;
}

void expect_text(Str text, const char *expected) {
    cr_assert(str_is(text, expected), "expected:\n%s\nbut got:\n%.*s", expected, STR_ARG(text));
}

void expect_part(Str text, const char *part) {
    cr_assert(str_contains(text, part), "expected:\n%s\nin:\n%.*s", part, STR_ARG(text));
}

void expect_upgraded(const char *path) {
    expect_part(contents(path), UPGRADED_LINE);
}

void expect_file(const char *path, const char *text) {
    expect_text(contents(path), text);
}

void expect_same_trees(const char *a, const char *b) {
    MUST("diff -ru --no-dereference -x .git %s %s", a, b);
}
