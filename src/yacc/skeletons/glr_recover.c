// Inside the loop, as recovery starts. If nothing has been shifted since the last error, bison's GLR parsers
// stay in their state and skip to a token that it has a use for.
{
  YY_RESTORE_LOOKAHEAD();
  YY_DISCARD_GRAPH("Error: popping");
  while (yyerrstatus == 3) {
    if (!YY_LACKS_TOKEN) {
      if (YY_LOOKAHEAD_KIND == 0) YYABORT;
#if SKEL_LOCATIONS
      YY_START_ERROR_AT(YY_TOP_LOCATION);
      YY_EXTEND_ERROR();
      YY_TOP_LOCATION = yyerror_start;
#endif
      YY_DISCARD_LOOKAHEAD("Error: discarding");
    }
    YY_NEED_TOKEN();
    yynode = yynodes + YY_STATE(0);
    if (yynode->yyrow == 0 || yystep_on(yynode, YY_CAST(int, yytoken)) != 0) goto yyresume;
  }
}
