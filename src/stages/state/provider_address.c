/* Gives a resource the address of its provider as 1.x writes it. A state may hold any of these:
 *
 *     aws.east                                                before 0.11
 *     module.net.provider.aws.east                            0.11 and 0.12
 *     module.net.provider["registry.terraform.io/-/aws"].east the same, from state pull */
#include "stages/state/conversion.h"

#include "rewrite/questions.h"
#include "schema/facts.h"
#include "stages/to_1/providers.h"

#include <ctype.h>

#define REGISTRY "registry.terraform.io"

typedef struct Provider {
    const Site *site; /* that holds its configuration */
    Str host;
    Str name;
    Str alias;
    bool has_source;
} Provider;

static Provider read_provider(Conversion *conversion, const Resource *resource, Str text) {
    Provider provider = {.site = resource->site, .host = STR(REGISTRY)};
    if (str_contains(text, "provider.") || str_contains(text, "provider[")) {
        provider.site = conversion->root;
        while (str_starts(text, STR("module."))) {
            str_cut(&text, '.');
            provider.site = site_called(conversion, provider.site, str_cut(&text, '.'));
        }
        text = str_without_start(text, STR("provider."));
    }
    if (str_starts(text, STR("provider[\""))) {
        str_cut(&text, '"');
        Str source = str_cut(&text, '"');
        provider.host = str_cut(&source, '/');
        provider.has_source = !str_is(str_cut(&source, '/'), "-");
        provider.name = source;
        str_cut(&text, '.');
    } else {
        provider.name = str_cut(&text, '.');
    }
    if (!provider.name.size) {
        provider.name = provider_of_type(resource->old_type);
    }
    if (text.size) {
        provider.alias = as_identifier(conversion->scratch, text);
    }
    return provider;
}

static Str configuration_of(Arena *arena, const Provider *provider) {
    const char *dot = provider->alias.size ? "." : "";
    return str_format(arena, "%.*s%s%.*s", STR_ARG(provider->name), dot, STR_ARG(provider->alias));
}

/* The upgrade deletes a module's empty provider blocks. Terraform needs a configuration that
 * exists to destroy an object that the code no longer has. */
static void follow_to_configuration(Arena *arena, Provider *provider) {
    while (provider->site->code && provider->site->call) {
        Str configuration = configuration_of(arena, provider);
        if (has_configuration(provider->site->code, configuration)) {
            return;
        }
        FOR_PASSED (pair, provider->site->call->node) {
            if (str_equal(configuration_named_by(arena, pair->first), configuration)) {
                provider->alias = configuration_named_by(arena, item_value(pair));
                str_cut(&provider->alias, '.');
            }
        }
        provider->site = provider->site->caller;
    }
}

/* As the nearest code that is seen gives it. Empty if it is not known. */
static Str source_at(const Site *site, Str name) {
    while (site && !site->code) {
        site = site->caller;
    }
    return site ? source_for(site->code, name) : known_source(name);
}

static Str whole_source(Conversion *conversion, const Resource *resource,
                        const Provider *provider) {
    Arena *arena = conversion->scratch;
    if (str_is(provider->name, "terraform")) {
        return STR("terraform.io/builtin/terraform");
    }
    Str source = source_at(resource->site, provider->name);
    if (!source.size) {
        tell_of(conversion, LEVEL_TODO, resource,
                STR("the source address of its provider is not known"),
                "Give it in required_providers, and convert the state again.");
        source = str_format(arena, "-/%.*s", STR_ARG(provider->name));
    }
    Str rest = source;
    str_cut(&rest, '/');
    Buffer whole = buffer_new(arena, 0);
    if (!str_contains(rest, "/")) {
        buffer_format(&whole, "%.*s/", STR_ARG(provider->host));
    }
    for (size_t i = 0; i < source.size; i++) {
        buffer_add_char(&whole, (char)tolower((unsigned char)source.data[i]));
    }
    return buffer_text(&whole);
}

Str provider_address(Conversion *conversion, const Resource *resource) {
    Arena *arena = conversion->scratch;
    Json stored = view_member(resource->objects.items[0]->resource, "provider");
    Str text = view_is_string(stored) ? view_text(arena, stored) : STR("");
    Provider provider = read_provider(conversion, resource, text);
    Str owner = provider_of_type(resource->new_type);
    if (!str_equal(owner, provider_of_type(resource->old_type))) {
        provider = (Provider){.site = conversion->root, .host = provider.host, .name = owner};
    }
    if (provider.has_source) {
        return text;
    }
    follow_to_configuration(arena, &provider);
    Str source = whole_source(conversion, resource, &provider);
    return str_format(arena, "%sprovider[\"%.*s\"]%s%.*s", provider.site->prefix.data,
                      STR_ARG(source), provider.alias.size ? "." : "", STR_ARG(provider.alias));
}
