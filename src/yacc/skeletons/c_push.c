// The state that a push parser keeps between tokens, and the pull interface on top of it.
struct yypstate {
  struct yystack_t yystack;
  YYPTRDIFF_T yydepth;
  int yyis_running;
  int yysaved_status;
  int yynerrs; /* Users read this. */
#if SKEL_LAC
  struct yytrial_t yysaved_trial;
#endif
};

#if !SKEL_PURE
/* The lookahead is global, so there can be only one parser at a time. */
static int yyhas_instance;
#endif

yypstate* yypstate_new(void) {
  yypstate* yyps;
#if !SKEL_PURE
  if (yyhas_instance) return YY_NULLPTR;
#endif
  yyps = YY_CAST(yypstate*, YYMALLOC(sizeof *yyps));
  if (!yyps) return YY_NULLPTR;
#if !SKEL_PURE
  yyhas_instance = 1;
#endif
  yyopen_stack(&yyps->yystack);
#if SKEL_LAC
  yystart_trials(&yyps->yysaved_trial);
#endif
  yyps->yydepth = 0;
  yyps->yyis_running = 0;
  yyps->yynerrs = 0;
  return yyps;
}

void yypstate_delete(yypstate* yyps) {
  if (!yyps) return;
  yyclose_stack(&yyps->yystack);
#if SKEL_LAC
  yyend_trials(&yyps->yysaved_trial);
#endif
  YYFREE(yyps);
#if !SKEL_PURE
  yyhas_instance = 0;
#endif
}

#define YY_TAKE_PUSHED_TOKEN()                                         \
  do {                                                                 \
    yyis_pushed = 0;                                                   \
    yychar = yypushed_char;                                            \
    if (yypushed_val) yylval = *yypushed_val;                          \
    YY_WITH_LOCATIONS(yylloc = yypushed_loc ? *yypushed_loc : yylloc); \
    YY_FORGET_CHECK();                                                 \
  } while (0)

#if SKEL_PULL
int yypull_parse(yypstate* yyps SKEL_EXPR(more_parameters)) {
  int yystatus;
#if SKEL_PURE
  YYSTYPE yylval = yyval_default;
#if SKEL_LOCATIONS
  YYLTYPE yylloc = yyloc_default;
#endif
#endif
  do {
#if SKEL_PURE
    const int yycode = yylex(SKEL_EXPR(lex_arguments));
    yystatus = yypush_parse(yyps, yycode, &yylval YY_LOCATION_PARAMETER(&yylloc) SKEL_EXPR(more_arguments));
#else
    yychar = yylex(SKEL_EXPR(lex_arguments));
    yystatus = yypush_parse(yyps SKEL_EXPR(more_arguments));
#endif
  } while (yystatus == YYPUSH_MORE);
  return yystatus;
}

int yyparse(SKEL_EXPR(parameters)) {
  yypstate* const yyps = yypstate_new();
  int yystatus;
  if (!yyps) {
#if SKEL_PURE && SKEL_LOCATIONS
    YYLTYPE yylloc = yyloc_default;
    YY_USE(yylloc);
#endif
#if !SKEL_PURE
    if (!yyhas_instance)
#endif
      yyerror(SKEL_EXPR(error_arguments) YY_("memory exhausted"));
    return 2;
  }
  yystatus = yypull_parse(yyps SKEL_EXPR(more_arguments));
  yypstate_delete(yyps);
  return yystatus;
}
#endif
