/* data "aws_subnet_ids" becomes data "aws_subnets", and so does each reference to it. */
#include "stages/providers/nested.h"

#include "analyze/scope.h"
#include "analyze/symbols.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "stages/providers/formula.h"
#include "stages/providers/subject.h"
#include "stages/to_1/providers.h"
#include "syntax/tree/walk.h"

/* "data.aws_subnet_ids.all" */
static Str address(Arena *arena, SchemaSubject kind, Str type, Str name) {
    return str_format(arena, "%.*s.%.*s", STR_ARG(subject_title(arena, kind, type)), STR_ARG(name));
}

static void add_moved_block(Rewrite *rw, Node *block, Str from, Str to) {
    Node *moved = node_new_block(rw->arena, STR("moved"), (Str){0}, block);
    add_attribute(rw, moved, "from", from.data);
    add_attribute(rw, moved, "to", to.data);
    add_block_after(block, moved);
    require_release(rw->module, "1.8");
}

static void follow_in_state(Rewrite *rw, const Subject *subject, Node *block) {
    const Migration *row = subject->renaming;
    Str name = block_label(block, 1);
    if (row->flags & MIGRATION_MOVED) {
        add_moved_block(rw, block, address(rw->arena, subject->kind, subject->type, name),
                        address(rw->arena, subject->kind, row->words, name));
    } else {
        ask_for_state_change(rw, subject, block);
    }
}

static bool can_be_renamed(const Module *module, const Subject *subject, Str name) {
    SymbolKind kind = subject->kind == SCHEMA_DATA ? SYMBOL_DATA : SYMBOL_RESOURCE;
    FOR_VECTOR (unit, module->units) {
        if (!is_writable(*unit) && str_find((*unit)->source.text, subject->type) != STR_NOT_FOUND) {
            return false;
        }
    }
    return !find_resource(module, kind, subject->renaming->words, name);
}

/* `renamed` leads from an old address to the row. */
static void rename_block(Rewrite *rw, Node *block, Map *renamed) {
    Subject subject;
    if (!is_resource_or_data_block(block) || !subject_of(rw->module, block, &subject) ||
        !subject.renaming) {
        return;
    }
    Str name = block_label(block, 1);
    Str new_type = subject.renaming->words;
    if (!can_be_renamed(rw->module, &subject, name)) {
        Str change = str_format(rw->arena, "renamed this type to %.*s", STR_ARG(new_type));
        tell_of_change(rw, &subject, subject.renaming, block, change,
                       "Rename it by hand: the new name is taken, or a file cannot be changed.");
        return;
    }
    map_set(rw->arena, renamed, address(rw->arena, subject.kind, subject.type, name),
            (void *)subject.renaming);
    if (subject.kind == SCHEMA_RESOURCE && !rw->unit->is_override) {
        follow_in_state(rw, &subject, block);
    }
    Node *chosen_provider = block_item(block, "provider");
    if (chosen_provider && !str_equal(provider_of_type(new_type), provider_of_type(subject.type))) {
        drop_argument(rw, chosen_provider);
    }
    node_set_text(block->first->next, new_type);
    rw->module->edited_across_files = true;
    changed(rw);
}

static void rename_reference(Rewrite *rw, Node *reference, const Map *renamed) {
    bool is_data = str_is(reference->text, "data");
    Node *type = is_data ? reference->first : reference;
    const Node *name = is_data && type ? type->next : reference->first;
    if (!name || is_bound(reference)) {
        return;
    }
    SchemaSubject kind = is_data ? SCHEMA_DATA : SCHEMA_RESOURCE;
    const Migration *row = map_get(renamed, address(rw->arena, kind, type->text, name->text));
    if (row) {
        node_set_text(type, row->words);
        changed(rw);
    }
}

/* A moved block tells of addresses as they were. */
static void rename_references(Rewrite *rw, const Map *renamed) {
    FOR_CHILDREN (block, rw->unit->root) {
        if (item_is(block, "moved")) {
            continue;
        }
        FOR_TREE (node, block) {
            if (node->kind == NODE_REFERENCE) {
                rename_reference(rw, node, renamed);
            }
        }
    }
}

static void rename_types(Rewrite *rw) {
    Map renamed = {0};
    FOR_VECTOR (unit, rw->module->units) {
        Rewrite here = rewrite_in(rw, *unit);
        for (Node *block = (*unit)->root->first; block && is_writable(*unit); block = block->next) {
            rename_block(&here, block, &renamed);
        }
    }
    for (size_t i = 0; renamed.count && i < rw->module->units.count; i++) {
        Rewrite here = rewrite_in(rw, rw->module->units.items[i]);
        if (is_writable(here.unit)) {
            rename_references(&here, &renamed);
        }
    }
}

const Rule RULE_PROVIDER_TYPES = {
    .doc = {.name = "provider-types",
            .applies = ON_TO_LATEST,
            .summary = "Follows the resources and data sources that providers renamed",
            .reason = "The block and every reference to it get the new type. A resource's state "
                      "follows by a moved block where the provider takes one, and else in the "
                      "state that --state converts. A resource that is only deprecated, and whose "
                      "state would have to change, stays unless --replace-deprecated is given.",
            .before = "data \"template_cloudinit_config\" \"web\" {\n"
                      "  part {\n"
                      "    content = \"runcmd: [reboot]\"\n"
                      "  }\n"
                      "}",
            .after = "data \"cloudinit_config\" \"web\" {\n"
                     "  part {\n"
                     "    content = \"runcmd: [reboot]\"\n"
                     "  }\n"
                     "}"},
    .finish = rename_types,
};
