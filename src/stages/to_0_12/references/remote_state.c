/* The terraform_remote_state data source: its arguments, and reads of its outputs. */
#include "rewrite/rule.h"

#include "analyze/reference.h"
#include "rewrite/questions.h"
#include "rewrite/steps.h"

/* The id was the time of reading the state, even where an output has that name. */
static void replace_id(Rewrite *rw, const Node *reference, Node *id) {
    /* Where only its presence matters, as in id != "", any argument will do. */
    set_field(rw, id, STR("backend"));
    if (use_flatten(reference->use) & USE_SPELLING) {
        tell(rw, LEVEL_TODO, reference, "Name the output that is meant, or use timestamp().",
             "0.12 has no id for a remote state; in 0.11 it was the time of reading the state");
    }
}

/* net.config.bucket, where the data source sets config. */
static bool reads_own_map(const Node *reference, const Node *attribute) {
    return attribute->next && str_among(attribute->text, "config defaults") &&
           argument_read_by(reference);
}

static void read_outputs(Rewrite *rw, Node *reference) {
    if (!is_remote_state_reference(reference)) {
        return;
    }
    Node *attribute = address_of(reference).attribute;
    if (!attribute || reads_own_map(reference, attribute)) {
        return;
    }
    /* net.id.east is a key of an output, which the id did not hide. */
    bool has_key = attribute->next && node_has(attribute->next, FLAG_DOTTED);
    if (str_is(attribute->text, "id") && !has_key) {
        replace_id(rw, reference, attribute);
    } else {
        insert_field_before(rw, attribute, STR("outputs"));
    }
}

/* A config that serves several backends leaves the settings of the others empty. */
static void drop_foreign_settings(Rewrite *rw, const Node *block) {
    const Schema *backend =
        schema_find(rw->project->schemas, SCHEMA_BACKEND, block_text(block, "backend"));
    const Node *config = block_value(block, "config");
    if (!backend || !node_is(config, NODE_OBJECT)) {
        return;
    }
    FOR_CHILDREN_SAFELY (pair, config) {
        if (is_empty_string(item_value(pair)) && !schema_field(backend, item_name(pair))) {
            delete_item(rw, pair);
        }
    }
}

static void rename_environment(Rewrite *rw, const Node *block) {
    Node *environment = block_item(block, "environment");
    if (!node_is(environment, NODE_ATTRIBUTE)) {
        return;
    }
    if (block_item(block, "workspace")) {
        comment_out(rw, environment);
    } else {
        node_set_text(environment->first, STR("workspace"));
        changed(rw);
    }
}

static void check_arguments(Rewrite *rw, Node *block) {
    if (!is_top_block(block, "data") || !str_is(block_label(block, 0), "terraform_remote_state")) {
        return;
    }
    rename_environment(rw, block);
    const Node *defaults = block_item(block, "defaults");
    if (defaults) {
        tell(rw, LEVEL_WARNING, defaults, "Make sure that the state exists.",
             "0.11 used these defaults when there was no stored state at all; 0.12 fails instead");
    }
    drop_foreign_settings(rw, block);
}

const Rule RULE_REMOTE_STATE = {
    .doc = {.name = "remote-state",
            .applies = FROM_0_11,
            .summary = "Reads remote outputs through .outputs",
            .reason = "In 0.11 each output of a remote state is an attribute of the data source. "
                      "0.12 keeps them under outputs, calls the environment argument workspace, "
                      "and refuses settings that the backend does not have.",
            .before = "locals {\n"
                      "  vpc = \"${data.terraform_remote_state.network.vpc_id}\"\n"
                      "}",
            .after = "locals {\n"
                     "  vpc = data.terraform_remote_state.network.outputs.vpc_id\n"
                     "}"},
    .kinds = KIND(REFERENCE),
    .expression = read_outputs,
    .block = check_arguments,
};
