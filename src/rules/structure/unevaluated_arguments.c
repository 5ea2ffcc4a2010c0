/* Arguments that fail while they are validated, and that a count of 0 kept 0.11 from evaluating. */
#include "rules/rule.h"

#include "analyze/constant.h"
#include "analyze/reference.h"
#include "analyze/values.h"
#include "analyze/zero.h"
#include "ast/walk.h"
#include "rules/items.h"

#define FALLIBLE_FUNCTIONS                                                                         \
    "base64decode cidrhost cidrnetmask cidrsubnet coalesce coalescelist element index slice "      \
    "timeadd zipmap"

typedef enum Fate { SUCCEEDS, MAY_FAIL, FAILS } Fate;

static Fate fate_unless_variable(const Node *operands) {
    return constancy_of(operands) == NOT_CONSTANT ? SUCCEEDS : MAY_FAIL;
}

static bool has_literal_keys(const Node *object) {
    FOR_CHILDREN (pair, object) {
        if (pair->first->kind != NODE_STRING) {
            return false;
        }
    }
    return true;
}

/* The keys of a literal are known even where its values are not: { a = var.a }["b"] fails. */
static Fate fate_of_pick(const Node *collection, const Node *key) {
    collection = expression_behind(collection);
    key = expression_behind(key);
    bool is_literal_key = key->kind == NODE_STRING || key->kind == NODE_NUMBER;
    int64_t position = 0;
    if (constancy_of(key) == NOT_CONSTANT) {
        return SUCCEEDS;
    }
    if (collection->kind == NODE_OBJECT && is_literal_key && has_literal_keys(collection)) {
        return object_find_text(collection, key->text) ? SUCCEEDS : FAILS;
    }
    if (collection->kind == NODE_TUPLE && is_literal_key && read_int(key->text, &position)) {
        return node_child(collection, (size_t)position) ? SUCCEEDS : FAILS;
    }
    bool is_literal = collection->kind == NODE_OBJECT || collection->kind == NODE_TUPLE;
    return is_literal ? MAY_FAIL : fate_unless_variable(collection);
}

static Fate fate_of_index(const Node *step) {
    const Node *access = step->parent;
    if (access->kind == NODE_ACCESS) {
        return fate_of_pick(access->first, step->first);
    }
    const Symbol *symbol = access->symbol;
    bool is_local_or_output =
        symbol && (symbol->kind == SYMBOL_LOCAL || symbol->kind == SYMBOL_OUTPUT);
    if (!is_local_or_output || symbol->inputs.count != 1) {
        return SUCCEEDS;
    }
    const Node *name = symbol->kind == SYMBOL_OUTPUT ? access->first->next : access->first;
    if (name->next != step) {
        return fate_unless_variable(access);
    }
    return fate_of_pick(item_value(symbol->inputs.items[0]->node), step->first);
}

static Fate fate_of_call(const Rewrite *rw, const Node *call) {
    Str bytes = {0};
    if (!call->first || node_is_call(call->parent, "try")) {
        return SUCCEEDS;
    }
    if (str_starts(call->text, STR("file")) && constancy_of(call) != NOT_CONSTANT) {
        return read_named_file(rw->module, call->first, &bytes) ? SUCCEEDS : FAILS;
    }
    if (str_is(call->text, "element")) {
        const Node *list = expression_behind(call->first);
        if (list->kind == NODE_TUPLE && list->first) {
            return SUCCEEDS;
        }
    }
    if (!str_among(call->text, FALLIBLE_FUNCTIONS) || constancy_of(call) == NOT_CONSTANT) {
        return SUCCEEDS;
    }
    bool takes_nothing = type_has(call->first->type, IS_BLANK) ||
                         (call->first->type->item && call->first->type->item->shape == SHAPE_NONE);
    return takes_nothing ? FAILS : MAY_FAIL;
}

