// The names that only actions may use are free again in the epilogue.
#undef yyparser
#if SKEL_GLR_CC
#undef yychar
#undef yylval
#undef yylloc
#endif
