/* Arguments that Terraform does not evaluate, and that 0.11 took as strings: provider = "aws.east",
 * when = "destroy", depends_on and providers. */
#include "rewrite/rule.h"

#include "analyze/reference.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "rewrite/steps.h"

/* What differs between 0.11 code and later code. */
typedef struct Dialect {
    /* The expression that a string spells, or NULL. */
    Node *(*parse)(Rewrite *rw, const Node *string);
    void (*unquote_dependencies)(Rewrite *rw, Node *attribute);
    bool (*is_key_to_unquote)(const Node *key);
} Dialect;

static Node *parse_0_11_name(Rewrite *rw, const Node *string) {
    return parse_dotted_name(rw->project->memory, str_trim(string->text), string);
}

/* Later code may quote an index too: "aws_instance.web[0]" */
static Node *parse_later_name(Rewrite *rw, const Node *string) {
    if (str_contains(string->text, "[")) {
        return parse_expression(rw->project->memory, string->text, string);
    }
    return parse_0_11_name(rw, string);
}

/* The reference in "aws.east" or in "${aws.east}"; NULL for anything else. */
static Node *reference_in(Rewrite *rw, const Node *string,
                          Node *(*parse)(Rewrite *, const Node *)) {
    Node *inner = node_lone_interpolation(string);
    if (string->kind == NODE_STRING) {
        inner = parse(rw, string);
    }
    return node_is(inner, NODE_REFERENCE) ? inner : NULL;
}

static void unquote(Rewrite *rw, Node *string, const Dialect *dialect) {
    Node *reference = reference_in(rw, string, dialect->parse);
    if (reference) {
        node_set(reference, FLAG_BARE);
        node_replace(string, reference);
        changed(rw);
    }
}

/* Cuts a reference down to the object that it names, so aws_vpc.main.id becomes aws_vpc.main.
 * False if there is none. */
static bool name_object(Rewrite *rw, Node *reference) {
    Node *name = reference->first;
    if (name && str_is(reference->text, "data")) {
        name = name->next;
    }
    if (!name) {
        return false;
    }
    while (name->next) {
        node_detach(name->next);
    }
    const Symbol *symbol = resolve_reference(rw->module, NULL, reference);
    if (!symbol) {
        /* The rest of a fragment's module is not seen. */
        return rw->module->input->fragment;
    }
    /* It may have been renamed. */
    if (has_instances(symbol) && !str_equal(name->text, symbol->name)) {
        set_field(rw, name, symbol->name);
    }
    return has_instances(symbol);
}

static void unquote_0_11_dependencies(Rewrite *rw, Node *attribute) {
    if (item_value(attribute)->kind != NODE_TUPLE) {
        put_in_brackets(rw, attribute);
    }
    /* 0.11 never checked those of an output, so a wrong one there is no surprise. */
    Level level = item_is(item_block(attribute), "output") ? LEVEL_NOTE : LEVEL_WARNING;
    FOR_CHILDREN_SAFELY (entry, item_value(attribute)) {
        Node *reference = reference_in(rw, entry, parse_0_11_name);
        if (reference && name_object(rw, reference)) {
            node_replace(entry, reference);
            changed(rw);
        } else {
            tell(rw, level, entry, "",
                 "this names no resource or module here; removed from depends_on");
            delete_item(rw, entry);
        }
    }
}

static void unquote_later_dependencies(Rewrite *rw, Node *attribute) {
    if (item_value(attribute)->kind != NODE_TUPLE) {
        return;
    }
    FOR_CHILDREN_SAFELY (entry, item_value(attribute)) {
        Node *reference = reference_in(rw, entry, parse_later_name);
        if (reference) {
            node_replace(entry, reference);
            changed(rw);
        }
    }
}

static bool is_any_key(const Node *key) {
    (void)key;
    return true;
}

/* The bare key in { aws = aws.east } is right as it is. */
static bool is_quoted_or_dotted(const Node *key) {
    return !node_has(key, FLAG_BARE) || str_contains(key->text, ".");
}

static const Dialect OF_0_11 = {parse_0_11_name, unquote_0_11_dependencies, is_any_key};
static const Dialect OF_LATER = {parse_later_name, unquote_later_dependencies, is_quoted_or_dotted};

static void unquote_providers(Rewrite *rw, const Node *map, const Dialect *dialect) {
    if (map->kind != NODE_OBJECT) {
        return;
    }
    FOR_CHILDREN (pair, map) {
        if (dialect->is_key_to_unquote(pair->first)) {
            unquote(rw, pair->first, dialect);
        }
        unquote(rw, item_value(pair), dialect);
    }
}

static void unquote_argument(Rewrite *rw, Node *attribute, const Dialect *dialect) {
    Node *value = item_value(attribute);
    if (item_is(attribute, "depends_on")) {
        dialect->unquote_dependencies(rw, attribute);
    } else if (item_is(attribute, "providers")) {
        unquote_providers(rw, value, dialect);
    } else if (is_empty_string(value)) {
        /* provider = "" meant the default. */
        delete_item(rw, attribute);
    } else {
        unquote(rw, value, dialect);
    }
}

static void unquote_in_block(Rewrite *rw, const Node *block, const Dialect *dialect) {
    FOR_CHILDREN_SAFELY (item, item_value(block)) {
        if (item->kind == NODE_BLOCK) {
            if (item_is(item, "provisioner")) {
                unquote_in_block(rw, item, dialect);
            }
            continue;
        }
        /* Analysis gives a symbol to each attribute that is evaluated. */
        bool is_keyword = !item->symbol && !item_is(item, "description");
        if (is_keyword) {
            unquote_argument(rw, item, dialect);
        }
    }
}

/* A variable's type is the job of variable_types.c. */
static void unquote_in_declaration(Rewrite *rw, Node *block) {
    if (rw->unit->frozen || item_is(block, "variable")) {
        return;
    }
    unquote_in_block(rw, block, rw->unit->release == RELEASE_0_11 ? &OF_0_11 : &OF_LATER);
}

const Rule RULE_UNQUOTED_REFERENCES = {
    .doc = {.name = "unquoted-references",
            .applies = FROM_0_11 | FROM_LATER,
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
