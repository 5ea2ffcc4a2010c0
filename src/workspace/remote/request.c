/* Says which version a call asks for, and whether a package on disk is that one. */
#include "base/path.h"
#include "schema/version.h"
#include "workspace/remote/finder.h"

/* "1.2.0" for "= 1.2.0". Empty if the constraint admits other versions too. */
static Str only_version(Str constraint) {
    ConstraintTerm term = constraint_next_term(&constraint);
    bool is_exact = !constraint.size && (!term.sign.size || str_is(term.sign, "="));
    return is_exact ? term.number : (Str){0};
}

Request request_of(Arena *arena, const FoundCall *call) {
    Request request = {.name = call->name, .source = call->source};
    request.address = remote_address(arena, call->source);
    request.version = request.address.ref;
    if (request.address.is_registry && call->version.size) {
        request.constraint = call->version;
        request.version = only_version(call->version);
    }
    return request;
}

bool is_fixed_version(Str version) {
    Str number = str_without_start(version, STR("v"));
    bool is_number = number.size && is_digit(number.data[0]);
    /* "1.x" and "0.11/master" */
    bool is_like_branch = str_ends(number, STR("x")) || str_contains(number, "/");
    return (is_number && !is_like_branch) || is_commit_id(version);
}

/* The public registry publishes acme/net/aws from github.com/acme/terraform-aws-net. */
Str repository_of(Arena *arena, const Request *request) {
    Str rest = request->address.package;
    if (!request->address.is_registry) {
        return rest;
    }
    if (!str_is(str_cut(&rest, '/'), PUBLIC_REGISTRY)) {
        return (Str){0};
    }
    Str owner = str_cut(&rest, '/');
    Str name = str_cut(&rest, '/');
    return str_format(arena, "github.com/%.*s/terraform-%.*s-%.*s", STR_ARG(owner), STR_ARG(rest),
                      STR_ARG(name));
}

Revision compare_checkout(Arena *arena, const GitCheckout *git, const Request *request) {
    Str version = request->version;
    if (!request->address.is_registry) {
        return git_compare(arena, git, version);
    }
    if (!version.size) {
        return REVISION_UNKNOWN;
    }
    Revision revision = git_compare(arena, git, str_format(arena, "v%.*s", STR_ARG(version)));
    return revision == REVISION_UNKNOWN ? git_compare(arena, git, version) : revision;
}

Package *package_at(Finder *finder, Str real) {
    Package *package = map_get(&finder->packages, real);
    if (!package) {
        package = ARENA_NEW(finder->arena, Package);
        package->real = str_copy(finder->arena, real);
        package->git = git_checkout_at(finder->arena, package->real);
        map_set(finder->arena, &finder->packages, package->real, package);
    }
    return package;
}

/* Two downloads of one branch may be years apart, so there only the contents tell. A query may
 * hold a token, which must not decide anything that is written. */
Str identity_of(Arena *arena, const Request *request, Sighting sighting) {
    Str query = request->address.package;
    Str package = str_cut(&query, '?');
    Str contents = STR("");
    if (query.size || !is_fixed_version(sighting.version)) {
        contents = package_fingerprint(arena, sighting.package);
    }
    return str_format(arena, "%.*s %.*s %.*s", STR_ARG(package), STR_ARG(sighting.version),
                      STR_ARG(contents));
}
