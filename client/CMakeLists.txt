add_subdirectory(session)
seedstakes_library(storage shared_bots shared_json shared_protocol shared_system cereal::cereal)
seedstakes_library(local client_session client_storage shared_bots shared_table)
seedstakes_library(online client_session client_storage server_net)
add_subdirectory(platform)
add_subdirectory(gif)
seedstakes_library(ui client_platform shared_animation shared_system)

seedstakes_library(lab/world shared_kernels shared_pattern)
seedstakes_library(lab/editing client_lab_world)
seedstakes_library(lab/picture client_lab_world shared_animation)
seedstakes_library(lab/screens client_lab_editing client_lab_picture client_ui shared_pattern_files)

seedstakes_library(screens/common client_session client_storage client_ui)
seedstakes_library(screens/review client_screens_common)
seedstakes_library(screens/race client_gif client_lab_screens client_screens_review)
seedstakes_library(screens/match client_local client_screens_race)
seedstakes_library(screens/practice client_screens_match)
seedstakes_library(screens/setup client_screens_match)
pkg_check_modules(qrcodegencpp REQUIRED IMPORTED_TARGET qrcodegencpp)
seedstakes_library(screens/online client_online client_screens_setup PkgConfig::qrcodegencpp)
seedstakes_library(screens/history client_screens_race)
seedstakes_library(screens/home client_screens_history client_screens_online client_screens_practice)

seedstakes_library(commands client_platform_sfml client_screens_home shared_program nlohmann_json::nlohmann_json)
seedstakes_program(seedstakes client_commands)

install(FILES desktop/seedstakes.desktop desktop/seedstakes-join.desktop
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT seedstakes)
install(FILES desktop/seedstakes.svg
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps COMPONENT seedstakes)
