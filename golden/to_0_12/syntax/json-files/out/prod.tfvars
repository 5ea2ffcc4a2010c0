region = "eu-$${west}"
zones  = ["a", "b"]
