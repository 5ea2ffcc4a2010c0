# proof: none, check_terragrunt.py loads it

terragrunt = {
  terraform {
    extra_arguments "files" {
      commands = [
        # Those that take variables.
        "${get_terraform_commands_that_need_vars()}",
      ]

      optional_var_files = [
        "${get_tfvars_dir()}/${find_in_parent_folders()}",
        "${get_parent_tfvars_dir()}/${path_relative_to_include()}/${find_in_parent_folders("a.tfvars", "ignore")}",
        "${get_tfvars_dir()}/../${find_in_parent_folders("b.tfvars", "ignore")}",
      ]

      arguments = ["-var-file=${get_tfvars_dir()}/${find_in_parent_folders("terraform.tfvars")}"]
    }

    before_hook "texts" {
      commands = ["init", "${get_terraform_commands_that_need_parallelism()}"]

      execute = [
        "echo",
        "$$ 100%{x} $${get_env("PRICE", " 5 ")}",
        "${get_env("A", "${get_env("B", "tab\t")}")}",
        "${run_cmd("echo", "-n", "a, b")}",
        "for ${get_terraform_commands_that_need_parallelism()}",
        "${HOME}",
        <<-EOF
          cd ${get_tfvars_dir()}
          ls
        EOF
        ,
      ]
    }
  }
}
