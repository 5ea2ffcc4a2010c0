/* Arguments that fail while they are validated, and that a count of 0 kept 0.11 from evaluating. */
#include "rewrite/rule.h"

#include "analyze/constant.h"
#include "analyze/records.h"
#include "analyze/reference.h"
#include "analyze/values.h"
#include "analyze/zero.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"
#include "syntax/tree/walk.h"

#define FALLIBLE_FUNCTIONS                                                                         \
    "base64decode cidrhost cidrnetmask cidrsubnet coalesce coalescelist element index slice "      \
    "timeadd zipmap"

/* What becomes of an expression when 0.12 validates it. */
typedef enum Fate { SUCCEEDS, MAY_FAIL, FAILS } Fate;

/* What is not constant is unknown then, and nothing fails on an unknown value. */
static bool is_constant(const Node *node) {
    return constancy_of(node) != NOT_CONSTANT;
}

static Fate may_fail_if_constant(const Node *operands) {
    return is_constant(operands) ? MAY_FAIL : SUCCEEDS;
}

static Fate fails_unless(bool is_there) {
    return is_there ? SUCCEEDS : FAILS;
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
    if (!is_constant(key)) {
        return SUCCEEDS;
    }
    if (!is_collection_literal(collection)) {
        return may_fail_if_constant(collection);
    }
    if (key->kind != NODE_STRING && key->kind != NODE_NUMBER) {
        return MAY_FAIL;
    }
    if (collection->kind == NODE_OBJECT && has_literal_keys(collection)) {
        return fails_unless(object_find_text(collection, key->text) != NULL);
    }
    int64_t position = 0;
    if (collection->kind == NODE_TUPLE && read_int(key->text, &position)) {
        return fails_unless(node_child(collection, (size_t)position) != NULL);
    }
    return MAY_FAIL;
}

static Fate fate_of_index(const Node *step) {
    const Node *access = step->parent;
    if (access->kind == NODE_ACCESS) {
        return fate_of_pick(access->first, step->first);
    }
    const Symbol *symbol = access->symbol;
    bool is_local_or_output = symbol_is(symbol, SYMBOL_LOCAL) || symbol_is(symbol, SYMBOL_OUTPUT);
    if (!is_local_or_output || symbol->inputs.count != 1) {
        return SUCCEEDS;
    }
    /* Only the first index after the name picks from the value as it is written. */
    if (naming_step(access)->next != step) {
        return may_fail_if_constant(access);
    }
    return fate_of_pick(item_value(symbol->inputs.items[0]->node), step->first);
}

static bool is_blank_or_empty(const Type *type) {
    bool is_empty_collection = type->item && type->item->shape == SHAPE_NONE;
    return type_has(type, IS_BLANK) || is_empty_collection;
}

static Fate fate_of_call(const Rewrite *rw, const Node *call) {
    if (!call->first || node_is_call(call->parent, "try")) {
        return SUCCEEDS;
    }
    /* file(), filemd5() and the like */
    if (str_starts(call->text, STR("file")) && is_constant(call)) {
        Str bytes = {0};
        return fails_unless(read_named_file(rw->module, call->first, &bytes));
    }
    /* element() wraps around, so it fails only on an empty list. */
    if (str_is(call->text, "element")) {
        const Node *list = expression_behind(call->first);
        if (list->kind == NODE_TUPLE && list->first) {
            return SUCCEEDS;
        }
    }
    if (!str_among(call->text, FALLIBLE_FUNCTIONS) || !is_constant(call)) {
        return SUCCEEDS;
    }
    return is_blank_or_empty(call->first->type) ? FAILS : MAY_FAIL;
}

/* "" is no number, no bool, and to many providers no valid name or address either. */
static Fate fate_of_blank(const Rewrite *rw, const Node *node) {
    bool may_be_blank = node->type && type_has(node->type, IS_BLANK) && !node->type->item;
    /* A literal "" is the job of empty_arguments.c. */
    if (!may_be_blank || node->kind == NODE_STRING) {
        return SUCCEEDS;
    }
    bool is_converted = is_wanted_as_number(node) || node->want == WANT_BOOL;
    if (is_converted && is_constant(node)) {
        return FAILS;
    }
    if (is_whole_value(rw, node)) {
        return may_fail_if_constant(node);
    }
    return SUCCEEDS;
}

static Fate fate_of(const Rewrite *rw, const Node *node) {
    if (node->kind == NODE_INDEX && node->first) {
        return fate_of_index(node);
    }
    if (node->kind == NODE_CALL) {
        Fate fate = fate_of_call(rw, node);
        if (fate != SUCCEEDS) {
            return fate;
        }
    }
    return fate_of_blank(rw, node);
}

/* What is constant either always fails or never does. If it may, then only a count that is
 * constant too, or another workspace, can have let it pass. */
static bool was_hidden(const Rewrite *rw, const Node *node) {
    Fate fate = fate_of(rw, node);
    if (fate != MAY_FAIL) {
        return fate == FAILS;
    }
    const Symbol *resource = rw->value->owner;
    if (constancy_of(node) == CONSTANT_IN_WORKSPACE) {
        return true;
    }
    /* An instance in a state shows that it never does. */
    return !is_recorded(resource) &&
           (count_is_always_zero(resource) || is_constant(item_value(resource->count)));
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
    } else if (holds_hidden_failure(rw, value) && is_plugin_argument(rw->value->node)) {
        value = rewrite_keeping_type(rw, value, "count.index >= 0 ? _0 : null", NULL);
        explain(rw, value, "Testing count.index keeps this from failing while the count is 0.");
    }
}

static void guard_argument(Rewrite *rw, Node *attribute) {
    const Symbol *owner = rw->value->owner;
    if (!is_resource_or_data(owner) || attribute == owner->count ||
        is_literal(item_value(attribute))) {
        return;
    }
    if (count_may_be_zero(owner)) {
        guard(rw, item_value(attribute));
    }
}

const Rule RULE_UNEVALUATED_ARGUMENTS = {
    .doc = {.name = "unevaluated-arguments",
            .applies = FROM_0_11,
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
