/* What the files beside a module's code say of the release that last ran it. */
#include "workspace/release/candidate.h"

#include "schema/version.h"

static const char *describe_states(Releases releases) {
    switch (releases) {
    case RELEASE_0_11:
        return "its state is from 0.11";
    case RELEASE_0_12:
        return "its state is from 0.12";
    case RELEASE_LATER:
        return "its state is from 0.13 or later";
    default:
        return "its states are from different releases";
    }
}

/* Workspaces that disagree leave the module in doubt between their releases. */
static Clue clue_from_states(const Module *module) {
    Releases releases = 0;
    FOR_VECTOR (state, module->input->states) {
        releases |= state->release;
    }
    return (Clue){.releases = releases, .reason = describe_states(releases)};
}

/* The last Terragrunt to read its settings from a variable file ran only 0.11. */
static Clue clue_from_terragrunt(Candidate *candidate) {
    FOR_VECTOR (reading, candidate->readings) {
        const Node *block = old_terragrunt_item(reading);
        if (block) {
            return (Clue){RELEASE_0_11, "this form of Terragrunt runs only 0.11", reading->unit,
                          block->start};
        }
    }
    return (Clue){0};
}

void find_history(Candidate *candidate) {
    const InputModule *input = candidate->module->input;
    Evidence *evidence = &candidate->evidence;
    evidence->history = clue_from_states(candidate->module);
    if (!evidence->history.releases) {
        evidence->history = clue_from_terragrunt(candidate);
    }
    FOR_VECTOR (file, input->files) {
        if (is_terragrunt_file(file)) {
            keep_strongest(&evidence->hint,
                           (Clue){RELEASES_AFTER_0_11, "it has a terragrunt.hcl", NULL, 0});
        }
    }
    if (input->has_later_file) {
        keep_strongest(&evidence->later_code,
                       (Clue){RELEASE_LATER, "it has a .tofu or .tftest.hcl file", NULL, 0});
    }
    /* One init by a later release leaves a lock file, whatever the code is written for. */
    if (input->has_lock_file) {
        keep_strongest(&evidence->hint,
                       (Clue){RELEASE_LATER, "it has a .terraform.lock.hcl", NULL, 0});
    }
    if (release_of_version(input->chosen_version) == RELEASE_LATER) {
        keep_strongest(&evidence->hint,
                       (Clue){RELEASE_LATER, "a .terraform-version names 0.13 or later", NULL, 0});
    }
}
