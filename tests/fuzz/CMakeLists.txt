# Each file here is one libFuzzer target.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
file(GLOB fuzzers CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE shared_json shared_pattern shared_protocol)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

if(NOT SEEDSTAKES_CLIENT)
  add_subdirectory(${PROJECT_SOURCE_DIR}/client/session client_session)
endif()
target_link_libraries(fuzz_session PRIVATE client_session shared_bots shared_referee)
