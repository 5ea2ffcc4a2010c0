#include "rules/rule.h"

#include "analyze/symbols.h"

static Unit *ordinary_file(Rewrite *rw, Unit **made) {
    Str name = rw->unit->name;
    Str stem = str_slice(name, 0, str_find(name, STR("override.tf")));
    const char *ending = rw->unit->json ? ".tf.json" : ".tf";
    for (unsigned attempt = !stem.size; !*made; attempt++) {
        name = !attempt
                   ? str_format(rw->arena, "%.*s%s", (int)stem.size - 1, stem.data, ending)
                   : str_format(rw->arena, "%.*sadded%.0u%s", STR_ARG(stem), attempt - 1, ending);
        if (!module_has_name(rw->module, name) && !str_contains(name, "override.tf")) {
            *made = module_file(rw->module, name, rw->unit);
            (*made)->json = rw->unit->json;
        }
    }
    return *made;
}

static void move_out(Rewrite *rw, Node *item, Symbol *symbol, Unit **made) {
    Unit *unit = ordinary_file(rw, made);
    tell(rw, LEVEL_NOTE, item, "", "this overrides nothing, which 0.12 refuses; moved to %s",
         quoted(rw, unit->name));
    Node *block = item;
    if (item->kind == NODE_ATTRIBUTE) {
        block = node_new_block(rw->arena, STR("locals"), (Str){0}, item);
        body_append(item_value(block), item, false);
    }
    body_append(unit->root, block, true);
    if (comment_any(block, COMMENT_ABOVE)) {
        comment_first(block)->gap = block->gap;
        block->gap = 1;
    }
    if (symbol) {
        symbol->unit = unit;
    }
    rw->module->edited_across_files = true;
    changed(rw);
}

static bool was_ignored(const Node *block, const Node *item) {
    if (item_is(block, "module")) {
        return str_among(item_name(item), "version providers");
    }
    return (item_is(block, "resource") || item_is(block, "data")) &&
           (item_is(item, "count") ? str_is(item_value(item)->text, "1")
                                   : str_among(item_name(item), "lifecycle depends_on provider"));
}

static bool overrides_a_provider(const Module *module, const Node *block) {
    FOR_VECTOR (unit, module->units) {
        for (const Node *other = (*unit)->is_override ? NULL : (*unit)->root->first; other;
             other = other->next) {
            if (is_top_block(other, "provider") &&
                str_equal(block_label(other, 0), block_label(block, 0)) &&
                str_equal(block_text(other, "alias"), block_text(block, "alias"))) {
                return true;
            }
        }
    }
    return !block_text(block, "alias").size;
}

static void check_block(Rewrite *rw, Node *block, Unit **made) {
    Symbol *symbol = symbol_of_block(block);
    if (symbol ? symbol->node == block
               : is_top_block(block, "provider") && !overrides_a_provider(rw->module, block)) {
        move_out(rw, block, symbol, made);
        return;
    }
    FOR_CHILDREN_SAFELY (item, item_value(block)) {
        Symbol *local = item_is(block, "locals")
                            ? find_symbol(rw->module, SYMBOL_LOCAL, item_name(item))
                            : NULL;
        if (local && local->node == item) {
            move_out(rw, item, local, made);
        } else if (was_ignored(block, item)) {
            tell(rw, LEVEL_NOTE, item, "",
                 "0.11 ignored this in an override, and 0.12 would not; commented out");
            comment_out(rw, item);
        }
    }
}

static void check_overrides(Rewrite *rw) {
    for (size_t i = 0; i < rw->module->units.count && !rw->module->input->fragment; i++) {
        Rewrite here = rewrite_in(rw, rw->module->units.items[i]);
        Unit *made = NULL;
        for (Node *block = here.unit->is_override && here.unit->legacy ? here.unit->root->first
                                                                       : NULL,
                  *next;
             block; block = next) {
            next = block->next;
            if (block->kind == NODE_BLOCK) {
                check_block(&here, block, &made);
            }
        }
    }
}

const Rule RULE_OVERRIDE_FILES = {
    .doc = {.name = "override-files",
            .applies = TO_0_11,
            .summary = "Keeps what override files did, and did not do",
            .reason =
                "0.11 ignores count = 1, lifecycle, depends_on and provider in an override, and "
                "0.12 would apply or refuse them, so they are commented out. 0.11 adds a block "
                "that overrides nothing, and 0.12 refuses it, so it moves to an ordinary file.",
            .before = "# override.tf\n"
                      "resource \"aws_instance\" \"web\" {\n"
                      "  count = 1\n"
                      "  ami   = \"ami-2\"\n"
                      "}",
            .after = "# override.tf\n"
                     "resource \"aws_instance\" \"web\" {\n"
                     "  # count = 1\n"
                     "  ami = \"ami-2\"\n"
                     "}"},
    .module = check_overrides,
};
