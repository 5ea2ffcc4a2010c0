/* Remote modules as they lie on disk, for tests in a sandbox. */
#ifndef TESTS_WORKSPACE_REMOTE_SUPPORT_H
#define TESTS_WORKSPACE_REMOTE_SUPPORT_H

#include "tests/cli/sandbox.h"

#define NET_URL "https://example.com/acme/net.git"
#define NET "git::" NET_URL
#define STORE "app/.terraform/modules/"
#define GIT "git -c user.name=test -c user.email=test@example.com "
#define CALL_NAMED(name, source) "module \"" name "\" {\n  source = \"" source "\"\n}\n"
#define REGISTRY_CALL(name, version)                                                               \
    "module \"" name "\" {\n  source = \"acme/net/aws\"\n  version = \"" version "\"\n}\n"

/* The repository net/, with the remote NET_URL, at its tag v1. */
void make_origin(void);
/* As 0.12 would for the root's only call: into .terraform/modules/m. */
void download(const char *root, const char *source, const char *code);
/* The statuses in the report of a run that writes nothing. */
void expect_calls(const char *arguments, const char *statuses);

#endif
