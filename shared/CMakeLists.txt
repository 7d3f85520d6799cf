seedstakes_library(base Boost::headers fmt::fmt tl::expected utf8cpp)
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS SEEDSTAKES_VERSION="${PROJECT_VERSION}")

seedstakes_library(system shared_base Threads::Threads)
seedstakes_library(program shared_base CLI11::CLI11)
seedstakes_library(automaton shared_base)
seedstakes_library(pattern shared_automaton shared_system)
seedstakes_library(kernels shared_automaton hwy::hwy)
# Highway makes these include themselves once for each instruction set.
set_source_files_properties(kernels/batch_kernel.cpp kernels/large_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  # Highway's NEON types carry this extension, and GCC will not inline them into library code that lacks it.
  target_compile_options(shared_kernels PRIVATE -march=armv8-a+crypto)
endif()
set(SEEDSTAKES_KERNEL_FLAGS "" CACHE STRING "Flags for the vector code alone, which sanitizers slow the most")
target_compile_options(shared_kernels PRIVATE ${SEEDSTAKES_KERNEL_FLAGS})
seedstakes_library(animation shared_automaton PkgConfig::cgif)
seedstakes_library(game shared_automaton shared_kernels cereal::cereal)
seedstakes_library(referee shared_game)
seedstakes_library(bots shared_game)
seedstakes_library(protocol shared_game OpenSSL::Crypto)
seedstakes_library(table shared_protocol shared_referee)
seedstakes_library(net shared_protocol Boost::headers OpenSSL::SSL)

# RapidJSON 1.1.0, under cereal's JSON archives, has an unused operator that assigns to constants. Clang 19 and GCC 14
# reject it, so the build uses a copy without it.
find_path(RAPIDJSON_FOLDER document.h PATH_SUFFIXES rapidjson cereal/external/rapidjson REQUIRED)
set(mended ${PROJECT_BINARY_DIR}/mended)
if(NOT EXISTS ${mended}/rapidjson/document.h)
  file(COPY ${RAPIDJSON_FOLDER} DESTINATION ${mended} PATTERN document.h EXCLUDE)
  file(READ ${RAPIDJSON_FOLDER}/document.h document)
  string(REPLACE "{ s = rhs.s; length = rhs.length; }" "= delete;" document "${document}")
  file(WRITE ${mended}/rapidjson/document.h "${document}")
endif()
target_include_directories(shared_game SYSTEM PUBLIC ${mended})
if(SEEDSTAKES_FUZZERS)
  # Its empty stack adds to a null pointer before it grows, which would end every run at once.
  target_compile_options(shared_game PRIVATE -fno-sanitize=pointer-overflow)
endif()
