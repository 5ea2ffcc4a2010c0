/* Gathers a module's provider constraints in its one required_providers block. */
#include "stages/to_1/providers.h"

#include "rewrite/questions.h"
#include "syntax/tree/walk.h"

/* The comments about the constraint go with it. */
static void move_constraint(Rewrite *rw, Node *item, Located entry, Str constraint) {
    Rewrite there = rewrite_in(rw, entry.unit);
    Node *field = NULL;
    if (constraint.size) {
        add_constraint(&there, entry.node, constraint);
        field = block_item(entry.node, "version");
    }
    if (field && item->comments) {
        /* A line has room for one comment at its end. */
        if (comment_any(field, COMMENT_AFTER)) {
            comments_gather(item, field, COMMENT_ABOVE);
        }
        comments_move_outer(item, field);
        node_clear(field->parent, FLAG_VERBATIM);
        changed(&there);
    }
    node_delete(item);
    changed(rw);
}

/* 0.12 allows any number of required_providers blocks, and 1.x one. */
static void merge_block(Rewrite *rw, Node *block, Located first) {
    if (!is_writable(rw->unit) || !is_writable(first.unit)) {
        demand_edit(rw, block, STR("Merge them by hand"),
                    "1.x allows a module only one required_providers block");
        return;
    }
    Rewrite there = rewrite_in(rw, first.unit);
    FOR_CHILDREN_SAFELY (entry, item_value(block)) {
        Node *earlier = object_find_text(item_value(first.node), item_name(entry));
        if (earlier) {
            complete_requirement(&there, earlier);
            move_constraint(rw, entry, (Located){first.unit, earlier},
                            requirement_text(entry, "version"));
        } else {
            /* Its text is in another file's source. */
            FOR_TREE (node, entry) {
                node_clear(node, FLAG_VERBATIM);
            }
            body_append(item_value(first.node), entry, false);
            changed(&there);
        }
    }
    Node *settings = item_block(block);
    node_delete(block);
    if (!item_value(settings)->first) {
        node_delete(settings);
    }
    changed(rw);
}

/* A block that held only the version goes, unless that could change where settings come from. */
static void tidy_block(Rewrite *rw, Node *block) {
    Node *body = item_value(block);
    if (body->first) {
        return;
    }
    if (takes_no_settings(rw, block_label(block, 0))) {
        node_delete(block);
    } else {
        body->close_gap = 0;
    }
}

static void move_version(Rewrite *rw, Node *block) {
    Node *version = block_item(block, "version");
    if (!version) {
        return;
    }
    Located entry = {0};
    if (is_writable(rw->unit)) {
        entry = require_provider(rw, block_label(block, 0));
    }
    if (entry.node) {
        move_constraint(rw, version, entry, item_value(version)->text);
        tidy_block(rw, block);
    } else {
        suggest_edit(rw, version, STR("Move it to required_providers by hand"),
                     "1.x warns of a version constraint in a provider block");
    }
}

static void gather_constraints(Rewrite *rw) {
    Places blocks = settings_named(rw->module, "required_providers");
    Located first = {0};
    FOR_VECTOR (block, blocks) {
        /* An override file may have a block of its own. */
        if (block->unit->is_override) {
            continue;
        }
        if (first.node) {
            Rewrite here = rewrite_in(rw, block->unit);
            merge_block(&here, block->node, first);
        } else {
            first = *block;
        }
    }
    blocks = top_blocks(rw->module, "provider");
    FOR_VECTOR (block, blocks) {
        Rewrite here = rewrite_in(rw, block->unit);
        move_version(&here, block->node);
    }
}

const Rule RULE_PROVIDER_VERSIONS = {
    .doc = {.name = "provider-versions",
            .applies = ON_TO_1,
            .summary = "Moves version constraints into one required_providers block",
            .reason = "1.x warns of a version in a provider block, and refuses a module with two "
                      "required_providers blocks. Several constraints on one provider are joined. "
                      "One in an override file stays in that file, so that it still overrides.",
            .before = "provider \"aws\" {\n"
                      "  version = \"~> 2.70\"\n"
                      "  region  = \"eu-west-1\"\n"
                      "}",
            .after = "provider \"aws\" {\n"
                     "  region = \"eu-west-1\"\n"
                     "}\n"
                     "\n"
                     "# versions.tf\n"
                     "terraform {\n"
                     "  required_version = \">= 1.0\"\n"
                     "\n"
                     "  required_providers {\n"
                     "    aws = {\n"
                     "      source  = \"hashicorp/aws\"\n"
                     "      version = \"~> 2.70\"\n"
                     "    }\n"
                     "  }\n"
                     "}"},
    .finish = gather_constraints,
};
