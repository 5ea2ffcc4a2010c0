/* Follows a step back to where its value comes from, carrying the picks that are still to be made.
 *
 *   locals { servers = { web = aws_instance.web } }
 *   local.servers.web.id
 *
 * The step `id` starts as the picks [web, id] from local.servers. The braces use up `web`, which
 * leaves [id] from aws_instance.web. The step that is asked about is always the last pick. */
#include "analyze/trace.h"

#include "analyze/reference.h"
#include "analyze/scope.h"
#include "analyze/symbols.h"
#include "schema/functions.h"

/* Bounds the time and the depth of one trace, in a cycle too. */
enum { MOST_VISITS = 1000 };

typedef enum PickKind {
    PICK_KEY,  /* .name or ["name"] */
    PICK_ANY,  /* [0], [var.key], or the item of a loop */
    PICK_SPLAT /* like PICK_ANY, but it takes what is not a list for a list of that one item */
} PickKind;

typedef struct Pick {
    PickKind kind;
    Str key;
} Pick;

typedef struct Picks {
    Pick items[LONGEST_TRACE];
    size_t count;
} Picks;

typedef struct Trace {
    TraceVisitor *visit;
    void *context;
    AttributePath path; /* the last that was found */
    size_t visits;
    bool found_attribute;
    bool found_other;
    bool is_uncertain;
} Trace;

static void trace(Trace *t, const Node *node, const Picks *picks);

/* Lists of picks */

static void add_pick(Trace *t, Picks *picks, Pick pick) {
    if (picks->count == LONGEST_TRACE) {
        t->is_uncertain = true;
    } else {
        picks->items[picks->count++] = pick;
    }
}

static Picks with_first(Trace *t, Pick first, const Picks *rest) {
    Picks picks = {.items = {first}, .count = 1};
    for (size_t i = 0; i < rest->count; i++) {
        add_pick(t, &picks, rest->items[i]);
    }
    return picks;
}

static Picks without_first(const Picks *picks) {
    Picks rest = {0};
    for (size_t i = 1; i < picks->count; i++) {
        rest.items[rest.count++] = picks->items[i];
    }
    return rest;
}

/* What is left to pick from an item of a list. A key is left as it is, since flatten() may have
 * taken this level away. */
static Picks within_list(const Picks *picks) {
    if (picks->count && picks->items[0].kind != PICK_KEY) {
        return without_first(picks);
    }
    return *picks;
}

static Pick pick_by(const Node *key) {
    if (node_is(key, NODE_STRING)) {
        return (Pick){PICK_KEY, key->text};
    }
    return (Pick){.kind = PICK_ANY};
}

static Pick pick_of_step(const Node *step) {
    if (step->kind == NODE_FIELD) {
        return (Pick){PICK_KEY, step->text};
    }
    if (step->kind == NODE_SPLAT) {
        return (Pick){.kind = PICK_SPLAT};
    }
    return pick_by(step->first);
}

/* The picks of the steps from `first` to before `end`, and then `later`. A splat makes a list, so
 * the first index past its reach chooses among its results, and picks nothing from the value:
 * a.*.b[0].c and (a[*].b)[0].c both pick [splat, b, c]. */
static Picks picks_of_steps(Trace *t, const Node *first, const Node *end, const Picks *later) {
    Picks picks = {0};
    size_t full_splats = 0;
    size_t dotted_splats = 0;
    for (const Node *step = first; step != end; step = step->next) {
        bool is_dotted = node_has(step, FLAG_DOTTED);
        if (dotted_splats && !is_dotted) {
            dotted_splats--;
        } else {
            add_pick(t, &picks, pick_of_step(step));
        }
        if (step->kind == NODE_SPLAT && is_dotted) {
            dotted_splats++;
        } else if (step->kind == NODE_SPLAT) {
            full_splats++;
        }
    }
    Picks rest = *later;
    for (size_t lists = full_splats + dotted_splats; lists > 0; lists--) {
        rest = within_list(&rest);
    }
    for (size_t i = 0; i < rest.count; i++) {
        add_pick(t, &picks, rest.items[i]);
    }
    return picks;
}

/* Where a trace ends */

static bool is_same_path(const AttributePath *a, const AttributePath *b) {
    if (a->subject != b->subject || !str_equal(a->type, b->type) || a->count != b->count) {
        return false;
    }
    for (size_t i = 0; i < a->count; i++) {
        if (!str_equal(a->names[i], b->names[i])) {
            return false;
        }
    }
    return true;
}

static void found(Trace *t, const AttributePath *path, const Symbol *resource) {
    if (t->found_attribute && !is_same_path(&t->path, path)) {
        t->found_other = true;
    }
    t->found_attribute = true;
    t->path = *path;
    t->visit(t->context, path, resource);
}

