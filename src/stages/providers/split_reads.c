/* aws_s3_bucket.site.website_endpoint becomes a read of the resource that a split has made. */
#include "stages/providers/split.h"

#include "analyze/reference.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "stages/to_1/modules.h"
#include "syntax/tree/walk.h"

typedef VECTOR(Split) Splits;

/* Of the old resource, and whether the module has any such resource. */
static const StateKind SPLITS = STATE_KIND(Splits);
static const StateKind HAS_READS_TO_REDIRECT = STATE_KIND(bool);

void redirect_reads_later(const Split *split) {
    Rewrite *rw = split->work.rw;
    if (split->work.row->reads.size) {
        Splits *splits = symbol_state(split->origin, &SPLITS);
        VECTOR_PUSH(rw->arena, *splits, *split);
        bool *has_reads = module_state(rw->module, &HAS_READS_TO_REDIRECT);
        *has_reads = true;
    }
}

static bool row_redirects(Arena *arena, const Migration *row, Str attribute) {
    return row->verb == VERB_SPLIT && str_among(attribute, str_copy(arena, row->reads).data);
}

/* Only a read that names the resource itself can follow, and only if there is something to move. */
bool will_follow_split(Rewrite *rw, const Subject *subject, const Node *step) {
    const Symbol *symbol = step ? symbol_read_by(step->parent) : NULL;
    if (!symbol_is(symbol, SYMBOL_RESOURCE) || !address_of(step->parent).name) {
        return false;
    }
    FOR_VECTOR (row, subject->rows) {
        if (row_redirects(rw->arena, row, step->text)) {
            Nodes arguments = arguments_at(rw->arena, item_value(symbol->node), row->path);
            return arguments.count && !resources_linked_to(symbol, row).count &&
                   truth_of(presence_of_argument(rw, row, arguments)) != TRUTH_FALSE;
        }
    }
    return false;
}

static const Split *split_read_by(Rewrite *rw, const Node *node) {
    const Symbol *symbol = symbol_read_by(node);
    const Splits *splits = symbol ? symbol_state_if_any(symbol, &SPLITS) : NULL;
    if (!splits || !address_of(node).name || !address_of(node).attribute) {
        return NULL;
    }
    FOR_VECTOR (split, *splits) {
        if (row_redirects(rw->arena, split->work.row, address_of(node).attribute->text)) {
            return split;
        }
    }
    return NULL;
}

/* Where the new resource may lack an instance that the old one has, the read gives null. */
static Node *read_that_may_be_null(Rewrite *rw, const Split *split, const Node *reference) {
    Address address = address_of(reference);
    Str resource = str_format(rw->arena, "%.*s.%.*s", STR_ARG(block_label(split->block, 0)),
                              STR_ARG(split->name));
    Str attribute = address.attribute->text;
    const Node *repetition = repetition_of(split->work.resource);
    bool is_splat = node_is(address.instance, NODE_SPLAT);
    Str pattern = str_format(rw->arena, "one(%s[*].%.*s)", resource.data, STR_ARG(attribute));
    Node *key = NULL;
    if (repetition && is_splat) {
        pattern = str_format(rw->arena, "[for index in range(_1) : try(%s[index].%.*s, null)]",
                             resource.data, STR_ARG(attribute));
        key = item_value(repetition);
    } else if (is_splat) {
        pattern = str_format(rw->arena, "[%s]", pattern.data);
    } else if (address.instance) {
        pattern =
            str_format(rw->arena, "try(%s[_1].%.*s, null)", resource.data, STR_ARG(attribute));
        key = address.instance->first;
    }
    if (key) {
        /* The count may be in another file's source. */
        key = copy_of(rw, key);
        FOR_TREE (node, key) {
            node_clear(node, FLAG_VERBATIM);
        }
    }
    Node later = {.kind = NODE_ACCESS};
    while (address.attribute->next) {
        node_append(&later, address.attribute->next);
    }
    return with_steps(rw->arena, folded(rw, reference, pattern.data, PARTS(key)), &later);
}

static void redirect(Rewrite *rw, const Split *split, Node *reference) {
    if (truth_of(split->condition) == TRUTH_TRUE) {
        node_set_text(address_of(reference).name, split->name);
        node_set_text(reference, block_label(split->block, 0));
    } else {
        hoist_comments(rw, reference);
        node_replace(reference, read_that_may_be_null(rw, split, reference));
    }
    rw->module->edited_across_files = true;
    changed(rw);
}

static void redirect_in_file(Rewrite *rw) {
    Nodes reads = {0};
    FOR_TREE (node, rw->unit->root) {
        if (split_read_by(rw, node)) {
            VECTOR_PUSH(rw->arena, reads, node);
        }
    }
    /* From the last, so that a read inside another is changed before that one is copied. */
    for (size_t i = reads.count; i > 0; i--) {
        redirect(rw, split_read_by(rw, reads.items[i - 1]), reads.items[i - 1]);
    }
}

void redirect_reads_to_splits(Rewrite *rw) {
    const bool *has_reads = module_state(rw->module, &HAS_READS_TO_REDIRECT);
    for (size_t i = 0; *has_reads && i < rw->module->units.count; i++) {
        Rewrite here = rewrite_in(rw, rw->module->units.items[i]);
        if (is_writable(here.unit)) {
            redirect_in_file(&here);
        }
    }
}
