# proof: validate

resource "aws_instance" "shared" {
  ami           = "ami-1"
  instance_type = "t2.micro"

  # For both provisioners.
  connection {
    user = "admin" # of the image
  }

  provisioner "file" {
    content     = "a"
    destination = "/tmp/a"
  }

  provisioner "remote-exec" {
    inline = ["uptime"]

    connection {
      user = "root"
    }
  }
}

resource "aws_instance" "implied" {
  ami           = "ami-1"
  instance_type = "t2.micro"

  provisioner "remote-exec" {
    inline = ["uptime"]
  }

  provisioner "remote-exec" {
    inline = ["dir"]

    connection = {
      type = "winrm"
    }
  }

  provisioner "local-exec" {
    command = "true"
  }
}

resource "null_resource" "explicit" {
  connection {
    host = "${aws_instance.shared.private_ip}"
  }

  provisioner "remote-exec" {
    inline = ["uptime"]

    connection {
      user = "root"
    }
  }
}
