/* Input past these limits is refused. docs/limits.md states them. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum { MOST_FILE_BYTES = 64 * 1024 * 1024, MOST_NESTING = 500, MOST_LABELS = 16 };
enum { MOST_STATE_BYTES = 1024 * 1024 * 1024 };

#endif
