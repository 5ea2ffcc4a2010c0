/* What a report says of calls to remote modules. */
#include "base/shell.h"
#include "report/report.h"
#include "workspace/remote/address.h"

static RemoteStatus status_of(const RemoteCall *call, ModuleStatus caller) {
    if (!call->is_seen) {
        return REMOTE_UNSEEN;
    }
    if (call->copy.size && caller == STATUS_UPGRADED) {
        return REMOTE_VENDORED;
    }
    return call->stuck_on ? REMOTE_OUTDATED : REMOTE_CURRENT;
}

void module_report_take_remotes(Arena *arena, ModuleReport *module, const InputModule *input) {
    if (input->remotes.is_copied && module->outcome.status != STATUS_OUTSIDE) {
        module->path = str_copy(arena, input->path);
    }
    FOR_VECTOR (call, input->remotes.calls) {
        RemoteReport remote = {.name = str_copy(arena, call->name),
                               .source = source_without_secrets(arena, call->source),
                               .status = status_of(call, module->outcome.status)};
        if (remote.status == REMOTE_VENDORED) {
            remote.copy = str_copy(arena, call->copy);
        }
        VECTOR_PUSH(arena, module->remote_calls, remote);
    }
    FOR_VECTOR (root, input->remotes.roots) {
        /* cd would take "-x" for an option. */
        Str folder =
            str_format(arena, "%s%.*s", str_starts(*root, STR("-")) ? "./" : "", STR_ARG(*root));
        Str command = STR("terraform get");
        if (!str_is(folder, ".")) {
            command = str_format(arena, "(cd %.*s && terraform get)",
                                 STR_ARG(shell_quote(arena, folder)));
        }
        VECTOR_PUSH(arena, module->download_commands, command);
    }
}
