/* Walks down a root's calls, since a module may read another state for each of its callers. */
#include "workspace/remote_states/readers.h"

#include "workspace/remote_states/values.h"

/* Calls multiply with depth, and may even form a cycle. */
enum { MOST_CALLS = 4096, DEEPEST_CALL = 32 };

typedef struct Walk {
    StateReads *reads;
    Str run_folder;
    size_t calls;
    bool has_given_up;
} Walk;

static StrVector read_setting(const void *config, Str name) {
    return visible_texts_at_key(*(const Value *)config, name);
}

static void add_read(const Walk *walk, const Frame *frame, const Node *block) {
    Arena *arena = frame->look->memory.arena;
    const Node *body = item_value(block);
    StateRead read = {.module = frame->module, .name = block_label(block, 1)};
    read.names_workspace = object_find(body, "workspace") || object_find(body, "environment");
    Value config = {frame, item_value(object_find(body, "config"))};
    StrVector backends = visible_texts((Value){frame, item_value(object_find(body, "backend"))});
    FOR_VECTOR (backend, backends) {
        add_addresses(arena, &read.addresses,
                      &(BackendSettings){*backend, read_setting, &config, walk->run_folder});
    }
    VECTOR_PUSH(arena, *walk->reads, read);
}

static void visit(Walk *walk, const Frame *frame, size_t depth);

static void visit_callee(Walk *walk, const Frame *frame, const TreeLink *link, Blocks calls,
                         size_t depth) {
    Frame callee = {frame->look, link->callee, frame, NULL};
    FOR_VECTOR (call, calls) {
        if (str_equal(block_text(*call, "source"), link->source)) {
            callee.call = *call;
            visit(walk, &callee, depth + 1);
        }
    }
    /* Terragrunt runs it, or the call is written in JSON. */
    if (!callee.call) {
        visit(walk, &callee, depth + 1);
    }
}

static void visit(Walk *walk, const Frame *frame, size_t depth) {
    walk->calls++;
    if (walk->calls > MOST_CALLS || depth > DEEPEST_CALL) {
        walk->has_given_up = true;
        return;
    }
    const TreeModule *module = frame->module;
    if (module->remote_states.is_reader) {
        Blocks blocks = look_for_blocks(frame->look, module, "data", "terraform_remote_state");
        FOR_VECTOR (block, blocks) {
            add_read(walk, frame, *block);
        }
    }
    Blocks calls = {0};
    FOR_VECTOR (link, module->links) {
        if (link->callee == module || !link->callee->remote_states.leads_to_reader) {
            continue;
        }
        if (!calls.count) {
            calls = look_for_blocks(frame->look, module, "module", "source");
        }
        visit_callee(walk, frame, link, calls, depth);
    }
}

bool find_state_reads(Look *look, const TreeModule *root, StateReads *reads) {
    Walk walk = {.reads = reads, .run_folder = root->folder->real};
    visit(&walk, &(Frame){.look = look, .module = root}, 0);
    return !walk.has_given_up;
}
