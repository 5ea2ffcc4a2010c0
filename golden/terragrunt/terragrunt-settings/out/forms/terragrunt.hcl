# proof: none, check_terragrunt.py loads it

# lock = {
#   backend = "dynamodb"
# }

terraform {
  source = "git::https://example.com/modules.git//app?ref=v1"

  extra_arguments "retry" {
    commands  = ["apply"]
    arguments = ["-lock-timeout=20m", "-parallelism", "010"]

    env_vars = {
      TF_LOG = "WARN"
    }
  }

  extra_arguments "unattended" {
    commands  = ["destroy"]
    arguments = ["-force"]
  }

  # It never ran.
  before_hook "greet" {
    execute      = ["echo", "hello"]
    run_on_error = true
    commands     = []
    # colour       = "red"
  }
}

remote_state {
  backend = "s3"

  config = {
    bucket                      = "state"
    key                         = "true"
    region                      = "eu-west-1"
    max_retries                 = 8
    skip_credentials_validation = true

    s3_bucket_tags = {
      owner = "ops"
    }

    dynamodb_table_tags = {
      owner = "ops"
    }
  }
}
