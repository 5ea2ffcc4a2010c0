terraform {
  # 0.9.5 loses the state.
  required_version = ">= 0.9.3, != 0.9.5"
}
