/* Digests of files, which must read the bytes and not pass them through a string. */
#include "rewrite/rule.h"

#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "syntax/tree/walk.h"

#define DIGESTS HASH_FUNCTIONS " base64encode"

/* How far a file is followed through locals and conditionals. */
enum { MOST_STEPS = 32 };

/* A local has this state once its value has been copied into a digest. */
static const StateKind INLINED = STATE_KIND(bool);

/* The local that an expression merely names, if it has one value that can be copied; or NULL. */
static Symbol *local_named_by(const Rewrite *rw, const Node *node) {
    if (node->kind != NODE_REFERENCE || !node_has_one_child(node) ||
        !symbol_is(node->symbol, SYMBOL_LOCAL)) {
        return NULL;
    }
    Symbol *local = node->symbol;
    bool is_overridden = local->inputs.count != 1;
    if (is_overridden || local->unit->release != RELEASE_0_11 ||
        local->unit->module != rw->module) {
        return NULL;
    }
    return local;
}

static bool find_file_call(const Rewrite *rw, const Node *node, unsigned *steps_left) {
    if (*steps_left == 0) {
        return false;
    }
    --*steps_left;
    node = node_unparenthesised(node);
    if (node->kind == NODE_CONDITIONAL) {
        return find_file_call(rw, node->first->next, steps_left) ||
               find_file_call(rw, node_last(node), steps_left);
    }
    const Symbol *local = local_named_by(rw, node);
    if (local) {
        return find_file_call(rw, item_value(local->node), steps_left);
    }
    return is_call_with(node, "file", 1);
}

/* Whether it is a call of file(), or leads to one through locals and conditionals. */
static bool leads_to_file(const Rewrite *rw, const Node *node) {
    unsigned steps_left = MOST_STEPS;
    return find_file_call(rw, node, &steps_left);
}

/* A local that loses its last reader will be removed, and then reads no others. */
static void drop_reader(Rewrite *rw, Symbol *local) {
    bool *was_inlined = symbol_state(local, &INLINED);
    *was_inlined = true;
    rw->module->edited_across_files |= local->unit != rw->unit;
    local->readers--;
    if (local->readers > 0) {
        return;
    }
    FOR_TREE (node, item_value(local->node)) {
        Symbol *inner = local_named_by(rw, node);
        if (inner && inner->readers && leads_to_file(rw, node)) {
            drop_reader(rw, inner);
        }
    }
}

static Node *inline_local(Rewrite *rw, Node *reference, Symbol *local) {
    Node *copy = node_clone(rw->arena, item_value(local->node));
    FOR_TREE (node, copy) {
        Symbol *inner = local_named_by(rw, node);
        if (inner) {
            inner->readers++;
        }
    }
    drop_reader(rw, local);
    return become(rw, reference, copy);
}

static Node *digest_of_text(Rewrite *rw, Node *text, Str digest) {
    /* base64encode("") is "". */
    if (str_is(digest, "base64encode") && is_empty_string(text)) {
        return text;
    }
    return rewrite_to(rw, text, str_format(rw->arena, "%.*s(_0)", STR_ARG(digest)).data, NULL);
}

static Node *digest_of_file(Rewrite *rw, Node *file_call, Str digest) {
    const char *pattern = "filebase64(_1)";
    if (!str_is(digest, "base64encode")) {
        pattern = str_format(rw->arena, "file%.*s(_1)", STR_ARG(digest)).data;
    }
    return rewrite_to(rw, file_call, pattern, PARTS(file_call->first));
}

/* Replaces `node` with its digest. md5(c ? a : file(b)) becomes c ? md5(a) : filemd5(b). */
static Node *apply_digest(Rewrite *rw, Node *node, Str digest) {
    node = node_unparenthesised(node);
    if (!leads_to_file(rw, node)) {
        return digest_of_text(rw, node, digest);
    }
    if (node->kind == NODE_CONDITIONAL) {
        apply_digest(rw, node->first->next, digest);
        apply_digest(rw, node_last(node), digest);
        return node;
    }
    Symbol *local = local_named_by(rw, node);
    if (local) {
        return apply_digest(rw, inline_local(rw, node, local), digest);
    }
    return digest_of_file(rw, node, digest);
}

static void read_bytes(Rewrite *rw, Node *call) {
    if (node_has_one_child(call) && str_among(call->text, DIGESTS) &&
        leads_to_file(rw, call->first)) {
        become(rw, call, apply_digest(rw, call->first, call->text));
    }
}

/* A local that only fed digests would fail on binary data though nothing reads it. */
static void remove_unread_locals(Rewrite *rw) {
    FOR_VECTOR (entry, rw->module->symbols) {
        const Symbol *local = *entry;
        bool is_unread = local->kind == SYMBOL_LOCAL && local->readers == 0;
        if (!is_unread || !local->node->parent || !symbol_state_if_any(local, &INLINED)) {
            continue;
        }
        Rewrite here = rewrite_in(rw, local->unit);
        Node *block = item_block(local->node);
        remove_item(&here, local->node);
        if (has_empty_body(block)) {
            node_delete(block);
        }
    }
}

const Rule RULE_FILE_HASHES = {
    .doc = {.name = "file-hashes",
            .applies = FROM_0_11,
            .summary = "Hashes and encodes files with the functions that read bytes",
            .reason = "file() reads any bytes in 0.11, and only UTF-8 text in 0.12. A hash or "
                      "base64 of a file, directly or through locals and conditionals, becomes "
                      "filemd5() and its kin.",
            .before = "locals {\n"
                      "  etag = \"${md5(file(\"site.zip\"))}\"\n"
                      "}",
            .after = "locals {\n"
                     "  etag = filemd5(\"site.zip\")\n"
                     "}"},
    .kinds = KIND(CALL),
    .expression = read_bytes,
    .finish = remove_unread_locals,
};
