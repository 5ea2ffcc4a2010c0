locals {
  zones = [for zone in var.zones upper(zone)]
}
