// Inside the loop: tells the user of a syntax error. What that throws is not ours to catch.
yyrule = -1;
#if SKEL_SIMPLE_ERRORS
error(SKEL_EXPR(error_arguments) YY_("syntax error"));
#else
{
  context::yydetails yydetails;
  yydetails.yytop = yysp;
#if SKEL_LAC
  yydetails.yytrial = &yytrial;
#if SKEL_EXPR(YYDEBUG)
  yydetails.yystream = yytrace;
#endif
#endif
#if SKEL_CUSTOM_ERRORS
  report_syntax_error(context(yyla, yydetails));
#else
  error(SKEL_EXPR(error_arguments) yysyntax_error_(context(yyla, yydetails)));
#endif
}
#endif
yyrule = 0;
