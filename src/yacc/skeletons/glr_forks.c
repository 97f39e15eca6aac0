// Among the tables: what a GLR parser may do where the tables of the loop say to stop.
SKEL_BLOCK(fork_tables)

/* The step that the stack keeps, then one for each new stack, then 0. Null if there is no conflict. */
static const yyentry_t* yyfork_at(int yyfrom, int yykind) {
  const int yyrow = yyfork_rows[yyfrom];
  if (yyrow == 0 || yyfork_tokens[yyrow + yykind] != yykind) return YY_NULLPTR;
  return yyfork_steps + yyfork_starts[yyrow + yykind];
}
