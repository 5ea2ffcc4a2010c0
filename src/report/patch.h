/* Unified diffs that git apply and patch -p1 take. */
#ifndef REPORT_PATCH_H
#define REPORT_PATCH_H

#include "report/pen.h"

/* An empty path stands for no file. Two different paths make a deletion and a new file. */
void patch_add(Buffer *out, Str old_path, Str new_path, Str before, Str after);
/* A patch as people read it, and no longer as programs do. */
void patch_paint(Pen *pen, Str patch);

#endif
