/* format("%s-db", var.name) becomes "${var.name}-db", and format("%s", var.name) is var.name. */
#include "stages/to_0_12/idioms/sweep.h"

#include "rewrite/match.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"
#include "syntax/tree/walk.h"

/* Quotes inside a template are harder to read than the call was. */
static bool reads_well_in_template(const Node *argument) {
    FOR_TREE (node, argument) {
        if (node->kind == NODE_STRING || node->kind == NODE_TEMPLATE) {
            return false;
        }
    }
    return argument->type && argument->type->shape == SHAPE_SCALAR && !is_literal(argument);
}

/* %d refuses a fraction, which a template would print. */
static bool fits_verb(Rewrite *rw, const Node *argument, Str from_verb) {
    if (str_starts(from_verb, STR("s"))) {
        return true;
    }
    Match found;
    bool is_whole = match(rw, argument, "count.index", &found) ||
                    match(rw, argument, "count.index + 1", &found);
    return str_starts(from_verb, STR("d")) && is_whole;
}

static bool only_inserts_arguments(Rewrite *rw, const Node *format) {
    /* A $ could join the next insertion, as the escape $${. */
    if (format->kind != NODE_STRING || !format->next || str_contains(format->text, "$")) {
        return false;
    }
    Str rest = format->text;
    for (const Node *argument = format->next; argument; argument = argument->next) {
        str_cut(&rest, '%');
        if (!fits_verb(rw, argument, rest) || !reads_well_in_template(argument)) {
            return false;
        }
    }
    return !str_contains(rest, "%");
}

static void append_text(Rewrite *rw, Node *template, Str text) {
    if (text.size) {
        node_append(template, node_new(rw->arena, NODE_TEXT, text, template));
    }
}

static void write_template(Rewrite *rw, Node *call) {
    const Node *format = call->first;
    Node *template = node_new(rw->arena, NODE_TEMPLATE, (Str){0}, call);
    Str rest = format->text;
    while (format->next) {
        append_text(rw, template, str_cut(&rest, '%'));
        rest = str_from(rest, strlen("s"));
        node_append(template, format->next);
    }
    append_text(rw, template, rest);
    become_keeping_type(rw, call, template);
}

static void replace_format(Rewrite *rw, Node *call) {
    if (!node_is_call(call, "format") || !call->first || !call->type || !is_on_one_line(call)) {
        return;
    }
    bool is_in_template = call->parent->kind == NODE_TEMPLATE;
    Match found;
    if (match(rw, call, "format(\"%s\", _1)", &found)) {
        if (is_in_template || is_surely(found._1, NOW_STRING)) {
            become_keeping_type(rw, call, found._1);
        }
        return;
    }
    /* "${count.index}" would be a number. */
    bool is_lone_verb = str_is(call->first->text, "%d");
    if (!is_in_template && !is_lone_verb && only_inserts_arguments(rw, call->first)) {
        write_template(rw, call);
    }
}

static void replace_formats(Rewrite *rw) {
    sweep(rw, KIND(CALL), replace_format);
}

const Rule RULE_FORMAT_TO_TEMPLATE = {
    .doc = {.name = "format-to-template",
            .applies = FROM_0_11,
            .summary = "Writes a format() that only inserts text as a template",
            .reason = "%s converts a value just as a template does, and does nothing to a string. "
                      "A format that is itself computed stays, since a % in it would count.",
            .before = "locals {\n"
                      "  name   = \"${format(\"%s\", lower(var.name))}\"\n"
                      "  member = \"${format(\"group:%s\", lower(var.email))}\"\n"
                      "}",
            .after = "locals {\n"
                     "  name   = lower(var.name)\n"
                     "  member = \"group:${lower(var.email)}\"\n"
                     "}"},
    .finish = replace_formats,
};
