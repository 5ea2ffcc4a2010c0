#include "base/path.h"

#include "base/buffer.h"

bool path_is_root(Str path) {
    return str_is(path, "/");
}

Str path_join(Arena *arena, Str folder, Str name) {
    Buffer path = buffer_new(arena, folder.size + 1 + name.size);
    if (!str_is(folder, ".") || !name.size) {
        buffer_add(&path, folder);
    }
    if (path.size && name.size && !path_is_root(folder)) {
        buffer_add_char(&path, '/');
    }
    buffer_add(&path, name);
    return buffer_text(&path);
}

Str path_name(Str path) {
    size_t start = path.size;
    while (start > 0 && path.data[start - 1] != '/') {
        start--;
    }
    return str_from(path, start);
}

Str path_parent(Str path) {
    size_t size = path.size - path_name(path).size;
    return size ? str_slice(path, 0, size > 1 ? size - 1 : 1) : STR(".");
}

bool path_within(Str path, Str folder) {
    return str_starts(path, folder) &&
           (path.size == folder.size || path.data[folder.size] == '/' || path_is_root(folder));
}

Str path_below(Str path, Str folder) {
    Str rest = str_from(path, folder.size);
    return str_starts(rest, STR("/")) ? str_from(rest, 1) : rest;
}

Str path_common(Str a, Str b) {
    while (!path_within(b, a)) {
        a = path_parent(a);
    }
    return a;
}

Str path_relative(Arena *arena, Str from, Str to) {
    Str common = path_common(from, to);
    Str way = STR(".");
    for (; from.size > common.size; from = path_parent(from)) {
        way = path_join(arena, way, STR(".."));
    }
    return path_join(arena, way, path_below(to, common));
}

Str path_follow(Arena *arena, Str folder, Str way) {
    Buffer path = buffer_new(arena, folder.size + 1 + way.size);
    buffer_add(&path, str_starts(way, STR("/")) ? STR("/") : folder);
    while (way.size) {
        Str step = str_cut(&way, '/');
        if (str_is(step, "..")) {
            path.size = path_parent(buffer_text(&path)).size;
        } else if (step.size && !str_is(step, ".")) {
            buffer_repeat(&path, '/', path.size > 1);
            buffer_add(&path, step);
        }
    }
    return buffer_text(&path);
}

int path_compare(Str a, Str b) {
    size_t at = 0;
    while (at < a.size && at < b.size && a.data[at] == b.data[at]) {
        at++;
    }
    if (at < a.size && at < b.size && (a.data[at] == '/' || b.data[at] == '/')) {
        return a.data[at] == '/' ? -1 : 1;
    }
    return str_compare(str_from(a, at), str_from(b, at));
}
