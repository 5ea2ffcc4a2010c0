/* Respells the provider constraints that 1.x, with its own parser, refuses or reads otherwise. */
#include "stages/to_1/providers.h"

#include "base/buffer.h"
#include "rewrite/questions.h"

/* Major, minor and patch. */
enum { RELEASE_SEGMENTS = 3 };

/* "2.1.2.0-beta+x" has the segments "2.1.2.0" and the prerelease "beta". */
typedef struct Number {
    Str segments;
    size_t segment_count;
    Str prerelease;
    bool is_between_releases; /* a segment after the third is not 0 */
} Number;

static Number read_number(Str text) {
    text = str_cut(&text, '+');
    Number number = {.segment_count = 1};
    size_t end = 0;
    for (; end < text.size && (is_digit(text.data[end]) || text.data[end] == '.'); end++) {
        if (text.data[end] == '.') {
            number.segment_count++;
        } else if (number.segment_count > RELEASE_SEGMENTS && text.data[end] != '0') {
            number.is_between_releases = true;
        }
    }
    number.segments = str_slice(text, 0, end);
    number.prerelease = str_from(text, end);
    if (str_starts(number.prerelease, STR("-"))) {
        number.prerelease = str_from(number.prerelease, 1);
    }
    return number;
}

/* Releases have three segments, so ">= 2.1.1.5" is "> 2.1.1". */
static Str sign_between_releases(Str sign) {
    if (str_starts(sign, STR(">")) || str_is(sign, "~>")) {
        return STR(">");
    }
    if (str_starts(sign, STR("<"))) {
        return STR("<=");
    }
    return sign;
}

/* 1.x wants at most three segments, and all three before a prerelease. */
static Str respelt_number(Arena *arena, Number number) {
    if (number.segment_count <= RELEASE_SEGMENTS && !number.prerelease.size) {
        return number.segments;
    }
    Version version = version_of(number.segments);
    Str text = str_format(arena, "%u.%u.%u", version_major(version), version_minor(version),
                          version_patch(version));
    if (number.prerelease.size) {
        return str_format(arena, "%s-%.*s", text.data, STR_ARG(number.prerelease));
    }
    return text;
}

/* A term is what stands between two commas, such as ">= v2.1". */
static Str respelt_term(Rewrite *rw, Str written) {
    Str rest = written;
    ConstraintTerm term = constraint_next_term(&rest);
    Number number = read_number(term.number);
    if (!number.segments.size) {
        return written;
    }
    Str sign = term.sign;
    if (number.is_between_releases) {
        sign = sign_between_releases(sign);
    }
    /* "~> 2" had no upper bound, and now ends before 3. */
    if (str_is(sign, "~>") && number.segment_count == 1 && !runs_past_0_12(rw->module)) {
        sign = STR(">=");
    }
    Str digits = respelt_number(rw->arena, number);
    /* ">=2.1" stays as tight as it was written. */
    Str tight = str_format(rw->arena, "%.*s%.*s", STR_ARG(sign), STR_ARG(digits));
    if (!sign.size || str_equal(written, tight)) {
        return tight;
    }
    return str_format(rw->arena, "%.*s %.*s", STR_ARG(sign), STR_ARG(digits));
}

static void respell(Rewrite *rw, Node *value) {
    if (!node_is(value, NODE_STRING)) {
        return;
    }
    Buffer text = buffer_new(rw->arena, value->text.size);
    bool differs = false;
    for (Str rest = value->text; rest.size;) {
        Str written = str_trim(str_cut(&rest, ','));
        Str term = respelt_term(rw, written);
        if (!str_equal(term, written)) {
            differs = true;
        }
        buffer_add(&text, term);
        if (rest.size) {
            buffer_add(&text, STR(", "));
        }
    }
    if (!differs) {
        return;
    }
    Str constraint = buffer_text(&text);
    if (is_writable(rw->unit)) {
        node_set_text(value, constraint);
        changed(rw);
    } else {
        demand_edit(rw, value, str_format(rw->arena, "Write %s by hand", quoted(rw, constraint)),
                    "1.x refuses this constraint, or reads it differently");
    }
}

static void respell_entries(Rewrite *rw, const Node *requirements) {
    FOR_CHILDREN (entry, item_value(requirements)) {
        Node *value = item_value(entry);
        if (value->kind == NODE_OBJECT) {
            value = block_value(entry, "version");
        }
        respell(rw, value);
    }
}

static void respell_block(Rewrite *rw, Node *block) {
    if (item_is(block, "provider")) {
        respell(rw, block_value(block, "version"));
    } else if (item_is(block, "terraform")) {
        FOR_CHILDREN (item, item_value(block)) {
            if (item_is(item, "required_providers") && item_value(item)->kind == NODE_OBJECT) {
                respell_entries(rw, item);
            }
        }
    }
}

const Rule RULE_PROVIDER_CONSTRAINTS = {
    .doc = {.name = "provider-constraints",
            .applies = ON_TO_1,
            .summary = "Respells the provider constraints that 1.x reads differently",
            .reason = "Until 0.12, \"~> 2\" admitted every release from 2 on; 1.x stops it before "
                      "3. 1.x also refuses a leading v, a fourth segment, and more than one space "
                      "after the operator. Each is written so that it admits what it did.",
            .before = "terraform {\n"
                      "  required_version = \">= 0.12\"\n"
                      "\n"
                      "  required_providers {\n"
                      "    aws = \"~> 1, != v2.1.0\"\n"
                      "  }\n"
                      "}",
            .after = "terraform {\n"
                     "  required_version = \">= 1.0\"\n"
                     "\n"
                     "  required_providers {\n"
                     "    aws = {\n"
                     "      source  = \"hashicorp/aws\"\n"
                     "      version = \">= 1, != 2.1.0\"\n"
                     "    }\n"
                     "  }\n"
                     "}"},
    .declaration = respell_block,
};