/* Makes the picks in one instance. Where there is no schema, every key is taken for a name. */
static void trace_instance(Trace *t, const Symbol *resource, const Picks *picks) {
    AttributePath path = {.subject = resource->kind == SYMBOL_DATA ? SCHEMA_DATA : SCHEMA_RESOURCE,
                          .type = block_label(resource->node, 0)};
    const Schema *schema = resource->node->schema;
    bool ends_in_name = false;
    for (size_t i = 0; i < picks->count; i++) {
        Pick pick = picks->items[i];
        ends_in_name = false;
        if (schema_is_scalar(schema)) {
            return; /* it has no parts, so this is not the value that the step applies to */
        }
        if (schema_kind(schema) == SCHEMA_MAP || (schema_item(schema) && pick.kind != PICK_KEY)) {
            schema = schema_item(schema);
        } else if (pick.kind == PICK_KEY) {
            /* A list's index may be left out, or lost in flatten(). */
            schema = schema_field(schema_item(schema) ? schema_item(schema) : schema, pick.key);
            path.names[path.count++] = pick.key;
            ends_in_name = true;
        } else if (pick.kind == PICK_ANY && schema_kind(schema) == SCHEMA_OBJECT) {
            break; /* aws_instance.web[var.attribute] */
        }
    }
    if (ends_in_name) {
        found(t, &path, resource);
    } else {
        t->found_other = true;
    }
}

/* What is left to pick from one instance of a resource or a module call. */
static Picks within_instances(const Symbol *repeated, const Picks *picks) {
    const Node *body = item_value(repeated->node);
    if (repeated->unit->release != RELEASE_0_11 && object_find(body, "for_each")) {
        return without_first(picks);
    }
    /* 0.11 took aws_instance.web.0.id even without a count. */
    bool is_splat = picks->count && picks->items[0].kind == PICK_SPLAT;
    if (is_splat || repeated->unit->release == RELEASE_0_11 || object_find(body, "count")) {
        return within_list(picks);
    }
    return *picks;
}

/* References */

static void trace_inputs(Trace *t, const Symbol *symbol, const Picks *picks) {
    if (!symbol || !symbol->inputs.count) {
        t->found_other = true;
        return;
    }
    for (size_t i = 0; i < symbol->inputs.count && !t->is_uncertain; i++) {
        trace(t, expression_of(symbol->inputs.items[i]), picks);
    }
}

static void trace_module(Trace *t, const Symbol *call, const Picks *picks) {
    Picks in_instance = within_instances(call, picks);
    const Symbol *output = NULL;
    if (call->callee && in_instance.count && in_instance.items[0].kind == PICK_KEY) {
        output = find_symbol(call->callee, SYMBOL_OUTPUT, in_instance.items[0].key);
    }
    Picks in_output = without_first(&in_instance);
    trace_inputs(t, output, &in_output);
}

/* A loop's key counts as its item: a key that has attributes is from a set, where they are one. */
static void trace_binding(Trace *t, const Symbol *binding, const Picks *picks) {
    Picks in_item = is_iterator(binding) ? without_first(picks) : *picks;
    if (!in_item.count) {
        t->found_other = true; /* the step is the `value` of each.value */
        return;
    }
    Picks in_collection = with_first(t, (Pick){.kind = PICK_ANY}, &in_item);
    trace(t, collection_of_binding(binding), &in_collection);
}

/* How many steps name the symbol: none for `self` or a bound name, two for data.TYPE.NAME. */
static size_t naming_steps(const Node *reference) {
    const Symbol *symbol = reference->symbol;
    if (is_bound(reference) || str_is(reference->text, "self")) {
        return 0;
    }
    return symbol->kind == SYMBOL_DATA || symbol->kind == SYMBOL_OUTPUT ? 2 : 1;
}

/* For the reference as far as the step before `end`. */
static void trace_reference(Trace *t, const Node *reference, const Node *end, const Picks *later) {
    const Symbol *symbol = reference->symbol;
    if (!symbol) {
        t->found_other = true;
        return;
    }
    const Node *first = reference->first;
    for (size_t left = naming_steps(reference); left > 0 && first != end; left--) {
        first = first->next;
    }
    Picks picks = picks_of_steps(t, first, end, later);
    if (symbol->kind == SYMBOL_BINDING) {
        trace_binding(t, symbol, &picks);
    } else if (symbol->kind == SYMBOL_CALL) {
        trace_module(t, symbol, &picks);
    } else if (is_named_value(symbol)) {
        trace_inputs(t, symbol, &picks);
    } else if (str_is(reference->text, "self")) {
        trace_instance(t, symbol, &picks);
    } else {
        Picks in_instance = within_instances(symbol, &picks);
        trace_instance(t, symbol, &in_instance);
    }
}

/* Other expressions. Each of these has at least one pick to make. */

static void trace_each(Trace *t, const Node *first, const Picks *picks) {
    for (const Node *node = first; node && !t->is_uncertain; node = node->next) {
        trace(t, node, picks);
    }
}

static void trace_list(Trace *t, const Node *first_item, const Picks *picks) {
    Picks in_item = within_list(picks);
    trace_each(t, first_item, &in_item);
}

