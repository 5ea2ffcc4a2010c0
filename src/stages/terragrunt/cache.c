/* Terragrunt used to run a unit with no source in its own folder. 1.0 runs a copy of that folder,
 * in .terragrunt-cache, where relative paths lead nowhere and a local state is not kept. */
#include "stages/terragrunt/reach.h"

#include "base/path.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "stages/terragrunt/backend.h"
#include "stages/to_1/modules.h"
#include "syntax/tree/walk.h"
#include "workspace/terragrunt/paths.h"

#define RUNS_IN_CACHE "Terragrunt 1.0 runs this unit in its cache"
#define DEFAULT_STATE "terraform.tfstate"
#define DEFAULT_WORKSPACES "terraform.tfstate.d"

/* A unit, with what it inherits. */
typedef struct Run {
    Rewrite *rw;
    const Terragrunt *config;
    Includes includes;
    Str top; /* the folder that Terragrunt is to copy */
} Run;

/* The configuration whose top-level item of that name holds for the run, or NULL. */
static const Terragrunt *giver_of(const Run *run, const char *name) {
    if (object_find(run->config->body, name)) {
        return run->config;
    }
    const Terragrunt *last = NULL;
    FOR_VECTOR (included, run->includes.files) {
        if (object_find(included->config.body, name)) {
            last = &included->config;
        }
    }
    return last;
}

static bool has_source(const Run *run) {
    FOR_VECTOR (included, run->includes.files) {
        if (setting_of(&included->config, "terraform", "source")) {
            return true;
        }
    }
    return setting_of(run->config, "terraform", "source") != NULL;
}

static Node *add_block(const Run *run, const char *type) {
    Node *block = node_new_block(run->rw->arena, str_of(type), (Str){0}, NULL);
    body_append(run->config->body, block, true);
    changed(run->rw);
    return item_value(block);
}

static void add_terraform_setting(const Run *run, const char *name, Node *value) {
    Node *body = settings_of(run->config, "terraform");
    if (!body) {
        body = add_block(run, "terraform");
    }
    /* Settings go before the blocks. */
    Node *item = node_new_attribute(run->rw->arena, str_of(name), value);
    Node *block = body->first;
    while (block && block->kind != NODE_BLOCK) {
        block = block->next;
    }
    if (block) {
        item->gap = 1;
        node_insert_before(block, item);
        set_apart(block);
    } else {
        body_append(body, item, false);
    }
    changed(run->rw);
}

static Node *new_string(const Run *run, Str text) {
    return node_new(run->rw->arena, NODE_STRING, text, run->config->body);
}

/* "${get_terragrunt_dir()}/text", unless the text is an absolute path already. */
static Node *absolute_path(const Run *run, Str text) {
    if (str_starts(text, STR("/"))) {
        return new_string(run, text);
    }
    Node *path = build(run->rw, run->config->body, "\"${get_terragrunt_dir()}/\"", NULL);
    node_set_text(node_last(path), str_format(run->rw->arena, "/%.*s", STR_ARG(text)));
    return path;
}

/* Terragrunt copies what stands before the double slash: "../..//live/app". */
static void copy_from_top(const Run *run) {
    Arena *arena = run->rw->arena;
    Str up = path_relative(arena, run->config->folder, run->top);
    Str down = path_below(run->config->folder, run->top);
    Str source = str_format(arena, "%.*s//%.*s", STR_ARG(up), STR_ARG(down));
    bool may_be_included = !settings_of(run->config, "include") &&
                           str_contains(run->rw->unit->source.text, "path_relative_to_include");
    if (!may_be_included) {
        add_terraform_setting(run, "source", new_string(run, source));
        return;
    }
    /* Its children inherit the source, and must each get their own folder. */
    Node *path = build(run->rw, run->config->body,
                       "\"${get_parent_terragrunt_dir()}/${path_relative_to_include()}\"", NULL);
    node_set_text(path->first->next, str_format(arena, "/%s/", source.data));
    add_terraform_setting(run, "source", path);
}

/* The state */

