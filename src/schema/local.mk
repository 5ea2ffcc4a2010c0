libtfupgrade_a_SOURCES += %D%/facts.c
libtfupgrade_a_SOURCES += %D%/facts.h
libtfupgrade_a_SOURCES += %D%/functions.c
libtfupgrade_a_SOURCES += %D%/functions.h
libtfupgrade_a_SOURCES += %D%/history.c
libtfupgrade_a_SOURCES += %D%/history.h
libtfupgrade_a_SOURCES += %D%/json.c
libtfupgrade_a_SOURCES += %D%/layout.h
libtfupgrade_a_SOURCES += %D%/migration.c
libtfupgrade_a_SOURCES += %D%/migration.h
libtfupgrade_a_SOURCES += %D%/pack.c
libtfupgrade_a_SOURCES += %D%/release.h
libtfupgrade_a_SOURCES += %D%/schema.c
libtfupgrade_a_SOURCES += %D%/schema.h
libtfupgrade_a_SOURCES += %D%/set.c
libtfupgrade_a_SOURCES += %D%/version.c
libtfupgrade_a_SOURCES += %D%/version.h

tests_run_SOURCES += tests/schema/builtin_test.c
tests_run_SOURCES += tests/schema/describe.c
tests_run_SOURCES += tests/schema/describe.h
tests_run_SOURCES += tests/schema/facts_test.c
tests_run_SOURCES += tests/schema/json_test.c
tests_run_SOURCES += tests/schema/migration_test.c
tests_run_SOURCES += tests/schema/releases_test.c
tests_run_SOURCES += tests/schema/text_test.c
tests_run_SOURCES += $(SCHEMA_TEXT)

# The built-in schemas

noinst_PROGRAMS += src/schema/convert
src_schema_convert_LDFLAGS = -fno-lto
src_schema_convert_LDADD = $(LIBRARY_LIBS)
SCHEMA_TEXT = src/schema/tool/read_text.c src/schema/tool/text.h src/schema/tool/write_text.c \
	src/schema/tool/facts.c src/schema/tool/facts.h src/schema/tool/migrations.c \
	src/schema/tool/migrations.h
src_schema_convert_SOURCES = src/schema/tool/main.c $(SCHEMA_TEXT) \
	src/schema/json.c src/schema/pack.c src/schema/schema.c \
	src/base/arena.c src/base/buffer.c src/base/map.c src/base/str.c

nodist_libtfupgrade_a_SOURCES += src/schema/builtin.c src/schema/builtin_facts.c
EXTRA_DIST += src/schema/data src/schema/facts src/schema/migrations
CLEANFILES += src/schema/builtin.c src/schema/builtin_facts.c

SCHEMA_DATA_FILES = $(sort $(wildcard $(srcdir)/src/schema/data/*/*.txt))
SCHEMA_FACT_FILES = $(sort $(wildcard $(srcdir)/src/schema/facts/*.txt))
SCHEMA_MIGRATION_FILES = $(sort $(wildcard $(srcdir)/src/schema/migrations/*.txt))
CONVERT = $(NATIVE_BUILD)/src/schema/convert

# The table is large and holds no code, so link-time optimisation would only take time.
src/schema/builtin.o: LTO =
src/schema/builtin.c: $(CONVERT) $(SCHEMA_DATA_FILES)
	$(AM_V_GEN)$(CONVERT) c $(SCHEMA_DATA_FILES) >$@

src/schema/builtin_facts.c: $(CONVERT) $(SCHEMA_FACT_FILES) $(SCHEMA_MIGRATION_FILES)
	$(AM_V_GEN)$(CONVERT) facts $(SCHEMA_FACT_FILES) >$@
	$(AM_V_at)$(CONVERT) migrations $(SCHEMA_MIGRATION_FILES) >>$@

# What the migrations cover of all that the providers have removed

EXTRA_PROGRAMS = src/schema/coverage
src_schema_coverage_SOURCES = src/schema/tool/coverage.c
src_schema_coverage_LDADD = libtfupgrade.a $(LIBRARY_LIBS)
CLEANFILES += src/schema/coverage

.PHONY: coverage
coverage: $(BUILT_SOURCES) src/schema/coverage
	@src/schema/coverage
