/* Keeps a for_each working where its collection is made from a secret. */
#include "stages/to_1/modules.h"

#include "analyze/reference.h"
#include "analyze/secrecy.h"
#include "analyze/symbols.h"
#include "rewrite/questions.h"

/* Past this many steps, a collection that holds a secret is taken to be one. */
enum { MOST_STEPS = 200 };

/* A search for whether a collection is itself a secret, as split(",", secret) is. One that only
 * holds secrets, such as { a = secret }, is allowed. */
typedef struct Search {
    Rewrite *rw;
    unsigned steps;
} Search;

static bool is_secret_itself(Search *search, const Node *node);

static bool holds_secret(const Search *search, const Node *node) {
    return secrecy_of(search->rw->unit, node) != NOT_SECRET;
}

static bool has_secret_key(const Search *search, const Node *object) {
    FOR_CHILDREN (pair, object) {
        if (holds_secret(search, pair->first)) {
            return true;
        }
    }
    return false;
}

static bool is_given_secret(Search *search, const Symbol *symbol) {
    Rewrite *outer = search->rw;
    bool is_secret = false;
    for (size_t i = 0; i < symbol->inputs.count && !is_secret; i++) {
        const Symbol *value = symbol->inputs.items[i];
        Rewrite there = rewrite_in(outer, value->unit);
        search->rw = &there;
        is_secret = is_secret_itself(search, expression_of(value));
        search->rw = outer;
    }
    return is_secret;
}

static bool is_secret_reference(Search *search, const Node *reference) {
    const Symbol *symbol = reference->symbol;
    /* A whole resource, or a splat of one, is a plain collection with secrets in it. */
    if (is_resource_reference(reference)) {
        Address address = address_of(reference);
        return address.attribute && !node_is(address.instance, NODE_SPLAT);
    }
    if (symbol->kind != SYMBOL_LOCAL && is_marked_sensitive(symbol->node)) {
        return true;
    }
    /* An item of a collection that holds secrets may be one of them, as in local.keys[0]. */
    bool takes_an_item = naming_step(reference)->next != NULL;
    return takes_an_item || is_given_secret(search, symbol);
}

/* { for name, key in keys : name => key if condition } */
static bool is_secret_loop(Search *search, const Node *loop) {
    const Node *collection = loop->first;
    const Node *value = collection->next;
    if (node_has(loop, FLAG_KEYED)) {
        if (holds_secret(search, value)) {
            return true;
        }
        value = value->next;
    }
    const Node *condition = value->next;
    if (condition && holds_secret(search, condition)) {
        return true;
    }
    /* The items of a list of secrets may become the keys. */
    bool is_whole_resource = is_resource_reference(collection) && !address_of(collection).attribute;
    return !is_whole_resource && holds_secret(search, collection);
}

static bool any_child_is_secret_itself(Search *search, const Node *node) {
    FOR_CHILDREN (child, node) {
        if (is_secret_itself(search, child)) {
            return true;
        }
    }
    return false;
}

static bool is_secret_itself(Search *search, const Node *node) {
    search->steps++;
    if (search->steps > MOST_STEPS) {
        return true;
    }
    if (!holds_secret(search, node)) {
        return false;
    }
    switch (node->kind) {
    case NODE_TUPLE:
        return false;
    case NODE_OBJECT:
        return has_secret_key(search, node);
    case NODE_REFERENCE:
        return !node->symbol || is_secret_reference(search, node);
    case NODE_FOR:
        return is_secret_loop(search, node);
    case NODE_PAREN:
    case NODE_CONDITIONAL:
        return any_child_is_secret_itself(search, node);
    case NODE_CALL:
        /* These keep each item's secrecy apart. Any other makes its whole result a secret. */
        if (str_among(node->text, "concat merge tolist tomap values")) {
            return any_child_is_secret_itself(search, node);
        }
        return true;
    default:
        return true;
    }
}

static bool repeats_a_block(const Node *attribute) {
    const Node *block = item_block(attribute);
    if (!block || !item_is(attribute, "for_each")) {
        return false;
    }
    return item_is(block, "dynamic") || is_top_block(block, "resource") ||
           is_top_block(block, "data") || is_top_block(block, "module");
}

static void reveal_collection(Rewrite *rw, Node *attribute) {
    Node *collection = item_value(attribute);
    Search search = {rw, 0};
    if (!repeats_a_block(attribute) || !is_secret_itself(&search, collection) ||
        has_met_secrecy_checks(rw->module)) {
        return;
    }
    if (rw->unit->frozen) {
        demand_edit(rw, attribute, STR("Wrap it in nonsensitive() by hand"),
                    "1.x refuses a for_each that is made from a secret");
        return;
    }
    rewrite_to(rw, collection, "nonsensitive(_0)", NULL);
    /* Until then, nonsensitive() refused a value that was no secret. */
    require_release(rw->module, "1.7");
    tell(rw, LEVEL_NOTE, attribute, "",
         "this for_each is made from a secret, so plans show its keys, as they did");
}

const Rule RULE_SENSITIVE_FOR_EACH = {
    .doc = {.name = "sensitive-for-each",
            .applies = ON_TO_1,
            .summary = "Wraps a for_each that is made from a secret in nonsensitive()",
            .reason = "1.x refuses a secret as the for_each of a resource or a module. In a "
                      "dynamic block, 1.5 refuses it too, and later releases make the whole block "
                      "a secret. The instances and blocks stay the same. A collection that only "
                      "holds secrets is left alone.",
            .before = "resource \"null_resource\" \"user\" {\n"
                      "  for_each = toset(split(\",\", data.aws_ssm_parameter.users.value))\n"
                      "}\n"
                      "\n"
                      "data \"aws_ssm_parameter\" \"users\" {\n"
                      "  name = \"users\"\n"
                      "}",
            .after = "resource \"null_resource\" \"user\" {\n"
                     "  for_each = nonsensitive(toset(split(\",\", "
                     "data.aws_ssm_parameter.users.value)))\n"
                     "}\n"
                     "\n"
                     "data \"aws_ssm_parameter\" \"users\" {\n"
                     "  name = \"users\"\n"
                     "}"},
    .attribute = reveal_collection,
};
