/* Which releases of each provider Terraform 0.11 and 0.12 can run. */
#include "schema/schema.h"

/* The first release for 0.12 is from each provider's changelog or issue tracker. Where a release
 * claimed to work with 0.12 and the next one corrected that claim, the table has the second.
 * For a provider with a built-in schema, the series admits the release that the schema is from. */
static const ProviderReleases RELEASES[] = {
    /* provider, first release for 0.12, last series for 0.11 */
    {"acme", "", "~> 1.0"},
    {"alicloud", "", "~> 1.0"},
    {"archive", "1.2.0", "~> 1.3"},
    {"aws", "2.7.0", "~> 2.70"},
    {"azuread", "0.3.1", "~> 0.11"},
    {"azurerm", "1.27.0", "~> 1.44"},
    {"cloudflare", "", ">= 1.18, < 3.0"},
    {"cloudinit", "", "~> 1.0"},
    {"consul", "", "~> 2.0"},
    {"datadog", "", "~> 2.12"},
    {"digitalocean", "1.3.0", "~> 1.20"},
    {"dns", "2.1.0", "~> 2.2"},
    {"dnsimple", "", "~> 0.1"},
    {"docker", "2.0.0", "~> 2.5"},
    {"external", "1.1.0", "~> 1.2"},
    {"fastly", "0.8.0", "~> 0.8"},
    {"github", "2.0.0", "~> 4.0"},
    {"gitlab", "2.0.0", "~> 3.0"},
    {"google", "2.5.0", "~> 2.18"},
    {"google-beta", "2.5.0", "~> 2.18"},
    {"hcloud", "", "~> 1.0"},
    {"helm", "0.9.1", "~> 1.2"},
    {"heroku", "2.0.0", "~> 2.5"},
    {"http", "1.1.0", "~> 1.2"},
    {"ignition", "", "~> 1.0"},
    {"kubernetes", "1.6.2", "~> 1.11"},
    {"linode", "", "~> 1.0"},
    {"local", "1.2.0", "~> 1.4"},
    {"mysql", "", "~> 1.0"},
    {"newrelic", "", "~> 1.0"},
    {"nomad", "", "~> 1.0"},
    {"null", "2.1.0", "~> 2.1"},
    {"openstack", "1.19.0", "~> 1.31"},
    {"oraclepaas", "1.5.2", "~> 1.5"},
    {"ovh", "0.5.0", "~> 0.5"},
    {"pagerduty", "1.3.0", "~> 1.7"},
    {"postgresql", "", "~> 1.0"},
    {"powerdns", "", "~> 1.0"},
    {"rabbitmq", "", "~> 1.0"},
    {"random", "2.1.0", "~> 2.3"},
    {"runscope", "0.6.0", "~> 0.6"},
    {"template", "2.1.0", "~> 2.1"},
    {"tfe", "", "~> 0.1"},
    {"time", "", "~> 0.5"},
    {"tls", "2.0.0", "~> 2.2"},
    {"vault", "2.0.0", ">= 2.0, < 3.1"},
    {"vsphere", "", "~> 1.0"},
    {"yandex", "0.6.0", "~> 0.6"},
};

ProviderReleases schema_releases(Str provider) {
    for (size_t i = 0; i < COUNT_OF(RELEASES); i++) {
        if (str_is(provider, RELEASES[i].provider)) {
            return RELEASES[i];
        }
    }
    return (ProviderReleases){"", "", ""};
}

Str schema_first_release_for_0_12(Str provider) {
    return str_of(schema_releases(provider).first_for_0_12);
}
