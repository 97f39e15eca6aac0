# POSIX's liby. Each function has its own object, so that a program may define either itself.
add_library(takin_liby STATIC main.c yyerror.c)
set_target_properties(takin_liby PROPERTIES
  OUTPUT_NAME y ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib POSITION_INDEPENDENT_CODE ON)
