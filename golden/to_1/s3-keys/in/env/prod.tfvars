bucket = "state"
key    = "./prod.tfstate"
