# The fuzzers, which need clang. For example: make fuzz FUZZERS=hil FUZZ_SECONDS=60

FUZZERS = hcl1 hil hcl2 pipeline remote state
FUZZ_SECONDS = 1200
FUZZ_PROPERTIES = tests/fuzz/bundle.c tests/fuzz/properties.c tests/fuzz/remote.c
FUZZED = $(filter-out src/cli/% src/write/% src/report/%,$(libtfupgrade_a_SOURCES)) \
	$(nodist_libtfupgrade_a_SOURCES) $(FUZZ_PROPERTIES)
FUZZED_O = $(patsubst %.c,build/fuzz/%.o,$(filter %.c,$(FUZZED)))
FUZZ_COMPILE = clang -std=c11 -O1 -gline-tables-only $(AM_CPPFLAGS) -DARENA_CHUNK_SIZE=0 \
	-fsanitize=address,undefined,fuzzer -fno-sanitize-recover=all
EXTRA_DIST += tests/fuzz/findings tests/fuzz/fuzzer.c tests/fuzz/run tests/fuzz/terraform.dict
tests_run_SOURCES += tests/fuzz/fuzz_test.c $(FUZZ_PROPERTIES) tests/fuzz/bundle.h tests/fuzz/properties.h

build/fuzz/%.o: %.c | $(BUILT_SOURCES)
	$(AM_V_CC)$(MKDIR_P) $(@D) && $(FUZZ_COMPILE) -MMD -MP -c -o $@ $<

$(FUZZERS:%=build/fuzz/%): tests/fuzz/fuzzer.c $(FUZZED_O)
	$(AM_V_CCLD)$(FUZZ_COMPILE) -DPROPERTY=check_$(@F)_input -o $@ $^ $(LIBRARY_LIBS) -lm

-include $(wildcard $(FUZZED_O:.o=.d))

.PHONY: fuzz
fuzz: $(FUZZERS:%=build/fuzz/%)
	$(srcdir)/tests/fuzz/run $(FUZZ_SECONDS) $^
