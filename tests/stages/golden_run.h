/* Runs the program in a copy of a golden folder. golden/README.md describes the folders. */
#ifndef TESTS_STAGES_GOLDEN_RUN_H
#define TESTS_STAGES_GOLDEN_RUN_H

#include "base/vector.h"

#define GOLDEN_DIR SOURCE_DIR "/golden"
/* Patterns for the two depths at which a folder can lie: to_1/NAME and to_0_12/values/NAME. */
#define GOLDEN_GROUPS GOLDEN_DIR "/*"
#define GOLDEN_SUBGROUPS GOLDEN_DIR "/to_0_12/*"
/* A list of arguments, for golden_command and golden_upgrade. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct GoldenRun {
    Arena arena;
    const char *folder;  /* golden/GROUP/NAME */
    const char *scratch; /* holds the copy and what the last command printed */
    const char *copy;    /* of the folder's in/ */
    Str out;             /* the last command's standard output */
    Str err;
} GoldenRun;

/* The paths of the folders whose names fit a pattern, in whichever group. */
StrVector golden_find(Arena *arena, const char *pattern);

/* Fails the test unless exactly one folder has that name. */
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
