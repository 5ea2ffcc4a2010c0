#include "bench.h"

#include "analyze/infer.h"
#include "syntax/print/print.h"
#include "syntax/tree/walk.h"

Bench bench;

Node *put_on_bench(const char *text) {
    Memory memory = test_memory();
    bench.project = (Project){.memory = memory};
    bench.module = (Module){.project = &bench.project, .rule_counts = &bench.changes};
    bench.unit = (Unit){.module = &bench.module, .root = parse_hcl2(memory, str_of(text)).root};
    bench.unit.source.text = str_of(text);
    bench.rw = (Rewrite){.project = &bench.project,
                         .arena = memory.arena,
                         .module = &bench.module,
                         .unit = &bench.unit};
    cr_assert_not_null(bench.unit.root, "%s does not parse", text);
    return bench.unit.root;
}

Node *value_of(const char *expression) {
    Str text = str_format(test_memory().arena, "value = %s\n", expression);
    Node *attribute = put_on_bench(text.data)->first;
    for (Node *node = walk_first_leaf(item_value(attribute)); node != attribute;
         node = walk_up(node)) {
        infer_node(&bench.unit, node);
    }
    return item_value(attribute);
}

const char *text_on_bench(void) {
    Str text = print_file(bench.rw.arena, bench.unit.root, bench.unit.source.text, NULL, NULL);
    return str_copy(bench.rw.arena, str_trim(text)).data;
}
