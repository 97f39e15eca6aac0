// Which tokens the parser would have taken. With lookahead correction that is found by trying each.
#if SKEL_LAC
/* The states that a trial run has pushed. It leaves the real stack as it is. */
struct yytrial_t {
  yy_state_t* yystates;
  ptrdiff_t yycapacity;
  yy_state_t yyinitial[SKEL_EXPR(trial_capacity)];
};

static void yystart_trials(struct yytrial_t* yytrial) {
  yytrial->yystates = yytrial->yyinitial;
  yytrial->yycapacity = YY_CAST(ptrdiff_t, sizeof yytrial->yyinitial / sizeof(yy_state_t));
}

static void yyend_trials(struct yytrial_t* yytrial) {
  if (yytrial->yystates != yytrial->yyinitial) YYFREE(yytrial->yystates);
  yystart_trials(yytrial);
}

static int yygrow_trial(struct yytrial_t* yytrial YY_TRACE_PARAMETER) {
  const ptrdiff_t yysize = yytrial->yycapacity;
  ptrdiff_t yycapacity = 2 * (yysize + 1);
  yy_state_t* yystates;
  ptrdiff_t yyindex;
#if !SKEL_CXX
  if (yysize >= YYMAXDEPTH) {
    YY_TRACE_TEXT(" (max size exceeded)");
    return 0;
  }
  if (yycapacity > YYMAXDEPTH) yycapacity = YYMAXDEPTH;
#endif
  yystates = YY_CAST(yy_state_t*, YYMALLOC(YY_CAST(size_t, yycapacity) * sizeof *yystates));
  if (!yystates) {
    YY_TRACE_TEXT(" (realloc failed)");
    return 0;
  }
  for (yyindex = 0; yyindex < yysize; ++yyindex) yystates[yyindex] = yytrial->yystates[yyindex];
  yyend_trials(yytrial);
  yytrial->yystates = yystates;
  yytrial->yycapacity = yycapacity;
#if SKEL_TRACE_LAC_MEMORY
  YY_TRACE_NUMBER(" (realloc to ", yycapacity, ")");
#endif
  return 1;
}

/* 1 if the token would be shifted after some reductions, 0 if not, or YYENOMEM. */
static int yytry_lookahead(YY_STATES_TYPE yytop, struct yytrial_t* yytrial, int yykind YY_TRACE_PARAMETER) {
  const struct yynode_t* yynode = yynodes + YY_STATE_IN(yytop);
  ptrdiff_t yysize = 0;
  YY_TRACE_NAMED("LAC: checking lookahead ", yykind, ":");
#if !SKEL_CXX
  if (yykind == YY_UNDEFINED_KIND) {
    YY_TRACE_TEXT(" Always Err\n");
    return 0;
  }
#endif
  for (;;) {
    const int yystep = yystep_on(yynode, yykind);
    if (yystep == 0) {
      YY_TRACE_TEXT(" Err\n");
      return 0;
    }
    if (yystep > 0 && yystep < YYNSTATES) {
      YY_TRACE_NUMBER(" S", yystep, "\n");
      return 1;
    }

    yysize -= yystep > 0 ? 1 : yyrule_length[-yystep];
    if (yysize < 0) {
      yytop += yysize;
      yysize = 0;
    }
    if (yystep > 0) {
      yynode = yynodes + yystep;
    } else {
      const int yysource = yysize > 0 ? yytrial->yystates[yysize - 1] : YY_STATE_IN(yytop);
      const int yygoto = yyrule_goto[-yystep] + (yysource & yyrule_goto_mask[-yystep]);
      yynode = yygotos + yygoto;
#if SKEL_EXPR(YYDEBUG)
      if (YY_TRACING) yynode = yynodes + yygoto_states[yygoto];
#endif
      YY_TRACE_NUMBER(" R", -yystep, "");
    }
    if (yysize == yytrial->yycapacity && !yygrow_trial(yytrial YY_TRACE_ARGUMENT)) {
      YY_TRACE_TEXT("\n");
      return YYENOMEM;
    }
    yytrial->yystates[yysize++] = yynode->yyown_state;
    YY_TRACE_NUMBER(" G", yynode->yyown_state, "");
  }
}

#define yycheck_lookahead(Top, Trial, Kind) yytry_lookahead(Top, Trial, Kind YY_TRACE_ARGUMENT)
#endif

#if !SKEL_SIMPLE_ERRORS
/* Stores the expected tokens unless yykinds is null. Returns how many there are, 0 if there are more than
   yycapacity, or YYENOMEM. */
#if SKEL_LAC
static int yylist_expected(YY_STATES_TYPE yytop, struct yytrial_t* yytrial, YY_KIND_TYPE yykinds[],
                           int yycapacity YY_TRACE_PARAMETER) {
#else
static int yylist_expected(YY_STATES_TYPE yytop, YY_KIND_TYPE yykinds[], int yycapacity) {
  const struct yynode_t* const yynode = yynodes + YY_STATE_IN(yytop);
#endif
  int yycount = 0;
  int yykind;
  for (yykind = 0; yykind < SKEL_EXPR(token_count); ++yykind) {
#if SKEL_LAC
    const int yyis_expected = yykind == YY_ERROR_KIND || yykind == YY_UNDEFINED_KIND
                                  ? 0
                                  : yycheck_lookahead(yytop, yytrial, yykind);
    if (yyis_expected == YYENOMEM) return YYENOMEM;
#else
    const yyentry_t* yyentry = yyactions + 2 * (yynode->yyrow + yykind);
    const int yyis_expected = yynode->yyrow != 0 && yykind != YY_ERROR_KIND && yyentry[0] == yykind &&
                              yystep_on(yynode, yykind) != 0;
#endif
    if (!yyis_expected) continue;
    if (yykinds && yycount == yycapacity) return 0;
    if (yykinds) yykinds[yycount] = YY_CAST(YY_KIND_TYPE, yykind);
    ++yycount;
  }
  if (yykinds && yycount == 0 && yycapacity > 0) yykinds[0] = YY_EMPTY_KIND;
  return yycount;
}
#endif
