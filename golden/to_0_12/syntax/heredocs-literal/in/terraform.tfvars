policy = <<EOF
{
  "a": 1
}EOF
