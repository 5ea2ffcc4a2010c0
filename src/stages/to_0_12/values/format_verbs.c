/* Finds the texts that a call of format() or formatlist() may have for its format, has
 * format_text.c translate them, and reports what cannot be kept. */
#include "rewrite/rule.h"

#include "rewrite/questions.h"
#include "stages/to_0_12/values/format_text.h"

#define UNESCAPE_MARKUP                                                                            \
    "replace(replace(replace(_0, \"\\\\u003c\", \"<\"), \"\\\\u003e\", \">\"), \"\\\\u0026\", "    \
    "\"&\")"

/* `holder` is the node that `text` comes from. */
static void rewrite_text(Formatting *f, Node *holder, Str text) {
    Str translated = translate_format(f, text);
    if (!f->can_rewrite || f->is_unsupported || str_equal(translated, text)) {
        return;
    }
    if (is_plain_text(holder)) {
        node_set_text(holder, translated);
        changed(f->rw);
    } else {
        /* A constant from elsewhere, such as local.format, which other calls may share. */
        rewrite_to_literal(f->rw, holder, NODE_STRING, translated);
    }
}

/* 0.12 has no * for a width, but a lone verb can have its width interpolated: "%${width}s". */
static void interpolate_width(Rewrite *rw, Node *call) {
    Node *format = call->first;
    Node *width = format->next;
    if (node_count(call) == 3 && width->type->was == WAS_INT && format->kind == NODE_STRING &&
        str_among(format->text, "%*s %-*s %*d %0*d %-*d")) {
        Str pattern = str_replace(rw->arena, printed(rw, format), STR("*"), STR("${_1}"));
        rewrite_to(rw, format, pattern.data, PARTS(width));
    }
}

/* A visible value with a verb in it, if there is one. */
static Str sample_of_interpolation(const Type *type) {
    /* A 1 is harmless as text, and serves as the width in "%0${var.width}d". */
    Str sample = STR("1");
    for (size_t i = 0; i < type_value_count(type); i++) {
        if (str_contains(type->values[i], "%")) {
            sample = type->values[i];
        }
    }
    return sample;
}

/* One text that "${var.name}-%s" may spell. */
static Str sample_of_template(Arena *arena, const Node *template) {
    Buffer sample = buffer_new(arena, 0);
    FOR_CHILDREN (part, template) {
        if (part->kind == NODE_TEXT) {
            buffer_add(&sample, part->text);
        } else {
            buffer_add(&sample, sample_of_interpolation(part->type));
        }
    }
    return buffer_text(&sample);
}

static void rewrite_template(Formatting *f, const Node *template) {
    f->can_rewrite = true;
    FOR_CHILDREN (part, template) {
        if (part->kind == NODE_TEXT) {
            rewrite_text(f, part, part->text);
        }
    }
    if (f->has_positions || f->has_marker) {
        return;
    }
    /* Only the whole shows an argument too many or too few. */
    Formatting whole = start_formatting(f->rw, f->call);
    whole.is_whole = true;
    translate_format(&whole, sample_of_template(f->rw->arena, template));
    f->is_unsupported |= whole.has_marker;
}

/* A literal, or a variable or the like with the values that the tree shows for it. */
static void rewrite_values(Formatting *f, Node *format) {
    const Type *type = format->type;
    f->is_whole = true;
    f->can_rewrite = type_value_count(type) == 1 && !type_has(type, IS_OPEN);
    for (size_t i = 0; i < type_value_count(type); i++) {
        rewrite_text(f, format, type->values[i]);
    }
}

static void report(const Formatting *f) {
    bool loses_marker = f->has_marker && !f->can_rewrite;
    bool escapes_in_list = f->escapes_markup && str_is(f->call->text, "formatlist");
    if (f->is_unsupported || loses_marker || escapes_in_list) {
        tell(f->rw, LEVEL_TODO, f->call, "Compare the result under both releases.",
             "0.12 prints a verb of this format otherwise than 0.11 did, or refuses it");
    } else if (f->has_marker) {
        tell(f->rw, LEVEL_WARNING, f->call,
             "Correct the format when a change to the result is acceptable.",
             "this format does not fit its arguments, so 0.11 printed a marker that starts with "
             "\"%%!\"; that is kept");
    }
}

static void keep_output(Rewrite *rw, Node *call) {
    bool is_format = str_is(call->text, "format");
    if (!call->first || !(is_format || str_is(call->text, "formatlist"))) {
        return;
    }
    interpolate_width(rw, call);
    Formatting f = start_formatting(rw, call);
    if (call->first->kind == NODE_TEMPLATE) {
        rewrite_template(&f, call->first);
    } else {
        rewrite_values(&f, call->first);
    }
    report(&f);
    if (f.escapes_markup && is_format) {
        rewrite_to(rw, call, UNESCAPE_MARKUP, NULL);
    }
}

const Rule RULE_FORMAT_VERBS = {
    .doc = {.name = "format-verbs",
            .applies = FROM_0_11,
            .summary = "Keeps what format() printed",
            .reason = "0.11 hands the format to Go, which prints a marker such as %!d(string=7) "
                      "for a verb that does not fit. That text may be in the state, so it is "
                      "spelled out, with a warning. %v, %q and %.0s are rewritten where 0.12 "
                      "prints them otherwise. Verbs that 0.12 lacks get a TODO.",
            .before = "locals {\n"
                      "  ttl = \"${format(\"%v\", var.days * 86400)}\"\n"
                      "}",
            .after = "locals {\n"
                     "  ttl = format(\"%d\", var.days * 86400)\n"
                     "}"},
    .kinds = KIND(CALL),
    .expression = keep_output,
};
