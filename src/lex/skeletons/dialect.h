// Lets the rest be written once for plain C, reentrant C and the C++ class.

/* YY_G(name) is a part of the scanner's state. */
#if SKEL_REENTRANT
#define YY_G(name) (yyg->name)
#define YY_DECLARE_GUTS YY_MAYBE_UNUSED struct yyguts_t* yyg = (struct yyguts_t*)yyscanner;
#define YY_ONLY_PARAM yyscan_t yyscanner
#define YY_LAST_PARAM , yyscan_t yyscanner
#define YY_ONLY_ARG yyscanner
#define YY_LAST_ARG , yyscanner
#else
#define YY_G(name) (name)
#define YY_DECLARE_GUTS
#define YY_ONLY_PARAM void
#define YY_LAST_PARAM
#define YY_ONLY_ARG
#define YY_LAST_ARG
#endif

#if SKEL_CXX
#define YY_IN_CLASS yyFlexLexer::
#define YY_STATIC_IN_C
#define YY_STREAM_TYPE std::istream&
#define YY_SOURCE_OF(stream) (stream).rdbuf()
#else
#define YY_IN_CLASS
#define YY_STATIC_IN_C static
#define YY_STREAM_TYPE FILE*
#define YY_SOURCE_OF(stream) (stream)
#endif

#ifdef __GNUC__
#define YY_MAYBE_UNUSED __attribute__((__unused__))
#define YY_INLINE_FUNCTION static __inline__ __attribute__((__always_inline__, __unused__))
#define YY_OUT_OF_LINE __attribute__((__noinline__))
#define YY_HIDE_VALUE(variable) __asm__("" : "+r"(variable))
#define YY_USUALLY(condition) __builtin_expect(!!(condition), 1)
#define YY_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define YY_MAYBE_UNUSED
#define YY_INLINE_FUNCTION static
#define YY_OUT_OF_LINE
#define YY_HIDE_VALUE(variable) (void)0
#define YY_USUALLY(condition) (condition)
#define YY_RARELY(condition) (condition)
#endif

// The intrinsics' headers come before any macro of the user's can disturb them.
#if defined(__GNUC__) && defined(__SSE2__) && !defined(YY_NO_VECTORS)
#define YY_SSE2
#include <emmintrin.h>
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON) && !defined(YY_NO_VECTORS)
#define YY_NEON
#include <arm_neon.h>
#endif
