/* Reads git's text files: config, HEAD, refs and the log. Its objects are compressed, and are not
 * read, so some questions get no answer. */
#include "workspace/remote/git.h"

#include "os/file.h"
#include "os/path.h"
#include "workspace/remote/address.h"

#include <ctype.h>

enum { MOST_BYTES = 64 * 1024 * 1024, SHORTEST_COMMIT = 7 };

/* Empty if it cannot be read. */
static Str text_at(Arena *arena, Str folder, Str name) {
    Str text = STR("");
    file_read(arena, path_join(arena, folder, name), MOST_BYTES, &text);
    return str_trim(text);
}

/* A line of packed-refs is "ID refs/tags/v1". If the tag is annotated, "^COMMIT" follows. */
typedef struct PackedRef {
    Str name;
    Str commit;
} PackedRef;

static PackedRef next_packed_ref(Str *rest) {
    PackedRef ref = {.name = str_trim(str_cut(rest, '\n'))};
    ref.commit = str_cut(&ref.name, ' ');
    if (str_starts(*rest, STR("^"))) {
        ref.commit = str_from(str_trim(str_cut(rest, '\n')), 1);
    }
    return ref;
}

static Str packed_commit(const GitCheckout *git, Str name) {
    for (Str rest = git->packed_refs; rest.size;) {
        PackedRef ref = next_packed_ref(&rest);
        if (str_equal(ref.name, name)) {
            return ref.commit;
        }
    }
    return (Str){0};
}

static Str id_of_ref(Arena *arena, const GitCheckout *git, Str name) {
    Str id = {0};
    if (!str_contains(name, "..")) {
        id = text_at(arena, git->folder, name);
    }
    return id.size ? id : packed_commit(git, name);
}

/* A file such as HEAD holds an ID, or "ref: refs/heads/main". */
static Str id_in(Arena *arena, const GitCheckout *git, Str text) {
    if (str_starts(text, STR("ref: "))) {
        return id_of_ref(arena, git, str_without_start(text, STR("ref: ")));
    }
    return text;
}

/* A path is as good as a file:// address. */
static void add_remote(Arena *arena, GitCheckout *git, Str url) {
    Str package = remote_address(arena, str_format(arena, "git::%.*s", STR_ARG(url))).package;
    if (package.size) {
        VECTOR_PUSH(arena, git->packages, package);
    }
}

/* The lines "url = ..." under headings such as [remote "origin"]. */
void git_add_remotes(Arena *arena, GitCheckout *git, Str config) {
    bool is_in_remote = false;
    for (Str rest = config; rest.size;) {
        Str value = str_trim(str_cut(&rest, '\n'));
        if (str_starts(value, STR("["))) {
            is_in_remote = str_starts(value, STR("[remote "));
        } else if (is_in_remote && str_is(str_trim(str_cut(&value, '=')), "url")) {
            add_remote(arena, git, str_replace(arena, str_trim(value), STR("\""), STR("")));
        }
    }
}

static bool is_only_trunk(Arena *arena, const GitCheckout *git, Str head) {
    if (str_is(head, "ref: refs/heads/main")) {
        return !id_of_ref(arena, git, STR("refs/heads/master")).size;
    }
    return str_is(head, "ref: refs/heads/master") &&
           !id_of_ref(arena, git, STR("refs/heads/main")).size;
}

