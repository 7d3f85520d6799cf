find_package(Freetype REQUIRED)
seedstakes_library(. client_platform client_session)
target_link_libraries(client_gif PRIVATE Freetype::Freetype)
