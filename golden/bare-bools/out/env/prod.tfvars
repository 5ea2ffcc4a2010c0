debug  = "0"   # text
tested = false # a condition
