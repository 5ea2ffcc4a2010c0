libtfupgrade_a_SOURCES += %D%/arena.c
libtfupgrade_a_SOURCES += %D%/arena.h
libtfupgrade_a_SOURCES += %D%/base64.c
libtfupgrade_a_SOURCES += %D%/base64.h
libtfupgrade_a_SOURCES += %D%/buffer.c
libtfupgrade_a_SOURCES += %D%/buffer.h
libtfupgrade_a_SOURCES += %D%/grapheme_rules.h
libtfupgrade_a_SOURCES += %D%/hash.h
libtfupgrade_a_SOURCES += %D%/limits.h
libtfupgrade_a_SOURCES += %D%/map.c
libtfupgrade_a_SOURCES += %D%/map.h
libtfupgrade_a_SOURCES += %D%/path.c
libtfupgrade_a_SOURCES += %D%/path.h
libtfupgrade_a_SOURCES += %D%/sha1.c
libtfupgrade_a_SOURCES += %D%/sha1.h
libtfupgrade_a_SOURCES += %D%/shell.c
libtfupgrade_a_SOURCES += %D%/shell.h
libtfupgrade_a_SOURCES += %D%/spelling.c
libtfupgrade_a_SOURCES += %D%/spelling.h
libtfupgrade_a_SOURCES += %D%/str.c
libtfupgrade_a_SOURCES += %D%/str.h
libtfupgrade_a_SOURCES += %D%/unicode.c
libtfupgrade_a_SOURCES += %D%/unicode.h
libtfupgrade_a_SOURCES += %D%/vector.h

tests_run_SOURCES += tests/base/base_test.c
tests_run_SOURCES += tests/base/unicode_test.c

# A static program holds only the part of ICU's data that it uses.

noinst_PROGRAMS += %D%/save-grapheme-rules
src_base_save_grapheme_rules_SOURCES = %D%/save_grapheme_rules.c
src_base_save_grapheme_rules_LDADD = $(LIBRARY_LIBS)
CLEANFILES += %D%/grapheme_rules.c

if STATIC_PROGRAM
tfupgrade_SOURCES += %D%/icu_no_data.c
nodist_libtfupgrade_a_SOURCES += %D%/grapheme_rules.c
endif

%D%/grapheme_rules.c: $(NATIVE_BUILD)/%D%/save-grapheme-rules
	$(AM_V_GEN)$(NATIVE_BUILD)/%D%/save-grapheme-rules >$@
