key      = "a//b"
role_arn = "arn:aws:iam::123456789012:role/state"
