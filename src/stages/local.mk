libtfupgrade_a_SOURCES += %D%/catalog.c
libtfupgrade_a_SOURCES += %D%/catalog.h
libtfupgrade_a_SOURCES += %D%/stages.c
libtfupgrade_a_SOURCES += %D%/stages.h
libtfupgrade_a_SOURCES += %D%/table.def

tests_run_SOURCES += tests/stages/golden_rules_test.c
tests_run_SOURCES += tests/stages/golden_run.c
tests_run_SOURCES += tests/stages/golden_run.h
tests_run_SOURCES += tests/stages/golden_test.c
tests_run_SOURCES += tests/stages/provider_rows_test.c
tests_run_SOURCES += tests/stages/rule_examples_test.c
