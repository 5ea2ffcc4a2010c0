/* The signatures of Terraform's functions. */
#ifndef SCHEMA_FUNCTIONS_H
#define SCHEMA_FUNCTIONS_H

#include "base/str.h"
#include "schema/release.h"

/* What a function does with an argument. */
typedef enum Parameter {
    TAKES_TEXT = 't',     /* a string that goes into the result */
    TAKES_SPELLING = 's', /* a string that it cuts or digests */
    TAKES_PATH = 'p',     /* the name of a file */
    TAKES_INT = 'i',
    TAKES_FLOAT = 'f',
    TAKES_BOOL = 'b',
    TAKES_RESULT = 'r',    /* a string that may be the result */
    TAKES_NEEDLE = 'n',    /* a string that it looks for */
    TAKES_TEXTS = 'T',     /* a list of strings; 0.12 converts a set */
    TAKES_HAYSTACK = 'H',  /* a list that it searches */
    TAKES_SAME_LIST = 'L', /* a list whose items are the result's */
    TAKES_SOME_LIST = 'l', /* a list with the result, or its items, somewhere inside */
    TAKES_SAME_MAP = 'M',
    TAKES_SOME_MAP = 'm',
    TAKES_KEYS = 'K',      /* a map whose values play no part */
    TAKES_FORMATTED = 'F', /* anything; printed according to its type */
    TAKES_ENCODED = 'E',   /* anything; encoded according to its type */
    TAKES_COUNTED = 'C',   /* anything; only its size matters */
    TAKES_ITEM = 'I',      /* anything; it becomes part of the result */
    TAKES_ANY = 'A'
} Parameter;

typedef enum Result {
    GIVES_UNKNOWN,
    GIVES_TEXT,   /* a string made of its arguments' text */
    GIVES_DIGEST, /* a string, never empty, that keeps nothing of it */
    GIVES_FILE,
    GIVES_INT,
    GIVES_FLOAT,
    GIVES_BOOL,
    GIVES_TEXTS,
    GIVES_EITHER, /* one of its arguments, or part of one */
    GIVES_CONCATENATION,
    GIVES_MERGE,
    GIVES_ELEMENT,
    GIVES_LOOKUP,
    GIVES_LIST,
    GIVES_MAP,
    GIVES_VALUES,
    GIVES_ZIPMAP,
    GIVES_FLAT,
    GIVES_CHUNKS,
    GIVES_TRANSPOSED,
    GIVES_SET
} Result;

typedef struct Function {
    char name[24];
    char parameters[4]; /* Parameters; the last one repeats */
    unsigned char result;
    unsigned char since; /* the first Release that has it */
} Function;

/* NULL if it is unknown. */
const Function *function_find(Str name);
Parameter function_parameter(const Function *function, size_t index);

#endif
