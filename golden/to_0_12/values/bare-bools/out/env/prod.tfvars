debug  = false # text
tested = false # a condition
