/* The registry addresses that the Nixpkgs package index gives for these providers, or that their
 * users' configurations declare. One that was archived keeps its last official address. */
#include "stages/to_1/providers.h"

static const char FROM_HASHICORP[] =
    "archive aws azuread azurerm azurestack cloudinit consul dns external google google-beta "
    "helm http kubernetes local nomad null random template tfe time tls vault vsphere";

static const char FROM_OTHERS[] =
    "CiscoDevNet/aci vancluever/acme aiven/aiven akamai/akamai aliyun/alicloud auth0/auth0 "
    "vmware/avi AviatrixSystems/aviatrix baidubce/baiducloud F5Networks/bigip "
    "brightbox/brightbox CiscoDevNet/ciscoasa cloudamqp/cloudamqp cloudflare/cloudflare "
    "cloudscale-ch/cloudscale Constellix/constellix poseidon/ct DataDog/datadog "
    "digitalocean/digitalocean DNSMadeEasy/dme dnsimple/dnsimple kreuzwerker/docker "
    "exoscale/exoscale fastly/fastly FlexibleEngineCloud/flexibleengine fortinetdev/fortios "
    "integrations/github gitlabhq/gitlab grafana/grafana gridscale/gridscale DeviaVir/gsuite "
    "hetznercloud/hcloud heroku/heroku huaweicloud/huaweicloud huaweicloud/huaweicloudstack "
    "IBM-Cloud/ibm Icinga/icinga2 infobloxopen/infoblox launchdarkly/launchdarkly "
    "dmacvicar/libvirt linode/linode wgebis/mailgun poseidon/matchbox mongodb/mongodbatlas "
    "newrelic/newrelic ns1-terraform/ns1 nutanix/nutanix oracle/oci okta/okta "
    "oktadeveloper/oktaasa OpenNebula/opennebula terraform-provider-openstack/openstack "
    "opentelekomcloud/opentelekomcloud opsgenie/opsgenie ovh/ovh PagerDuty/pagerduty "
    "camptocamp/pass cyrilgdn/postgresql pan-net/powerdns cyrilgdn/rabbitmq rancher/rancher2 "
    "rundeck/rundeck scaleway/scaleway selectel/selectel splunk-terraform/signalfx "
    "skytap/skytap spotinst/spotinst stackpath/stackpath StatusCakeDev/statuscake "
    "SumoLogic/sumologic tencentcloudstack/tencentcloud joyent/triton turbot/turbot "
    "ucloud/ucloud vmware/vcd Venafi/venafi vmware/vra7 vultr/vultr vmware/wavefront "
    "yandex-cloud/yandex "
    "packethost/packet terraform-providers/bitbucket terraform-providers/ignition "
    "terraform-providers/mysql";

Str known_source(Arena *arena, Str provider) {
    if (str_among(provider, FROM_HASHICORP)) {
        return str_format(arena, "hashicorp/%.*s", STR_ARG(provider));
    }
    for (Str rest = str_of(FROM_OTHERS); rest.size;) {
        Str source = str_cut(&rest, ' ');
        Str name = source;
        str_cut(&name, '/');
        if (str_equal(name, provider)) {
            return source;
        }
    }
    return STR("");
}

/* The hashicorp namespace kept copies of these three when they moved. */
bool has_implied_source(Str provider) {
    return str_among(provider, FROM_HASHICORP) || str_among(provider, "alicloud github oci");
}
