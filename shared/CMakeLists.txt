seedstakes_library(base Boost::headers fmt::fmt tl::expected utf8cpp)
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS SEEDSTAKES_VERSION="${PROJECT_VERSION}")

seedstakes_library(system shared_base Threads::Threads)
seedstakes_library(database shared_base SQLiteCpp SQLite::SQLite3)
seedstakes_library(program shared_base CLI11::CLI11)
seedstakes_library(automaton shared_base)
seedstakes_library(pattern shared_automaton)
seedstakes_library(pattern_files shared_pattern shared_system)
seedstakes_library(kernels shared_automaton hwy::hwy)
# Highway makes these include themselves once for each instruction set.
set_source_files_properties(kernels/batch_kernel.cpp kernels/large_kernel.cpp kernels/compiled_rules.cpp
                            kernels/machine_code.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  # Highway's NEON types carry this extension, and GCC will not inline them into library code that lacks it.
  target_compile_options(shared_kernels PRIVATE -march=armv8-a+crypto)
endif()
set(SEEDSTAKES_KERNEL_FLAGS "" CACHE STRING "Flags for the vector code alone, which sanitizers slow the most")
target_compile_options(shared_kernels PRIVATE ${SEEDSTAKES_KERNEL_FLAGS})
seedstakes_library(animation shared_automaton PkgConfig::cgif)
seedstakes_library(game shared_automaton shared_kernels)
seedstakes_library(json shared_game nlohmann_json::nlohmann_json)
seedstakes_library(referee shared_game)
seedstakes_library(chances shared_game)
seedstakes_library(bots shared_chances)
seedstakes_library(protocol shared_game cereal::cereal)
seedstakes_library(table shared_protocol shared_referee)
seedstakes_library(net shared_protocol Boost::headers OpenSSL::SSL)
