/* Translates the text of a format from Go's fmt, which 0.11 used, to 0.12's own. */
#ifndef STAGES_TO_0_12_VALUES_FORMAT_TEXT_H
#define STAGES_TO_0_12_VALUES_FORMAT_TEXT_H

#include "rewrite/rule.h"

#include "base/buffer.h"

/* One call of format() or formatlist(), while its verbs are matched up with its arguments. */
typedef struct Formatting {
    Rewrite *rw;
    Node *call;
    VECTOR(Node *) arguments; /* those after the format */
    size_t next;              /* the argument for the next verb */
    size_t used;              /* one past the last argument that a verb has taken */
    bool is_whole;            /* each text is all of the format, and not a piece of a template */
    bool can_rewrite;         /* the format has no value but the one that is shown */
    Buffer out;

    /* What has been found */
    bool has_positions;  /* %[2]s */
    bool has_marker;     /* Go printed a complaint such as %!d(string=7) */
    bool escapes_markup; /* 0.12's %q escapes <, > and & */
    bool is_unsupported; /* 0.12 cannot print the same */
} Formatting;

Formatting start_formatting(Rewrite *rw, Node *call);
/* The text with which 0.12 prints what 0.11 printed with this one. If the format can be rewritten,
 * arguments are changed to suit. */
Str translate_format(Formatting *formatting, Str text);

#endif
