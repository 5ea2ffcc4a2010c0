motd = "one\ntwo\n"
