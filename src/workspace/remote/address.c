/* Takes a source apart as Terraform's downloader does. Later releases record a source in another
 * spelling than it was written in, and a checkout may use yet another, so all of these get one
 * `package`:
 *
 *   github.com/acme/net    git@github.com:acme/net.git    git::https://github.com/acme/net.git */
#include "workspace/remote/address.h"

#include "base/buffer.h"
#include "base/path.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    PARTS_OF_REGISTRY_ADDRESS = 3, /* namespace/name/provider */
    PARTS_OF_REPOSITORY = 2        /* owner/name */
};

/* getter::scheme://user@location//subfolder?query. The first three keep their punctuation. */
typedef struct Url {
    Str getter;
    Str scheme;
    Str user;
    Str location;
    Str subfolder;
    Str query;
} Url;

/* Takes off the start of `text` through `mark`, if that comes before any slash of its own. */
static Str take_prefix(Str *text, Str mark) {
    size_t at = str_find(*text, mark);
    if (at == STR_NOT_FOUND || str_contains(str_slice(*text, 0, at), "/")) {
        return STR("");
    }
    Str prefix = str_slice(*text, 0, at + mark.size);
    *text = str_from(*text, prefix.size);
    return prefix;
}

/* A password may hold "@" itself, so the last one before the path counts. */
static Str take_user(Str *text) {
    Str start = *text;
    size_t size = 0;
    for (Str part = take_prefix(text, STR("@")); part.size; part = take_prefix(text, STR("@"))) {
        size += part.size;
    }
    return str_slice(start, 0, size);
}

/* A password with a bare "/" in it makes no valid address, and yet must not be shown. */
static Str take_malformed_user(Str *text) {
    Str path = *text;
    Str after_colon = str_cut(&path, '/');
    str_cut(&after_colon, ':');
    size_t at = str_find(*text, STR("@"));
    if (!after_colon.size || str_all_digits(after_colon) || at == STR_NOT_FOUND) {
        return STR("");
    }
    Str user = str_slice(*text, 0, at + 1);
    *text = str_from(*text, user.size);
    return user;
}

static Str take_subfolder(Str *text) {
    size_t at = str_find(*text, STR("//"));
    if (at == STR_NOT_FOUND) {
        return STR("");
    }
    Str subfolder = str_from(*text, at + STR("//").size);
    *text = str_slice(*text, 0, at);
    return subfolder;
}

static Url split_url(Str source) {
    Url url = {.query = source};
    url.location = str_cut(&url.query, '?');
    url.getter = take_prefix(&url.location, STR("::"));
    url.scheme = take_prefix(&url.location, STR("://"));
    url.user = take_user(&url.location);
    if (url.scheme.size && !url.user.size) {
        url.user = take_malformed_user(&url.location);
    }
    url.subfolder = take_subfolder(&url.location);
    /* 0.11 also took net.git?ref=v1//modules/vpc. */
    if (!url.subfolder.size && str_starts(url.query, STR("ref=")) &&
        !str_contains(url.query, "&")) {
        url.subfolder = take_subfolder(&url.query);
    }
    return url;
}

static size_t part_count(Str path) {
    size_t count = 0;
    while (path.size) {
        str_cut(&path, '/');
        count++;
    }
    return count;
}

static bool is_git_shorthand(Str host) {
    return str_among(host, "github.com bitbucket.org");
}

bool is_relative_source(Str source) {
    return str_starts(source, STR("./")) || str_starts(source, STR("../"));
}

bool is_registry_address(Str source) {
    Str address = source;
    take_subfolder(&address);
    if (str_contains(address, "::") || str_contains(address, "@") || str_contains(source, "?") ||
        str_starts(address, STR("/"))) {
        return false;
    }
    Str after_first = address;
    Str first = str_cut(&after_first, '/');
    bool has_host = str_contains(first, ".");
    if (!has_host) {
        return part_count(address) == PARTS_OF_REGISTRY_ADDRESS;
    }
    return part_count(after_first) == PARTS_OF_REGISTRY_ADDRESS && !is_git_shorthand(first) &&
           !str_among(first, ". ..");
}

/* "feature%2Fx" is "feature/x". */
static Str percent_decoded(Arena *arena, Str text) {
    Buffer out = buffer_new(arena, text.size);
    while (text.size) {
        bool is_escape = text.size > 2 && text.data[0] == '%' &&
                         isxdigit((unsigned char)text.data[1]) &&
                         isxdigit((unsigned char)text.data[2]);
        if (is_escape) {
            const char digits[] = {text.data[1], text.data[2], '\0'};
            buffer_add_char(&out, (char)strtol(digits, NULL, 16));
            text = str_from(text, STR("%2F").size);
        } else {
            buffer_add_char(&out, text.data[0]);
            text = str_from(text, 1);
        }
    }
    return buffer_text(&out);
}

/* Mercurial calls it "rev". */
static bool is_ref_parameter(Str parameter) {
    return str_starts(parameter, STR("ref=")) || str_starts(parameter, STR("rev="));
}

static Str ref_parameter(Str query) {
    while (query.size) {
        Str parameter = str_cut(&query, '&');
        if (is_ref_parameter(parameter)) {
            return parameter;
        }
    }
    return STR("");
}

/* Any other parameter, such as version=2, may choose what is downloaded. */
static void add_choosing_parameters(Buffer *package, Str query) {
    while (query.size) {
        Str parameter = str_cut(&query, '&');
        Str value = parameter;
        Str name = str_cut(&value, '=');
        bool is_about_access = str_among(name, "depth sshkey") || str_starts(name, STR("aws_"));
        if (!is_ref_parameter(parameter) && !is_about_access) {
            buffer_format(package, "?%.*s", STR_ARG(parameter));
        }
    }
}

