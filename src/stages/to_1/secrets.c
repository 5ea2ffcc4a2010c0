/* Follows sensitive values through expressions, locals, outputs and module arguments. */
#include "stages/to_1/secrets.h"

#include "analyze/bind.h"
#include "analyze/reference.h"
#include "analyze/symbols.h"
#include "analyze/type.h"
#include "stages/to_1/template.h"
#include "syntax/tree/walk.h"

static Secrecy stronger(unsigned a, unsigned b) {
    return (Secrecy)(a > b ? a : b);
}

static bool holds_secret(const Schema *schema) {
    const Schema *object = block_schema(schema);
    bool holds = schema_has(schema, SCHEMA_SENSITIVE);
    for (size_t i = 0; i < schema_field_count(object) && !holds; i++) {
        holds = holds_secret(schema_field_at(object, i));
    }
    return holds;
}

static bool reads_secret_attribute(const Rewrite *rw, const Node *reference) {
    const Schema *schema = schema_of_reference(rw->project, reference);
    for (const Node *step = address_of(reference).attribute;
         step && !schema_has(schema, SCHEMA_SENSITIVE); step = step->next) {
        if (step->kind == NODE_FIELD) {
            schema = schema_field(block_schema(schema), step->text);
        }
    }
    return holds_secret(schema);
}

bool is_marked_sensitive(const Node *block) {
    const Node *flag = item_value(object_find(item_value(block), "sensitive"));
    return flag && !str_among(flag->text, "false 0");
}

static Secrecy secrecy_of_reference(const Rewrite *rw, const Node *reference) {
    const Symbol *symbol = reference->symbol;
    if (is_resource_reference(reference)) {
        const Symbol *argument = argument_read_by(reference);
        return reads_secret_attribute(rw, reference) ? SECRET
               : argument                            ? (Secrecy)argument->secrecy
                                                     : NOT_SECRET;
    }
    if (!is_named_value(symbol)) {
        return NOT_SECRET;
    }
    if (symbol->kind != SYMBOL_LOCAL && is_marked_sensitive(symbol->node)) {
        return SECRET;
    }
    if (symbol->kind == SYMBOL_OUTPUT && symbol->secrecy == SECRET_IF_GIVEN) {
        return (Secrecy)find_symbol(rw->module, SYMBOL_CALL, reference->first->text)->secrecy;
    }
    return (Secrecy)symbol->secrecy;
}

/* These give nothing away of the items of a collection. */
static bool hides_secrets(const Node *node) {
    return node_is_call(node, "nonsensitive") ||
           (node->kind == NODE_CALL && str_among(node->text, "length keys") && node->first &&
            node->first->type && node->first->type->shape != SHAPE_SCALAR);
}

Secrecy secrecy_of(const Rewrite *rw, const Node *root) {
    Secrecy secrecy = NOT_SECRET;
    for (const Node *node = root; node;
         node = hides_secrets(node) ? walk_past(node, root) : walk_down(node, root)) {
        secrecy = stronger(secrecy, node->kind == NODE_REFERENCE
                                        ? secrecy_of_reference(rw, node)
                                        : secrecy_of(rw, code_in_json(rw, node)));
    }
    return secrecy;
}

void follow_secrets(Rewrite *rw, Node *attribute) {
    Symbol *value = rw->value;
    Secrecy secrecy = secrecy_of(rw, item_value(attribute));
    value->secrecy = (uint8_t)secrecy;
    if (value->owner && value->owner->kind == SYMBOL_CALL) {
        value->owner->secrecy = (uint8_t)stronger(value->owner->secrecy, secrecy);
    }
    if (value->target && secrecy) {
        Secrecy given = value->target->kind == SYMBOL_VARIABLE ? SECRET_IF_GIVEN : secrecy;
        value->target->secrecy = (uint8_t)stronger(value->target->secrecy, given);
    }
}

bool has_met_secrecy_checks(const Module *module) {
    return admitted_releases(module).low >= version_of(STR("0.15"));
}
