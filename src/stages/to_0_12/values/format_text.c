/* Goes through a format verb by verb, as Go does, and writes each one as 0.12 needs it. */
#include "stages/to_0_12/values/format_text.h"

#include "analyze/values.h"

/* In "%-8[2]s", the options are "-8", the position is "[2]" and the letter is s. */
typedef struct Verb {
    Str options;
    Str position;
    char letter; /* 0 if the text ends first */
} Verb;

/* The letters that Go takes for each of 0.11's types. */
typedef struct GoType {
    const char *name;
    const char *shared_letters; /* 0.12 has these too */
    const char *go_only_letters;
    char plain_letter; /* what %v means */
} GoType;

static const GoType GO_TYPES[] = {
    [WAS_STRING] = {"string", "svq", "xXT", 's'},
    [WAS_INT] = {"int", "dvxXob", "cqUT", 'd'},
    [WAS_FLOAT] = {"float64", "feEgGv", "FbT", 'g'},
    [WAS_BOOL] = {"bool", "tv", "T", 't'},
};

Formatting start_formatting(Rewrite *rw, Node *call) {
    Formatting f = {.rw = rw, .call = call};
    for (Node *argument = call->first->next; argument; argument = argument->next) {
        VECTOR_PUSH(rw->arena, f.arguments, argument);
    }
    return f;
}

static Str take_any(Str *text, const char *characters) {
    size_t size = 0;
    while (size < text->size && text->data[size] && strchr(characters, text->data[size])) {
        size++;
    }
    Str taken = str_slice(*text, 0, size);
    *text = str_from(*text, size);
    return taken;
}

/* `text` starts after the percent sign. */
static Verb read_verb(Str *text) {
    Verb verb = {.options = take_any(text, "+-# 0123456789.*")};
    verb.position = take_any(text, "[]0123456789");
    if (text->size) {
        verb.letter = text->data[0];
        *text = str_from(*text, 1);
    }
    return verb;
}

static void put_verb(Formatting *f, Verb verb, char letter) {
    buffer_add_char(&f->out, '%');
    buffer_add(&f->out, verb.options);
    buffer_add(&f->out, verb.position);
    if (letter) {
        buffer_add_char(&f->out, letter);
    }
}

/* formatlist() prints each item of a list in turn. */
static const Type *printed_type(const Formatting *f, const Node *argument) {
    if (argument->type->shape == SHAPE_LIST && str_is(f->call->text, "formatlist")) {
        return argument->type->item;
    }
    return argument->type;
}

/* 0.12 ignores the precision in %.0s, so the argument is emptied. It stays, as a dependency. */
static void put_nothing(Formatting *f, Verb verb, Node **argument) {
    if (!f->can_rewrite || verb.position.size) {
        f->is_unsupported = true;
    }
    if (!f->is_unsupported) {
        const char *emptied = "replace(_0, \"/(?s).*/\", \"\")";
        if ((*argument)->type->shape == SHAPE_LIST) {
            emptied = "[for item in _0 : \"\"]";
        }
        *argument = rewrite_to(f->rw, *argument, emptied, NULL);
        verb.options = str_cut(&verb.options, '.');
    }
    put_verb(f, verb, 's');
}

/* Go printed %d of "7" as %!d(string=7), and that text may be in the state. */
static void put_mismatch(Formatting *f, Verb verb, const GoType *go_type) {
    f->has_marker = true;
    buffer_format(&f->out, "%%%%!%c(%s=", verb.letter, go_type->name);
    put_verb(f, verb, go_type->plain_letter);
    buffer_add_char(&f->out, ')');
}

/* 0.12's %v gives a large number an exponent, and ignores a string's precision. */
static bool v_prints_otherwise(Verb verb, const Node *argument, const Type *type) {
    if (type->was != WAS_STRING) {
        return type->was == WAS_INT;
    }
    /* A variable with no type is a number if that is what a caller passes. */
    bool may_be_given_number = argument->kind != NODE_TEMPLATE && type_has(argument->type, IS_OPEN);
    return (type->now & NOW_NUMBER) || may_be_given_number || str_contains(verb.options, ".");
}

static void put_fitting_verb(Formatting *f, Verb verb, const Node *argument, const Type *type) {
    if (verb.letter == 'q' && type_has(type, HAS_MARKUP)) {
        f->escapes_markup = true;
    }
    bool shows_every_digit = strchr("vgG", verb.letter) && !str_contains(verb.options, ".");
    if (type->was == WAS_FLOAT && type_has(type, IS_INEXACT) && shows_every_digit) {
        f->is_unsupported = true;
    }
    if (verb.letter == 'v' && v_prints_otherwise(verb, argument, type)) {
        put_verb(f, verb, GO_TYPES[type->was].plain_letter);
    } else {
        put_verb(f, verb, verb.letter);
    }
}

