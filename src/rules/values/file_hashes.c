/* Digests of files, which must read the bytes and not pass them through a string. */
#include "rules/rule.h"

#include "ast/walk.h"

#define DIGESTS "md5 sha1 sha256 sha512 base64sha256 base64sha512 base64encode"

enum { MOST_STEPS = 32 };

static bool is_file_call(const Node *node) {
    return node_is_call(node, "file") && node_has_one_child(node);
}

/* The local that an expression merely names, or NULL. */
static Symbol *local_named_by(const Rewrite *rw, const Node *node) {
    Symbol *local = node->kind == NODE_REFERENCE && node_has_one_child(node) ? node->symbol : NULL;
    return local && local->kind == SYMBOL_LOCAL && local->inputs.count == 1 &&
                   local->unit->legacy && local->unit->module == rw->module
               ? local
               : NULL;
}

/* Whether it is a call of file(), or leads to one through locals and conditionals. */
static bool reads_file(const Rewrite *rw, Node *node, unsigned *budget) {
    node = node_unparenthesised(node);
    if (!*budget) {
        return false;
    }
    --*budget;
    if (node->kind == NODE_CONDITIONAL) {
        return reads_file(rw, node->first->next, budget) || reads_file(rw, node_last(node), budget);
    }
    const Symbol *local = local_named_by(rw, node);
    return local ? reads_file(rw, item_value(local->node), budget) : is_file_call(node);
}

static bool leads_to_file(const Rewrite *rw, Node *node) {
    unsigned budget = MOST_STEPS;
    return reads_file(rw, node, &budget);
}

/* A local that loses its last reader is removed, and then reads no others. */
static void release_local(Rewrite *rw, Symbol *local) {
    local->was_inlined = true;
    rw->module->edited_across_files |= local->unit != rw->unit;
    if (--local->readers) {
        return;
    }
    FOR_TREE (node, item_value(local->node)) {
        Symbol *inner = local_named_by(rw, node);
        if (inner && inner->readers && leads_to_file(rw, node)) {
            release_local(rw, inner);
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
    release_local(rw, local);
    return become(rw, reference, copy);
}

/* Replaces `node` with its digest. md5(c ? a : file(b)) becomes c ? md5(a) : filemd5(b). */
static Node *apply_digest(Rewrite *rw, Node *node, Str digest) {
    node = node_unparenthesised(node);
    bool only_encodes = str_is(digest, "base64encode");
    if (!leads_to_file(rw, node)) {
        bool is_blank = node->kind == NODE_STRING && !node->text.size;
        Str pattern = str_format(rw->arena, "%.*s(_0)", STR_ARG(digest));
        return only_encodes && is_blank ? node : rewrite_to(rw, node, pattern.data, NULL);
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
    Str name = only_encodes ? STR("base64") : digest;
    Str pattern = str_format(rw->arena, "file%.*s(_1)", STR_ARG(name));
    return rewrite_to(rw, node, pattern.data, PARTS(node->first));
}

static void read_bytes(Rewrite *rw, Node *call) {
    if (node_has_one_child(call) && str_among(call->text, DIGESTS) &&
        leads_to_file(rw, call->first)) {
        become(rw, call, apply_digest(rw, call->first, call->text));
    }
}

/* A local that only fed digests would fail on binary data though nothing reads it. */
static void finish_files(Rewrite *rw) {
    FOR_VECTOR (entry, rw->module->symbols) {
        Symbol *local = *entry;
        const Node *call =
            local->kind == SYMBOL_LOCAL && local->node->parent ? item_value(local->node) : NULL;
        Rewrite here = rewrite_in(rw, local->unit);
        if (call && local->was_inlined && !local->readers) {
            Node *block = item_block(local->node);
            remove_item(&here, local->node);
            if (!item_value(block)->first && !item_value(block)->comments) {
                node_delete(block);
            }
        }
    }
}

const Rule RULE_FILE_HASHES = {
    .doc = {.name = "file-hashes",
            .applies = TO_0_11,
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
    .finish = finish_files,
};
