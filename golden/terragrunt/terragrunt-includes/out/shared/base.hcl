iam_role = ""
