#include "rules/rule.h"

#include "analyze/constraint.h"
#include "analyze/symbols.h"
#include "rules/items.h"

#include <strings.h>

static void check_word(Rewrite *rw, Node *block) {
    Node *type = is_top_block(block, "variable") && rw->unit->legacy
                     ? item_value(object_find(item_value(block), "type"))
                     : NULL;
    if (!type || str_among(type->text, "string list map")) {
        return;
    }
    Str nearest = nearest_word(type->text, "string list map bool boolean number");
    if (type->kind == NODE_STRING && nearest.size == type->text.size &&
        strncasecmp(nearest.data, type->text.data, nearest.size) == 0) {
        tell(rw, LEVEL_NOTE, type, "", "0.11 has no type %s; repaired", quoted(rw, type->text));
        node_set_text(type, nearest);
    } else {
        tell(rw, LEVEL_ERROR, type,
             str_format(rw->arena, "Did you mean %s?",
                        quoted(rw, nearest_word(type->text, "string list map")))
                 .data,
             "0.11 has no type %s", quoted(rw, type->text));
    }
}

static void unquote_type(Rewrite *rw, Node *attribute) {
    const Node *type = item_value(attribute);
    if (str_is(type->text, "boolean")) {
        tell(rw, LEVEL_NOTE, type, "", "Terraform has no type \"boolean\"; repaired");
        set_value(rw, attribute, "bool");
    } else if (type->kind == NODE_STRING && str_among(type->text, "list map")) {
        set_value(rw, attribute, str_is(type->text, "list") ? "list(any)" : "map(any)");
    } else if (type->kind == NODE_STRING &&
               parse_expression(rw->project->memory, type->text, type)) {
        set_value(rw, attribute, str_copy(rw->arena, type->text).data);
    }
}

static void add_type(Rewrite *rw, Node *block, const char *constraint) {
    Node *fallback = object_find(item_value(block), "default");
    Node *type = add_attribute(rw, block, "type", constraint);
    if (fallback) {
        node_insert_before(fallback, type);
        if (!comment_any(fallback, COMMENT_ABOVE)) {
            type->gap = fallback->gap ? fallback->gap : 1;
            fallback->gap = 1;
        }
    }
}

static void write_type(Rewrite *rw, Node *block) {
    if (!item_is(block, "variable") || rw->unit->frozen || rw->module->refused) {
        return;
    }
    Node *written = object_find(item_value(block), "type");
    const Type *declared = symbol_of_block(block)->declared;
    if (!rw->unit->legacy) {
        if (node_is(written, NODE_ATTRIBUTE)) {
            unquote_type(rw, written);
        }
    } else if (written && !declared && symbol_of_block(block)->keeps_bools) {
        node_delete(written);
        changed(rw);
    } else if (written) {
        set_value(rw, written,
                  constraint_text(rw->arena, declared ? declared : &TYPE_UNKNOWN).data);
    } else if (declared && !rw->unit->is_override) {
        add_type(rw, block, constraint_text(rw->arena, declared).data);
    }
}

const Rule RULE_VARIABLE_TYPES = {
    .doc = {.name = "variable-types",
            .applies = TO_0_11 | TO_LATER,
            .summary = "Gives variables the types that keep their behaviour",
            .reason = "\"list\" and \"map\" say nothing of their elements, so these come from the "
                      "default, callers, variable files and uses. Without evidence of strings the "
                      "type stays open, since a module's callers may be outside the tree. A scalar "
                      "is declared only where a number and the string that spells it would now "
                      "behave differently. \"boolean\" was never valid, and is repaired.",
            .before = "variable \"zones\" {\n"
                      "  type    = \"list\"\n"
                      "  default = [\"a\", \"b\"]\n"
                      "}",
            .after = "variable \"zones\" {\n"
                     "  type    = list(string)\n"
                     "  default = [\"a\", \"b\"]\n"
                     "}"},
    .block = check_word,
    .declaration = write_type,
};
