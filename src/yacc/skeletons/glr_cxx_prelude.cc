// What bison's GLR parsers in C++ offer to users' code beyond the deterministic one.
#if SKEL_EXPR(YYDEBUG)
#ifndef YYFPRINTF
#include <stdio.h>
#define YYFPRINTF fprintf
#endif

/* The debug level of every parser of this class. */
int yydebug;
#endif
