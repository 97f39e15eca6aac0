// What --header-file writes: the external interface, under its prefixed names only.
/* A scanner's header, written by takin SKEL_EXPR(version). No licence of takin's applies to it. */

// clang-format off
#ifndef SKEL_EXPR(header_guard)
#define SKEL_EXPR(header_guard) 1
#define SKEL_EXPR(in_header) 1
// clang-format on

SKEL_BLOCK(top_code)
SKEL_INCLUDE(interface.h)

#ifdef YY_HEADER_EXPORT_START_CONDITIONS
SKEL_BLOCK(condition_names)
#endif
SKEL_INCLUDE(late_interface.h)

#ifdef YY_DECL_IS_OURS
#undef YY_DECL_IS_OURS
#undef YY_DECL
#endif
SKEL_BLOCK(undo_renames)

// clang-format off
#undef SKEL_EXPR(in_header)
// clang-format on
#endif
