/* Finds the schema of each block: by its label, or among the fields of the block around it. */
#include "analyze/bind.h"

#include "syntax/tree/language.h"

const Schema *item_schema(const Node *item) {
    const Node *block = item_block(item);
    if (!block) {
        return NULL;
    }
    return schema_field(block->schema, item_name(item));
}

static const Schema *schema_of_top_block(const SchemaSet *schemas, const Node *block) {
    if (item_is(block, "resource")) {
        return schema_find(schemas, SCHEMA_RESOURCE, block_label(block, 0));
    }
    if (item_is(block, "data")) {
        return schema_find(schemas, SCHEMA_DATA, block_label(block, 0));
    }
    if (item_is(block, "provider")) {
        return schema_find(schemas, SCHEMA_PROVIDER, block_label(block, 0));
    }
    return NULL;
}

/* In `dynamic "ingress" { content { ... } }`, the content is an ingress block. */
static const Schema *schema_of_content(const Node *dynamic) {
    const Node *holder = item_block(dynamic);
    if (!holder) {
        return NULL;
    }
    return block_schema(schema_field(holder->schema, block_label(dynamic, 0)));
}

static const Schema *schema_of_nested_block(const SchemaSet *schemas, const Node *block) {
    const Node *outer = item_block(block);
    if (item_is(block, "provisioner")) {
        return schema_find(schemas, SCHEMA_PROVISIONER, block_label(block, 0));
    }
    if (item_is(block, "backend") && item_is(outer, "terraform")) {
        return schema_find(schemas, SCHEMA_BACKEND, block_label(block, 0));
    }
    /* Deeper in a resource, a block of this name is the provider's own. */
    if (item_is(block, "connection") && !is_plugin_argument(block)) {
        return schema_find(schemas, SCHEMA_CORE, item_name(block));
    }
    if (item_is(outer, "dynamic")) {
        return schema_of_content(outer);
    }
    return block_schema(item_schema(block));
}

void bind_schema(const Project *project, Node *block) {
    if (item_block(block)) {
        block->schema = schema_of_nested_block(project->schemas, block);
    } else {
        block->schema = schema_of_top_block(project->schemas, block);
    }
}
