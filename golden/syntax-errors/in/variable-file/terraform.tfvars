name = web server
