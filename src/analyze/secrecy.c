/* Follows sensitive values through expressions, locals, outputs and module arguments. */
#include "analyze/secrecy.h"

#include "analyze/embedded.h"
#include "analyze/reference.h"
#include "analyze/scope.h"
#include "analyze/symbols.h"
#include "analyze/type.h"
#include "schema/migration.h"
#include "syntax/tree/walk.h"

static Secrecy stronger(Secrecy a, Secrecy b) {
    return a > b ? a : b;
}

static bool holds_secret(const Schema *schema) {
    if (schema_has(schema, SCHEMA_SENSITIVE)) {
        return true;
    }
    const Schema *object = block_schema(schema);
    for (size_t i = 0; i < schema_field_count(object); i++) {
        if (holds_secret(schema_field_at(object, i))) {
            return true;
        }
    }
    return false;
}

/* The steps may end at a secret, or at a block that holds one. */
static bool steps_reach_secret(const Schema *schema, const Node *first) {
    for (const Node *step = first; step; step = step->next) {
        if (schema_has(schema, SCHEMA_SENSITIVE)) {
            return true;
        }
        if (step->kind == NODE_FIELD) {
            schema = schema_field(block_schema(schema), step->text);
        }
    }
    return holds_secret(schema);
}

/* [for db in aws_db_instance.all : db.address] reads no more of the instances than its items do. */
static bool loop_reaches_secret(const Schema *schema, const Node *loop) {
    FOR_TREE (node, loop) {
        bool is_item = node->kind == NODE_REFERENCE && node != loop->first &&
                       str_equal(node->text, item_name_of_loop(loop));
        if (is_item && steps_reach_secret(schema, node->first)) {
            return true;
        }
    }
    return false;
}

/* aws_db_instance.main.password, and also aws_db_instance.main as a whole. */
static bool reads_secret_attribute(const Schema *schema, const Node *reference) {
    Address address = address_of(reference);
    const Node *user = reference->parent;
    bool has_instances = reference->symbol && reference->symbol->count && !address.instance;
    bool is_looped_over = node_is(user, NODE_FOR) && user->first == reference &&
                          !address.attribute &&
                          (has_instances || node_is(address.instance, NODE_SPLAT));
    if (is_looped_over) {
        return loop_reaches_secret(schema, user);
    }
    return steps_reach_secret(schema, address.attribute);
}

bool is_marked_sensitive(const Node *block) {
    const Node *flag = item_value(object_find(item_value(block), "sensitive"));
    return flag && !str_among(flag->text, "false 0");
}

/* By the provider's newest release, and by the first that has the type. */
static Secrecy secrecy_on_newest(SchemaSubject subject, Str type, const Node *reference) {
    if (!reads_secret_attribute(schema_in_newest(subject, type), reference)) {
        return NOT_SECRET;
    }
    SchemaHistory history = schema_history(provider_of_type(type));
    const Schema *first = NULL;
    for (size_t i = 0; !first; i++) {
        first = schema_in_release(history.releases[i], subject, type);
    }
    return reads_secret_attribute(first, reference) ? SECRET : NEWLY_SECRET;
}

static Secrecy secrecy_of_resource(const Project *project, const Node *reference) {
    if (reads_secret_attribute(schema_of_reference(project, reference), reference)) {
        return SECRET;
    }
    bool is_data = str_is(reference->text, "data");
    Str type = is_data ? reference->first->text : reference->text;
    if (project->to_latest && provider_has_migrations(provider_of_type(type))) {
        Secrecy secrecy =
            secrecy_on_newest(is_data ? SCHEMA_DATA : SCHEMA_RESOURCE, type, reference);
        if (secrecy != NOT_SECRET) {
            return secrecy;
        }
    }
    /* An argument that was given a secret keeps the mark when it is read back. */
    const Symbol *argument = argument_read_by(reference);
    return argument ? argument->secrecy : NOT_SECRET;
}

static Secrecy secrecy_of_reference(const Module *module, const Node *reference) {
    if (is_resource_reference(reference)) {
        return secrecy_of_resource(module->project, reference);
    }
    const Symbol *symbol = reference->symbol;
    if (!is_named_value(symbol)) {
        return NOT_SECRET;
    }
    if (symbol->kind != SYMBOL_LOCAL && is_marked_sensitive(symbol->node)) {
        return SECRET;
    }
    /* The output passes on one of its module's variables, so it depends on what this call gave. */
    if (symbol->kind == SYMBOL_OUTPUT && symbol->secrecy == SECRET_IF_GIVEN) {
        return find_symbol(module, SYMBOL_CALL, reference->first->text)->secrecy;
    }
    return symbol->secrecy;
}

static bool hides_secrets(const Node *node) {
    /* These give nothing away of the items of a collection. */
    if (node_is_call(node, "length") || node_is_call(node, "keys")) {
        const Node *argument = node->first;
        return argument && argument->type && argument->type->shape != SHAPE_SCALAR;
    }
    return node_is_call(node, "nonsensitive");
}

Secrecy secrecy_of(Unit *unit, const Node *root) {
    Secrecy secrecy = NOT_SECRET;
    const Node *node = root;
    while (node) {
        if (node->kind == NODE_REFERENCE) {
            secrecy = stronger(secrecy, secrecy_of_reference(unit->module, node));
        } else if (node->kind == NODE_STRING) {
            secrecy = stronger(secrecy, secrecy_of(unit, code_in_json(unit, node)));
        }
        node = hides_secrets(node) ? walk_past(node, root) : walk_down(node, root);
    }
    return secrecy;
}

static void add_secrecy(Symbol *symbol, Secrecy secrecy) {
    symbol->secrecy = (uint8_t)stronger(symbol->secrecy, secrecy);
}

void follow_secrets(Symbol *value) {
    Secrecy secrecy = secrecy_of(value->unit, expression_of(value));
    value->secrecy = (uint8_t)secrecy;
    if (secrecy == NOT_SECRET) {
        return;
    }
    if (symbol_is(value->owner, SYMBOL_CALL)) {
        add_secrecy(value->owner, secrecy);
    }
    if (symbol_is(value->target, SYMBOL_VARIABLE)) {
        add_secrecy(value->target, SECRET_IF_GIVEN);
    } else if (value->target) {
        add_secrecy(value->target, secrecy);
    }
}
