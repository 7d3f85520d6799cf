seedstakes_library(. server_table shared_system)
