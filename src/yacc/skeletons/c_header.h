// The header of a C parser.
/* SKEL_EXPR(banner) */

SKEL_INCLUDE(c_guarded_interface.h)
