// What a report of a syntax error can ask about a deterministic C parser.
typedef struct {
  const yy_state_t* yytop;
  yysymbol_kind_t yytoken;
#if SKEL_LAC
  struct yytrial_t* yytrials;
#endif
#if SKEL_LOCATIONS
  YYLTYPE* yylocation;
#endif
} yypcontext_t;

YY_ATTRIBUTE_UNUSED static int yypcontext_expected_tokens(const yypcontext_t* yycontext,
                                                          yysymbol_kind_t yykinds[], int yycapacity) {
#if SKEL_LAC
  return yylist_expected(yycontext->yytop, yycontext->yytrials, yykinds, yycapacity);
#else
  return yylist_expected(yycontext->yytop, yykinds, yycapacity);
#endif
}

#if SKEL_PUSH
YY_ATTRIBUTE_UNUSED static int yypstate_expected_tokens(yypstate* yyps, yysymbol_kind_t yykinds[],
                                                        int yycapacity) {
#if SKEL_LAC
  return yylist_expected(yyps->yystack.yystates + yyps->yydepth, &yyps->yysaved_trial, yykinds, yycapacity);
#else
  return yylist_expected(yyps->yystack.yystates + yyps->yydepth, yykinds, yycapacity);
#endif
}
#endif

SKEL_INCLUDE(c_messages.c)
