libtfupgrade_a_SOURCES += %D%/meaning.c
libtfupgrade_a_SOURCES += %D%/meaning.h
libtfupgrade_a_SOURCES += %D%/nested_lists.c
libtfupgrade_a_SOURCES += %D%/upgrade_faults.c
