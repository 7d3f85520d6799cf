find_package(Catch2 REQUIRED)
get_property(libraries GLOBAL PROPERTY SEEDSTAKES_LIBRARIES)
get_property(programs GLOBAL PROPERTY SEEDSTAKES_PROGRAMS)

pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11)
seedstakes_library(support shared_system nlohmann_json::nlohmann_json PkgConfig::x11)
set_source_files_properties(support/folders.cpp PROPERTIES COMPILE_DEFINITIONS
                            "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";PROGRAM_FOLDER=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Test bodies are not optimised, which halves their build time; the code under test and support/ are.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(tests_precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(tests_precompiled PRIVATE tests_support Catch2::Catch2)
target_compile_options(tests_precompiled PRIVATE -O0)
target_precompile_headers(tests_precompiled PRIVATE <catch2/catch.hpp> <fmt/format.h> <tl/expected.hpp> <filesystem>)

# Each folder of *_test.cpp files is one test program. A folder that mirrors a library tests that library alone;
# any other may use all the libraries and run the programs.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM tests REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  string(REPLACE / _ subject ${folder})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${subject} ${sources})
  target_compile_options(test_${subject} PRIVATE -O0)
  target_precompile_headers(test_${subject} REUSE_FROM tests_precompiled)
  target_link_libraries(test_${subject} PRIVATE tests_support Catch2::Catch2WithMain)
  if(subject IN_LIST libraries)
    target_link_libraries(test_${subject} PRIVATE ${subject})
  else()
    target_link_libraries(test_${subject} PRIVATE ${libraries})
    add_dependencies(test_${subject} ${programs})
  endif()
  add_test(NAME ${folder} COMMAND test_${subject})
endforeach()

# Each file in bench/ is one benchmark; those in bench/long/ run only by name.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp bench/long/*.cpp)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE tests_support ${libraries})
  add_dependencies(bench_${name} ${programs})
endforeach()
