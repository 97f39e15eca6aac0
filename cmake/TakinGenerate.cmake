# Scanners and parsers as sources of a target.
#
#   takin_scanner(TARGET FILE [CXX] [FLAGS flag...])    NAME.l gives NAME.lex.c and NAME.lex.h
#   takin_parser(TARGET FILE [CXX] [FLAGS flag...])     NAME.y gives NAME.tab.c and NAME.tab.h
#
# With CXX, or for a FILE that ends in .ll or .yy, the outputs are .cpp and .hpp. Every source of TARGET, the
# generated ones too, can include those headers and the files beside FILE. Call these functions in the folder
# that creates TARGET.

function(takin_scanner target file)
  _takin_generate(${target} "${file}" takin-lex lex --header-file ${ARGN})
endfunction()

function(takin_parser target file)
  _takin_generate(${target} "${file}" takin-yacc tab --defines ${ARGN})
endfunction()

function(_takin_generate target file generator infix header_flag)
  cmake_parse_arguments(PARSE_ARGV 5 arg "CXX" "" "FLAGS")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Unexpected arguments after ${file}: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  cmake_path(ABSOLUTE_PATH file NORMALIZE)
  cmake_path(GET file PARENT_PATH source_folder)
  cmake_path(GET file STEM LAST_ONLY name)

  set(output_folder ${CMAKE_CURRENT_BINARY_DIR}/${target}.generated)
  set(source ${output_folder}/${name}.${infix}.c)
  set(header ${output_folder}/${name}.${infix}.h)
  if(arg_CXX OR file MATCHES "\\.(ll|yy)$")
    string(APPEND source pp)
    string(APPEND header pp)
  endif()

  add_custom_command(
    OUTPUT ${source} ${header}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${output_folder}
    COMMAND ${generator} ${arg_FLAGS} ${header_flag}=${header} -o ${source} ${file}
    DEPENDS ${generator} ${file}
    VERBATIM)
  # A header that is listed as a source is generated before any of the target's files is compiled.
  target_sources(${target} PRIVATE ${source} ${header})
  target_include_directories(${target} PRIVATE ${output_folder} ${source_folder})
endfunction()
