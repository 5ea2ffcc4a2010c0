# The grammars. Automake's own rules for flex and Bison mishandle prefixes and extensions.
# For grammar/NAME.l and grammar/NAME.y, list grammar/NAME_scanner.c and grammar/NAME_parser.c.

GRAMMAR_OUTPUTS = grammar/hcl1_parser.c grammar/hcl1_scanner.c grammar/hil_parser.c \
	grammar/hil_scanner.c grammar/hcl2_parser.c grammar/hcl2_scanner.c
libtfupgrade_a_SOURCES += grammar/grammar.h grammar/scanner.h

GRAMMAR_INTERFACES = $(GRAMMAR_OUTPUTS:.c=.h)
# A release holds the outputs, so that it builds without flex and Bison.
EXTRA_DIST += $(GRAMMAR_OUTPUTS) $(GRAMMAR_INTERFACES)
MAINTAINERCLEANFILES = $(GRAMMAR_OUTPUTS) $(GRAMMAR_INTERFACES)
EXTRA_DIST += $(patsubst %_scanner.c,%.l,$(patsubst %_parser.c,%.y,$(GRAMMAR_OUTPUTS)))

grammar/%_scanner.c grammar/%_scanner.h: grammar/%.l
	$(AM_V_GEN)$(MKDIR_P) grammar && \
	$(FLEX) -Cf -8 --header-file=grammar/$*_scanner.h -o grammar/$*_scanner.c $<

grammar/%_parser.c grammar/%_parser.h: grammar/%.y
	$(AM_V_GEN)$(MKDIR_P) grammar && \
	$(BISON) -Wall -Werror --header=grammar/$*_parser.h -o grammar/$*_parser.c $<

# The skeletons of flex and Bison are not written for these warnings.
grammar/%.o: WARNINGS += -Wno-conversion -Wno-sign-conversion -Wno-sign-compare \
	-Wno-missing-prototypes -Wno-unused-parameter -Wno-unused-but-set-variable
