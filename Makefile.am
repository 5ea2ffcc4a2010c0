AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir) -I$(srcdir)/src $(LIBRARY_CFLAGS)
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes $(WERROR)
AM_CFLAGS = -std=c11 -pthread $(WARNINGS) $(LTO)

AM_MAKEFLAGS = --no-print-directory
BUILT_SOURCES = $(GRAMMAR_OUTPUTS)
EXTRA_DIST = CHANGELOG.md LICENSE bootstrap scripts
CLEANFILES =

# The program. Each folder lists its sources and their tests in its local.mk.

bin_PROGRAMS = tfupgrade
tfupgrade_SOURCES = src/cli/main.c
tfupgrade_LDFLAGS = $(STATIC)
tfupgrade_LDADD = libtfupgrade.a $(PROGRAM_LIBS) -lm

noinst_LIBRARIES = libtfupgrade.a
noinst_PROGRAMS =

nodist_libtfupgrade_a_SOURCES = $(GRAMMAR_OUTPUTS)
libtfupgrade_a_SOURCES =
tests_run_SOURCES =

include grammar/local.mk
include src/base/local.mk
include src/os/local.mk
include src/syntax/local.mk
include src/schema/local.mk
include src/workspace/local.mk
include src/analyze/local.mk
include src/rewrite/local.mk
include src/stages/local.mk
include src/stages/later/local.mk
include src/stages/providers/local.mk
include src/stages/state/local.mk
include src/stages/terragrunt/local.mk
include src/stages/to_0_12/idioms/local.mk
include src/stages/to_0_12/references/local.mk
include src/stages/to_0_12/structure/local.mk
include src/stages/to_0_12/syntax/local.mk
include src/stages/to_0_12/values/local.mk
include src/stages/to_1/local.mk
include src/driver/local.mk
include src/write/local.mk
include src/report/local.mk
include src/cli/local.mk
include tests/local.mk
include tests/fuzz/local.mk

.DELETE_ON_ERROR:

# The manual and the shell completions

dist_man_MANS = docs/tfupgrade.1
EXTRA_DIST += .pre-commit-hooks.yaml docs

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
dist_bashcompletion_DATA = scripts/completion/tfupgrade
dist_zshcompletion_DATA = scripts/completion/_tfupgrade

# What the program itself writes of the manual: the page of rules, and the output that pages show.
WALK_THROUGHS = README.md docs/latest.md docs/migration.md
.PHONY: docs docs-rules
docs: docs-rules
	for page in $(WALK_THROUGHS); do \
		PATH="$(abs_builddir):$$PATH" $(srcdir)/tests/docs/walk-through $(srcdir)/$$page >page.new && \
			mv page.new $(srcdir)/$$page || { rm -f page.new; exit 1; }; \
	done

docs-rules: tfupgrade
	./tfupgrade --explain --format markdown >$(srcdir)/docs/rules.md

# For example: make lint FILES='src/write tests/write/journal_test.c'
.PHONY: lint
lint: export COMPILE_FLAGS = $(DEFS) -I$(abs_builddir) -I$(abs_srcdir)/src $(AM_CPPFLAGS) \
	$(TEST_CPPFLAGS) -std=c11 $(WARNINGS)
lint: $(BUILT_SOURCES)
	@$(srcdir)/scripts/lint $(FILES)
