// In the interface of glr.cc, which has the names of C for its types too. They take no prefix.
#ifndef YYSTYPE
#define YYSTYPE SKEL_EXPR(qualified_parser)::value_type
#endif
#if SKEL_LOCATIONS
#ifndef YYLTYPE
#define YYLTYPE SKEL_EXPR(qualified_parser)::location_type
#endif
#endif
