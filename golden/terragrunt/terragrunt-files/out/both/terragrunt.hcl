inputs = {
  name =   "as its owner wrote it"
}
