// Inside the loop: reports a syntax error, and pops states until one shifts the error token.
int yyparse(void) {  // SKEL_FRAME
yyerrlab:
  if (yyerrstatus == 0) {
#if !SKEL_GLR
    ++yynerrs;
#endif
#if SKEL_LAC && !SKEL_SIMPLE_ERRORS && SKEL_CXX
    if (YY_TRACING && !YY_LACKS_TOKEN && !yyis_checked) yycheck_lookahead(YY_STATES, &yytrial, yytoken);
#elif SKEL_LAC && !SKEL_SIMPLE_ERRORS
    // This may come back to yyerrlab, and count the error twice as bison does.
    if (!YY_LACKS_TOKEN) YY_CHECK_LOOKAHEAD(YY_LOOKAHEAD_KIND);
#endif
#if SKEL_CXX
    SKEL_INCLUDE(cxx_report.cc)
#else
    SKEL_INCLUDE(c_report.c)
#endif
#if SKEL_GLR
    ++yynerrs;
#endif
  }
#if SKEL_GLR
yyreported:
  YY_NOTE_START(yygraph.yyshift_count);
#endif
  YY_START_ERROR_AT(YY_LOOKAHEAD_LOCATION);
#if !SKEL_GLR
  /* Nothing has been shifted since the last error, so this token is no use either. */
  if (yyerrstatus == 3 && !YY_LACKS_TOKEN) {
    if (YY_LOOKAHEAD_KIND == 0) YYABORT;
    YY_DISCARD_LOOKAHEAD("Error: discarding");
  }
#endif
  goto yyerrlab1;

yyerrorlab:
#if SKEL_GLR
  yyerrok;
  YY_REJECT_IF_TESTING();
#elif !SKEL_CXX
  ++yynerrs;
#endif
  YY_ABANDON_REDUCTION();
  YY_TRACE_STACK();

yyerrlab1:
#if SKEL_GLR
  SKEL_INCLUDE(glr_recover.c)
#endif
  yyerrstatus = 3;
  while ((yystep = yystep_on(yynodes + YY_STATE(0), YY_ERROR_KIND)) <= 0) {
    if (YY_STACK_IS_EMPTY) YYABORT;
    YY_START_ERROR_AT(YY_TOP_LOCATION);
    YY_DISCARD_TOP("Error: popping");
    YY_TRACE_STACK();
  }
  YY_FORGET_CHECK_ALOUD("error recovery");
  YY_SHIFT_ERROR();
#if SKEL_GLR
  YY_UNCOUNT_POPPED();
#endif
  YY_STATE(0) = yynodes[yystep].yyown_state;
  YY_TRACE_TOP("Shifting");
  goto yyresume;
}  // SKEL_FRAME
