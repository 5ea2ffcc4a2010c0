external_id = "prod"
endpoint    = "https://prod.example.com"
