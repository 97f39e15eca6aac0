// The start of any C parser, up to its tables. The order of the users' blocks and ours is bison's.
/* SKEL_EXPR(banner) */

SKEL_BLOCK(code_top)

#define YYBISON 30802
#define YYBISON_VERSION "3.8.2"
#define YYSKELETON_NAME SKEL_EXPR(skeleton_name)
#define YYPURE SKEL_EXPR(purity)
#define YYPUSH SKEL_EXPR(pushes)
#define YYPULL SKEL_EXPR(pulls)

SKEL_BLOCK(renamings)
SKEL_BLOCK(prologue_before_union)

SKEL_INCLUDE(portability.h)

#if SKEL_INCLUDES_HEADER
#include SKEL_EXPR(header_include)
#elif SKEL_HEADER
SKEL_INCLUDE(c_guarded_interface.h)
#else
SKEL_INCLUDE(c_interface.h)
#endif

enum yysymbol_kind_t {
  // The parser's own numbers, for tokens and nonterminals.
  SKEL_BLOCK(symbol_enumerators)
};
typedef enum yysymbol_kind_t yysymbol_kind_t;

SKEL_BLOCK(prologue_after_union)
SKEL_BLOCK(code_unqualified)

#include <limits.h>
#include <stddef.h>
#include <stdlib.h>

typedef signed char yytype_int8;
typedef unsigned char yytype_uint8;
typedef short yytype_int16;
typedef unsigned short yytype_uint16;

#ifndef YYPTRDIFF_T
#define YYPTRDIFF_T ptrdiff_t
#endif
#ifndef YYSIZE_T
#define YYSIZE_T size_t
#endif
#define YYSIZE_MAXIMUM \
  YY_CAST(YYPTRDIFF_T, YY_CAST(YYSIZE_T, -1) / (sizeof(YYSIZE_T) < sizeof(YYPTRDIFF_T) ? 1 : 2))
#ifndef YYSTACK_ALLOC_MAXIMUM
#define YYSTACK_ALLOC_MAXIMUM YYSIZE_MAXIMUM
#endif
#ifndef YYINITDEPTH
#define YYINITDEPTH 200
#endif
#ifndef YYMAXDEPTH
#define YYMAXDEPTH 10000
#endif

#define YYNTOKENS SKEL_EXPR(token_count)
#define YYERRCODE SKEL_EXPR(undefined_code)
#define YYTRANSLATE(Code) YY_CAST(yysymbol_kind_t, +yykind_of_code(Code))
#define YY_KIND_TYPE yysymbol_kind_t
#define YY_EMPTY_KIND SKEL_EXPR(empty_kind)
#define YY_ERROR_KIND SKEL_EXPR(error_kind)
#define YY_UNDEFINED_KIND SKEL_EXPR(undefined_kind)

SKEL_INCLUDE(common.c)
SKEL_INCLUDE(c_symbols.c)
