#include "rules/rule.h"

#define DIGESTS "md5 sha1 sha256 sha512 base64sha256 base64sha512 base64encode"
#define BINARY_ENDINGS                                                                             \
    "zip gz tgz bz2 xz tar jar war png jpg jpeg gif ico pdf pfx p12 der jks bin exe"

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
        node = item_value(node->symbol->node);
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

static bool looks_binary(const Node *path) {
    Str name = (path->kind == NODE_TEMPLATE && path->first ? node_last(path) : path)->text;
    const char *dot =
        name.size && path->kind != NODE_CALL ? memrchr(name.data, '.', name.size) : NULL;
    return dot && str_among(str_from(name, (size_t)(dot - name.data) + 1), BINARY_ENDINGS);
}

static bool is_binary(const Node *call) {
    const Node *argument = call->first;
    return is_file_call(call)
               ? looks_binary(argument) &&
                     !(call->parent->kind == NODE_CALL && str_among(call->parent->text, DIGESTS))
               : node_is_call(call, "base64decode") && node_is(argument, NODE_REFERENCE) &&
                     str_is(argument->text, "random_id");
}

static void report_binary(Rewrite *rw, const Node *call) {
    tell(rw, LEVEL_TODO, call, "Pass it on in base64, for instance with filebase64().",
         "this looks like binary data, and 0.12's strings hold only UTF-8");
}

static void read_bytes(Rewrite *rw, Node *call) {
    /* A lone interpolation or a local may yet lead to a digest. */
    if (is_binary(call) && call->parent->kind != NODE_TEMPLATE) {
        report_binary(rw, call);
    }
    if (!node_has_one_child(call) || !str_among(call->text, DIGESTS)) {
        return;
    }
    Node *argument = node_unparenthesised(call->first);
    const Node *source = file_call_behind(rw, argument);
    if (source) {
        release_locals(rw, argument);
        argument = source == argument ? argument : node_clone(rw->arena, source);
        Str name = str_is(call->text, "base64encode") ? STR("base64") : call->text;
        rewrite_to(rw, call, str_format(rw->arena, "file%.*s(_1)", STR_ARG(name)).data,
                   PARTS(argument->first));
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
        } else if (call && local->unit->legacy && is_file_call(call) && is_binary(call)) {
            report_binary(&here, call);
        }
    }
}

static void check_argument(Rewrite *rw, Node *attribute) {
    const Symbol *target = rw->value->target;
    if (!(target && target->kind == SYMBOL_LOCAL) && is_binary(item_value(attribute))) {
        report_binary(rw, item_value(attribute));
    }
}

const Rule RULE_FILE_HASHES = {
    .doc = {.name = "file-hashes",
            .applies = TO_0_11,
            .summary = "Hashes and encodes files with the functions that read bytes",
            .reason = "file() reads any bytes in 0.11, and only UTF-8 text in 0.12. A hash or "
                      "base64 of a file, directly or through a local, becomes filemd5() and its "
                      "kin. Other uses of binary data get a TODO.",
            .before = "locals {\n"
                      "  etag = \"${md5(file(\"site.zip\"))}\"\n"
                      "}",
            .after = "locals {\n"
                     "  etag = filemd5(\"site.zip\")\n"
                     "}"},
    .kinds = KIND(CALL),
    .expression = read_bytes,
    .attribute = check_argument,
    .finish = finish_files,
};
