// The three stacks of a C parser. They are separate arrays since users index them: YYLLOC_DEFAULT takes a
// plain array of locations, and yyoverflow is handed each one.
struct yystack_t {
  yy_state_t* yystates;
  YYSTYPE* yyvalues;
#if SKEL_LOCATIONS
  YYLTYPE* yylocations;
#endif
  YYPTRDIFF_T yycapacity;
  /* Those of the arrays above that are ours to release, else null. */
  yy_state_t* yyowned_states;
  YYSTYPE* yyowned_values;
#if SKEL_LOCATIONS
  YYLTYPE* yyowned_locations;
  YYLTYPE yyinitial_locations[YYINITDEPTH];
#endif
  yy_state_t yyinitial_states[YYINITDEPTH];
  YYSTYPE yyinitial_values[YYINITDEPTH];
};

#if defined YYSTACK_USE_ALLOCA && YYSTACK_USE_ALLOCA && defined __GNUC__ && !YYPUSH
#define YY_NEW_PLAIN_ARRAY(Type, Count) \
  YY_CAST(Type*, __builtin_alloca(YY_CAST(size_t, Count) * sizeof(Type)))
#define YY_DELETE_PLAIN_ARRAY(Array) ((void)0)
#else
#define YY_NEW_PLAIN_ARRAY(Type, Count) YY_CAST(Type*, YYMALLOC(YY_CAST(size_t, Count) * sizeof(Type)))
#define YY_DELETE_PLAIN_ARRAY(Array) YYFREE(Array)
#endif

/* In C++ the user's types may have constructors. */
#if defined __cplusplus && !(defined SKEL_EXPR(YYSTYPE_IS_TRIVIAL) && SKEL_EXPR(has_trivial_locations))
extern "C++" {
#include <new>
}
#define YY_NEW_ARRAY(Type, Count) new (std::nothrow) Type[YY_CAST(size_t, Count)]
#define YY_DELETE_ARRAY(Array) delete[](Array)
#else
#define YY_NEW_ARRAY YY_NEW_PLAIN_ARRAY
#define YY_DELETE_ARRAY YY_DELETE_PLAIN_ARRAY
#endif

#define YY_GROW_ARRAY(Type, Array, Owned, Size, Capacity)                                \
  do {                                                                                   \
    Type* const yylarger = YY_NEW_ARRAY(Type, Capacity);                                 \
    YYPTRDIFF_T yyindex;                                                                 \
    yyis_grown = yyis_grown && yylarger;                                                 \
    if (!yylarger) break;                                                                \
    for (yyindex = 0; yyindex < (Size); ++yyindex) yylarger[yyindex] = (Array)[yyindex]; \
    if (Owned) YY_DELETE_ARRAY(Owned);                                                   \
    (Array) = (Owned) = yylarger;                                                        \
  } while (0)

static void yyopen_stack(struct yystack_t* yystack) {
  yystack->yystates = yystack->yyinitial_states;
  yystack->yyvalues = yystack->yyinitial_values;
  yystack->yyowned_states = YY_NULLPTR;
  yystack->yyowned_values = YY_NULLPTR;
#if SKEL_LOCATIONS
  yystack->yylocations = yystack->yyinitial_locations;
  yystack->yyowned_locations = YY_NULLPTR;
#endif
  yystack->yycapacity = YYINITDEPTH;
  yystack->yystates[0] = 0;
}

static void yyclose_stack(struct yystack_t* yystack) {
  if (yystack->yyowned_states) YY_DELETE_ARRAY(yystack->yyowned_states);
  if (yystack->yyowned_values) YY_DELETE_ARRAY(yystack->yyowned_values);
#if SKEL_LOCATIONS
  if (yystack->yyowned_locations) YY_DELETE_ARRAY(yystack->yyowned_locations);
#endif
}

#define YY_STATES_TYPE const yy_state_t*
#define YY_STATE_IN(Slot) (*(Slot))

#if SKEL_EXPR(YYDEBUG)
YY_ATTRIBUTE_UNUSED static void yyprint_stack(const yy_state_t* yybottom, const yy_state_t* yytop) {
  YYFPRINTF(stderr, "Stack now");
  for (; yybottom <= yytop; ++yybottom) YYFPRINTF(stderr, " %d", *yybottom);
  YYFPRINTF(stderr, "\n");
}

static void yyprint_reduction(const char* yystack_name, int yyrule, const yy_state_t* yyssp,
                              YYSTYPE const* yyvsp YY_LOCATION_PARAMETER(YYLTYPE const* yylsp)
                                  SKEL_EXPR(more_parameters)) {
  const int yylength = yyrule_length[yyrule];
  int yyoffset;
  YYFPRINTF(stderr, "Reducing %s by rule %d (line %d):\n", yystack_name, yyrule, yyrule_line[yyrule]);
  for (yyoffset = 1 - yylength; yyoffset <= 0; ++yyoffset) {
    YYFPRINTF(stderr, "   $%d =", yylength + yyoffset);
    YY_SYMBOL_PRINT("", yystate_symbol[yyssp[yyoffset]], yyvsp + yyoffset, yylsp + yyoffset);
  }
}

#define YY_TRACE_STACK() (YY_TRACING ? yyprint_stack(yystack.yystates, yyssp) : (void)0)
#define YY_TRACE_REDUCTION()                                                                    \
  (YY_TRACING ? yyprint_reduction(YY_STACK_NAME, yyrule, yyssp,                                 \
                                  yyvsp YY_LOCATION_PARAMETER(yylsp) SKEL_EXPR(more_arguments)) \
              : (void)0)
#else
#define YY_TRACE_STACK() ((void)0)
#define YY_TRACE_REDUCTION() ((void)0)
#endif