/* One value of an object, which counts if its key may be the one that is picked. */
static void trace_pair(Trace *t, const Node *key, const Node *value, const Picks *picks) {
    /* A splat of an object is a list of that object. */
    Picks in_object = picks->items[0].kind == PICK_SPLAT ? without_first(picks) : *picks;
    Pick pick = in_object.items[0];
    if (pick.kind == PICK_KEY && key->kind == NODE_STRING && !str_equal(pick.key, key->text)) {
        return;
    }
    Picks in_value = without_first(&in_object);
    trace(t, value, &in_value);
}

static void trace_for(Trace *t, const Node *loop, const Picks *picks) {
    const Node *result = loop->first->next;
    if (node_has(loop, FLAG_KEYED)) {
        trace_pair(t, result, result->next, picks);
    } else {
        Picks in_item = within_list(picks);
        trace(t, result, &in_item);
    }
}

/* lookup(map, key, default), element(list, index) and one(list) */
static void trace_picking_call(Trace *t, const Node *call, const Picks *picks) {
    const Node *key = node_is_call(call, "lookup") ? call->first->next : NULL;
    Picks in_collection = with_first(t, pick_by(key), picks);
    trace(t, call->first, &in_collection);
    if (key) {
        trace_each(t, key->next, picks);
    }
}

static void trace_call(Trace *t, const Node *call, const Picks *picks) {
    if (!call->function || !call->first) {
        t->found_other = true;
        return;
    }
    Result result = call->function->result;
    if (result == GIVES_LOOKUP || result == GIVES_ELEMENT || node_is_call(call, "one")) {
        trace_picking_call(t, call, picks);
    } else if (result == GIVES_LIST) {
        trace_list(t, call->first, picks);
    } else if (result == GIVES_MAP) {
        for (const Node *key = call->first; key && key->next; key = key->next->next) {
            trace_pair(t, key, key->next, picks);
        }
    } else if (result == GIVES_ZIPMAP || result == GIVES_VALUES) {
        /* The items are the same, under other keys. */
        Picks in_item = result == GIVES_VALUES ? within_list(picks) : without_first(picks);
        Picks in_items = with_first(t, (Pick){.kind = PICK_ANY}, &in_item);
        trace(t, node_last(call), &in_items);
    } else if (node_has(call, FLAG_EXPANDED)) {
        /* merge(list...) takes the items of its list as arguments. */
        Picks in_list = with_first(t, (Pick){.kind = PICK_ANY}, picks);
        trace_each(t, call->first, &in_list);
    } else if (result == GIVES_EITHER || result == GIVES_CONCATENATION || result == GIVES_MERGE ||
               result == GIVES_SET || result == GIVES_FLAT) {
        trace_each(t, call->first, picks);
    } else if (function_parameter(call->function, 0) == TAKES_ANY || result == GIVES_CHUNKS) {
        t->is_uncertain = true; /* setproduct() and the like, which rearrange any values */
    } else {
        t->found_other = true;
    }
}

static void trace_steps(Trace *t, const Node *access, const Node *end, const Picks *later) {
    if (access->kind == NODE_REFERENCE) {
        trace_reference(t, access, end, later);
        return;
    }
    Picks picks = picks_of_steps(t, access->first->next, end, later);
    trace(t, access->first, &picks);
}

static void trace(Trace *t, const Node *node, const Picks *picks) {
    t->visits++;
    if (t->visits > MOST_VISITS) {
        t->is_uncertain = true;
    }
    if (t->is_uncertain) {
        return;
    }
    /* With no pick left, the step was a key of something that the configuration made. */
    if (!node || !picks->count) {
        t->found_other = true;
        return;
    }
    switch (node->kind) {
    case NODE_REFERENCE:
    case NODE_ACCESS:
        trace_steps(t, node, NULL, picks);
        break;
    case NODE_PAREN:
        trace(t, node->first, picks);
        break;
    case NODE_TEMPLATE:
        if (node_lone_interpolation(node)) {
            trace(t, node->first, picks);
        }
        break;
    case NODE_CONDITIONAL:
        trace_each(t, node->first->next, picks);
        break;
    case NODE_TUPLE:
        trace_list(t, node->first, picks);
        break;
    case NODE_OBJECT:
        FOR_CHILDREN (pair, node) {
            trace_pair(t, pair->first, item_value(pair), picks);
        }
        break;
    case NODE_FOR:
        trace_for(t, node, picks);
        break;
    case NODE_CALL:
        trace_call(t, node, picks);
        break;
    default: /* a scalar or null, which no step reads from */
        break;
    }
}

Traced trace_step(const Node *step, TraceVisitor *visit, void *context) {
    bool is_key_of_call = step->parent->kind == NODE_CALL;
    Pick pick = is_key_of_call ? pick_by(step) : pick_of_step(step);
    if (pick.kind != PICK_KEY) {
        return READS_OTHER;
    }
    Trace t = {.visit = visit, .context = context};
    if (is_key_of_call) {
        trace(&t, step->parent->first, &(Picks){.items = {pick}, .count = 1});
    } else {
        trace_steps(&t, step->parent, step->next, &(Picks){0});
    }
    if (t.is_uncertain || (t.found_attribute && t.found_other)) {
        return READS_UNCERTAIN;
    }
    return t.found_attribute ? READS_ATTRIBUTE : READS_OTHER;
}
