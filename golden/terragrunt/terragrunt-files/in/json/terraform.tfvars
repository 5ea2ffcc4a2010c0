{"terragrunt": {"terraform": {"extra_arguments": {"quiet": {"commands": ["plan"], "arguments": ["-no-color"]}}}}, "size": 3}
