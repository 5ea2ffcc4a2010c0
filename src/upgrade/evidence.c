#include "upgrade/evidence.h"

#include "analyze/version.h"
#include "ast/language.h"
#include "ast/walk.h"
#include "schema/functions.h"

static void note(Evidence *evidence, const Node *node, const char *reason) {
    if (!evidence->reason) {
        evidence->reason = reason;
        evidence->offset = node->start;
    }
}

static void check_setting(Evidence *evidence, const Node *item, bool force) {
    Str constraint = {0};
    if (item_is(item, "required_version") && node_literal_text(item_value(item), &constraint) &&
        !constraint_admits_below(constraint, "0.12") &&
        (!force || str_is(constraint, UPGRADED_CONSTRAINT))) {
        *evidence = (Evidence){"its version constraint excludes 0.11", item->start, true,
                               evidence->past_0_12 || !constraint_admits_below(constraint, "0.13")};
    } else if (item_is(item, "required_providers") || item_is(item, "cloud")) {
        note(evidence, item, "0.11 does not have this block");
    }
    evidence->past_0_12 |= item_is(item, "source") || item_is(item, "cloud");
}

static void check_item(Evidence *evidence, const Node *item, const Node *top) {
    bool direct = item_block(item) == top;
    bool in_resource = item_is(top, "resource") || item_is(top, "data");
    if ((in_resource && item->kind == NODE_BLOCK && item_is(item, "dynamic") &&
         block_label(item, 0).size) ||
        (direct && in_resource && item_is(item, "for_each")) ||
        (direct && item_is(top, "variable") &&
         str_among(item_name(item), "validation sensitive nullable"))) {
        note(evidence, item, "0.11 does not have this");
    }
}

static void check_expression(Evidence *evidence, const Node *node) {
    if (node->kind == NODE_CALL) {
        const Function *function = function_find(node->text);
        if (function && function->is_new) {
            note(evidence, node, "0.11 does not have this function");
        }
    } else if (str_is(node->text, "data") && node->first &&
               str_is(node->first->text, "terraform_remote_state")) {
        const Node *attribute = node_child(node, 2);
        if (attribute && str_is(attribute->text, "outputs") &&
            node_is(attribute->next, NODE_FIELD)) {
            note(evidence, node, "0.11 does not read remote state through .outputs");
        }
    }
}

Evidence find_evidence(const Node *root, bool force) {
    Evidence evidence = {0};
    FOR_CHILDREN (top, root) {
        bool settings = item_is(top, "terraform");
        if (top->kind == NODE_BLOCK && top_label_count(item_name(top)) < 0 &&
            str_among(item_name(top), "moved import removed check ephemeral")) {
            note(&evidence, top, "0.11 does not have this block");
            evidence.past_0_12 = true;
        }
        FOR_TREE (node, item_value(top)) {
            if (node->kind == NODE_CALL || node->kind == NODE_REFERENCE) {
                check_expression(&evidence, node);
            } else if (node->kind == NODE_ATTRIBUTE || node->kind == NODE_BLOCK) {
                if (settings) {
                    check_setting(&evidence, node, force);
                } else {
                    check_item(&evidence, node, top);
                }
            }
        }
    }
    return evidence;
}
