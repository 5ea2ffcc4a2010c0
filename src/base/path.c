/* Takes paths apart and joins them, without asking the file system. */
#include "base/path.h"

#include "base/buffer.h"

bool path_is_root(Str path) {
    return str_is(path, "/");
}

Str path_join(Arena *arena, Str folder, Str name) {
    Buffer path = buffer_new(arena, folder.size + 1 + name.size);
    /* "." and "main.tf" give "main.tf". */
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
    Str with_slash = str_slice(path, 0, path.size - path_name(path).size);
    if (!with_slash.size) {
        return STR(".");
    }
    if (path_is_root(with_slash)) {
        return with_slash;
    }
    return str_slice(with_slash, 0, with_slash.size - 1);
}

bool path_within(Str path, Str folder) {
    return str_starts(path, folder) &&
           (path.size == folder.size || path.data[folder.size] == '/' || path_is_root(folder));
}

Str path_below(Str path, Str folder) {
    return str_without_start(str_from(path, folder.size), STR("/"));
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
    if (str_starts(way, STR("/"))) {
        folder = STR("/");
    }
    buffer_add(&path, folder);
    while (way.size) {
        Str step = str_cut(&way, '/');
        if (str_is(step, "..")) {
            path.size = path_parent(buffer_text(&path)).size;
        } else if (step.size && !str_is(step, ".")) {
            bool is_at_root = path.size <= 1;
            if (!is_at_root) {
                buffer_add_char(&path, '/');
            }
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
    /* A slash sorts before every other byte: "a", "a/b", "a-b". */
    if (at < a.size && at < b.size) {
        if (a.data[at] == '/') {
            return -1;
        }
        if (b.data[at] == '/') {
            return 1;
        }
    }
    return str_compare(str_from(a, at), str_from(b, at));
}
