// Whether tracing is compiled in. With a prefix, a plain YYDEBUG still counts.
#ifndef SKEL_EXPR(YYDEBUG)
#if SKEL_API_PREFIX
#if defined YYDEBUG
#if YYDEBUG
#define SKEL_EXPR(YYDEBUG) 1
#else
#define SKEL_EXPR(YYDEBUG) 0
#endif
#else
#define SKEL_EXPR(YYDEBUG) SKEL_EXPR(traces)
#endif
#else
#define YYDEBUG SKEL_EXPR(traces)
#endif
#endif
