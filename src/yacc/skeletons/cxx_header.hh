// The header of a C++ parser.
/* SKEL_EXPR(banner) */
SKEL_BLOCK(header_comment)

#ifndef SKEL_EXPR(header_guard)
// Scripts match the next line as bison writes it.
// clang-format off
# define SKEL_EXPR(header_guard)
// clang-format on

SKEL_INCLUDE(cxx_interface.hh)

#endif SKEL_EXPR(header_guard_comment)
