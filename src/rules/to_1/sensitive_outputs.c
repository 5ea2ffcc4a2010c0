#include "rules/to_1/modules.h"

#include "analyze/flow.h"
#include "analyze/reference.h"
#include "analyze/symbols.h"
#include "analyze/type.h"
#include "analyze/version.h"
#include "ast/walk.h"
#include "rules/items.h"
#include "rules/to_1/template.h"

/* A symbol's `secrecy`. A module may be given a secret by one call and not by another. */
typedef enum Secrecy { NOT_SECRET, SECRET_IF_GIVEN, SECRET } Secrecy;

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

static bool is_marked(const Node *block) {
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
    if (!symbol || symbol->kind == SYMBOL_CALL) {
        return NOT_SECRET;
    }
    if (symbol->kind != SYMBOL_LOCAL && is_marked(symbol->node)) {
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

static Secrecy secrecy_of(const Rewrite *rw, const Node *root) {
    Secrecy secrecy = NOT_SECRET;
    for (const Node *node = root; node;
         node = hides_secrets(node) ? walk_past(node, root) : walk_down(node, root)) {
        secrecy = stronger(secrecy, node->kind == NODE_REFERENCE
                                        ? secrecy_of_reference(rw, node)
                                        : secrecy_of(rw, code_in_json(rw, node)));
    }
    return secrecy;
}

static void follow_secrets(Rewrite *rw, Node *attribute) {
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

/* The check came with 0.15. */
static bool has_met_the_check(const Module *module) {
    Places settings = settings_named(module, "required_version");
    FOR_VECTOR (setting, settings) {
        if (!constraint_admits_below(item_value(setting->node)->text, "0.15")) {
            return true;
        }
    }
    return false;
}

/* A called module may be validated alone too, and marking a scalar changes nothing for its callers.
 * Once it has run past 0.12, it is left as its authors have it. */
static bool needs_marks(const Rewrite *rw, const Symbol *output) {
    const Module *module = rw->module;
    if (has_met_the_check(module)) {
        return false;
    }
    return module->is_root || is_shared(rw->unit) ||
           (!runs_past_0_12(module) &&
            (!module->callers.count || output->type->shape == SHAPE_SCALAR)) ||
           (!module->callers.count && !module->needs_arguments);
}

static void mark_output(Rewrite *rw, Node *block) {
    const Symbol *output = item_is(block, "output") ? symbol_of_block(block) : NULL;
    if (!output || output->secrecy != SECRET || rw->unit->is_override || is_marked(block) ||
        !needs_marks(rw, output)) {
        return;
    }
    if (rw->unit->frozen) {
        ask_for_edit(rw, block, STR("Set sensitive to true by hand"),
                     "this output holds a secret, so 1.x requires it to be marked sensitive");
        return;
    }
    Node *flag = object_find(item_value(block), "sensitive");
    if (flag) {
        set_value(rw, flag, "true");
    } else {
        add_attribute(rw, block, "sensitive", "true");
    }
    tell(rw, LEVEL_NOTE, block, "terraform output -json and -raw still print it.",
         "this output holds a secret, so it is marked sensitive, as 1.x requires");
}

const Rule RULE_SENSITIVE_OUTPUTS = {
    .doc = {.name = "sensitive-outputs",
            .applies = FOR_1,
            .summary = "Marks the outputs that hold a secret",
            .reason = "1.x follows the attributes that a provider calls sensitive, and sensitive "
                      "outputs of modules, through every expression, and refuses a root output "
                      "that holds one unless it is marked. The value stays the same.",
            .before = "output \"key\" {\n"
                      "  value = tls_private_key.deploy.private_key_pem\n"
                      "}",
            .after = "output \"key\" {\n"
                     "  value     = tls_private_key.deploy.private_key_pem\n"
                     "  sensitive = true\n"
                     "}"},
    .attribute = follow_secrets,
    .declaration = mark_output,
};