/* "" is no number, no bool, and to many providers no valid name or address either. */
static Fate fate_of_blank(const Rewrite *rw, const Node *node) {
    if (node->kind == NODE_STRING || !node->type || node->type->item ||
        !type_has(node->type, IS_BLANK)) {
        return SUCCEEDS;
    }
    bool is_converted =
        node->want == WANT_INT || node->want == WANT_FLOAT || node->want == WANT_BOOL;
    if (is_converted && constancy_of(node) != NOT_CONSTANT) {
        return FAILS;
    }
    return node->parent == rw->value->node ? fate_unless_variable(node) : SUCCEEDS;
}

static Fate fate_of(const Rewrite *rw, const Node *node) {
    if (node->kind == NODE_INDEX && node->first) {
        return fate_of_index(node);
    }
    Fate fate = node->kind == NODE_CALL ? fate_of_call(rw, node) : SUCCEEDS;
    return fate == SUCCEEDS ? fate_of_blank(rw, node) : fate;
}

/* What is constant either always fails or never does. If it may, then only a count that is
 * constant too, or another workspace, can have let it pass. */
static bool was_hidden(const Rewrite *rw, const Node *node) {
    Fate fate = fate_of(rw, node);
    if (fate != MAY_FAIL) {
        return fate == FAILS;
    }
    const Symbol *resource = rw->value->owner;
    return constancy_of(node) == CONSTANT_IN_WORKSPACE || count_is_always_zero(resource) ||
           constancy_of(item_value(resource->count)) != NOT_CONSTANT;
}

static bool holds_hidden_failure(const Rewrite *rw, const Node *value) {
    FOR_TREE (node, value) {
        if (was_hidden(rw, node)) {
            return true;
        }
    }
    return false;
}

/* A literal map has its values guarded one by one, so that its keys stay known. */
static void guard(Rewrite *rw, Node *value) {
    if (value->kind == NODE_OBJECT) {
        FOR_CHILDREN (pair, value) {
            guard(rw, item_value(pair));
        }
    } else if (holds_hidden_failure(rw, value)) {
        const Type *type = value->type;
        value = rewrite_to(rw, value, "count.index >= 0 ? _0 : null", NULL);
        value->type = type;
        explain(rw, value, "Testing count.index keeps this from failing while the count is 0.");
    }
}

static void guard_argument(Rewrite *rw, Node *attribute) {
    const Symbol *owner = rw->value->owner;
    bool in_resource = owner && (owner->kind == SYMBOL_RESOURCE || owner->kind == SYMBOL_DATA);
    if (in_resource && count_may_be_zero(owner) && is_plugin_argument(attribute)) {
        guard(rw, item_value(attribute));
    }
}

const Rule RULE_UNEVALUATED_ARGUMENTS = {
    .doc = {.name = "unevaluated-arguments",
            .applies = TO_0_11,
            .summary = "Keeps an argument from failing while its resource's count is 0",
            .reason = "0.11 never evaluates a resource whose count is 0. 0.12 evaluates all that "
                      "does not depend on a variable or an instance, so a missing key or file "
                      "fails. A test of count.index makes the argument wait for an instance. Once "
                      "there is one it fails as it did, where try() would hide the mistake.",
            .before = "resource \"aws_route\" \"peer\" {\n"
                      "  count                  = \"${terraform.workspace == \"prod\" ? 1 : 0}\"\n"
                      "  destination_cidr_block = \"${local.peers[terraform.workspace]}\"\n"
                      "}\n"
                      "\n"
                      "locals {\n"
                      "  peers = { prod = \"10.8.0.0/16\" }\n"
                      "}",
            .after = "resource \"aws_route\" \"peer\" {\n"
                     "  count = terraform.workspace == \"prod\" ? 1 : 0\n"
                     "  # Testing count.index keeps this from failing while the count is 0.\n"
                     "  destination_cidr_block = count.index >= 0 ? "
                     "local.peers[terraform.workspace] : null\n"
                     "}\n"
                     "\n"
                     "locals {\n"
                     "  peers = { prod = \"10.8.0.0/16\" }\n"
                     "}"},
    .attribute = guard_argument,
};
