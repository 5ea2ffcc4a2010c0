/* The search of the disk for what a remote source names. */
#ifndef WORKSPACE_REMOTE_FINDER_H
#define WORKSPACE_REMOTE_FINDER_H

#include "workspace/disk/tree.h"
#include "workspace/remote/address.h"

/* What a call asks for. */
typedef struct Request {
    Str name; /* of the call */
    Str source;
    RemoteAddress address;
    Str constraint; /* on a registry module's version */
    Str version;    /* the ref, or the one version that the constraint admits; may be empty */
} Request;

/* What lies on disk for a request. */
typedef struct Sighting {
    Package *package; /* NULL if there is nothing to use */
    Str version;      /* may be empty */
    Str doubt;        /* a clause on why something that was found is not used */
} Sighting;

/* One way in which Terraform reaches a module. */
typedef struct Route {
    TreeModule *root;
    Str key; /* the names of the calls from there, each with a dot after it: "network.vpc." */
} Route;

typedef VECTOR(Route) Routes;

/* Each table is filled when it is first needed, so a run with no remote call pays for none. */
typedef struct Finder {
    Tree *tree;
    Arena *arena;
    size_t searched_modules; /* how many of the tree's have had their remote calls sought */
    size_t indexed_modules;  /* and how many are among their callees' callers */
    Map packages;            /* by real path */
    Map stores;              /* by the real path of the root */
    Map shared_downloads;    /* what any root has downloaded, by package and version */
    Map checkouts;           /* in the PATHs, by package */
    bool has_checkouts;
    Map given_uses;         /* by the SOURCE of a --module */
    Map editions;           /* by top and identity */
    Map copies;             /* the real paths that editions have taken */
    Map terragrunt_sources; /* by real path */
    bool has_terragrunt_sources;
} Finder;

/* request.c */
Request request_of(Arena *arena, const FoundCall *call);
/* Whether a version is a tag or a commit, which stays the same, and not a branch. */
bool is_fixed_version(Str version);
/* The git repository that the package comes from. Empty for a private registry's. */
Str repository_of(Arena *arena, const Request *request);
/* Whether a checkout is at the version that is asked for. */
Revision compare_checkout(Arena *arena, const GitCheckout *git, const Request *request);
Package *package_at(Finder *finder, Str real);
/* Equal for sightings that are one version of one package. */
Str identity_of(Arena *arena, const Request *request, Sighting sighting);

/* downloads.c: in .terraform/modules. */
Sighting find_download(Finder *finder, const Request *request, Routes routes);

/* checkouts.c: in a folder that --module names, or in a repository among the PATHs. */
Sighting find_given(Finder *finder, const Request *request);
Sighting find_checkout(Finder *finder, const Request *request);
void report_unused_given(Finder *finder);

/* terragrunt.c: whether some unit has this folder copied, and nothing above it. */
bool is_terragrunt_source(Finder *finder, Str real);

/* editions.c */
Edition *edition_for(Finder *finder, const TreeModule *caller, const Request *request,
                     Sighting sighting);

#endif
