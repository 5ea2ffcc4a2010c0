prompt  = "$${USER}@%%{host}"
escaped = "$$${HOME}"
