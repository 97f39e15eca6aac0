# libfl. Each function has an object of its own, so that a program can take one and bring the other.
add_library(takin_fl STATIC main.c yywrap.c)
set_target_properties(takin_fl PROPERTIES
  OUTPUT_NAME fl ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib POSITION_INDEPENDENT_CODE ON)

configure_file(FlexLexer.h ${PROJECT_BINARY_DIR}/include/FlexLexer.h COPYONLY)
