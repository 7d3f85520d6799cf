seedstakes_library(rooms shared_table)
seedstakes_library(store server_rooms shared_database shared_system)
seedstakes_library(net server_store shared_net)
seedstakes_program(seedstakes-server server_net shared_program spdlog::spdlog)
