/* A tool of the build. It prints, as C, the rules that grapheme_rules.h declares. */
#include <stdio.h>
#include <stdlib.h>
#include <unicode/ubrk.h>

enum { MOST_RULE_BYTES = 256 * 1024, BYTES_A_LINE = 24 };

static void print_rules(const uint8_t *rules, int32_t size) {
    puts("/* Written by save_grapheme_rules.c. */\n"
         "#include \"base/grapheme_rules.h\"\n\n"
         "#include <unicode/utypes.h>\n");
    /* The format is ICU's own, and a cross build has two copies of ICU. */
    printf("_Static_assert(U_ICU_VERSION_MAJOR_NUM == %d && U_IS_BIG_ENDIAN == %d,\n"
           "    \"these rules are for another ICU: make clean, or use --disable-static\");\n\n",
           U_ICU_VERSION_MAJOR_NUM, U_IS_BIG_ENDIAN);
    printf("const int32_t GRAPHEME_RULES_SIZE = %d;\n", size);
    printf("_Alignas(16) const uint8_t GRAPHEME_RULES[] = {");
    for (int32_t i = 0; i < size; i++) {
        if (i % BYTES_A_LINE == 0) {
            putchar('\n');
        }
        printf("%d,", rules[i]);
    }
    puts("\n};");
}

int main(void) {
    static uint8_t rules[MOST_RULE_BYTES];
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator *breaks = ubrk_open(UBRK_CHARACTER, "", NULL, 0, &status);
    int32_t size = ubrk_getBinaryRules(breaks, rules, MOST_RULE_BYTES, &status);
    ubrk_close(breaks);
    if (U_FAILURE(status)) {
        fprintf(stderr, "cannot get ICU's rules for graphemes: %s\n", u_errorName(status));
        return EXIT_FAILURE;
    }
    print_rules(rules, size);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("cannot write the rules");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
