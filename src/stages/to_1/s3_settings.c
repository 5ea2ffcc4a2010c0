/* Writes the s3 backend's settings as Terraform has had them since 1.6. */
#include "stages/to_1/backends.h"

#include "analyze/reference.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"

/* A setting's old name, and its name inside the object that now holds it. */
typedef struct Move {
    const char *from;
    const char *to;
} Move;

/* An object of 1.6, such as assume_role = { ... }, and the settings that move into it. */
typedef struct Nest {
    const char *name;
    const Move *moves;
    size_t count;
} Nest;

static const Move ROLE_MOVES[] = {
    {"role_arn", "role_arn"},
    {"session_name", "session_name"},
    {"external_id", "external_id"},
    {"assume_role_policy", "policy"},
    {"assume_role_policy_arns", "policy_arns"},
    {"assume_role_tags", "tags"},
    {"assume_role_transitive_tag_keys", "transitive_tag_keys"},
    {"assume_role_duration_seconds", "duration"},
};

static const Move ENDPOINT_MOVES[] = {
    {"endpoint", "s3"},
    {"dynamodb_endpoint", "dynamodb"},
    {"iam_endpoint", "iam"},
    {"sts_endpoint", "sts"},
};

static const Nest ROLE = {"assume_role", ROLE_MOVES, COUNT_OF(ROLE_MOVES)};
static const Nest ENDPOINTS = {"endpoints", ENDPOINT_MOVES, COUNT_OF(ENDPOINT_MOVES)};

static bool is_unset(const Node *value) {
    return value->kind == NODE_NULL || is_empty_string(value);
}

/* "" used to mean that a setting was not given. A resource's attribute is never that. */
static bool may_be_unset(const Rewrite *rw, const Backend *backend, const Node *value) {
    if (is_resource_reference(value) || is_collection_literal(value) ||
        value->kind == NODE_NUMBER) {
        return false;
    }
    StrVector samples = sample_texts(rw->arena, value, STR(""));
    FOR_VECTOR (sample, samples) {
        /* Terragrunt cannot pass a null on, so there only a visible "" counts. */
        bool is_unseen = str_is(*sample, UNSEEN) && backend->holder != IN_TERRAGRUNT;
        if (!sample->size || is_unseen) {
            return true;
        }
    }
    return false;
}

static void drop_unset(Rewrite *rw, Backend *backend, const char *name) {
    Node *item = object_find(backend->settings, name);
    if (item && is_unset(item_value(item)) &&
        may_repair(rw, backend, item, "Delete it.", "1.x refuses this empty setting")) {
        node_delete(item);
        changed(rw);
    }
}

static void drop_all_unset(Rewrite *rw, Backend *backend, const Nest *nest) {
    for (size_t i = 0; i < nest->count; i++) {
        drop_unset(rw, backend, nest->moves[i].from);
    }
}

/* NULL if no setting belongs in the object. */
static Node *first_to_move(const Backend *backend, const Nest *nest) {
    FOR_CHILDREN (item, backend->settings) {
        for (size_t i = 0; i < nest->count; i++) {
            if (item_is(item, nest->moves[i].from)) {
                return item;
            }
        }
    }
    return NULL;
}

/* For a file for -backend-config, the object as the backend block has it; else NULL. */
static const Node *object_in_base(const Backend *backend, const Nest *nest) {
    const Node *object = item_value(object_find(backend->base, nest->name));
    if (!node_is(object, NODE_OBJECT)) {
        return NULL;
    }
    return object;
}

/* A file's object replaces the block's, where a file's plain settings only added to the block's. */
static void copy_from_base(Rewrite *rw, const Node *inherited, Node *object) {
    if (!inherited) {
        return;
    }
    FOR_CHILDREN (pair, inherited) {
        Str text = {0};
        if (!object_find_text(object, item_name(pair)) &&
            node_literal_text(item_value(pair), &text)) {
            Node *value = node_new(rw->arena, NODE_STRING, text, object);
            body_append(object, node_new_attribute(rw->arena, item_name(pair), value), false);
        }
    }
}

/* Makes the object, as the last setting, and returns it. */
static Node *move_into(Rewrite *rw, Backend *backend, const Nest *nest) {
    Node *settings = backend->settings;
    Node *object = node_new(rw->arena, NODE_OBJECT, (Str){0}, first_to_move(backend, nest));
    object->close_gap = 1;
    body_append(settings, node_new_attribute(rw->arena, str_of(nest->name), object), true);
    /* config = { bucket = "a" } no longer fits on one line. A whole file has no braces. */
    if (settings->parent && !settings->close_gap) {
        settings->close_gap = 1;
        put_on_own_lines(settings);
    }
    for (size_t i = 0; i < nest->count; i++) {
        Node *item = object_find(settings, nest->moves[i].from);
        if (!item) {
            continue;
        }
        Node *moved = node_new_attribute(rw->arena, str_of(nest->moves[i].to), item_value(item));
        comments_move_outer(item, moved);
        node_delete(item);
        body_append(object, moved, false);
    }
    copy_from_base(rw, object_in_base(backend, nest), object);
    backend_needs(backend, "1.6");
    changed(rw);
    return object;
}

