quotas = { cpu = 8 }
