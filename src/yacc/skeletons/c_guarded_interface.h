// Automake's ylwrap renames the guard, so it is spelt as bison spells it.
#ifndef SKEL_EXPR(header_guard)
#define SKEL_EXPR(header_guard)

SKEL_INCLUDE(c_interface.h)

#endif /* !SKEL_EXPR(header_guard) */
