seedstakes_library(. shared_base)
