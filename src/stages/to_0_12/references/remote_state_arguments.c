/* Names that may be an output of a remote state, or an argument of its data source. */
#include "rewrite/rule.h"

#include "analyze/reference.h"
#include "analyze/remote_outputs.h"

/* By the name in the source, since an environment argument is called workspace by now. */
static const Node *argument_written_as(const Symbol *remote_state, Str name) {
    if (!remote_state) {
        return NULL;
    }
    FOR_CHILDREN (item, item_value(remote_state->node)) {
        Str written =
            str_slice(remote_state->unit->source.text, item->first->start, item->first->end);
        if (str_find(written, name) != STR_NOT_FOUND) {
            return item;
        }
    }
    return NULL;
}

/* By now the reference reads net.outputs.workspace, or the like. */
static bool reads_ambiguous_name(const Node *reference) {
    if (!is_remote_state_reference(reference)) {
        return false;
    }
    const Node *outputs = address_of(reference).attribute;
    const Node *name = node_last(reference);
    return outputs && outputs->next == name &&
           str_among(name->text, "backend environment workspace");
}

static void fall_back_on_argument(Rewrite *rw, Node *reference) {
    if (!str_is(reference->text, "data") || !reads_ambiguous_name(reference)) {
        return;
    }
    bool is_seen_output = remote_output_type(rw->unit, reference) != &TYPE_FOREIGN;
    if (is_seen_output) {
        return;
    }
    const Node *name = node_last(reference);
    const Node *argument = argument_written_as(reference->symbol, name->text);
    if (reference->type->shape == SHAPE_LIST) {
        tell(rw, LEVEL_TODO, reference, "If the state has no such output, remove \".outputs\".",
             "%s may be an output of the remote state, or the data source's own argument",
             quoted(rw, name->text));
    } else if (argument) {
        /* net.outputs.workspace, less its last step, with the argument in place of outputs */
        Node *own = node_clone(rw->arena, reference);
        node_detach(node_last(own));
        node_set_text(node_last(own), item_name(argument));
        rewrite_to(rw, reference, "try(_0, _1)", PARTS(own));
    } else {
        /* This is the workspace of a data source that names none. */
        rewrite_to(rw, reference, "try(_0, \"default\")", NULL);
    }
}

const Rule RULE_REMOTE_STATE_ARGUMENTS = {
    .doc = {.name = "remote-state-arguments",
            .applies = FROM_0_11,
            .summary = "Reads a remote state's own argument where it has no such output",
            .reason = "0.11 looks a name up among the outputs first, and then among the arguments "
                      "of the data source. Where the outputs cannot be seen, backend, "
                      "environment or workspace may mean either, so both are tried.",
            .before = "data \"terraform_remote_state\" \"net\" {\n"
                      "  backend = \"s3\"\n"
                      "}\n"
                      "\n"
                      "locals {\n"
                      "  stage = \"${data.terraform_remote_state.net.workspace}\"\n"
                      "}",
            .after =
                "data \"terraform_remote_state\" \"net\" {\n"
                "  backend = \"s3\"\n"
                "}\n"
                "\n"
                "locals {\n"
                "  stage = try(data.terraform_remote_state.net.outputs.workspace, \"default\")\n"
                "}"},
    .kinds = KIND(REFERENCE),
    .expression = fall_back_on_argument,
};
