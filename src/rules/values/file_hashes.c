#include "rules/rule.h"

#define DIGESTS "md5 sha1 sha256 sha512 base64sha256 base64sha512 base64encode"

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

/* The file() call that `node` is, or that it stands for through locals; else NULL. */
static Node *file_call_behind(const Rewrite *rw, Node *node) {
    enum { LONGEST_CHAIN = 16 };
    for (size_t i = 0; i < LONGEST_CHAIN && local_named_by(rw, node); i++) {
        node = node_unparenthesised(item_value(node->symbol->node));
    }
    return is_file_call(node) ? node : NULL;
}

static void release_locals(Rewrite *rw, const Node *reference) {
    for (Symbol *local = local_named_by(rw, reference); local;
         local = local->readers ? NULL : local_named_by(rw, item_value(local->node))) {
        local->was_inlined = true;
        local->readers--;
        rw->module->edited_across_files |= local->unit != rw->unit;
    }
}

static bool reads_file(const Rewrite *rw, Node *node) {
    node = node_unparenthesised(node);
    if (node->kind == NODE_CONDITIONAL) {
        return reads_file(rw, node->first->next) || reads_file(rw, node_last(node));
    }
    return file_call_behind(rw, node) != NULL;
}

/* Replaces `node` with its digest. md5(c ? a : file(b)) becomes c ? md5(a) : filemd5(b). */
static Node *apply_digest(Rewrite *rw, Node *node, Str digest) {
    node = node_unparenthesised(node);
    const Node *source = file_call_behind(rw, node);
    bool only_encodes = str_is(digest, "base64encode");
    if (node->kind == NODE_CONDITIONAL && reads_file(rw, node)) {
        apply_digest(rw, node->first->next, digest);
        apply_digest(rw, node_last(node), digest);
        return node;
    }
    if (source) {
        release_locals(rw, node);
        Node *path = source == node ? node->first : node_clone(rw->arena, source->first);
        Str name = only_encodes ? STR("base64") : digest;
        return rewrite_to(rw, node, str_format(rw->arena, "file%.*s(_1)", STR_ARG(name)).data,
                          PARTS(path));
    }
    if (only_encodes && node->kind == NODE_STRING && !node->text.size) {
        return node;
    }
    return rewrite_to(rw, node, str_format(rw->arena, "%.*s(_0)", STR_ARG(digest)).data, NULL);
}

static void read_bytes(Rewrite *rw, Node *call) {
    if (node_has_one_child(call) && str_among(call->text, DIGESTS) && reads_file(rw, call->first)) {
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
