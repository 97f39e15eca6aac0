// What a report of an ambiguity needs: where it is and, if traces are compiled in, the two trees.
#if SKEL_REPORTS_LOCATION
/* The symbol that the vertex starts with, or null if it starts with an empty rule. */
static struct yysymbol_t* yyfirst_symbol(const struct yyvertex_t* yyvertex) {
  while (!yyvertex->yysymbol) {
    const struct yyderivation_t* const yyderivation = yyoldest_derivation(yyvertex);
    int yyleft = yyrule_length[yyderivation->yyrule];
    if (yyleft == 0) return YY_NULLPTR;
    for (yyvertex = yyderivation->yylast; yyleft > 1; --yyleft) yyvertex = yyvertex->yybelow;
  }
  return yyvertex->yysymbol;
}

/* The last symbol in the vertex or before it, or null if that is on the flat stack. */
static struct yysymbol_t* yylast_symbol(const struct yyvertex_t* yyvertex) {
  while (!yyvertex->yysymbol && yyvertex->yyderivations) yyvertex = yyoldest_derivation(yyvertex)->yylast;
  return yyvertex->yysymbol;
}
#endif

#if SKEL_EXPR(YYDEBUG)
static int yyreserve_starts(struct yygraph_t* yygraph, ptrdiff_t yycapacity) {
  ptrdiff_t* yylarger;
  if (yycapacity <= yygraph->yystart_capacity) return 1;
  yylarger = YY_CAST(ptrdiff_t*, YYMALLOC(YY_CAST(size_t, yycapacity) * sizeof *yylarger));
  if (!yylarger) return 0;
  for (ptrdiff_t yyindex = 0; yyindex < yycapacity; ++yyindex)
    yylarger[yyindex] = yyindex < yygraph->yystart_capacity ? yygraph->yystarts[yyindex] : 0;
  if (yygraph->yystarts) YYFREE(yygraph->yystarts);
  yygraph->yystarts = yylarger;
  yygraph->yystart_capacity = yycapacity;
  return 1;
}

static void yyprint_tree_name(int yyindent, int yykind) {
#if SKEL_CXX
  const std::string yyname = SKEL_EXPR(parser)::symbol_name(static_cast<YY_KIND_TYPE>(yykind));
  YYFPRINTF(stderr, "%*s%s", yyindent, "", yyname.c_str());
#else
  YYFPRINTF(stderr, "%*s%s", yyindent, "", yysymbol_name(YY_CAST(YY_KIND_TYPE, yykind)));
#endif
}

static void yyprint_extent(const struct yyvertex_t* yybelow, const struct yyvertex_t* yylast) {
  if (yybelow->yyend >= yylast->yyend) {
    YYFPRINTF(stderr, "empty>\n");
  } else {
    YYFPRINTF(stderr, "tokens %ld .. %ld>\n", YY_CAST(long, yybelow->yyend + 1),
              YY_CAST(long, yylast->yyend));
  }
}

static void yyprint_tree(const struct yyderivation_t* yyderivation, int yyindent) {
  const int yylength = yyrule_length[yyderivation->yyrule];
  const struct yyvertex_t* yybelow = yyderivation->yylast;
  for (int yyleft = yylength; yyleft > 0; --yyleft) yybelow = yybelow->yybelow;
  yyprint_tree_name(yyindent, yyrule_symbol[yyderivation->yyrule]);
  YYFPRINTF(stderr, " -> <Rule %d, ", yyderivation->yyrule);
  yyprint_extent(yybelow, yyderivation->yylast);

  for (int yyoffset = yylength - 1; yyoffset >= 0; --yyoffset) {
    struct yyvertex_t* yyoperand = yyderivation->yylast;
    for (int yyleft = yyoffset; yyleft > 0; --yyleft) yyoperand = yyoperand->yybelow;
    if (yyoperand->yysymbol || yyoperand->yyrunning) {
      yyprint_tree_name(yyindent + 2, yystate_symbol[yyoperand->yyown_state]);
      YYFPRINTF(stderr, " <");
      yyprint_extent(yyoperand->yybelow, yyoperand);
    } else {
      /* The mark stops at a vertex that is part of itself. */
      yyoperand->yyrunning = yyoperand->yyderivations;
      yyprint_tree(yyoperand->yyrunning, yyindent + 2);
      yyoperand->yyrunning = YY_NULLPTR;
    }
  }
}

static void yyprint_ambiguity(const struct yyderivation_t* yyone, const struct yyderivation_t* yyother) {
  YYFPRINTF(stderr, "Ambiguity detected.\nOption 1,\n");
  yyprint_tree(yyone, 2);
  YYFPRINTF(stderr, "\nOption 2,\n");
  yyprint_tree(yyother, 2);
  YYFPRINTF(stderr, "\n");
}
#endif
