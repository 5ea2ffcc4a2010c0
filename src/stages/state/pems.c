/* Until release 4, tls stored each PEM that it was given as the SHA-1 of its trimmed text. Today's
 * provider updates such a hash in place, and replaces the certificate if it finds a PEM that
 * differs by as much as a line break. So a PEM is put back only if the code hands it on untouched.
 */
#include "stages/state/origins.h"

#include "analyze/constant.h"
#include "analyze/reference.h"
#include "base/sha1.h"
#include "rewrite/questions.h"
#include "workspace/state/value.h"

enum { HASH_SIZE = 40 };

static Str hash_of(Arena *arena, Str pem) {
    return sha1_of(arena, str_trim(pem));
}

static void index_pems_of(Conversion *conversion, const StateObject *object) {
    static const struct {
        const char *type;
        const char *attribute;
    } MADE[] = {{"tls_private_key", "private_key_pem"},
                {"tls_cert_request", "cert_request_pem"},
                {"tls_self_signed_cert", "cert_pem"},
                {"tls_locally_signed_cert", "cert_pem"}};
    Arena *arena = conversion->arena;
    for (size_t i = 0; i < COUNT_OF(MADE); i++) {
        if (str_is(object->type, MADE[i].type)) {
            Str *pem = ARENA_NEW(arena, Str);
            *pem = view_text(arena, view_member(object->attributes, MADE[i].attribute));
            map_set(arena, conversion->pems_by_hash, hash_of(arena, *pem), pem);
        }
    }
}

/* One that a tls resource of this state made, or NULL. */
static const Str *made_pem(Conversion *conversion, Str hash) {
    if (!conversion->pems_by_hash) {
        conversion->pems_by_hash = ARENA_NEW(conversion->arena, Map);
        FOR_VECTOR (object, conversion->state->objects) {
            index_pems_of(conversion, object);
        }
    }
    return map_get(conversion->pems_by_hash, hash);
}

/* Texts that differ only in the space around them have one hash, and then neither is sure. */
static void index_read_pem(Conversion *conversion, Str text) {
    Arena *arena = conversion->arena;
    Str **known = (Str **)map_place(arena, conversion->read_pems_by_hash, hash_of(arena, text));
    if (!*known) {
        *known = ARENA_NEW(arena, Str);
        **known = text;
    } else if (!str_equal(**known, text)) {
        **known = (Str){0};
    }
}

/* A data source may hold one anywhere: as a file's content, or among a remote state's outputs. */
static void index_pems_within(Conversion *conversion, Json value) {
    if (!str_contains(value, "-----BEGIN ")) {
        return;
    }
    if (view_is_string(value)) {
        index_read_pem(conversion, view_text(conversion->arena, value));
        return;
    }
    FOR_JSON (part, value) {
        index_pems_within(conversion, part.value);
    }
}

/* One that a data source of this state read, or else empty. */
static Str read_pem(Conversion *conversion, Str hash) {
    if (!conversion->read_pems_by_hash) {
        conversion->read_pems_by_hash = ARENA_NEW(conversion->arena, Map);
        FOR_VECTOR (object, conversion->state->objects) {
            if (object->is_data) {
                index_pems_within(conversion, object->attributes);
            }
        }
    }
    const Str *pem = map_get(conversion->read_pems_by_hash, hash);
    return pem ? *pem : (Str){0};
}

/* What an origin gives, if that can have this hash. False if there is no telling. */
static bool read_origin(Conversion *conversion, Origin origin, Str hash, Str *text) {
    const Node *node = origin.node;
    if (is_call_with(node, "file", 1)) {
        return origin.site->code && read_named_file(origin.site->code, node->first, text);
    }
    if (node->kind == NODE_REFERENCE && str_starts(node->text, STR("tls_"))) {
        const Str *made = made_pem(conversion, hash);
        *text = made ? *made : STR("");
        return true;
    }
    if (node->kind == NODE_REFERENCE && str_is(node->text, "data")) {
        *text = read_pem(conversion, hash);
        return text->size > 0;
    }
    bool gives_nothing =
        node->kind == NODE_NULL || symbol_is(symbol_read_by(node), SYMBOL_VARIABLE);
    return gives_nothing || node_literal_text(node, text);
}

/* Empty unless it is sure. */
static Str pem_with_hash(const Instance *instance, const Node *value, Str hash) {
    Conversion *conversion = instance->conversion;
    Origins origins = origins_of_text(conversion, (Origin){instance->resource->site, value});
    Str pem = {0};
    FOR_VECTOR (origin, origins) {
        Str text = {0};
        if (!read_origin(conversion, *origin, hash, &text)) {
            return (Str){0};
        }
        if (!str_equal(hash_of(conversion->scratch, text), hash)) {
            continue;
        }
        if (pem.size && !str_equal(pem, text)) {
            return (Str){0};
        }
        pem = text;
    }
    return pem;
}

void restore_pems(Instance *instance) {
    Arena *arena = instance->conversion->scratch;
    const Resource *resource = instance->resource;
    FOR_JSON (member, instance->attributes) {
        Str name = view_text(arena, member.key);
        Str hash = view_text(arena, member.value);
        if (!str_ends(name, STR("_pem")) || hash.size != HASH_SIZE) {
            continue;
        }
        const Node *value = resource->symbol ? argument_of(resource, name) : NULL;
        Str pem = pem_with_hash(instance, value, hash);
        if (pem.size) {
            instance->attributes =
                with_member(arena, instance->attributes, name, quote_json(arena, pem));
        } else if (resource->symbol || !resource->site->code) {
            tell_of(
                instance->conversion, LEVEL_WARNING, resource,
                str_format(arena, "the state has only a hash of its %.*s", STR_ARG(name)),
                "The first apply stores the text, as an update in place that makes nothing new.");
        }
    }
}
