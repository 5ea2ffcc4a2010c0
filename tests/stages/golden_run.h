/* Runs the program in a copy of a golden folder. golden/README.md describes the folders. */
#ifndef TESTS_GOLDEN_RUN_H
#define TESTS_GOLDEN_RUN_H

#include "base/vector.h"

#define GOLDEN_DIR SOURCE_DIR "/golden"
/* A list of arguments, for golden_command and golden_upgrade. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct GoldenRun {
    Arena arena;
    const char *folder;  /* golden/NAME */
    const char *scratch; /* holds the copy and what the last command printed */
    const char *copy;    /* of golden/NAME/in */
    Str out;             /* the last command's standard output */
    Str err;
} GoldenRun;

void golden_open(GoldenRun *run, const char *name);
void golden_close(GoldenRun *run);

/* The path of something in the golden folder. */
const char *golden_path(GoldenRun *run, const char *name);
/* Empty if there is no such file. */
Str golden_read(GoldenRun *run, const char *path);

/* These return the exit status, or 128 and the number of a fatal signal. */
int golden_command(GoldenRun *run, const char *const *words);
/* Runs the program in the copy, with the folder's arguments and then `more`. */
int golden_upgrade(GoldenRun *run, const char *const *more);

#endif
