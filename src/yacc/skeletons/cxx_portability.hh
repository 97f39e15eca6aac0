// One spelling for C++98 and for later standards.
#ifndef YY_CPLUSPLUS
#ifdef _MSVC_LANG
#define YY_CPLUSPLUS _MSVC_LANG
#else
#define YY_CPLUSPLUS __cplusplus
#endif
#endif

#ifndef YY_MOVE
#if YY_CPLUSPLUS >= 201103L
#define YY_MOVE std::move
#define YY_COPY(Type) Type
#define YY_NOEXCEPT noexcept
#define YY_NOTHROW noexcept
#else
#define YY_MOVE
#define YY_COPY(Type) const Type&
#define YY_NOEXCEPT
#define YY_NOTHROW throw()
#endif
#endif

SKEL_INCLUDE(portability.h)
