get_directory_property(examples DIRECTORY ${PROJECT_SOURCE_DIR}/examples BUILDSYSTEM_TARGETS)
takin_test(examples_test
  SOURCES examples_test.cpp
  NEEDS ${examples})

takin_test(cmake_functions_test
  SOURCES cmake_functions_test.cpp
  NEEDS takin-lex takin-yacc)
