#include "tests/analyze/support.h"

#include "analyze/bind.h"
#include "analyze/symbols.h"
#include "syntax/tree/walk.h"

static Node *node_at(const Node *root, size_t offset) {
    Node *innermost = NULL;
    FOR_TREE (node, root) {
        bool is_name =
            node->kind == NODE_REFERENCE || node->kind == NODE_FIELD || node->kind == NODE_INDEX;
        if (is_name && node->start <= offset && offset < node->end) {
            innermost = node;
        }
    }
    cr_assert_not_null(innermost);
    return innermost;
}

static InputModule *add_module(Analysed *analysed, Str marked_text) {
    Project *project = analysed->project;
    Arena *arena = project->memory.arena;
    Str text = str_replace(arena, marked_text, STR("@"), STR(""));
    Parsed parsed = parse_hcl2(project->memory, text);
    cr_assert_str_empty(describe_error(text.data, parsed.error), "in:\n%s", text.data);
    if (text.size < marked_text.size) {
        analysed->marked = node_at(parsed.root, str_find(marked_text, STR("@")));
    }
    InputModule *input = ARENA_NEW(arena, InputModule);
    Module *module = ARENA_NEW(arena, Module);
    *module = (Module){.project = project, .input = input, .parsed = true};
    Unit *unit = ARENA_NEW(arena, Unit);
    *unit = (Unit){.module = module, .role = FILE_CONFIGURATION, .root = parsed.root};
    VECTOR_PUSH(arena, module->units, unit);
    VECTOR_PUSH(arena, project->modules, module);
    return input;
}

static void run_analysis(Project *project) {
    FOR_VECTOR (module, project->modules) {
        const Node *root = (*module)->units.items[0]->root;
        FOR_TREE (node, root) {
            if (node->kind == NODE_BLOCK) {
                bind_schema(project, node);
            }
        }
    }
    declare_symbols(project);
    analyze_project(project);
}

Analysed analyse(const char *text) {
    Memory memory = test_memory();
    Analysed analysed = {.project = ARENA_NEW(memory.arena, Project)};
    analysed.project->memory = memory;
    Str all = str_format(memory.arena, "%s\n# child\n", text);
    size_t child = str_find(all, STR("# child\n"));
    InputModule *root = add_module(&analysed, str_slice(all, 0, child));
    add_module(&analysed, str_from(all, child));
    VECTOR_PUSH(memory.arena, root->links, (InputLink){.source = STR("./child"), .module = 1});
    run_analysis(analysed.project);
    return analysed;
}
