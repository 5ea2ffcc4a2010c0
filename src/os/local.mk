libtfupgrade_a_SOURCES += %D%/file.c
libtfupgrade_a_SOURCES += %D%/file.h
libtfupgrade_a_SOURCES += %D%/path.c
libtfupgrade_a_SOURCES += %D%/path.h
libtfupgrade_a_SOURCES += %D%/sync.c
libtfupgrade_a_SOURCES += %D%/sync.h
libtfupgrade_a_SOURCES += %D%/workers.c
libtfupgrade_a_SOURCES += %D%/workers.h
