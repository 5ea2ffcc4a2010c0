/* Whether terraform fmt puts a space between two tokens. */
#ifndef SYNTAX_PRINT_SPACING_H
#define SYNTAX_PRINT_SPACING_H

#include "syntax/print/print.h"

/* Between `token` and the one after it. `before` is the kind of the one before it on its line, or
 * TOKEN_NEWLINE. */
bool space_follows(Str text, TokenKind before, const Token *token, NotStyle style);

#endif
