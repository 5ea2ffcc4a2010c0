/* The parsers of what says where a remote module comes from. */
#include "properties.h"

#include "base/buffer.h"
#include "workspace/remote/git_index.h"
#include "workspace/remote/manifest.h"

static Str check_source(Arena *arena, Str source) {
    RemoteAddress address = remote_address(arena, source);
    if (!address.package.size) {
        return (Str){0};
    }
    package_source_without_secrets(arena, source);
    if (source_without_secrets(arena, source).size > source.size) {
        return STR("a source grows as it loses its secrets");
    }
    Str guarded = str_format(arena, "git::https://me:hunter2@example.com/%.*s", STR_ARG(source));
    if (str_contains(source_without_secrets(arena, guarded), "hunter2") &&
        !str_contains(source, "hunter2")) {
        return STR("a password is shown");
    }
    return (Str){0};
}

Str check_remote_input(Arena *arena, Str input) {
    manifest_parse(arena, input);
    git_index_parse(arena, input);
    const Str heading = STR("DIRC\0\0\0\3\0\0\0\2");
    Buffer index = buffer_new(arena, heading.size + input.size);
    buffer_add(&index, heading);
    buffer_add(&index, input);
    git_index_parse(arena, buffer_text(&index));

    GitCheckout git = {.commit = STR("0123456789abcdef"), .packed_refs = input};
    git_cloned_tags(arena, &git);
    git_add_remotes(arena, &git, input);
    return check_source(arena, input);
}
