/* Says why a file is not a usable state, in words that never come from the file. */
#include "os/error.h"
#include "workspace/state/state.h"

#define PULL_IT "Save the state with: terraform state pull > FILE"

static const struct {
    const char *text;
    const char *remedy;
} FAULTS[] = {
    [STATE_SOUND] = {"", ""},
    [STATE_UNREADABLE] = {"it cannot be read", ""},
    [STATE_TOO_LARGE] = {"it is larger than the limit of 1 GiB", ""},
    [STATE_EMPTY] = {"it is empty", "terraform state pull prints nothing if it fails, or if the "
                                    "workspace has no state."},
    [STATE_BACKEND_STUB] = {"it holds only the settings of a backend", PULL_IT},
    [STATE_PLAN] = {"it is a saved plan or a zip archive", PULL_IT},
    [STATE_SHOWN] = {"it is the output of terraform show -json", PULL_IT},
    [STATE_ENCRYPTED] = {"it is encrypted", "Decrypt it. For OpenTofu's own encryption, give "
                                            "--state the output of tofu state pull."},
    [STATE_COMPRESSED] = {"it is compressed", "Unpack it with gunzip."},
    [STATE_CUT_SHORT] = {"it is cut short", "Pull it again, or restore it from its backup."},
    [STATE_BAD_JSON] = {"it is not valid JSON", "Pull it again, or restore it from its backup."},
    [STATE_OLD_FORMAT] = {"its format is older than 3, which Terraform 0.7 brought",
                          "Refresh it with Terraform 0.11."},
    [STATE_NEW_FORMAT] = {"its format is neither 3 nor 4", ""},
    [STATE_OTHER_FILE] = {"it is not a Terraform state", PULL_IT},
};

Str state_fault_text(Arena *arena, const State *state) {
    const char *text = FAULTS[state->fault].text;
    if (state->fault == STATE_UNREADABLE) {
        return str_format(arena, "%s: %s", text, error_text(arena, state->error).data);
    }
    if (state->fault == STATE_BAD_JSON) {
        return str_format(arena, "%s, from line %zu on", text, state->line);
    }
    return str_format(arena, "%s", text);
}

Str state_fault_remedy(const State *state) {
    return str_of(FAULTS[state->fault].remedy);
}
