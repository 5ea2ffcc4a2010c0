/* Writes each variable's type. analyze/choose_constraint.c has chosen those of 0.11 code. */
#include "rewrite/rule.h"

#include "analyze/constraint.h"
#include "analyze/symbols.h"
#include "analyze/values.h"
#include "rewrite/convert.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"

#define TYPES_OF_0_11 "string list map"
/* 0.11 refused the others, but what they mean is plain. */
#define PLAIN_TYPES TYPES_OF_0_11 " bool boolean number"

/* This comes before analysis, which reads the word. */
static void check_word(Rewrite *rw, Node *block) {
    if (!is_top_block(block, "variable") || rw->unit->release != RELEASE_0_11) {
        return;
    }
    Node *type = block_value(block, "type");
    if (!type || str_among(type->text, TYPES_OF_0_11)) {
        return;
    }
    Str nearest = nearest_word(type->text, PLAIN_TYPES);
    bool differs_only_in_case = edit_distance(type->text, nearest) == 0;
    if (type->kind == NODE_STRING && differs_only_in_case) {
        tell(rw, LEVEL_NOTE, type, "", "0.11 has no type %s; repaired", quoted(rw, type->text));
        node_set_text(type, nearest);
    } else {
        tell(rw, LEVEL_ERROR, type, did_you_mean(rw, type->text, TYPES_OF_0_11),
             "0.11 has no type %s", quoted(rw, type->text));
    }
}

/* The type goes just before the default, and takes over any blank line above that. */
static void add_type(Rewrite *rw, Node *block, const char *constraint) {
    Node *fallback = block_item(block, "default");
    Node *type = add_attribute(rw, block, "type", constraint);
    if (!fallback) {
        return;
    }
    node_insert_before(fallback, type);
    if (!comment_any(fallback, COMMENT_ABOVE)) {
        type->gap = fallback->gap;
        start_line(type);
        fallback->gap = 1;
    }
}

/* default = 3 beside type = string, or default = "true" beside type = bool. */
static void respell_default(Rewrite *rw, const Node *block, const Type *declared) {
    Node *literal = block_value(block, "default");
    if (!literal || !is_literal(literal) || declared->shape != SHAPE_SCALAR) {
        return;
    }
    if (declared->now == NOW_BOOL) {
        as_bool(rw, literal);
    } else if (declared->now == NOW_NUMBER && is_canonical_number(literal->text)) {
        as_number(rw, literal);
    } else if (declared->now == NOW_STRING && literal->kind != NODE_STRING) {
        rewrite_to_literal(rw, literal, NODE_STRING, literal->text);
    }
}

/* NULL for none. With "any", -var debug=true gives a bool and -var name=web an error, so a scalar
 * that must stay open gets that only in a module that is never run by itself. */
static const char *constraint_to_write(const Rewrite *rw, const Symbol *variable) {
    if (variable->declared) {
        return constraint_text(rw->arena, variable->declared).data;
    }
    return module_may_run_alone(rw->module) || rw->module->is_run ? NULL : "any";
}

static void write_chosen_type(Rewrite *rw, Node *block) {
    const Symbol *variable = symbol_of_block(block);
    const char *constraint = constraint_to_write(rw, variable);
    Node *written = block_item(block, "type");
    if (constraint && written) {
        set_value(rw, written, constraint);
    } else if (constraint && !rw->unit->is_override) {
        add_type(rw, block, constraint);
    } else if (written) {
        delete_item(rw, written);
    }
    if (variable->declared) {
        respell_default(rw, block, variable->declared);
    }
}

/* type = "list" was deprecated in 0.12, and is refused from 0.15 on. */
static void unquote_type(Rewrite *rw, const Node *block) {
    Node *attribute = block_item(block, "type");
    if (!node_is(attribute, NODE_ATTRIBUTE)) {
        return;
    }
    const Node *type = item_value(attribute);
    const Node *unquoted =
        type->kind == NODE_STRING ? parse_expression(rw->project->memory, type->text, type) : type;
    if (!node_is(unquoted, NODE_REFERENCE) && !node_is(unquoted, NODE_CALL)) {
        return;
    }
    if (str_is(unquoted->text, "boolean")) {
        tell(rw, LEVEL_NOTE, type, "", "Terraform has no type \"boolean\"; repaired");
        set_value(rw, attribute, "bool");
        return;
    }
    if (type->kind != NODE_STRING) {
        return;
    }
    if (str_is(type->text, "list")) {
        set_value(rw, attribute, "list(any)");
    } else if (str_is(type->text, "map")) {
        set_value(rw, attribute, "map(any)");
    } else {
        set_value(rw, attribute, str_copy(rw->arena, type->text).data);
    }
}

static void write_type(Rewrite *rw, Node *block) {
    if (!item_is(block, "variable") || rw->unit->frozen || rw->module->refused) {
        return;
    }
    if (rw->unit->release == RELEASE_0_11) {
        write_chosen_type(rw, block);
    } else {
        unquote_type(rw, block);
    }
}

const Rule RULE_VARIABLE_TYPES = {
    .doc = {.name = "variable-types",
            .applies = FROM_0_11 | FROM_LATER,
            .summary = "Gives each variable a type that accepts what it accepted",
            .reason =
                "A scalar is a bool if it is only tested or counted by, and a number if it is "
                "calculated with, provided that the tree gives it nothing else. A variable file "
                "that has no module above it counts for every root in its repository. A bare "
                "number that goes to a module which is not in the tree stays a number. Any other "
                "scalar is a string, as it was in 0.11, even with a number for its default. The "
                "elements of a list or map come from the default, callers, variable files and "
                "uses; without evidence of strings they stay open, since callers may be outside "
                "the tree. A flag that is used as text, or goes to a module which is not in the "
                "tree, is any. In a root it has no type, because any would turn -var debug=true "
                "into a bool, which 0.11 did not. \"boolean\" was never valid, and is repaired. In "
                "a module whose release is in doubt, a variable also stays open if later code "
                "could hand a number or a list on through it.",
            .before = "variable \"zones\" {\n"
                      "  type    = \"list\"\n"
                      "  default = [\"a\", \"b\"]\n"
                      "}\n"
                      "\n"
                      "variable \"public\" {\n"
                      "  default = true\n"
                      "}",
            .after = "variable \"zones\" {\n"
                     "  type    = list(string)\n"
                     "  default = [\"a\", \"b\"]\n"
                     "}\n"
                     "\n"
                     "variable \"public\" {\n"
                     "  type    = bool\n"
                     "  default = true\n"
                     "}"},
    .block = check_word,
    .declaration = write_type,
};
