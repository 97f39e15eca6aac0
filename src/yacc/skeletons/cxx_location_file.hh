// location.hh, which several parsers may share.
/* SKEL_EXPR(banner) */
SKEL_BLOCK(location_file_comment)

#ifndef SKEL_EXPR(location_guard)
// clang-format off
# define SKEL_EXPR(location_guard)
// clang-format on

#include <iostream>
#include <string>

SKEL_INCLUDE(portability.h)

SKEL_INCLUDE(cxx_location.hh)

#endif SKEL_EXPR(location_guard_comment)
