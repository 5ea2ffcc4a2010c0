endpoints = {
  s3       = "https://prod.example.com"
  dynamodb = "http://locks.example.com"
}

assume_role = {
  external_id  = "prod"
  role_arn     = "arn:aws:iam::123456789012:role/state"
  session_name = "deploy"
  policy       = "{\"Version\": \"2012-10-17\"}\n"
}
