/* Turns drafts into a table. Equal runs of nodes are stored once, so a second release of a provider
 * costs only what differs from the first. */
#include "base/buffer.h"
#include "base/map.h"
#include "schema/layout.h"

#include <stdlib.h>

/* Until the table is complete, a node counts from the start of the nodes and of the names. */
typedef struct Packer {
    Arena *scratch;
    Buffer nodes;
    Buffer names;
    Map node_places;
    Map name_places;
} Packer;

/* The offset of `bytes` in `store`, where they are added the first time. */
static size_t intern(Packer *packer, Buffer *store, Map *places, Str bytes) {
    void **place = map_place(packer->scratch, places, bytes);
    if (!*place) {
        size_t *offset = ARENA_NEW(packer->scratch, size_t);
        *offset = store->size;
        *place = offset;
        buffer_add(store, bytes);
    }
    return *(const size_t *)*place;
}

static int by_name_then_fullest(const void *left, const void *right) {
    const SchemaDraft *a = left;
    const SchemaDraft *b = right;
    int order = str_compare(a->name, b->name);
    if (order || a->children.count == b->children.count) {
        return order;
    }
    return a->children.count > b->children.count ? -1 : 1;
}

static Schema pack_node(Packer *packer, const SchemaDraft *draft) {
    if (draft->children.count > 1) {
        qsort(draft->children.items, draft->children.count, sizeof *draft, by_name_then_fullest);
    }
    Schema *children = ARENA_ARRAY(packer->scratch, Schema, draft->children.count);
    uint32_t count = 0;
    FOR_VECTOR (child, draft->children) {
        bool repeats_name = count > 0 && str_equal(child->name, child[-1].name);
        if (!repeats_name) {
            children[count++] = pack_node(packer, child);
        }
    }
    Str run = {(const char *)children, count * sizeof(Schema)};
    size_t run_offset = intern(packer, &packer->nodes, &packer->node_places, run);
    return (Schema){
        .name = (int32_t)intern(packer, &packer->names, &packer->name_places, draft->name),
        .children = (int32_t)(run_offset / sizeof(Schema)),
        .child_count = count,
        .name_size = (uint16_t)draft->name.size,
        .kind = (uint8_t)draft->kind,
        .flags = (uint8_t)draft->flags,
    };
}

/* Puts the names after the nodes, and makes each distance count from its own node. */
static SchemaTable finish(Arena *arena, const Packer *packer) {
    size_t nodes_size = packer->nodes.size;
    Schema *nodes =
        arena_grow(arena, packer->nodes.data, nodes_size, nodes_size + packer->names.size);
    char *names = memcpy((char *)nodes + nodes_size, packer->names.data, packer->names.size);
    size_t count = nodes_size / sizeof(Schema);
    for (size_t i = 0; i < count; i++) {
        nodes[i].name += (int32_t)((count - i) * sizeof(Schema));
        if (nodes[i].child_count) {
            nodes[i].children -= (int32_t)i;
        } else {
            nodes[i].children = 0;
        }
    }
    return (SchemaTable){nodes, count, {names, packer->names.size}};
}

SchemaTable schema_pack(Arena *arena, const SchemaDraft *roots, size_t count) {
    Arena scratch = {.on_exhausted = arena->on_exhausted};
    Packer packer = {
        .scratch = &scratch, .nodes = buffer_new(&scratch, 0), .names = buffer_new(&scratch, 0)};
    /* A node is packed after its children, so the first places are set aside for the roots. */
    buffer_repeat(&packer.nodes, 0, count * sizeof(Schema));
    for (size_t i = 0; i < count; i++) {
        Schema root = pack_node(&packer, &roots[i]);
        root.kind = SCHEMA_OBJECT;
        memcpy(packer.nodes.data + i * sizeof root, &root, sizeof root);
    }
    SchemaTable table = finish(arena, &packer);
    arena_free(&scratch);
    return table;
}
