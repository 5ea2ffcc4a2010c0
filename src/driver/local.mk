libtfupgrade_a_SOURCES += %D%/changes.c
libtfupgrade_a_SOURCES += %D%/changes.h
libtfupgrade_a_SOURCES += %D%/leftovers.c
libtfupgrade_a_SOURCES += %D%/leftovers.h
libtfupgrade_a_SOURCES += %D%/render.c
libtfupgrade_a_SOURCES += %D%/render.h
libtfupgrade_a_SOURCES += %D%/settle.c
libtfupgrade_a_SOURCES += %D%/settle.h
libtfupgrade_a_SOURCES += %D%/todos.c
libtfupgrade_a_SOURCES += %D%/todos.h
libtfupgrade_a_SOURCES += %D%/trial.c
libtfupgrade_a_SOURCES += %D%/trial.h
libtfupgrade_a_SOURCES += %D%/upgrade.c
libtfupgrade_a_SOURCES += %D%/upgrade.h

tests_run_SOURCES += tests/driver/habits_test.c
