/* Reads of the variables that keep their bools, as analyze/flags.h describes them. */
#include "rules/rule.h"

#include "analyze/flags.h"
#include "analyze/parts.h"
#include "analyze/symbols.h"
#include "rules/convert.h"
#include "rules/items.h"

#define AS_TEXT "@ == true ? \"1\" : @ == false ? \"0\" : @"
/* The same, for an expression that is too long to repeat. */
#define AS_TEXT_ONCE "[for flag in [@] : flag == true ? \"1\" : flag == false ? \"0\" : flag][0]"

/* The scalar in lookup(var.options[0], "spot") is simpler to convert than all of var.options. */
static void mark_read(Rewrite *rw, Node *reference) {
    const Symbol *variable = reference->symbol;
    if (!variable || !variable->keeps_bools || !(variable->type->now & NOW_BOOL)) {
        return;
    }
    Node *read =
        merges_kept_bools(reference->parent) ? reference->parent : outermost_pick(reference);
    Node *fallback = node_is_call(read, "lookup") ? node_child(read, 2) : NULL;
    /* A number needs no digits where `x ? 1 : 0` will be written. */
    bool is_shown_bool = read->type->shape == SHAPE_SCALAR && type_has(read->type, IS_BARE_BOOL);
    unsigned uses = is_shown_bool ? USE_DIGITS : USE_DIGITS | USE_NUMBER;
    bool is_flag =
        variable->type->shape == SHAPE_SCALAR || (fallback && is_unquoted_bool(fallback));
    bool matters =
        is_flag ? use_has(read->use, uses) : flag_reaches(rw->arena, read->type, read->use, uses);
    if (!matters) {
        return;
    }
    read->use = use_with(rw->arena, read->use, AS_KEPT_BOOLS);
    /* The default in lookup(var.options, "spot", true) was "true", and must not pass for bare. */
    if (fallback) {
        fallback = node_unparenthesised(fallback);
        fallback->use = use_with(rw->arena, fallback->use, USE_BOOLS_APART);
    }
}

static bool is_compared_with_literal(const Node *node) {
    const Node *user = node->parent;
    return (user->op == OP_EQUAL || user->op == OP_NOT_EQUAL) &&
           is_literal(user->first == node ? node->next : user->first);
}

/* A local must be written together with its readers, and suit every module that has its file. */
static bool can_hold_local(const Rewrite *rw, const Unit *unit) {
    const Unit *both[] = {unit, rw->unit};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        const InputFile *file = both[i]->input;
        if (!both[i]->legacy || !file || file->shared_id || !file->selected) {
            return false;
        }
    }
    return true;
}

static Symbol *declare_text(Rewrite *rw, const Symbol *variable, const Node *reference) {
    Rewrite there = rewrite_in(rw, variable->unit);
    Str name = free_local_name(rw, str_format(rw->arena, "%.*s_text", STR_ARG(variable->name)));
    Node *value = node_clone(rw->arena, reference);
    value->gap = 0;
    value->use = variable->use;
    Symbol *local = add_local_after(&there, variable->node, name, value);
    local->type = map_scalars(&there, value, AS_TEXT)->type;
    comment_add_above(rw->arena, local->node,
                      STR("# Terraform 0.11 wrote a bare bool as \"1\" or \"0\"."));
    return local;
}

static void read_local(Rewrite *rw, Node *reference) {
    Symbol *variable = reference->symbol;
    if (!variable->as_text) {
        variable->as_text = declare_text(rw, variable, reference);
    }
    node_set_text(reference, STR("local"));
    node_set_text(reference->first, variable->as_text->name);
    reference->type = variable->as_text->type;
    rw->module->edited_across_files |= variable->unit != rw->unit;
    changed(rw);
}

static void convert_read(Rewrite *rw, Node *read) {
    if (!use_has(read->use, AS_KEPT_BOOLS)) {
        return;
    }
    read->use = use_without_own(rw->arena, read->use, AS_KEPT_BOOLS);
    bool is_variable = read->kind == NODE_REFERENCE && node_has_one_child(read);
    if (is_compared_with_literal(read)) {
        /* The equality rule has a plainer form for these. */
        read->type = type_with(rw->arena, read->type, IS_BARE_BOOL, 0);
    } else if (is_variable && can_hold_local(rw, read->symbol->unit)) {
        read_local(rw, read);
    } else if (read->type->item || (read->kind == NODE_REFERENCE && is_brief(read))) {
        map_scalars(rw, read, AS_TEXT);
    } else {
        map_scalars(rw, read, AS_TEXT_ONCE);
    }
}

const Rule RULE_FLAG_VARIABLES = {
    .doc = {.name = "flag-variables",
            .applies = TO_0_11,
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
