/* Lists a file's declarations. JSON and 0.11 may write a block's labels as nested keys. */
#include "workspace/state/outline.h"

#include "syntax/parse/parse.h"
#include "workspace/text.h"

typedef struct Walk Walk;

struct Walk {
    Arena *arena;
    Outline *outline;
    Str address; /* the labels so far, with dots between */
    int labels_left;
    void (*found)(const Walk *walk, const Node *body);
};

static void enter_value(Walk walk, const Node *value);

/* `label` is one of an item's keys, or else its value, which comes last. */
static void enter_labels(Walk walk, const Node *label) {
    for (; label->next && walk.labels_left; label = label->next) {
        const char *dot = walk.address.size ? "." : "";
        walk.address =
            str_format(walk.arena, "%.*s%s%.*s", STR_ARG(walk.address), dot, STR_ARG(label->text));
        walk.labels_left--;
    }
    enter_value(walk, label);
}

static void enter_value(Walk walk, const Node *value) {
    if (value->kind == NODE_TUPLE) {
        FOR_CHILDREN (element, value) {
            enter_value(walk, element);
        }
    } else if (!walk.labels_left) {
        walk.found(&walk, value);
    } else if (value->kind == NODE_OBJECT) {
        FOR_CHILDREN (item, value) {
            enter_labels(walk, item->first);
        }
    }
}

static Str literal_in(const Node *body, const char *name) {
    const Node *value = item_value(object_find(body, name));
    return node_is(value, NODE_STRING) ? value->text : (Str){0};
}

static Declared *declared_at(const Walk *walk, Str address) {
    void **place = map_place(walk->arena, &walk->outline->declared, address);
    if (!*place) {
        *place = ARENA_NEW(walk->arena, Declared);
    }
    return *place;
}

static void declare(const Walk *walk, const Node *body) {
    bool is_new = !map_get(&walk->outline->declared, walk->address);
    Declared *declared = declared_at(walk, walk->address);
    declared->is_data = str_starts(walk->address, STR("data."));
    if (literal_in(body, "source").size) {
        declared->source = literal_in(body, "source");
    }
    if (is_new && declared->is_data) {
        walk->outline->data_count++;
    } else if (is_new) {
        walk->outline->managed_count++;
    }
}

/* moved { from = aws_instance.old } */
static void declare_old_name(const Walk *walk, const Node *body) {
    const Node *from = item_value(object_find(body, "from"));
    if (node_is(from, NODE_REFERENCE) && from->first) {
        declared_at(walk, str_format(walk->arena, "%.*s.%.*s", STR_ARG(from->text),
                                     STR_ARG(from->first->text)));
    }
}

static void declare_output(const Walk *walk, const Node *body) {
    (void)body;
    map_set(walk->arena, &walk->outline->outputs, walk->address, walk->outline);
}

static void note_backend(const Walk *walk, const Node *body) {
    Str path = str_without_start(literal_in(body, "path"), STR("./"));
    bool is_default = !path.size || str_is(path, "terraform.tfstate");
    walk->outline->keeps_state_elsewhere |= !str_is(walk->address, "local") || !is_default;
}

static void note_settings(const Walk *walk, const Node *body) {
    walk->outline->keeps_state_elsewhere |= object_find(body, "cloud") != NULL;
    const Node *backend = object_find(body, "backend");
    if (backend) {
        enter_labels((Walk){walk->arena, walk->outline, {0}, 1, note_backend},
                     backend->first->next);
    }
}

static const struct {
    const char *type;
    const char *address;
    int labels;
    void (*found)(const Walk *walk, const Node *body);
} BLOCKS[] = {
    {"resource", "", 2, declare},        {"data", "data", 2, declare},
    {"module", "module", 1, declare},    {"output", "", 1, declare_output},
    {"moved", "", 0, declare_old_name},  {"removed", "", 0, declare_old_name},
    {"terraform", "", 0, note_settings},
};

void outline_add_file(Arena *arena, Outline *outline, Str bytes) {
    Arena scratch = {.on_exhausted = arena->on_exhausted};
    Str text = text_with_lf(arena, text_of_bytes(arena, bytes));
    const Node *root = parse_hcl1((Memory){arena, &scratch}, text).root;
    if (!root) {
        root = parse_hcl2((Memory){arena, &scratch}, text).root;
    }
    arena_free(&scratch);
    if (!root) {
        outline->is_partial = true;
        return;
    }
    FOR_CHILDREN (item, root) {
        for (size_t i = 0; i < COUNT_OF(BLOCKS); i++) {
            if (item_is(item, BLOCKS[i].type)) {
                Walk walk = {arena, outline, str_of(BLOCKS[i].address), BLOCKS[i].labels,
                             BLOCKS[i].found};
                enter_labels(walk, item->first->next);
            }
        }
    }
}