static bool any_may_be_unset(const Rewrite *rw, const Backend *backend, const Nest *nest) {
    for (size_t i = 0; i < nest->count; i++) {
        const Node *value = item_value(object_find(backend->settings, nest->moves[i].from));
        if (value && may_be_unset(rw, backend, value)) {
            return true;
        }
    }
    return false;
}

/* Whether the settings can go into a new object. If not, the user gets a TODO. */
static bool may_move_into(Rewrite *rw, const Backend *backend, const Nest *nest) {
    const Node *first = first_to_move(backend, nest);
    Str remedy =
        str_format(rw->arena, "Move it, and those like it, into %s = { ... }.", nest->name);
    Str problem =
        str_format(rw->arena, "1.x wants %.*s in %s", STR_ARG(item_name(first)), nest->name);
    bool exists_already = object_find(backend->settings, nest->name) != NULL;
    /* An unset value would have to become null, which Terragrunt cannot pass on. */
    bool needs_null = backend->holder == IN_TERRAGRUNT && any_may_be_unset(rw, backend, nest);
    if (exists_already || needs_null) {
        demand_action(rw, first, remedy.data, problem.data);
        return false;
    }
    return may_repair(rw, backend, first, remedy.data, problem.data);
}

/* Roles */

/* duration = 900 is now "900s", and a setting that is not given is now null rather than "". */
static void fit_role_setting(Rewrite *rw, const Backend *backend, const Node *pair) {
    Node *value = item_value(pair);
    if (item_is(pair, "duration") && str_all_digits(value->text)) {
        Str seconds = str_format(rw->arena, "%.*ss", STR_ARG(value->text));
        node_replace(value, node_new(rw->arena, NODE_STRING, seconds, value));
    } else if (item_is(pair, "duration")) {
        rewrite_setting(rw, value, "\"${_0}s\"");
    } else if (str_among(item_name(pair), "session_name external_id policy") &&
               may_be_unset(rw, backend, value)) {
        rewrite_setting(rw, value, "_0 == \"\" ? null : _0");
    }
}

/* role_arn = "" meant no role, and now the whole object must be null for that. */
static void make_role_optional(Rewrite *rw, Node *role) {
    Node *arn = node_clone(rw->arena, item_value(object_find(role, "role_arn")));
    ensure_typed(role);
    rewrite_to(rw, role, "_1 == \"\" || _1 == null ? null : _0", PARTS(arn));
}

/* With no role, its other settings had no effect. */
static void drop_role_settings(Rewrite *rw, Backend *backend) {
    for (size_t i = 0; i < COUNT_OF(ROLE_MOVES); i++) {
        Node *item = object_find(backend->settings, ROLE_MOVES[i].from);
        if (item && may_repair(rw, backend, item, "Delete it: with no role, it had no effect.",
                               "1.x no longer has this setting")) {
            node_delete(item);
            changed(rw);
        }
    }
}

static void nest_role(Rewrite *rw, Backend *backend) {
    const Node *arn = item_value(object_find(backend->settings, "role_arn"));
    if (backend->is_complete && (!arn || is_unset(arn))) {
        drop_role_settings(rw, backend);
        return;
    }
    drop_all_unset(rw, backend, &ROLE);
    const Node *first = first_to_move(backend, &ROLE);
    if (!first) {
        return;
    }
    if (!object_find(backend->settings, "role_arn") && !object_in_base(backend, &ROLE)) {
        demand_action(rw, first,
                      "Put it beside role_arn in assume_role = { ... }, wherever that is given.",
                      "1.x takes a role's settings only all together");
        return;
    }
    if (!may_move_into(rw, backend, &ROLE)) {
        return;
    }
    Node *role = move_into(rw, backend, &ROLE);
    FOR_CHILDREN (pair, role) {
        fit_role_setting(rw, backend, pair);
    }
    arn = item_value(object_find(role, "role_arn"));
    if (arn && may_be_unset(rw, backend, arn)) {
        make_role_optional(rw, role);
    }
}

/* Endpoints */

