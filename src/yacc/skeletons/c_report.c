// Inside the loop: tells the user of a syntax error.
#if SKEL_SIMPLE_ERRORS
yyerror(SKEL_EXPR(error_arguments) YY_("syntax error"));
#else
{
  yypcontext_t yycontext;
  int yystatus;
  yycontext.yytop = yyssp;
  yycontext.yytoken = YY_LACKS_TOKEN ? YY_EMPTY_KIND : YYTRANSLATE(yychar);
#if SKEL_LAC
  yycontext.yytrials = &yytrial;
#endif
#if SKEL_LOCATIONS
  yycontext.yylocation = &yylloc;
#endif
#if SKEL_CUSTOM_ERRORS
  yystatus = yyreport_syntax_error(&yycontext SKEL_EXPR(more_arguments));
  if (yystatus == 2) YYNOMEM;
#else
  yystatus = yysyntax_error(yymsgbuf, &yymsg, &yymsg_alloc, &yycontext);
  yyerror(SKEL_EXPR(error_arguments) yystatus == 0 ? yymsg : YY_("syntax error"));
  if (yystatus != 0) YYNOMEM;
#endif
}
#endif
