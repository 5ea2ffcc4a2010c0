/* Where a state is kept, as a backend's settings give it. */
#ifndef WORKSPACE_REMOTE_STATES_ADDRESS_H
#define WORKSPACE_REMOTE_STATES_ADDRESS_H

#include "base/vector.h"

enum { MOST_STORE_SETTINGS = 2 };

/* Its texts are samples, and so may have unseen parts. */
typedef struct StateAddress {
    Str backend; /* "s3" */
    Str name;    /* its key; for a local state, its absolute path */
    /* For each setting that names the store, such as the bucket: the values that it may have. */
    StrVector store[MOST_STORE_SETTINGS];
    bool is_telling; /* the name says more than "terraform.tfstate" does */
} StateAddress;

typedef VECTOR(StateAddress) StateAddresses;

/* Gives the samples of one setting. */
typedef StrVector SettingReader(const void *settings, Str name);

typedef struct BackendSettings {
    Str backend;
    SettingReader *read;
    const void *settings; /* for `read` */
    Str folder;           /* in which Terraform runs */
} BackendSettings;

/* Adds one address for each name that the settings may give. */
void add_addresses(Arena *arena, StateAddresses *addresses, const BackendSettings *backend);
StateAddress address_copy(Arena *arena, const StateAddress *address);
/* The same state's name in the default workspace, since one root writes those of them all. */
Str name_without_workspace(Arena *arena, const StateAddress *address);

typedef enum Likeness { STORES_DIFFER, STORES_MAY_AGREE, STORES_AGREE } Likeness;

Likeness compare_stores(const StateAddress *a, const StateAddress *b);

#endif
