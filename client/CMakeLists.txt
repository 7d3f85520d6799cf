add_subdirectory(link)
seedstakes_library(storage shared_bots shared_protocol shared_system)
seedstakes_library(model client_link client_storage shared_bots shared_pattern shared_playback)
seedstakes_library(model/lab shared_kernels shared_pattern shared_playback)
add_subdirectory(platform)
seedstakes_library(ui client_platform shared_playback shared_system)
seedstakes_library(screens/lab client_model_lab client_ui)
seedstakes_library(screens client_model client_screens_lab client_ui)
seedstakes_library(commands client_screens shared_program nlohmann_json::nlohmann_json)
seedstakes_program(seedstakes client_commands)

install(FILES desktop/seedstakes.desktop desktop/seedstakes-join.desktop
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT seedstakes)
install(FILES desktop/seedstakes.svg
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps COMPONENT seedstakes)