static void add_in_lower_case(Buffer *out, Str text) {
    for (size_t i = 0; i < text.size; i++) {
        buffer_add_char(out, (char)tolower((unsigned char)text.data[i]));
    }
}

/* Without empty parts and ".". */
static void add_parts(Buffer *out, Str path) {
    while (path.size) {
        Str part = str_cut(&path, '/');
        if (part.size && !str_is(part, ".")) {
            if (out->size) {
                buffer_add_char(out, '/');
            }
            buffer_add(out, part);
        }
    }
}

/* Leaves the path in `location`. "host:22/a" has a port, and scp's "host:acme/net" has none. */
static Str take_host(Str *location, bool has_scheme) {
    Str whole = *location;
    Str after_colon = str_cut(location, '/');
    Str host = str_cut(&after_colon, ':');
    bool is_port = has_scheme && str_all_digits(after_colon);
    if (after_colon.size && !is_port) {
        *location = str_from(whole, host.size + 1);
    }
    return host;
}

/* In github.com/acme/net/modules/vpc, what follows the repository is a subfolder. */
static Str take_past_repository(Str *path) {
    Str rest = *path;
    for (int i = 0; i < PARTS_OF_REPOSITORY; i++) {
        str_cut(&rest, '/');
    }
    path->size -= rest.size;
    return rest;
}

static Str without_archive_ending(Str name) {
    static const char *const ENDINGS[] = {".zip", ".gz",   ".bz2", ".xz",
                                          ".tgz", ".tbz2", ".txz", ".tar"};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        name = str_without_end(name, str_of(ENDINGS[i]));
    }
    return name;
}

static RemoteAddress registry_address(Arena *arena, Url url) {
    Buffer package = buffer_new(arena, url.location.size);
    if (part_count(url.location) == PARTS_OF_REGISTRY_ADDRESS) {
        buffer_add(&package, STR(PUBLIC_REGISTRY "/"));
    }
    /* OpenTofu gives an address with no host its own registry, which has the same modules. */
    add_in_lower_case(&package, str_replace(arena, url.location, STR("registry.opentofu.org/"),
                                            STR(PUBLIC_REGISTRY "/")));
    Buffer subfolder = buffer_new(arena, url.subfolder.size);
    add_parts(&subfolder, url.subfolder);
    Str text = buffer_text(&package);
    return (RemoteAddress){.package = text,
                           .name = path_name(path_parent(text)),
                           .subfolder = buffer_text(&subfolder),
                           .is_registry = true};
}

static RemoteAddress url_address(Arena *arena, Url url, Str host, Str path) {
    Buffer subfolder = buffer_new(arena, url.subfolder.size);
    if (is_git_shorthand(host) && !url.scheme.size && !url.user.size) {
        add_parts(&subfolder, take_past_repository(&path));
    }
    /* In net.zip, a subfolder that is a star stands for the one folder that the archive holds. */
    bool is_wrapped = str_is(url.subfolder, "*") || str_starts(url.subfolder, STR("*/"));
    add_parts(&subfolder, str_from(url.subfolder, is_wrapped ? 1 : 0));

    Buffer package = buffer_new(arena, url.location.size);
    add_in_lower_case(&package, host);
    add_parts(&package, path);
    package.size = str_without_end(buffer_text(&package), STR(".git")).size;
    package.size = str_without_end(buffer_text(&package), STR("/")).size;
    Str name = str_copy(arena, without_archive_ending(path_name(buffer_text(&package))));
    add_choosing_parameters(&package, url.query);
    if (is_wrapped) {
        buffer_add(&package, STR("?*"));
    }
    bool is_git = str_is(url.getter, "git::") || str_is(url.user, "git@") ||
                  (is_git_shorthand(host) && !url.scheme.size);
    Str ref = ref_parameter(url.query);
    str_cut(&ref, '=');
    return (RemoteAddress){.package = buffer_text(&package),
                           .name = name,
                           .subfolder = buffer_text(&subfolder),
                           .ref = percent_decoded(arena, ref),
                           .is_git = is_git};
}

RemoteAddress remote_address(Arena *arena, Str source) {
    if (!source.size || is_relative_source(source) || memchr(source.data, '\0', source.size)) {
        return (RemoteAddress){0};
    }
    Url url = split_url(source);
    if (is_registry_address(source)) {
        return registry_address(arena, url);
    }
    Str path = url.location;
    Str host = take_host(&path, url.scheme.size > 0);
    bool names_host = str_contains(host, ".") && !str_among(host, ". ..") && path.size;
    if (!url.getter.size && !url.scheme.size && !url.user.size && !names_host) {
        return (RemoteAddress){0};
    }
    return url_address(arena, url, host, path);
}

static Str url_without_secrets(Arena *arena, Url url) {
    Buffer out = buffer_new(arena, url.location.size);
    buffer_add(&out, url.getter);
    buffer_add(&out, url.scheme);
    /* A token may stand in the place of a user's name, but this one is everybody's. */
    if (str_is(url.user, "git@")) {
        buffer_add(&out, url.user);
    }
    buffer_add(&out, url.location);
    if (url.subfolder.size) {
        buffer_format(&out, "//%.*s", STR_ARG(url.subfolder));
    }
    Str ref = ref_parameter(url.query);
    if (ref.size) {
        buffer_format(&out, "?%.*s", STR_ARG(ref));
    }
    return buffer_text(&out);
}

Str source_without_secrets(Arena *arena, Str source) {
    return url_without_secrets(arena, split_url(source));
}

Str package_source_without_secrets(Arena *arena, Str source) {
    Url url = split_url(source);
    url.subfolder = (Str){0};
    return url_without_secrets(arena, url);
}
