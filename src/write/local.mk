libtfupgrade_a_SOURCES += %D%/commit.c
libtfupgrade_a_SOURCES += %D%/edit.c
libtfupgrade_a_SOURCES += %D%/edit.h
libtfupgrade_a_SOURCES += %D%/journal.c
libtfupgrade_a_SOURCES += %D%/journal.h
libtfupgrade_a_SOURCES += %D%/lock.c
libtfupgrade_a_SOURCES += %D%/lock.h
libtfupgrade_a_SOURCES += %D%/recover.c
libtfupgrade_a_SOURCES += %D%/recover.h
libtfupgrade_a_SOURCES += %D%/stage.c
libtfupgrade_a_SOURCES += %D%/transaction.h

tests_run_SOURCES += tests/write/faults_test.c
tests_run_SOURCES += tests/write/files_test.c
tests_run_SOURCES += tests/write/journal_test.c
tests_run_SOURCES += tests/write/stored_test.c
EXTRA_DIST += tests/write/stored
