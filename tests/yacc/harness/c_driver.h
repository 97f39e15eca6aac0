/* Goes at the end of a random C parser: its scanner, its error reports and its main. */
#if WITH_LOCATIONS
#define IF_LOCATIONS(...) __VA_ARGS__
#else
#define IF_LOCATIONS(...)
#endif

static int scan(YYSTYPE* value IF_LOCATIONS(, YYLTYPE* location)) {
  value->number = tokens_read + 1;
#if WITH_LOCATIONS
  location->first_line = location->last_line = 1;
  location->first_column = 2 * tokens_read + 1;
  location->last_column = 2 * tokens_read + 2;
#endif
  return next_code();
}

#if IS_PURE
int yylex(YYSTYPE* value IF_LOCATIONS(, YYLTYPE* location)) { return scan(value IF_LOCATIONS(, location)); }

void yyerror(IF_LOCATIONS(const YYLTYPE* location, ) const char* message) {
  LOG_LOCATION(*location);
  LOG(" %s\n", message);
}
#else
int yylex(void) { return scan(&yylval IF_LOCATIONS(, &yylloc)); }

void yyerror(const char* message) {
  LOG_LOCATION(yylloc);
  LOG(" %s, error %d, lookahead %d\n", message, yynerrs, yychar);
}
#endif

#if WITH_CUSTOM_ERRORS
static int yyreport_syntax_error(const yypcontext_t* context) {
  yysymbol_kind_t expected[YYNTOKENS];
  const int count = yypcontext_expected_tokens(context, expected, YYNTOKENS);
  LOG_LOCATION(*yypcontext_location(context));
  LOG(" unexpected %d, expected", yypcontext_token(context));
  for (int index = 0; index < count; ++index) LOG(" %s", yysymbol_name(expected[index]));
  LOG("\n");
  return 0;
}
#endif

int main(void) {
  while (read_input()) {
#if WITH_TRACES
    yydebug = dice % 4 == 0;
#endif
    LOG("result %d\n", yyparse());
  }
  return 0;
}
