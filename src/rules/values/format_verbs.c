#include "rules/rule.h"

#include "analyze/values.h"
#include "base/buffer.h"

typedef struct Verb {
    Str options;  /* flags, width and precision */
    Str position; /* "[2]", or empty */
    char letter;  /* 0 if the text ends first */
} Verb;

typedef struct Formatting {
    Rewrite *rw;
    Node *call;
    VECTOR(Node *) arguments;
    size_t next;
    size_t highest;
    bool whole;   /* all of the format is visible */
    bool literal; /* and it can be rewritten */
    bool positional;
    bool has_marker;
    bool escapes_markup;
    bool unsupported;
    Buffer out;
} Formatting;

static const struct {
    const char *go_name;
    const char *fitting;
    const char *go_only;
    char plain;
} kinds[] = {
    [WAS_STRING] = {"string", "svq", "xXT", 's'},
    [WAS_INT] = {"int", "dvxXob", "cqUT", 'd'},
    [WAS_FLOAT] = {"float64", "feEgGv", "FbT", 'g'},
    [WAS_BOOL] = {"bool", "tv", "T", 't'},
};

static Str take_any(Str *text, const char *characters) {
    size_t size = 0;
    while (size < text->size && text->data[size] && strchr(characters, text->data[size])) {
        size++;
    }
    Str taken = str_slice(*text, 0, size);
    *text = str_from(*text, size);
    return taken;
}

static Verb read_verb(Str *text) {
    Verb verb = {.options = take_any(text, "+-# 0123456789.*")};
    verb.position = take_any(text, "[]0123456789");
    if (text->size) {
        verb.letter = text->data[0];
    }
    *text = str_from(*text, text->size > 0);
    return verb;
}

static void put_verb(Formatting *f, Verb verb, char letter) {
    buffer_format(&f->out, "%%%.*s%.*s%c", STR_ARG(verb.options), STR_ARG(verb.position), letter);
}

static const Type *scalar_of(const Formatting *f, const Node *argument) {
    return argument->type->shape == SHAPE_LIST && str_is(f->call->text, "formatlist")
               ? argument->type->item
               : argument->type;
}

/* 0.12 ignores a precision of 0, so the argument itself is emptied. It stays, as a dependency. */
static void put_nothing(Formatting *f, Verb verb, Node **argument) {
    f->unsupported |= !f->literal || verb.position.size;
    if (!f->unsupported) {
        *argument =
            rewrite_to(f->rw, *argument,
                       (*argument)->type->shape == SHAPE_LIST ? "[for item in _0 : \"\"]"
                                                              : "replace(_0, \"/(?s).*/\", \"\")",
                       NULL);
        verb.options = str_cut(&verb.options, '.');
    }
    put_verb(f, verb, 's');
}

/* A variable with no type is a number if that is what a caller passes. */
static bool may_be_given_number(const Node *argument) {
    return argument->kind != NODE_TEMPLATE && type_has(argument->type, IS_OPEN);
}

static void put_argument(Formatting *f, Verb verb, Node **argument) {
    const Type *type = scalar_of(f, *argument);
    Was was = type->was;
    if (type->shape == SHAPE_LIST || type->shape == SHAPE_MAP ||
        strchr(kinds[was].go_only, verb.letter) || str_contains(verb.options, "*") ||
        verb.letter < ' ') {
        f->unsupported = true;
        put_verb(f, verb, verb.letter);
    } else if (!strchr(kinds[was].fitting, verb.letter)) {
        f->has_marker = true;
        buffer_format(&f->out, "%%%%!%c(%s=", verb.letter, kinds[was].go_name);
        put_verb(f, verb, kinds[was].plain);
        buffer_add_char(&f->out, ')');
    } else if (was == WAS_STRING &&
               (str_ends(verb.options, STR(".0")) || str_ends(verb.options, STR(".")))) {
        put_nothing(f, verb, argument);
    } else {
        bool differs = was == WAS_INT || (was == WAS_STRING && (type->now & NOW_NUMBER ||
                                                                may_be_given_number(*argument) ||
                                                                str_contains(verb.options, ".")));
        f->escapes_markup |= verb.letter == 'q' && type_has(type, HAS_MARKUP);
        f->unsupported |= was == WAS_FLOAT && type_has(type, IS_INEXACT) &&
                          strchr("vgG", verb.letter) && !str_contains(verb.options, ".");
        put_verb(f, verb, (char)(verb.letter == 'v' && differs ? kinds[was].plain : verb.letter));
    }
}

static void put_text(Formatting *f, Str text) {
    for (size_t at; (at = str_find(text, STR("%"))) != STR_NOT_FOUND;) {
        buffer_add(&f->out, str_slice(text, 0, at));
        text = str_from(text, at + 1);
        Verb verb = read_verb(&text);
        int64_t position = 0;
        if (verb.position.size > 2 &&
            read_int(str_slice(verb.position, 1, verb.position.size - 1), &position) &&
            position > 0) {
            f->next = (size_t)position - 1;
            f->positional = true;
        }
        if (verb.letter == '%') {
            buffer_add(&f->out, STR("%%"));
        } else if (verb.letter && f->next < f->arguments.count) {
            put_argument(f, verb, &f->arguments.items[f->next++]);
            f->highest = f->next > f->highest ? f->next : f->highest;
        } else if (f->whole) {
            f->unsupported |= (unsigned char)verb.letter >= 0x80;
            f->has_marker = true;
            buffer_format(&f->out,
                          !verb.letter         ? "%%%%!(NOVERB)"
                          : verb.position.size ? "%%%%!%c(BADINDEX)"
                                               : "%%%%!%c(MISSING)",
                          verb.letter);
        } else {
            /* The verb goes on in an interpolation, so nothing after it can be matched up. */
            buffer_format(&f->out, "%%%.*s%.*s%.*s", STR_ARG(verb.options), STR_ARG(verb.position),
                          verb.letter != 0, &verb.letter);
            f->next = f->arguments.count;
        }
    }
    buffer_add(&f->out, text);
}

