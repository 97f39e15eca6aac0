// The tables of a deterministic parser, and the slow ways of reading them.
#define YYNSTATES SKEL_EXPR(state_count)
#define YYNRULES SKEL_EXPR(rule_count)
#define YYNNTS SKEL_EXPR(nonterminal_count)
#define YYFINAL SKEL_EXPR(final_state)
#define YY_IS_FINAL(State) (SKEL_EXPR(is_final))

typedef SKEL_EXPR(state_type) yy_state_t;
typedef SKEL_EXPR(entry_type) yyentry_t;

/* A step is 0 to stop, -R to reduce by rule R, or the index of a node. The first YYNSTATES nodes are the
   states, and a step to one shifts. Any other node stands for a chain of unit reductions that do nothing: its
   state replaces the top of the stack. */
struct yynode_t {
  yy_state_t yyown_state;
  yyentry_t yyfallback;
  /* Where its pairs of token and step start in yyactions, or 0 if it needs no lookahead. */
  int yyrow;
};

SKEL_BLOCK(tables)

#if SKEL_LOCATIONS
#ifndef YY_LOCATES_BY_DEFAULT
SKEL_BLOCK(skip_tables)
#endif
#endif

#if SKEL_GLR
SKEL_BLOCK(goto_states)
SKEL_INCLUDE(glr_forks.c)
#endif

#if SKEL_EXPR(YYDEBUG)
#if !SKEL_GLR
SKEL_BLOCK(goto_states)
#endif
SKEL_BLOCK(trace_tables)
#endif

static int yystep_on(const struct yynode_t* yynode, int yykind) {
  const yyentry_t* yyentry = yyactions + 2 * (yynode->yyrow + yykind);
#if SKEL_GLR
  const yyentry_t* const yyfork = yyfork_at(yynode->yyown_state, yykind);
  if (yyfork) return *yyfork;
#endif
  return yynode->yyrow != 0 && yyentry[0] == yykind ? yyentry[1] : yynode->yyfallback;
}
