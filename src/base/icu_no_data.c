/* Stands in for ICU's 30 MB of data in a static program, so that the linker leaves them out.
 *
 * Character properties and NFC are compiled into ICU's code, and save_grapheme_rules.c saves the
 * one table that we need beside them. A call that loads any other data fails, since this is no
 * valid package: tests/base/unicode_test.c runs the program through each use of ICU. */
#include <unicode/utypes.h>

_Alignas(16) const char U_ICUDATA_ENTRY_POINT[64] = {0};