static void put_surplus(Formatting *f) {
    for (size_t i = f->highest; i < f->arguments.count; i++) {
        Was was = scalar_of(f, f->arguments.items[i])->was;
        if (!f->positional) {
            buffer_format(&f->out, "%s%s=%%%c%s", i == f->highest ? "%%!(EXTRA " : ", ",
                          kinds[was].go_name, kinds[was].plain,
                          i + 1 == f->arguments.count ? ")" : "");
            f->has_marker = true;
        } else if (f->literal && !f->unsupported) {
            node_detach(f->arguments.items[i]);
            changed(f->rw);
        }
    }
}

static void match_arguments(Formatting *f, Str text) {
    f->out = buffer_new(f->rw->arena, text.size);
    put_text(f, text);
    if (f->whole) {
        put_surplus(f);
        f->next = f->highest = 0;
    }
}

static void rewrite_text(Formatting *f, Node *holder, Str text) {
    match_arguments(f, text);
    if (!f->literal || f->unsupported || str_equal(buffer_text(&f->out), text)) {
        return;
    }
    if (holder->kind == NODE_STRING || holder->kind == NODE_TEXT) {
        node_set_text(holder, buffer_text(&f->out));
        changed(f->rw);
    } else { /* a constant from elsewhere, which other calls may share */
        rewrite_to_literal(f->rw, holder, NODE_STRING, buffer_text(&f->out));
    }
}

static void report(const Formatting *f) {
    if (f->unsupported || (f->has_marker && !f->literal) ||
        (f->escapes_markup && str_is(f->call->text, "formatlist"))) {
        tell(f->rw, LEVEL_TODO, f->call, "Compare the result under both releases.",
             "0.12 prints a verb of this format otherwise than 0.11 did, or refuses it");
    } else if (f->has_marker) {
        tell(f->rw, LEVEL_WARNING, f->call,
             "Correct the format when a change to the result is acceptable.",
             "this format does not fit its arguments, so 0.11 printed a marker that starts with "
             "\"%%!\"; that is kept");
    }
}

/* 0.12 has no * for a width, but a lone verb can have its width interpolated. */
static void interpolate_width(Rewrite *rw, Node *call) {
    Node *format = call->first;
    Node *width = format->next;
    if (format->kind == NODE_STRING && str_among(format->text, "%*s %-*s %*d %0*d %-*d") &&
        node_count(call) == 3 && width->type->was == WAS_INT) {
        Str pattern = str_replace(rw->arena, printed(rw, format), STR("*"), STR("${_1}"));
        rewrite_to(rw, format, pattern.data, PARTS(width));
    }
}

/* What "${var.name}-%s" may spell, with a value that the tree shows for each interpolation. */
static Str sample_of(Arena *arena, const Node *template) {
    Buffer sample = buffer_new(arena, 0);
    FOR_CHILDREN (part, template) {
        /* A 1 is harmless as text, and serves as the width in "%0${var.width}d". */
        Str text = part->kind == NODE_TEXT ? part->text : STR("1");
        for (size_t i = 0; part->kind != NODE_TEXT && i < type_value_count(part->type); i++) {
            if (str_contains(part->type->values[i], "%")) {
                text = part->type->values[i];
            }
        }
        buffer_add(&sample, text);
    }
    return buffer_text(&sample);
}

/* The pieces are rewritten one by one, and only the whole shows an argument too many or too few. */
static void check_template(Formatting *f, const Node *template) {
    Formatting whole = {.rw = f->rw, .call = f->call, .whole = true};
    for (Node *argument = template->next; argument; argument = argument->next) {
        VECTOR_PUSH(f->rw->arena, whole.arguments, argument);
    }
    match_arguments(&whole, sample_of(f->rw->arena, template));
    f->unsupported |= whole.has_marker && !f->has_marker;
}

static void keep_output(Rewrite *rw, Node *call) {
    Node *format = call->first;
    if (!format || !str_among(call->text, "format formatlist")) {
        return;
    }
    interpolate_width(rw, call);
    format = call->first;
    Formatting f = {.rw = rw,
                    .call = call,
                    .whole = format->kind != NODE_TEMPLATE,
                    .literal =
                        format->kind == NODE_TEMPLATE ||
                        (type_value_count(format->type) == 1 && !type_has(format->type, IS_OPEN))};
    for (Node *argument = format->next; argument; argument = argument->next) {
        VECTOR_PUSH(rw->arena, f.arguments, argument);
    }
    for (size_t i = 0; f.whole && i < type_value_count(format->type); i++) {
        rewrite_text(&f, format, format->type->values[i]);
    }
    for (Node *part = f.whole ? NULL : format->first; part; part = part->next) {
        if (part->kind == NODE_TEXT) {
            rewrite_text(&f, part, part->text);
        }
    }
    if (!f.whole && !f.positional) {
        check_template(&f, format);
    }
    report(&f);
    if (f.escapes_markup && str_is(call->text, "format")) {
        rewrite_to(rw, call,
                   "replace(replace(replace(_0, \"\\\\u003c\", \"<\"), \"\\\\u003e\", \">\"), "
                   "\"\\\\u0026\", \"&\")",
                   NULL);
    }
}

const Rule RULE_FORMAT_VERBS = {
    .doc = {.name = "format-verbs",
            .applies = TO_0_11,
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