GitCheckout git_checkout_at(Arena *arena, Str real) {
    Str own = path_join(arena, real, STR(".git"));
    if (!file_exists(own)) {
        return (GitCheckout){0};
    }
    /* In a submodule or a second work tree it is a file: "gitdir: ../.git/worktrees/x". */
    Str pointer = text_at(arena, real, STR(".git"));
    if (pointer.size) {
        own = path_follow(arena, real, str_without_start(pointer, STR("gitdir: ")));
    }
    GitCheckout git = {.folder = path_follow(arena, own, text_at(arena, own, STR("commondir")))};
    git.packed_refs = text_at(arena, git.folder, STR("packed-refs"));
    Str head = text_at(arena, own, STR("HEAD"));
    git.commit = id_in(arena, &git, head);
    git.is_on_trunk = is_only_trunk(arena, &git, head);
    git.index_path = path_join(arena, own, STR("index"));
    git.log = text_at(arena, own, STR("logs/HEAD"));
    git_add_remotes(arena, &git, text_at(arena, git.folder, STR("config")));
    /* Others may clone it from where it lies. */
    add_remote(arena, &git, real);
    return git;
}

bool git_has_remote(const GitCheckout *git, Str package) {
    FOR_VECTOR (remote, git->packages) {
        if (str_equal(*remote, package)) {
            return true;
        }
    }
    return false;
}

static Revision compare_commit(const GitCheckout *git, Str commit) {
    if (!commit.size) {
        return REVISION_UNKNOWN;
    }
    return str_starts(git->commit, commit) ? REVISION_SAME : REVISION_OTHER;
}

/* The file of an annotated tag holds the ID of the tag itself, which says nothing of its commit. */
static Revision compare_unpacked_tag(Arena *arena, const GitCheckout *git, Str tag, Str id) {
    bool is_commit = str_equal(id, git->commit) || str_find(git->log, id) != STR_NOT_FOUND;
    if (is_commit) {
        return compare_commit(git, id);
    }
    /* The log's last line may be "checkout: moving from main to v1". */
    if (str_ends(git->log, str_format(arena, " to %.*s", STR_ARG(tag)))) {
        return REVISION_SAME;
    }
    return REVISION_UNKNOWN;
}

bool is_commit_id(Str ref) {
    for (size_t i = 0; i < ref.size; i++) {
        if (!isxdigit((unsigned char)ref.data[i])) {
            return false;
        }
    }
    return ref.size >= SHORTEST_COMMIT;
}

Revision git_compare(Arena *arena, const GitCheckout *git, Str ref) {
    if (!git->commit.size || str_contains(ref, "..")) {
        return REVISION_UNKNOWN;
    }
    if (!ref.size) {
        Str remote_head = text_at(arena, git->folder, STR("refs/remotes/origin/HEAD"));
        /* A repository that was not cloned has no record of it. */
        if (!remote_head.size) {
            return git->is_on_trunk ? REVISION_SAME : REVISION_UNKNOWN;
        }
        ref = str_without_start(remote_head, STR("ref: refs/remotes/origin/"));
    }
    ref = str_without_start(ref, STR("refs/"));
    ref = str_without_start(str_without_start(ref, STR("tags/")), STR("heads/"));
    Str tag = str_format(arena, "refs/tags/%.*s", STR_ARG(ref));
    Str unpacked = text_at(arena, git->folder, tag);
    if (unpacked.size) {
        return compare_unpacked_tag(arena, git, ref, unpacked);
    }
    Str commit = packed_commit(git, tag);
    if (!commit.size) {
        commit = id_of_ref(arena, git, str_format(arena, "refs/heads/%.*s", STR_ARG(ref)));
    }
    if (!commit.size) {
        commit = id_of_ref(arena, git, str_format(arena, "refs/remotes/origin/%.*s", STR_ARG(ref)));
    }
    if (!commit.size && is_commit_id(ref)) {
        commit = ref;
    }
    return compare_commit(git, commit);
}

StrVector git_cloned_tags(Arena *arena, const GitCheckout *git) {
    StrVector tags = {0};
    for (Str rest = git->packed_refs; rest.size;) {
        PackedRef ref = next_packed_ref(&rest);
        if (str_starts(ref.name, STR("refs/tags/")) && str_equal(ref.commit, git->commit)) {
            VECTOR_PUSH(arena, tags, str_without_start(ref.name, STR("refs/tags/")));
        }
    }
    return tags;
}
