/* A state of format 3 or 4, as an index into its text. Each part keeps its JSON, so nothing that
 * the file holds is lost. All of it is secret: no message, report or code may show any. */
#ifndef WORKSPACE_STATE_STATE_H
#define WORKSPACE_STATE_STATE_H

#include "base/vector.h"
#include "schema/release.h"
#include "workspace/state/json_view.h"

/* Why a file is not a state that can be used. */
typedef enum StateFault {
    STATE_SOUND,
    STATE_UNREADABLE,
    STATE_TOO_LARGE,
    STATE_EMPTY,
    STATE_BACKEND_STUB, /* .terraform/terraform.tfstate */
    STATE_PLAN,
    STATE_SHOWN, /* the output of terraform show -json */
    STATE_ENCRYPTED,
    STATE_COMPRESSED,
    STATE_CUT_SHORT,
    STATE_BAD_JSON,
    STATE_OLD_FORMAT,
    STATE_NEW_FORMAT,
    STATE_OTHER_FILE
} StateFault;

/* The root, or one instance of a module below it. */
typedef struct StateModule {
    StrVector calls; /* "net" and "vpc", for module.net.module.vpc */
    size_t number;   /* its place among the state's modules */
    Json entry;      /* in format 3, its object; in format 4, its address */
} StateModule;

/* One object of one instance of a resource or a data source. */
typedef struct StateObject {
    const StateModule *module;
    Str type;
    Str name;
    Json index;      /* a number or a string; empty if it has none */
    Json resource;   /* what holds it, with the provider; in format 3 the dependencies too */
    Json entry;      /* its own object, with the likes of tainted, meta and private */
    Json attributes; /* an object */
    bool is_data;
    bool is_deposed;
    bool is_flat; /* its attributes are strings with keys such as "tags.Name", as in 0.11 */
} StateObject;

typedef struct State {
    StateFault fault; /* unless it is STATE_SOUND, there are no modules, objects or outputs */
    int error;        /* for STATE_UNREADABLE, an errno value */
    size_t line;      /* for STATE_BAD_JSON */
    int format;
    Release release; /* that wrote its objects; RELEASE_UNKNOWN if it does not show */
    Json whole;
    Json lineage;
    Json outputs; /* of the root; each has a member "value" */
    VECTOR(StateModule *) modules;
    VECTOR(StateObject) objects;
} State;

/* The result points into `bytes`. */
State *state_parse(Arena *arena, Str bytes);
/* Follows links. Only a file that the user named may be a pipe, since one could wait for ever. */
State *state_read(Arena *arena, Str path, bool may_be_pipe);

/* A clause such as "it is cut short", and a sentence on what to do. Neither quotes the file. */
Str state_fault_text(Arena *arena, const State *state);
Str state_fault_remedy(const State *state);

/* For state_parse: fill in the modules, objects and outputs. False if the layout is wrong. */
bool state_index_format_3(Arena *arena, State *state, Json modules);
bool state_index_format_4(Arena *arena, State *state, Json resources);

#endif
