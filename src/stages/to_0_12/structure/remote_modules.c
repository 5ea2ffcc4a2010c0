/* Points a call at the copy of its remote module, or says that the target cannot run the module. */
#include "rewrite/rule.h"

#include "rewrite/questions.h"
#include "workspace/remote/address.h"

static const RemoteCall *remote_call_of(const Rewrite *rw, const Node *block) {
    if (!is_top_block(block, "module")) {
        return NULL;
    }
    return map_get(&rw->module->input->remotes.calls_by_name, block_label(block, 0));
}

/* Of a call's blocks, the one whose source no override file replaces. */
static bool gives_source(const Node *block, const RemoteCall *call) {
    return str_equal(block_text(block, "source"), call->source);
}

/* The first line of the TODO that an earlier run wrote, or NULL. */
static Comment *earlier_todo(const Rewrite *rw, const Node *block, const RemoteCall *call) {
    Str start = remote_todo_start(rw->arena, call);
    for (Comment *comment = comment_first(block); comment; comment = comment_next(block, comment)) {
        if (comment_is_todo(comment) && str_contains(comment->text, start.data)) {
            return comment;
        }
    }
    return NULL;
}

static void remove_earlier_todo(const Rewrite *rw, Node *block, const RemoteCall *call) {
    Comment *todo = earlier_todo(rw, block, call);
    if (!todo) {
        return;
    }
    Comment *remedy = comment_next(block, todo);
    if (remedy && str_contains(remedy->text, "--vendor")) {
        comment_remove_above(block, remedy);
    }
    comment_remove_above(block, todo);
}

static void point_at_copy(Rewrite *rw, Node *block) {
    const RemoteCall *call = remote_call_of(rw, block);
    if (!call || !call->copy.size) {
        return;
    }
    if (gives_source(block, call)) {
        Node *source = block_value(block, "source");
        node_replace(source, node_new(rw->arena, NODE_STRING, call->copy, source));
        remove_earlier_todo(rw, block, call);
        changed(rw);
    }
    Node *version = block_item(block, "version");
    if (version) {
        remove_item(rw, version);
    }
}

static Diagnostic *tell_stuck(Rewrite *rw, const Node *block, const RemoteCall *call) {
    if (call->is_own_branch) {
        /* The push would carry a TODO along, just as it settled it. */
        Diagnostic *warning =
            tell(rw, LEVEL_WARNING, block,
                 "Push the upgrade to the branch that is called, before terraform init.",
                 "this calls a branch of its own repository, which has yet to get the upgrade");
        warning->is_step = true;
        return warning;
    }
    const char *remedy = "Raise it to a version that has been upgraded, or run tfupgrade --vendor.";
    if (call->is_upgraded_too) {
        remedy = "Publish its upgrade and call that version, or run tfupgrade --vendor.";
    }
    const char *problem = "is 0.11 code";
    if (call->stuck_on == RELEASE_0_12) {
        problem = "does not run on today's Terraform";
    } else if (call->stuck_on == RELEASE_LATER) {
        problem = "needs changes for the newest providers";
    }
    return tell(rw, LEVEL_TODO, block, remedy, "%s%s", remote_todo_start(rw->arena, call).data,
                problem);
}

static Diagnostic *tell_doubt(Rewrite *rw, const Node *block, const RemoteCall *call) {
    return tell(rw, LEVEL_WARNING, block,
                "Download the version in use with terraform get, or check it out and name the "
                "folder with --module.",
                "this remote module is not read, since %.*s", STR_ARG(call->doubt));
}

static void check_call(Rewrite *rw, Node *block) {
    const RemoteCall *call = remote_call_of(rw, block);
    if (!call || call->copy.size || !gives_source(block, call)) {
        return;
    }
    Diagnostic *told = NULL;
    if (call->stuck_on && !earlier_todo(rw, block, call)) {
        told = tell_stuck(rw, block, call);
    } else if (call->doubt.size) {
        told = tell_doubt(rw, block, call);
    }
    /* A block on one line would show its password. */
    if (told && str_contains(told->excerpt, "source") &&
        !str_equal(source_without_secrets(rw->arena, call->source), call->source)) {
        told->excerpt = (Str){0};
    }
}

const Rule RULE_REMOTE_MODULES = {
    .doc = {.name = "remote-modules",
            .applies = FROM_0_11 | FROM_LATER,
            .summary = "Reports a remote module that is 0.11 code, or calls a copy of it",
            .reason = "A pinned release of a module stays 0.11 code when its callers are upgraded. "
                      "If the module lies on disk, in .terraform/modules or in a checkout, its "
                      "call gets a TODO. With --vendor the module is copied into the tree and "
                      "upgraded instead, and the call keeps its name, so no resource moves.",
            .before = "module \"net\" {\n"
                      "  source = \"git::https://example.com/net.git?ref=v1\"\n"
                      "}",
            .after = "module \"net\" {\n"
                     "  source = \"./vendored-modules/net-v1\"\n"
                     "}"},
    .block = point_at_copy,
    .declaration = check_call,
};