static bool is_relative(const Node *path) {
    if (node_is(path, NODE_TEMPLATE)) {
        path = path->first;
    }
    if (node_is(path, NODE_CALL)) {
        return str_starts(path->text, STR("path_relative_"));
    }
    return path && is_plain_text(path) && !str_starts(path->text, STR("/"));
}

/* generate "backend" { contents = "..." } holds the block as text. */
static bool generates_backend(const Terragrunt *config) {
    FOR_CHILDREN (item, config->body) {
        Str text = str_slice(config->unit->source.text, item->start, item->end);
        if (item_is(item, "generate") && str_contains(text, "backend")) {
            return true;
        }
    }
    return false;
}

/* Whether anything shows that the state is not a local file. */
static bool has_other_backend(const Run *run, const Node *backend_block) {
    const Terragrunt *giver = giver_of(run, "remote_state");
    if (giver) {
        const Node *type = setting_of(giver, "remote_state", "backend");
        return !type || !str_is(type->text, "local");
    }
    FOR_VECTOR (included, run->includes.files) {
        if (generates_backend(&included->config)) {
            return true;
        }
    }
    return generates_backend(run->config) || settings_named(run->rw->module, "cloud").count ||
           (backend_block && !str_is(block_label(backend_block, 0), "local"));
}

/* A setting of the local backend, as remote_state or else the backend block gives it, or NULL. */
static const Node *local_setting(const Run *run, const Node *backend_block, const char *name) {
    const Node *config = setting_of(giver_of(run, "remote_state"), "remote_state", "config");
    const Node *item = object_find(config, name);
    if (!item) {
        item = block_item(backend_block, name);
    }
    return item_value(item);
}

/* Gives the path as it leads from the unit's folder, if one is set. False if it is unknown. */
static bool path_text(const Run *run, const Node *path, Str *text) {
    if (!path) {
        return true;
    }
    const Terragrunt *giver = giver_of(run, "remote_state");
    if (!giver) {
        giver = run->config;
    }
    Str own_folder = giver->folder;
    return known_text(&(PathContext){run->rw->arena, run->config->folder, own_folder, NULL}, path,
                      text);
}

/* The config map of the unit's own remote_state, which is made if need be. */
static Node *own_backend_settings(const Run *run, bool has_backend_block) {
    Rewrite *rw = run->rw;
    Node *config = setting_of(run->config, "remote_state", "config");
    if (config) {
        return config;
    }
    Node *body = settings_of(run->config, "remote_state");
    if (!body) {
        body = add_block(run, "remote_state");
        add_attribute(rw, body->parent, "backend", "\"local\"");
        /* Terragrunt passes its settings only to a backend block, so one must be generated. */
        if (!has_backend_block) {
            add_attribute(
                rw, body->parent, "generate",
                "{ path = \"terragrunt-backend.tf\", if_exists = \"overwrite_terragrunt\" }");
        }
    }
    config = node_new(rw->arena, NODE_OBJECT, (Str){0}, body);
    body_append(body, node_new_attribute(rw->arena, STR("config"), config), true);
    return config;
}

static void set_path(const Run *run, Node *settings, const char *name, Str path) {
    Node *value = absolute_path(run, path);
    Node *item = object_find(settings, name);
    if (item) {
        node_replace(item_value(item), value);
    } else {
        body_append(settings, node_new_attribute(run->rw->arena, str_of(name), value), false);
        settings->close_gap = 1;
        settings->first->gap = 1;
    }
    changed(run->rw);
}

/* In the cache, Terraform would take a copy of the state for one to migrate. */
static void keep_state_out_of_cache(const Run *run) {
    Arena *arena = run->rw->arena;
    if (setting_of(run->config, "terraform", "exclude_from_copy")) {
        return;
    }
    Node *patterns = node_new(arena, NODE_TUPLE, (Str){0}, run->config->body);
    node_append(patterns, new_string(run, STR(DEFAULT_STATE "*")));
    Str down = path_below(run->config->folder, run->top);
    if (down.size) {
        node_append(patterns, new_string(run, path_join(arena, down, STR(DEFAULT_STATE "*"))));
    }
    add_terraform_setting(run, "exclude_from_copy", patterns);
}

