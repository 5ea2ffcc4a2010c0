/* The names of the files that a run keeps beside the user's while it writes:
 * .tfupgrade-ID.journal, .tfupgrade-ID.newN and .tfupgrade-ID.oldN. */
#ifndef WORKSPACE_DISK_WORK_FILE_H
#define WORKSPACE_DISK_WORK_FILE_H

#include "base/str.h"

#define WORK_FILE_PREFIX ".tfupgrade-"

bool is_work_file(Str name);
bool is_journal(Str name);
Str work_file_id(Str path);

#endif