static void put_argument(Formatting *f, Verb verb, Node **argument) {
    const Type *type = printed_type(f, *argument);
    const GoType *go_type = &GO_TYPES[type->was];
    bool is_printable_ascii = (signed char)verb.letter >= ' ';
    bool only_go_has_it = shape_is_collection(type->shape) || !is_printable_ascii ||
                          strchr(go_type->go_only_letters, verb.letter) ||
                          str_contains(verb.options, "*");
    bool has_precision_0 = str_ends(verb.options, STR(".0")) || str_ends(verb.options, STR("."));
    if (only_go_has_it) {
        f->is_unsupported = true;
        put_verb(f, verb, verb.letter);
    } else if (!strchr(go_type->shared_letters, verb.letter)) {
        put_mismatch(f, verb, go_type);
    } else if (type->was == WAS_STRING && has_precision_0) {
        put_nothing(f, verb, argument);
    } else {
        put_fitting_verb(f, verb, *argument, type);
    }
}

/* Go's complaint about a verb that has no letter, or no argument. */
static void put_missing(Formatting *f, Verb verb) {
    f->has_marker = true;
    bool starts_longer_character = (signed char)verb.letter < 0;
    if (starts_longer_character) {
        f->is_unsupported = true;
    }
    if (!verb.letter) {
        buffer_add(&f->out, STR("%%!(NOVERB)"));
    } else if (verb.position.size) {
        buffer_format(&f->out, "%%%%!%c(BADINDEX)", verb.letter);
    } else {
        buffer_format(&f->out, "%%%%!%c(MISSING)", verb.letter);
    }
}

/* %[2]s takes the second argument, and the verbs after it go on from there. */
static void follow_position(Formatting *f, Str position) {
    if (position.size <= STR("[]").size) {
        return;
    }
    int64_t number = 0;
    if (read_int(str_slice(position, 1, position.size - 1), &number) && number > 0) {
        f->next = (size_t)number - 1;
        f->has_positions = true;
    }
}

static void translate_verb(Formatting *f, Verb verb) {
    follow_position(f, verb.position);
    if (verb.letter == '%') {
        buffer_add(&f->out, STR("%%"));
    } else if (verb.letter && f->next < f->arguments.count) {
        put_argument(f, verb, &f->arguments.items[f->next]);
        f->next++;
        if (f->next > f->used) {
            f->used = f->next;
        }
    } else if (f->is_whole) {
        put_missing(f, verb);
    } else {
        /* In "%0${var.width}d" the verb goes on past this text, so no later one can be matched. */
        put_verb(f, verb, verb.letter);
        f->next = f->arguments.count;
    }
}

/* Go printed the arguments that were left over, as in %!(EXTRA string=a, int=1). */
static void put_surplus(Formatting *f) {
    f->has_marker = true;
    const char *separator = "%%!(EXTRA ";
    for (size_t i = f->used; i < f->arguments.count; i++) {
        const GoType *go_type = &GO_TYPES[printed_type(f, f->arguments.items[i])->was];
        buffer_format(&f->out, "%s%s=%%%c", separator, go_type->name, go_type->plain_letter);
        separator = ", ";
    }
    buffer_add_char(&f->out, ')');
}

/* With positions in the format Go ignored them, and 0.12 refuses them. */
static void drop_surplus(Formatting *f) {
    for (size_t i = f->used; i < f->arguments.count; i++) {
        node_detach(f->arguments.items[i]);
        changed(f->rw);
    }
}

static void end_format(Formatting *f) {
    bool has_surplus = f->used < f->arguments.count;
    if (has_surplus && !f->has_positions) {
        put_surplus(f);
    } else if (has_surplus && f->can_rewrite && !f->is_unsupported) {
        drop_surplus(f);
    }
    f->next = 0;
    f->used = 0;
}

Str translate_format(Formatting *formatting, Str text) {
    formatting->out = buffer_new(formatting->rw->arena, text.size);
    for (size_t at = str_find(text, STR("%")); at != STR_NOT_FOUND; at = str_find(text, STR("%"))) {
        buffer_add(&formatting->out, str_slice(text, 0, at));
        text = str_from(text, at + 1);
        translate_verb(formatting, read_verb(&text));
    }
    buffer_add(&formatting->out, text);
    if (formatting->is_whole) {
        end_format(formatting);
    }
    return buffer_text(&formatting->out);
}
