/* Recognises what an interrupted run left in a folder. */
#include "workspace/disk/work_file.h"

#include "base/path.h"

enum { ID_START = sizeof WORK_FILE_PREFIX - 1, ID_SIZE = 16, ID_END = ID_START + ID_SIZE };

Str work_file_id(Str path) {
    return str_slice(path_name(path), ID_START, ID_END);
}

/* ".new12" is numbered after ".new". */
static bool is_numbered_after(Str ending, Str word) {
    return str_starts(ending, word) && str_all_digits(str_from(ending, word.size));
}

bool is_work_file(Str name) {
    if (!str_starts(name, STR(WORK_FILE_PREFIX)) || name.size <= ID_END) {
        return false;
    }
    Str ending = str_from(name, ID_END);
    return str_is(ending, ".journal") || is_numbered_after(ending, STR(".new")) ||
           is_numbered_after(ending, STR(".old"));
}

bool is_journal(Str name) {
    return is_work_file(name) && str_is(str_from(name, ID_END), ".journal");
}
