// The header of a C++ parser.
/* SKEL_EXPR(banner) */
SKEL_BLOCK(header_comment)

#ifndef SKEL_EXPR(header_guard)
#define SKEL_EXPR(header_guard)

SKEL_INCLUDE(cxx_interface.hh)

#endif SKEL_EXPR(header_guard_comment)
