/* Reads of the variables that keep their bools, as analyze/flags.h describes them. */
#include "rewrite/rule.h"

#include "analyze/flags.h"
#include "rewrite/convert.h"
#include "rewrite/items.h"
#include "rewrite/retype.h"
#include "rewrite/state.h"
#include "rewrite/steps.h"

#define AS_TEXT "@ == true ? \"1\" : @ == false ? \"0\" : @"
/* The same, for an expression that is too long to repeat. */
#define AS_TEXT_ONCE "[for flag in [@] : flag == true ? \"1\" : flag == false ? \"0\" : flag][0]"

/* Of a variable: the local that holds its bools as 0.11's text, once there is one. */
static const StateKind TEXT_LOCAL = STATE_KIND(Symbol *);

/* The scalar in lookup(var.options[0], "spot") is simpler to convert than all of var.options. */
static Node *read_around(Node *reference) {
    if (merges_kept_bools(reference->parent)) {
        return reference->parent;
    }
    return outermost_pick(reference);
}

/* `fallback` is the default of a lookup(), or NULL. */
static bool digits_matter(Arena *arena, const Symbol *variable, const Node *read,
                          const Node *fallback) {
    /* What is surely a bool gets `x ? 1 : 0` where it is a number, and needs no digits for that. */
    bool is_shown_bool = read->type->shape == SHAPE_SCALAR && type_has(read->type, IS_BARE_BOOL);
    unsigned uses = USE_DIGITS;
    if (!is_shown_bool) {
        uses |= USE_NUMBER;
    }
    bool is_one_flag =
        variable->type->shape == SHAPE_SCALAR || (fallback && is_unquoted_bool(fallback));
    if (is_one_flag) {
        return use_has(read->use, uses);
    }
    return flag_reaches(arena, read->type, read->use, uses);
}

static void mark_read(Rewrite *rw, Node *reference) {
    const Symbol *variable = reference->symbol;
    if (!variable || !variable->keeps_bools || !(variable->type->now & NOW_BOOL)) {
        return;
    }
    Node *read = read_around(reference);
    Node *fallback = node_is_call(read, "lookup") ? node_child(read, 2) : NULL;
    if (!digits_matter(rw->arena, variable, read, fallback)) {
        return;
    }
    convert_later(rw, read, AS_KEPT_BOOLS);
    /* The default in lookup(var.options, "spot", true) was "true", and must not pass for bare. */
    if (fallback) {
        add_use(rw, node_unparenthesised(fallback), USE_BOOLS_APART);
    }
}

static bool is_compared_with_literal(const Node *node) {
    const Node *user = node->parent;
    if (!op_is_equality(user->op)) {
        return false;
    }
    return is_literal(user->first == node ? node->next : user->first);
}

/* A local must be written together with its readers, and suit every module that has its file. */
static bool can_have_part_in_local(const Unit *unit) {
    return unit->release == RELEASE_0_11 && is_own_file(unit);
}

static Symbol *declare_text_local(Rewrite *rw, const Node *reference) {
    const Symbol *variable = reference->symbol;
    Rewrite there = rewrite_in(rw, variable->unit);
    Str name = free_local_name(rw, str_format(rw->arena, "%.*s_text", STR_ARG(variable->name)));
    Node *value = node_clone(rw->arena, reference);
    value->gap = 0;
    Symbol *local = add_local_after(&there, variable->node, name, value);
    map_scalars_in_local(&there, local, AS_TEXT);
    comment_add_above(rw->arena, local->node,
                      STR("# Terraform 0.11 wrote a bare bool as \"1\" or \"0\"."));
    return local;
}

static void read_text_local(Rewrite *rw, Node *reference) {
    Symbol **local = symbol_state(reference->symbol, &TEXT_LOCAL);
    if (!*local) {
        *local = declare_text_local(rw, reference);
    }
    refer_to_local(rw, reference, *local);
}

static void convert_read(Rewrite *rw, Node *read) {
    if (!take_mark(rw, read, AS_KEPT_BOOLS)) {
        return;
    }
    bool is_whole_variable = read->kind == NODE_REFERENCE && node_has_one_child(read);
    if (is_compared_with_literal(read)) {
        /* equality.c has a plainer form for these. */
        allow_for(rw, read, IS_BARE_BOOL);
    } else if (is_whole_variable && can_have_part_in_local(read->symbol->unit) &&
               can_have_part_in_local(rw->unit)) {
        read_text_local(rw, read);
    } else if (read->type->item || (read->kind == NODE_REFERENCE && is_brief(read))) {
        map_scalars(rw, read, AS_TEXT);
    } else {
        map_scalars(rw, read, AS_TEXT_ONCE);
    }
}

const Rule RULE_FLAG_VARIABLES = {
    .doc = {.name = "flag-variables",
            .applies = FROM_0_11,
            .summary = "Reads a flag as \"1\" or \"0\" where it is used as text",
            .reason = "0.11 turns a bare true into \"1\" and leaves \"true\" as it is, whoever "
                      "passes it. Defaults, callers and variable files stay as they are, the "
                      "variable gets no type that would convert them, and its text is made where "
                      "it is read. A variable counts as a flag if the tree gives it a bare bool. "
                      "One that is given only 1 and 0 does too, if it is tested, compared with "
                      "them, or has enable or disable in its name.",
            .before = "variable \"debug\" {\n"
                      "  default = true\n"
                      "}\n"
                      "\n"
                      "output \"option\" {\n"
                      "  value = \"--debug=${var.debug}\"\n"
                      "}",
            .after = "variable \"debug\" {\n"
                     "  default = true\n"
                     "}\n"
                     "\n"
                     "locals {\n"
                     "  # Terraform 0.11 wrote a bare bool as \"1\" or \"0\".\n"
                     "  debug_text = var.debug == true ? \"1\" : (var.debug == false ? \"0\" : "
                     "var.debug)\n"
                     "}\n"
                     "\n"
                     "output \"option\" {\n"
                     "  value = \"--debug=${local.debug_text}\"\n"
                     "}"},
    .kinds = KIND(REFERENCE),
    .expression = mark_read,
    .fit = convert_read,
};