/* The last one, since an override file may replace the first. NULL if there is none. */
static const Node *backend_block_of(const Module *module) {
    Places backends = settings_named(module, "backend");
    if (!backends.count) {
        return NULL;
    }
    return backends.items[backends.count - 1].node;
}

/* A local state at a relative path would be left behind in the cache. */
static void keep_state_in_folder(const Run *run) {
    Rewrite *rw = run->rw;
    const Node *block = backend_block_of(rw->module);
    const Node *path = local_setting(run, block, "path");
    if (has_other_backend(run, block) || (path && !is_relative(path))) {
        return;
    }
    Str state = STR(DEFAULT_STATE);
    Str workspaces = STR(DEFAULT_WORKSPACES);
    bool has_paths = path_text(run, path, &state) &&
                     path_text(run, local_setting(run, block, "workspace_dir"), &workspaces);
    const Node *own = setting_of(run->config, "remote_state", "config");
    bool is_unknown = !has_paths || (own && own->kind != NODE_OBJECT) || run->includes.has_unknown;
    /* Later code with no state in its folder may have had it in the cache all along. */
    bool may_be_in_cache =
        rw->module->release == RELEASE_LATER && !rw->module->input->has_local_state;
    if (is_unknown || may_be_in_cache || !is_writable(rw->unit)) {
        demand_action(rw, run->config->body->first,
                      "If its state is a local file, give remote_state the absolute path of that.",
                      RUNS_IN_CACHE ", where a local state is lost");
        return;
    }
    keep_state_out_of_cache(run);
    Node *settings = own_backend_settings(run, block != NULL);
    set_path(run, settings, "path", state);
    set_path(run, settings, "workspace_dir", workspaces);
}

/* `top` is the folder that holds all that the unit uses. */
static void keep_paths(Run *run, Str top) {
    if (str_equal(top, run->config->folder)) {
        return;
    }
    if (run->includes.has_unknown || path_is_root(top) || !is_writable(run->rw->unit)) {
        demand_action(run->rw, run->config->body->first,
                      "Give it a source that holds all that it uses, as \"../..//live/app\".",
                      RUNS_IN_CACHE ", where its ../ paths lead nowhere");
        return;
    }
    run->top = top;
    copy_from_top(run);
}

static void fit_unit(Rewrite *rw, Terragrunt *config) {
    if (!str_is(rw->unit->name, NEW_CONFIG_NAME) || !has_own_code(config)) {
        return;
    }
    Run run = {rw, config, includes_of(rw->module, config), config->folder};
    if (has_source(&run)) {
        return;
    }
    Reach reach = reach_of(config, &run.includes);
    keep_paths(&run, reach.top);
    keep_state_in_folder(&run);
    if (reach.uses_own_location && rw->module->release != RELEASE_LATER) {
        demand_action(rw, config->body->first,
                      "Pass get_terragrunt_dir() in a variable wherever the old value matters.",
                      RUNS_IN_CACHE ", so path.cwd and abspath() give other paths");
    }
}

static void fit_units(Rewrite *rw) {
    for_each_later_file(rw, fit_unit);
}

const Rule RULE_TERRAGRUNT_CACHE = {
    .doc = {.name = "terragrunt-cache",
            .applies = ON_TO_1,
            .summary = "Keeps a unit with no source working in Terragrunt's cache",
            .reason = "Terragrunt 1.0 runs every unit in a copy of its folder. One whose modules, "
                      "files or arguments lie outside gets a source that has them copied too. A "
                      "local state gets an absolute path, so that it stays where it is.",
            .before = "# live/main.tf\n"
                      "terraform {\n"
                      "  backend \"s3\" {}\n"
                      "}\n"
                      "\n"
                      "module \"app\" {\n"
                      "  source = \"../modules/app\"\n"
                      "}\n"
                      "\n"
                      "# live/terragrunt.hcl\n"
                      "prevent_destroy = true",
            .after = "# live/terragrunt.hcl\n"
                     "prevent_destroy = true\n"
                     "\n"
                     "terraform {\n"
                     "  source = \"..//live\"\n"
                     "}"},
    .finish = fit_units,
};
