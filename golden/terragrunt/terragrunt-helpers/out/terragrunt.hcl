# proof: none, check_terragrunt.py loads it

terraform {
  extra_arguments "files" {
    # Those that take variables.
    commands = get_terraform_commands_that_need_vars()

    # TF-UPGRADE-TODO: find_in_parent_folders() gave a relative path, and now gives an absolute one.
    # Remove the folder that stands before it.
    optional_var_files = [
      find_in_parent_folders("terraform.tfvars"),
      find_in_parent_folders("a.tfvars", "${get_terragrunt_dir()}/ignore"),
      "${get_terragrunt_dir()}/../${find_in_parent_folders("b.tfvars", "ignore")}",
    ]

    arguments = ["-var-file=${find_in_parent_folders("terraform.tfvars")}"]
  }

  before_hook "texts" {
    commands = flatten(["init", get_terraform_commands_that_need_parallelism()])

    # TF-UPGRADE-TODO: Terragrunt 0.18 allowed only calls of its helpers in ${...}, so this is kept as text.
    # If it is meant as an expression, write one $ instead of two.
    execute = [
      "echo",
      "$$ 100%%{x} ${"$"}${get_env("PRICE", "5")}",
      get_env("A", get_env("B", "tab\t")),
      run_cmd("echo", "-n", "a", "b"),
      "for [${join(" ", get_terraform_commands_that_need_parallelism())}]",
      "$${HOME}",
      <<EOF
  cd ${get_terragrunt_dir()}
  ls
EOF
    ]
  }
}
