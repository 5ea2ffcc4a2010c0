#include "rules/rule.h"

#include "analyze/reference.h"

/* NULL if it is not a string that spells a reference. */
static Node *reference_in(Rewrite *rw, Node *string) {
    Node *inner = node_lone_interpolation(string);
    if (string->kind == NODE_STRING) {
        inner = rw->unit->legacy || !str_contains(string->text, "[")
                    ? parse_dotted_name(rw->project->memory, str_trim(string->text), string)
                    : parse_expression(rw->project->memory, string->text, string);
    }
    return node_is(inner, NODE_REFERENCE) ? inner : NULL;
}

static void unquote(Rewrite *rw, Node *string) {
    Node *reference = reference_in(rw, string);
    if (reference) {
        node_set(reference, FLAG_BARE);
        node_replace(string, reference);
        changed(rw);
    }
}

/* Cuts a reference down to the object that it names. False if there is none. */
static bool name_object(Rewrite *rw, Node *reference) {
    Node *name = reference->first && str_is(reference->text, "data") ? reference->first->next
                                                                     : reference->first;
    while (name && name->next) {
        node_detach(name->next);
    }
    const Symbol *symbol = name ? resolve_reference(rw->module, NULL, reference) : NULL;
    if (symbol && symbol->kind == SYMBOL_DATA) {
        name->text = symbol->name;
    }
    return name && (symbol ? has_instances(symbol) : rw->module->input->fragment);
}

static void unquote_dependencies(Rewrite *rw, Node *attribute) {
    Node *list = item_value(attribute);
    if (list->kind != NODE_TUPLE && rw->unit->legacy) {
        Node *brackets = node_new(rw->arena, NODE_TUPLE, (Str){0}, list);
        node_append(attribute, brackets);
        node_append(brackets, list);
        list->gap = 0;
        list = brackets;
    }
    for (Node *entry = list->kind == NODE_TUPLE ? list->first : NULL, *next; entry; entry = next) {
        next = entry->next;
        Node *reference = reference_in(rw, entry);
        if (rw->unit->legacy && !(reference && name_object(rw, reference))) {
            bool checked = !item_is(item_block(attribute), "output");
            tell(rw, checked ? LEVEL_WARNING : LEVEL_NOTE, entry, "",
                 "this names no resource or module here; removed from depends_on");
            node_delete(entry);
            changed(rw);
        } else if (reference) {
            node_replace(entry, reference);
            changed(rw);
        }
    }
}

static void unquote_providers(Rewrite *rw, const Node *map) {
    for (Node *pair = map->kind == NODE_OBJECT ? map->first : NULL; pair; pair = pair->next) {
        if (rw->unit->legacy || !node_has(pair->first, FLAG_BARE) ||
            str_contains(pair->first->text, ".")) {
            unquote(rw, pair->first);
        }
        unquote(rw, item_value(pair));
    }
}

static void unquote_in_block(Rewrite *rw, Node *block) {
    FOR_CHILDREN_SAFELY (item, item_value(block)) {
        Node *value = item_value(item);
        if (item->kind == NODE_BLOCK) {
            if (item_is(item, "provisioner")) {
                unquote_in_block(rw, item);
            }
        } else if (item->symbol || item_is(item, "description") || item_is(block, "variable")) {
            continue;
        } else if (item_is(item, "depends_on")) {
            unquote_dependencies(rw, item);
        } else if (item_is(item, "providers")) {
            unquote_providers(rw, value);
        } else if (value->kind == NODE_STRING && !value->text.size) {
            node_delete(item);
            changed(rw);
        } else {
            unquote(rw, value);
        }
    }
}

static void unquote_in_declaration(Rewrite *rw, Node *block) {
    if (!rw->unit->frozen) {
        unquote_in_block(rw, block);
    }
}

const Rule RULE_UNQUOTED_REFERENCES = {
    .doc = {.name = "unquoted-references",
            .applies = TO_0_11 | TO_LATER,
            .summary = "Unquotes providers, keywords and depends_on",
            .reason =
                "0.12 reads these as references and keywords, not strings. 0.11 never checked an "
                "output's depends_on, so its entries are cut down to objects that exist.",
            .before = "resource \"aws_eip\" \"nat\" {\n"
                      "  provider   = \"aws.east\"\n"
                      "  depends_on = [\"module.network\"]\n"
                      "}",
            .after = "resource \"aws_eip\" \"nat\" {\n"
                     "  provider   = aws.east\n"
                     "  depends_on = [module.network]\n"
                     "}"},
    .declaration = unquote_in_declaration,
};
