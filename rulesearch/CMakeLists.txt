seedstakes_library(fairness shared_kernels)
seedstakes_library(sample_file rulesearch_fairness shared_pattern)
seedstakes_library(spaces rulesearch_fairness)
seedstakes_library(store rulesearch_spaces shared_database shared_system)
seedstakes_library(report rulesearch_store shared_animation cereal::cereal)
seedstakes_library(commands rulesearch_report rulesearch_sample_file shared_program nlohmann_json::nlohmann_json)
seedstakes_program(seedstakes-rulesearch rulesearch_commands)

# The report's template is compiled in, so that the program is one file.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/page.mustache)
file(READ report/page.mustache page)
file(CONFIGURE OUTPUT generated/page.inc CONTENT "R\"page(@page@)page\"" @ONLY)
target_include_directories(rulesearch_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# Fused multiply-adds would make the last digits of a ranking depend on the processor.
target_compile_options(rulesearch_fairness PRIVATE -ffp-contract=off)
