terraform {
  # 0.9.5 loses the state.
  # (Written when the constraint was ">= 0.9.3, != 0.9.5".)
  required_version = ">= 0.12.20"
}
