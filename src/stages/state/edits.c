/* The changes that an object needs for the release of its provider that the code now asks for. */
#include "stages/state/conversion.h"

#include "stages/to_1/provider_needs.h"

/* The first release of each small provider that tells an empty value from none. */
static const struct {
    const char *provider;
    const char *release;
} TELLS_EMPTY_FROM_NULL[] = {{"archive", "2.3"}, {"local", "2.3"}, {"null", "3.2"},
                             {"random", "3.4"},  {"time", "0.9"},  {"tls", "4.0"}};

static bool has_reached(const Conversion *conversion, Str provider, Version release) {
    Module *root = conversion->root->code;
    return conversion->to_latest || (root && tree_range(root, provider).low >= release);
}

static bool tells_empty_from_null(const Conversion *conversion, Str provider) {
    for (size_t i = 0; i < COUNT_OF(TELLS_EMPTY_FROM_NULL); i++) {
        if (str_is(provider, TELLS_EMPTY_FROM_NULL[i].provider)) {
            Version release = version_of(str_of(TELLS_EMPTY_FROM_NULL[i].release));
            return has_reached(conversion, provider, release);
        }
    }
    return false;
}

void edit_attributes(Instance *instance) {
    Str provider = provider_of_type(instance->resource->old_type);
    if (!instance->resource->is_data && tells_empty_from_null(instance->conversion, provider)) {
        settle_empty_values(instance);
        restore_pems(instance);
    }
}
