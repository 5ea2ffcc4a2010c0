{"locals": {"a": "1"}}