/* Before 1.6, an endpoint with no scheme got https. */
static void add_scheme(Rewrite *rw, const Backend *backend, Node *value) {
    bool all_have_one = true;
    bool none_has_one = true;
    StrVector samples = sample_texts(rw->arena, value, STR(""));
    FOR_VECTOR (sample, samples) {
        bool has_one = str_contains(*sample, "://");
        bool starts_visibly = sample->size && !str_starts(*sample, STR(UNSEEN));
        if (!has_one) {
            all_have_one = false;
        }
        if (has_one || !starts_visibly) {
            none_has_one = false;
        }
    }
    if (all_have_one) {
        return;
    }
    Node *start = leading_text(value);
    if (none_has_one && start) {
        node_set_text(start, str_format(rw->arena, "https://%.*s", STR_ARG(start->text)));
        node_clear(value, FLAG_VERBATIM);
    } else if (may_be_unset(rw, backend, value)) {
        rewrite_setting(rw, value,
                        "_0 == \"\" || _0 == null ? null : "
                        "(strcontains(_0, \"://\") ? _0 : \"https://${_0}\")");
    } else {
        rewrite_setting(rw, value, "strcontains(_0, \"://\") ? _0 : \"https://${_0}\"");
    }
}

/* Adds `name = true`, which releases before `release` refuse. */
static void add_flag(Rewrite *rw, Backend *backend, const char *name, const char *release) {
    bool is_in_base = object_find(backend->base, name) != NULL;
    if (!object_find(backend->settings, name) && !is_in_base) {
        Node *flag = node_new(rw->arena, NODE_BOOL, STR("true"), backend->settings);
        body_append(backend->settings, node_new_attribute(rw->arena, str_of(name), flag), false);
        backend_needs(backend, release);
    }
}

/* 1.6 began to ask AWS for the account and to send checksums, which other stores cannot answer. */
static void spare_other_store(Rewrite *rw, Backend *backend) {
    const Node *endpoint = item_value(object_find(backend->settings, "endpoint"));
    if (endpoint && !str_contains(printed(rw, endpoint), ".amazonaws.com")) {
        add_flag(rw, backend, "skip_requesting_account_id", "1.6.1");
        add_flag(rw, backend, "skip_s3_checksum", "1.6.3");
    }
}

static bool lacks_a_scheme(const Backend *backend) {
    for (size_t i = 0; i < COUNT_OF(ENDPOINT_MOVES); i++) {
        const Node *value = item_value(object_find(backend->settings, ENDPOINT_MOVES[i].from));
        if (node_is(value, NODE_STRING) && value->text.size && !str_contains(value->text, "://")) {
            return true;
        }
    }
    return false;
}

static void nest_endpoints(Rewrite *rw, Backend *backend) {
    /* 1.x still takes the old names, with a warning, unless endpoints has the same service. */
    if (backend->is_read_only && !lacks_a_scheme(backend) && !object_in_base(backend, &ENDPOINTS)) {
        return;
    }
    drop_all_unset(rw, backend, &ENDPOINTS);
    if (!first_to_move(backend, &ENDPOINTS) || !may_move_into(rw, backend, &ENDPOINTS)) {
        return;
    }
    spare_other_store(rw, backend);
    Node *endpoints = move_into(rw, backend, &ENDPOINTS);
    FOR_CHILDREN (pair, endpoints) {
        add_scheme(rw, backend, item_value(pair));
    }
}

/* 1.x only warns of these names, and Terragrunt's own S3 client knows no others. */
static void rename_deprecated(Rewrite *rw, Backend *backend) {
    if (backend->is_read_only || backend->holder == IN_TERRAGRUNT) {
        return;
    }
    Node *style = object_find(backend->settings, "force_path_style");
    if (style && !object_find(backend->settings, "use_path_style")) {
        rename_setting(rw, style, "use_path_style");
        backend_needs(backend, "1.6");
    }
    drop_unset(rw, backend, "shared_credentials_file");
    Node *file = object_find(backend->settings, "shared_credentials_file");
    if (file && !may_be_unset(rw, backend, item_value(file))) {
        rename_setting(rw, file, "shared_credentials_files");
        rewrite_setting(rw, item_value(file), "[_0]");
        backend_needs(backend, "1.6");
    }
}

void upgrade_s3_settings(Rewrite *rw, Backend *backend) {
    drop_unset(rw, backend, "kms_key_id");
    rename_deprecated(rw, backend);
    nest_endpoints(rw, backend);
    nest_role(rw, backend);
    /* Releases from 0.13 to 1.6.0 refuse this one. */
    if (object_find(backend->settings, "skip_requesting_account_id") &&
        !backend->may_be_past_0_12 && !backend->is_read_only) {
        backend_needs(backend, "1.6.1");
    }
}
