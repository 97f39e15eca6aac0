// What a C parser offers to the rest of the program: its header, or the same text inside the parser. Build
// tools read the token enum line by line, and patch the lines that start `#ifndef YYTOKENTYPE` and `int
// yyparse`.
SKEL_INCLUDE(debug_switch.h)
#if SKEL_EXPR(YYDEBUG)
extern int SKEL_EXPR(yydebug);
#endif

SKEL_BLOCK(code_requires)

#ifndef SKEL_EXPR(YYTOKENTYPE)
#define SKEL_EXPR(YYTOKENTYPE)
enum SKEL_EXPR(yytokentype) {
  // What yylex returns.
  SKEL_BLOCK(token_enumerators)
};
typedef enum SKEL_EXPR(yytokentype) SKEL_EXPR(yytoken_kind_t);
#endif
#if SKEL_YACC
SKEL_BLOCK(token_macros)
#endif

#if !SKEL_OWN_VALUE_TYPE
#if !defined SKEL_EXPR(YYSTYPE) && !defined SKEL_EXPR(YYSTYPE_IS_DECLARED)
SKEL_BLOCK(value_type)
#define SKEL_EXPR(YYSTYPE_IS_TRIVIAL) 1
#define SKEL_EXPR(YYSTYPE_IS_DECLARED) 1
#endif
#endif

#if SKEL_LOCATIONS && SKEL_OWN_LOCATION_TYPE
typedef SKEL_EXPR(location_type) SKEL_EXPR(YYLTYPE);
#elif SKEL_LOCATIONS
#if !defined SKEL_EXPR(YYLTYPE) && !defined SKEL_EXPR(YYLTYPE_IS_DECLARED)
typedef struct SKEL_EXPR(YYLTYPE) SKEL_EXPR(YYLTYPE);
struct SKEL_EXPR(YYLTYPE) {
  int first_line;
  int first_column;
  int last_line;
  int last_column;
};
#define SKEL_EXPR(YYLTYPE_IS_DECLARED) 1
#define SKEL_EXPR(YYLTYPE_IS_TRIVIAL) 1
#endif
#endif

#if !SKEL_PURE
extern SKEL_EXPR(YYSTYPE) SKEL_EXPR(yylval);
#if SKEL_LOCATIONS
extern SKEL_EXPR(YYLTYPE) SKEL_EXPR(yylloc);
#endif
#endif

#if SKEL_POSIX_PROTOTYPES
#if !defined SKEL_EXPR(yyerror) && !defined SKEL_EXPR(YYERROR_IS_DECLARED)
void SKEL_EXPR(yyerror)(SKEL_EXPR(error_parameters));
#endif
#if !defined SKEL_EXPR(yylex) && !defined SKEL_EXPR(YYLEX_IS_DECLARED)
int SKEL_EXPR(yylex)(SKEL_EXPR(lex_parameters));
#endif
#endif

#if SKEL_PULL
int SKEL_EXPR(yyparse)(SKEL_EXPR(parameters));
#endif
#if SKEL_SEVERAL_STARTS
SKEL_BLOCK(start_declarations)
#endif
#if SKEL_PUSH
#ifndef YYPUSH_MORE_DEFINED
#define YYPUSH_MORE_DEFINED
enum { YYPUSH_MORE = 4 };
#endif

typedef struct SKEL_EXPR(yypstate) SKEL_EXPR(yypstate);

int SKEL_EXPR(yypush_parse)(SKEL_EXPR(push_prototype_parameters) SKEL_EXPR(more_parameters));
#if SKEL_PULL
int SKEL_EXPR(yypull_parse)(SKEL_EXPR(yypstate) * ps SKEL_EXPR(more_parameters));
#endif
SKEL_EXPR(yypstate) * SKEL_EXPR(yypstate_new)(void);
void SKEL_EXPR(yypstate_delete)(SKEL_EXPR(yypstate) * ps);
#endif

SKEL_BLOCK(code_provides)
