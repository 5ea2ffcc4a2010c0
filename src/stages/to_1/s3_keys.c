/* Until 1.6, the AWS SDK tidied the path of each request, so key = "./a//b" named the object "a/b".
 * Since then a key is taken as it is written. */
#include "stages/to_1/backends.h"

#include "base/buffer.h"
#include "base/path.h"

#define PROBLEM "releases before and after 1.6 do not find the same state here"

/* Without empty and "." segments, and with each ".." taken by the letter. */
static Str tidied(Arena *arena, Str key) {
    Buffer way = buffer_new(arena, strlen("./") + key.size);
    buffer_add(&way, STR("./"));
    buffer_add(&way, key);
    Str path = path_follow(arena, STR("/"), buffer_text(&way));
    return path_below(path, STR("/"));
}

static bool is_tidy(Arena *arena, Str key) {
    return !key.size || str_equal(tidied(arena, key), key);
}

static bool goes_up(Str key) {
    while (key.size) {
        if (str_is(str_cut(&key, '/'), "..")) {
            return true;
        }
    }
    return false;
}

/* What an expression's samples show. */
typedef struct Faults {
    bool any;
    bool beyond_leading_dot; /* more than "./" at the start */
    bool goes_up;
    bool ends_in_slash;
    bool refused; /* by 1.6 and later, which therefore have not run it */
} Faults;

/* `key` is not tidy. */
static void add_faults(Arena *arena, Faults *faults, Str key) {
    faults->any = true;
    if (!str_starts(key, STR("./")) || !is_tidy(arena, str_from(key, strlen("./")))) {
        faults->beyond_leading_dot = true;
    }
    if (goes_up(key)) {
        faults->goes_up = true;
    }
    if (str_ends(key, STR("/"))) {
        faults->ends_in_slash = true;
        faults->refused = true;
    }
    if (str_starts(key, STR("/")) || str_contains(key, "//")) {
        faults->refused = true;
    }
}

static Faults faults_of(Arena *arena, const Backend *backend, const Node *item) {
    Faults faults = {0};
    StrVector samples = sample_texts(arena, item_value(item), backend->own_path);
    FOR_VECTOR (sample, samples) {
        /* No release takes "/app", so "${var.prefix}/app" never ran with an empty prefix. */
        bool never_ran = item_is(item, "key") && str_starts(*sample, STR("/"));
        if (never_ran || is_tidy(arena, *sample)) {
            continue;
        }
        add_faults(arena, &faults, *sample);
    }
    return faults;
}

/* A part of a template, with UNSEEN for whatever stands before it and after it. */
static Str text_in_context(Arena *arena, const Node *part) {
    Buffer text = buffer_new(arena, part->text.size);
    if (node_before(part)) {
        buffer_add(&text, STR(UNSEEN));
    }
    buffer_add(&text, part->text);
    if (part->next) {
        buffer_add(&text, STR(UNSEEN));
    }
    return buffer_text(&text);
}

/* "./${var.env}//app" becomes "${var.env}/app". */
static void tidy_texts(Rewrite *rw, Node *template) {
    FOR_CHILDREN_SAFELY (part, template) {
        if (part->kind != NODE_TEXT) {
            continue;
        }
        Str whole = text_in_context(rw->arena, part);
        if (goes_up(whole) || is_tidy(rw->arena, whole)) {
            continue;
        }
        Str text = str_replace(rw->arena, tidied(rw->arena, whole), STR(UNSEEN), STR(""));
        node_set_text(part, text);
        node_clear(template, FLAG_VERBATIM);
        if (!text.size) {
            node_detach(part);
        }
        changed(rw);
    }
}

static void tidy_value(Rewrite *rw, const Backend *backend, Node *item) {
    Node *value = item_value(item);
    if (value->kind == NODE_STRING) {
        node_set_text(value, tidied(rw->arena, value->text));
        changed(rw);
        return;
    }
    if (value->kind == NODE_TEMPLATE && !node_has(value, FLAG_HEREDOC)) {
        tidy_texts(rw, value);
        if (node_lone_interpolation(value)) {
            node_replace(value, node_lone_interpolation(value));
            value = item_value(item);
        }
    }
    /* What is left comes from a value, so it is tidied when Terraform runs. */
    Faults left = faults_of(rw->arena, backend, item);
    if (left.goes_up) {
        demand_action(rw, item, "Write it without \"..\", as the bucket lists it.", PROBLEM);
    } else if (left.beyond_leading_dot) {
        rewrite_setting(rw, value,
                        "join(\"/\", [for part in split(\"/\", _0) : part if part != \"\" && "
                        "part != \".\"])");
    } else if (left.any) {
        rewrite_setting(rw, value, "trimprefix(_0, \"./\")");
    }
}

static void keep_path(Rewrite *rw, const Backend *backend, const char *name) {
    Node *item = object_find(backend->settings, name);
    if (!item) {
        return;
    }
    Faults faults = faults_of(rw->arena, backend, item);
    VersionRange releases = backend->releases;
    Version literal_keys = version_of(STR("1.6"));
    if (!faults.any || (releases.low >= literal_keys && !faults.refused)) {
        return;
    }
    /* If 1.6 may have written the state, the object may really be named "./app". */
    bool may_be_literal =
        backend->may_be_past_0_12 && releases.high > literal_keys && !faults.refused;
    if (may_be_literal) {
        demand_action(rw, item,
                      "Write it as the bucket lists it. If it is right as it is, require "
                      "Terraform 1.6 or later.",
                      PROBLEM);
    } else if (faults.ends_in_slash && item_is(item, "key")) {
        demand_action(rw, item, "With 0.11, move the state to a key that does not.",
                      "later releases refuse a key that ends in a slash");
    } else if (may_repair(rw, backend, item, "Write it as the bucket lists it, without ./ or //.",
                          PROBLEM)) {
        tidy_value(rw, backend, item);
    }
}

void keep_s3_object(Rewrite *rw, Backend *backend) {
    if (!str_is(backend->type, "s3") || !backend->settings) {
        return;
    }
    /* A terragrunt.hcl does not show its age, so its key is tidied while that is known. */
    if (rw->project->target == RELEASE_LATER || backend->holder == IN_TERRAGRUNT) {
        keep_path(rw, backend, "key");
    }
    /* 0.12 already refuses one that starts or ends with a slash. */
    keep_path(rw, backend, "workspace_key_prefix");
}

static void keep_objects(Rewrite *rw) {
    for_each_backend(rw, keep_s3_object);
}

const Rule RULE_S3_KEYS = {
    .doc = {.name = "s3-keys",
            .applies = FROM_0_11 | ON_TO_1,
            .summary = "Keeps each S3 key pointing at the same state",
            .reason = "Before 1.6, a key lost its ./ and its doubled slashes on the way to S3. "
                      "Later releases refuse the slashes, and find no state under ./ so that they "
                      "plan to create everything. The key is written as the object is named; a "
                      "computed one is tidied when it is used, if a visible value needs that. "
                      "Without --to 1, only workspace_key_prefix and Terragrunt's key are tidied.",
            .before = "terraform {\n"
                      "  backend \"s3\" {\n"
                      "    key = \"./network//terraform.tfstate\"\n"
                      "  }\n"
                      "}",
            .after = "terraform {\n"
                     "  backend \"s3\" {\n"
                     "    key = \"network/terraform.tfstate\"\n"
                     "  }\n"
                     "}"},
    .finish = keep_objects,
};
