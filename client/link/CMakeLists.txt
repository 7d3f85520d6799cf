seedstakes_library(. client_storage server_net)
