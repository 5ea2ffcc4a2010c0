#include "rules/rule.h"

#include "analyze/reference.h"

static void insert_outputs(Rewrite *rw, Node *attribute) {
    Node *outputs = node_new(rw->arena, NODE_FIELD, STR("outputs"), attribute);
    node_set(outputs, FLAG_DOTTED);
    outputs->type = attribute->type = &TYPE_UNKNOWN;
    node_insert_before(attribute, outputs);
    changed(rw);
}

/* The id was the time of reading the state, even where an output has that name. */
static void replace_id(Rewrite *rw, Node *reference, Node *id) {
    /* Where only its presence matters, as in id != "", any argument will do. */
    node_set_text(id, STR("backend"));
    changed(rw);
    if (use_flatten(reference->use) & USE_SPELLING) {
        tell(rw, LEVEL_TODO, reference, "Name the output that is meant, or use timestamp().",
             "0.12 has no id for a remote state; in 0.11 it was the time of reading the state");
    }
}

static void read_outputs(Rewrite *rw, Node *reference) {
    Node *attribute = is_remote_state_reference(reference) ? address_of(reference).attribute : NULL;
    if (!attribute || (str_among(attribute->text, "config defaults") &&
                       argument_read_by(reference) && attribute->next)) {
        return;
    }
    if (str_is(attribute->text, "id") &&
        (!attribute->next || !node_has(attribute->next, FLAG_DOTTED))) {
        replace_id(rw, reference, attribute);
    } else {
        insert_outputs(rw, attribute);
    }
}

static void drop_foreign_settings(Rewrite *rw, const Node *block) {
    const Schema *backend =
        schema_find(rw->project->schemas, SCHEMA_BACKEND, block_text(block, "backend"));
    Node *config = item_value(object_find(item_value(block), "config"));
    for (Node *pair = backend && node_is(config, NODE_OBJECT) ? config->first : NULL, *next; pair;
         pair = next) {
        next = pair->next;
        if (!schema_field(backend, item_name(pair)) && node_is(item_value(pair), NODE_STRING) &&
            !item_value(pair)->text.size) {
            node_delete(pair);
            changed(rw);
        }
    }
}

static void check_arguments(Rewrite *rw, Node *block) {
    if (!is_top_block(block, "data") || !str_is(block_label(block, 0), "terraform_remote_state")) {
        return;
    }
    Node *environment = object_find(item_value(block), "environment");
    const Node *defaults = object_find(item_value(block), "defaults");
    if (environment && object_find(item_value(block), "workspace")) {
        comment_out(rw, environment);
    } else if (environment) {
        node_set_text(environment->first, STR("workspace"));
        changed(rw);
    }
    if (defaults) {
        tell(rw, LEVEL_WARNING, defaults, "Make sure that the state exists.",
             "0.11 used these defaults when there was no stored state at all; 0.12 fails instead");
    }
    drop_foreign_settings(rw, block);
}

const Rule RULE_REMOTE_STATE = {
    .doc = {.name = "remote-state",
            .applies = TO_0_11,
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
