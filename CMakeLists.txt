cmake_minimum_required(VERSION 3.21)
project(takin VERSION 0.1.0 LANGUAGES C CXX)

include(CMakeDependentOption)
cmake_dependent_option(TAKIN_GENERATORS_ONLY "Build only takin-lex and takin-yacc" OFF PROJECT_IS_TOP_LEVEL ON)
cmake_dependent_option(TAKIN_TESTS "Build the tests" OFF "NOT TAKIN_GENERATORS_ONLY" OFF)
option(TAKIN_WERROR "Treat compiler warnings as errors" OFF)
option(TAKIN_FUZZERS "Build the libFuzzer targets, with everything under sanitizers (needs clang)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Assertions guard invariants and stay on.
set(CMAKE_CXX_FLAGS_RELEASE -O2)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${TAKIN_WERROR}>:-Werror>)
if(TAKIN_FUZZERS)
  add_compile_options(-g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(fmt REQUIRED)
include(cmake/TakinTargets.cmake)

add_subdirectory(src/base)
add_subdirectory(src/emit)
add_subdirectory(src/yacc)
takin_program(takin-yacc SOURCE apps/takin_yacc.cpp USES takin_yacc DROP_IN bison yacc)

if(TAKIN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
