/* Lists a module's top-level blocks, and remembers where its terraform blocks are. */
#include "rewrite/settings_blocks.h"

#include "rewrite/state.h"

typedef struct SettingsBlocks {
    bool is_known;
    Places blocks; /* some may have been deleted since */
} SettingsBlocks;

static const StateKind SETTINGS_BLOCKS = STATE_KIND(SettingsBlocks);

Places top_blocks(const Module *module, const char *type) {
    Places blocks = {0};
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->role != FILE_CONFIGURATION) {
            continue;
        }
        FOR_CHILDREN (block, (*unit)->root) {
            if (is_top_block(block, type)) {
                VECTOR_PUSH(arena_of(module), blocks, (Located){*unit, block});
            }
        }
    }
    return blocks;
}

static Places settings_blocks(const Module *module) {
    SettingsBlocks *settings = module_state(module, &SETTINGS_BLOCKS);
    if (!settings->is_known) {
        settings->blocks = top_blocks(module, "terraform");
        /* Until names are declared, terraform = { ... } may still become a block. */
        settings->is_known = module->names != NULL;
    }
    return settings->blocks;
}

void forget_settings_blocks(const Module *module) {
    SettingsBlocks *settings = module_state(module, &SETTINGS_BLOCKS);
    settings->is_known = false;
}

Places settings_named(const Module *module, const char *name) {
    Places blocks = settings_blocks(module);
    Places settings = {0};
    FOR_VECTOR (block, blocks) {
        bool is_deleted = block->node->parent == NULL;
        if (is_deleted) {
            continue;
        }
        FOR_CHILDREN (item, item_value(block->node)) {
            if (item_is(item, name)) {
                VECTOR_PUSH(arena_of(module), settings, (Located){block->unit, item});
            }
        }
    }
    return settings;
}
