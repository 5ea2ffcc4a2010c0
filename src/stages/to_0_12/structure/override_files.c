/* Files named override.tf or NAME_override.tf, which 0.11 merged more loosely than 0.12 does. */
#include "rewrite/rule.h"

#include "analyze/symbols.h"
#include "rewrite/questions.h"
#include "stages/to_0_12/structure/aliases.h"

/* For dev_override.tf: dev.tf, then dev_added.tf, dev_added1.tf and so on. */
static Str candidate_name(const Rewrite *rw, Str stem, unsigned attempt) {
    const char *ending = rw->unit->json ? ".tf.json" : ".tf";
    if (attempt == 0) {
        Str without_underscore = str_slice(stem, 0, stem.size - 1);
        return str_format(rw->arena, "%.*s%s", STR_ARG(without_underscore), ending);
    }
    if (attempt == 1) {
        return str_format(rw->arena, "%.*sadded%s", STR_ARG(stem), ending);
    }
    return str_format(rw->arena, "%.*sadded%u%s", STR_ARG(stem), attempt - 1, ending);
}

/* A new file beside the current override file, that is no override itself. */
static Unit *new_ordinary_file(Rewrite *rw) {
    Str stem = str_slice(rw->unit->name, 0, str_find(rw->unit->name, STR("override.tf")));
    /* Plain override.tf has no stem to name a file after. */
    for (unsigned attempt = stem.size ? 0 : 1;; attempt++) {
        Str name = candidate_name(rw, stem, attempt);
        if (!module_has_name(rw->module, name) && !str_contains(name, "override.tf")) {
            Unit *unit = module_file(rw->module, name, rw->unit);
            unit->json = rw->unit->json;
            return unit;
        }
    }
}

/* `item` is a block or a local. `*ordinary` is the file that it goes to, made on first need. */
static void move_out(Rewrite *rw, Node *item, Symbol *symbol, Unit **ordinary) {
    if (!*ordinary) {
        *ordinary = new_ordinary_file(rw);
    }
    Unit *unit = *ordinary;
    tell(rw, LEVEL_NOTE, item, "", "this overrides nothing, which 0.12 refuses; moved to %s",
         quoted(rw, unit->name));
    Node *block = item;
    if (item->kind == NODE_ATTRIBUTE) {
        block = node_new_block(rw->arena, STR("locals"), (Str){0}, item);
        body_append(item_value(block), item, false);
    }
    body_append(unit->root, block, true);
    /* The blank line belongs above the block's comments. */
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
    if (!is_resource_or_data_block(block)) {
        return false;
    }
    /* 0.11 could not tell count = 1 from no count at all. */
    if (item_is(item, "count")) {
        return str_is(item_value(item)->text, "1");
    }
    return str_among(item_name(item), "lifecycle depends_on provider");
}

/* `aliases` are those that ordinary files declare. A new one joins them, as it is about to move. */
static bool overrides_nothing(Arena *arena, const Node *block, Aliases *aliases) {
    const Symbol *symbol = symbol_of_block(block);
    if (symbol) {
        return symbol->node == block;
    }
    /* A provider without an alias is there even if no block declares it. */
    return add_alias(arena, aliases, alias_declared_by(block));
}

static void check_locals(Rewrite *rw, const Node *block, Unit **ordinary) {
    FOR_CHILDREN_SAFELY (item, item_value(block)) {
        Symbol *local = find_symbol(rw->module, SYMBOL_LOCAL, item_name(item));
        if (local && local->node == item) {
            move_out(rw, item, local, ordinary);
        }
    }
}

static void comment_out_ignored(Rewrite *rw, const Node *block) {
    FOR_CHILDREN_SAFELY (item, item_value(block)) {
        if (was_ignored(block, item)) {
            tell(rw, LEVEL_NOTE, item, "",
                 "0.11 ignored this in an override, and 0.12 would not; commented out");
            comment_out(rw, item);
        }
    }
}

static void check_file(Rewrite *rw, Aliases *aliases) {
    Unit *ordinary = NULL;
    FOR_CHILDREN_SAFELY (block, rw->unit->root) {
        if (block->kind != NODE_BLOCK) {
            continue;
        }
        if (overrides_nothing(rw->arena, block, aliases)) {
            move_out(rw, block, symbol_of_block(block), &ordinary);
        } else if (item_is(block, "locals")) {
            check_locals(rw, block, &ordinary);
        } else {
            comment_out_ignored(rw, block);
        }
    }
}

static void check_overrides(Rewrite *rw) {
    /* What a fragment overrides is not seen. */
    if (rw->module->input->fragment || !has_override_file(rw->module)) {
        return;
    }
    Aliases aliases = {0};
    FOR_VECTOR (unit, rw->module->units) {
        if (!(*unit)->is_override) {
            add_aliases_declared_in(*unit, &aliases);
        }
    }
    /* By index, since files are added meanwhile. */
    for (size_t i = 0; i < rw->module->units.count; i++) {
        Unit *unit = rw->module->units.items[i];
        if (unit->is_override && unit->release == RELEASE_0_11) {
            Rewrite here = rewrite_in(rw, unit);
            check_file(&here, &aliases);
        }
    }
}

const Rule RULE_OVERRIDE_FILES = {
    .doc = {.name = "override-files",
            .applies = FROM_0_11,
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
