/* From each provider's changelog or issue tracker. Where a release claimed to work with 0.12 and
 * the next one corrected that claim, the table has the second. */
#include "schema/schema.h"

static const struct {
    char provider[16];
    char release[8];
} first_releases[] = {
    {"archive", "1.2.0"},    {"aws", "2.7.0"},          {"azuread", "0.3.1"},
    {"azurerm", "1.27.0"},   {"digitalocean", "1.3.0"}, {"dns", "2.1.0"},
    {"docker", "2.0.0"},     {"external", "1.1.0"},     {"fastly", "0.8.0"},
    {"github", "2.0.0"},     {"gitlab", "2.0.0"},       {"google", "2.5.0"},
    {"helm", "0.9.1"},       {"heroku", "2.0.0"},       {"http", "1.1.0"},
    {"kubernetes", "1.6.2"}, {"local", "1.2.0"},        {"null", "2.1.0"},
    {"openstack", "1.19.0"}, {"oraclepaas", "1.5.2"},   {"ovh", "0.5.0"},
    {"pagerduty", "1.3.0"},  {"random", "2.1.0"},       {"runscope", "0.6.0"},
    {"template", "2.1.0"},   {"tls", "2.0.0"},          {"vault", "2.0.0"},
    {"yandex", "0.6.0"},
};

Str schema_first_release_for_0_12(Str provider) {
    for (size_t i = 0; i < COUNT_OF(first_releases); i++) {
        if (str_is(provider, first_releases[i].provider)) {
            return str_of(first_releases[i].release);
        }
    }
    return STR("");
}
