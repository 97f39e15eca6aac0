// Spellings that differ between C and C++. Users' code has come to rely on these names.
#ifndef YY_CAST
#ifdef __cplusplus
#define YY_CAST(Type, Value) static_cast<Type>(Value)
#define YY_REINTERPRET_CAST(Type, Value) reinterpret_cast<Type>(Value)
#else
#define YY_CAST(Type, Value) ((Type)(Value))
#define YY_REINTERPRET_CAST(Type, Value) ((Type)(Value))
#endif
#endif

#ifndef YY_NULLPTR
#if !defined __cplusplus
#define YY_NULLPTR ((void*)0)
#elif __cplusplus >= 201103L
#define YY_NULLPTR nullptr
#else
#define YY_NULLPTR 0
#endif
#endif

#ifndef YY_ATTRIBUTE_UNUSED
#ifdef __GNUC__
#define YY_ATTRIBUTE_UNUSED __attribute__((__unused__))
#else
#define YY_ATTRIBUTE_UNUSED
#endif
#endif

#ifndef YY_USE
#define YY_USE(Expression) ((void)(Expression))
#endif
