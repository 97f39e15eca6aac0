// Inside the loop, where alloca lasts long enough: makes the full stacks larger.
const YYPTRDIFF_T yysize = yyssp - yystack.yystates + 1;
int yyis_grown = 1;
#ifdef yyoverflow
#if SKEL_LOCATIONS
yyoverflow(YY_("memory exhausted"), &yystack.yystates, yysize* YY_CAST(YYPTRDIFF_T, sizeof *yyssp),
           &yystack.yyvalues, yysize* YY_CAST(YYPTRDIFF_T, sizeof *yyvsp), &yystack.yylocations,
           yysize* YY_CAST(YYPTRDIFF_T, sizeof *yylsp), &yystack.yycapacity);
#else
yyoverflow(YY_("memory exhausted"), &yystack.yystates, yysize* YY_CAST(YYPTRDIFF_T, sizeof *yyssp),
           &yystack.yyvalues, yysize* YY_CAST(YYPTRDIFF_T, sizeof *yyvsp), &yystack.yycapacity);
#endif
#else
const YYPTRDIFF_T yycapacity = yystack.yycapacity > YYMAXDEPTH / 2 ? YYMAXDEPTH : 2 * yystack.yycapacity;
if (yystack.yycapacity >= YYMAXDEPTH) YYNOMEM;
YY_GROW_ARRAY(yy_state_t, yystack.yystates, yystack.yyowned_states, yysize, yycapacity);
YY_GROW_ARRAY(YYSTYPE, yystack.yyvalues, yystack.yyowned_values, yysize, yycapacity);
#if SKEL_LOCATIONS
YY_GROW_ARRAY(YYLTYPE, yystack.yylocations, yystack.yyowned_locations, yysize, yycapacity);
#endif
if (yyis_grown) yystack.yycapacity = yycapacity;
#endif
YY_POINT_AT(yysize - 1);
if (!yyis_grown) YYNOMEM;
#if !SKEL_GLR
YY_TRACE_NUMBER("Stack size increased to ", yystack.yycapacity, "\n");
#endif
if (YY_STACK_IS_FULL) YYABORT;
