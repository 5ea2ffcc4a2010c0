/* A message about a place in a file. It holds all that a report needs, and no tree. */
#ifndef SYNTAX_DIAGNOSTIC_H
#define SYNTAX_DIAGNOSTIC_H

#include "base/vector.h"

#include <stdint.h>

typedef enum Level {
    LEVEL_NOTE,    /* needs no action, and is printed only with --verbose */
    LEVEL_WARNING, /* worth a look; the code does what it did, so the exit status ignores it */
    LEVEL_TODO,    /* also a TF-UPGRADE-TODO in the file: a person must act before applying */
    LEVEL_ERROR    /* the module stays as it was */
} Level;

typedef struct Diagnostic {
    Level level;
    const char *rule; /* a rule's name, or "syntax", "encoding", "limit", "verify" or "io" */
    Str path;
    uint32_t line;   /* from 1; 0 if the message is about the whole file or folder */
    uint32_t column; /* from 1, in code points */
    Str excerpt;     /* the source line, cut short if it is very long; any bytes */
    uint32_t caret;  /* the byte of `excerpt` that the message is about */
    Str message;
    Str remedy;         /* may be empty */
    StrVector commands; /* shell commands that a person must run, already quoted */
    bool is_step; /* a warning that stands for a TODO which no file can hold: the summary repeats it
                   */
} Diagnostic;

typedef VECTOR(Diagnostic) Diagnostics;

#endif
