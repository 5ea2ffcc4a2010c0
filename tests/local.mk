# The tests

check_PROGRAMS = tests/run
tests_run_LDFLAGS = -fno-lto
tests_run_LDADD = libtfupgrade.a $(LIBRARY_LIBS) $(CRITERION_LIBS) -lm
tests/%.o: LTO =
TEST_CPPFLAGS = $(CRITERION_CFLAGS) -DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"'
tests/%.o: AM_CPPFLAGS += $(TEST_CPPFLAGS)

# The program again, with faults injected into its calls that change the disk
check_PROGRAMS += tests/tfupgrade-with-faults
tests_tfupgrade_with_faults_SOURCES = src/cli/main.c tests/write/faults.c
tests_tfupgrade_with_faults_LDFLAGS = -fno-lto \
	-Wl,--wrap=open,--wrap=write,--wrap=fchmod,--wrap=fsync,--wrap=syncfs,--wrap=rename,--wrap=unlink
tests_tfupgrade_with_faults_LDADD = libtfupgrade.a $(LIBRARY_LIBS) -lm

# A program that overruns an arena, for .ci/run to run under AddressSanitizer
check_PROGRAMS += tests/arena-misuse
tests_arena_misuse_SOURCES = tests/base/arena_misuse.c
tests_arena_misuse_LDFLAGS = -fno-lto
tests_arena_misuse_LDADD = libtfupgrade.a

# For example: make check TESTFLAGS='--filter schema/*'
check-local: $(check_PROGRAMS) tfupgrade
	$(AM_V_at)set -f && tests/run $(TESTFLAGS)

# The golden folders. GOLDEN=PATTERN picks some.

EXTRA_DIST += golden

# A tarball holds copies in place of links, so a folder that tests links stays out of it.
dist-hook:
	chmod -R u+w $(distdir)/golden
	cd $(srcdir) && find golden -type l | sed -E 's,/(in|out)/.*,,' | sort -u | \
		while read -r folder; do rm -rf "$(abs_builddir)/$(distdir)/$$folder"; done

.PHONY: update-golden
update-golden: tests/run tfupgrade
	UPDATE_GOLDEN=1 tests/run --filter golden/folder

# The proofs on the real engines, and the benchmark. ARGS=--help lists the options of each.

EXTRA_DIST += examples tests/bench tests/docs tests/terraform
RUN_SCRIPT = PYTHONPATH=$(srcdir)/tests/terraform python3 -B

.PHONY: check-terraform check-folders check-expressions check-terragrunt check-backends \
	check-remote-modules check-states bench
check-terraform: check-folders check-expressions check-terragrunt check-backends \
	check-remote-modules check-states

check-folders: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_folders.py $(ARGS)

check-expressions: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_expressions.py $(ARGS)

check-terragrunt: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_terragrunt.py

check-backends: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_backends.py

.PHONY: check-remote-states
check-terraform: check-remote-states
check-remote-states: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_remote_states.py

check-remote-modules: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_remote_modules.py

check-states: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_states.py $(ARGS)

.PHONY: check-walk-throughs
check-terraform: check-walk-throughs
check-walk-throughs: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_walk_throughs.py

# Too slow for CI, so it is no part of check-terraform.
.PHONY: check-aws
check-aws: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_aws.py $(ARGS)

bench: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/bench/bench.py $(ARGS) $(if $(CORPUS),"$$CORPUS")
