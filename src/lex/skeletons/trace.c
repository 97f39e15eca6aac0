// What -d adds.

SKEL_BLOCK(rule_lines)

#if SKEL_CXX
static void yy_trace_action(int yy_action, const char* yy_text) {
  if (yy_action < YY_NUM_RULES) {
    std::cerr << "--accepting rule at line " << yy_rule_linenum[yy_action] << "(\"" << yy_text << "\")\n";
  } else if (yy_action == YY_NUM_RULES) {
    std::cerr << "--accepting default rule (\"" << yy_text << "\")\n";
  } else if (yy_action == YY_END_OF_BUFFER) {
    std::cerr << "--(end of buffer or a NUL)\n";
  } else {
    std::cerr << "--EOF (start condition " << yy_action - YY_STATE_EOF(0) << ")\n";
  }
}
#else
YY_OUT_OF_LINE static void yy_trace_action(int yy_action, const char* yy_text) {
  if (yy_action < YY_NUM_RULES) {
    fprintf(stderr, "--accepting rule at line %ld (\"%s\")\n", (long)yy_rule_linenum[yy_action], yy_text);
  } else if (yy_action == YY_NUM_RULES) {
    fprintf(stderr, "--accepting default rule (\"%s\")\n", yy_text);
  } else if (yy_action == YY_END_OF_BUFFER) {
    fprintf(stderr, "%s\n", "--(end of buffer or a NUL)");
  } else {
    fprintf(stderr, "--EOF (start condition %d)\n", yy_action - YY_STATE_EOF(0));
  }
}
#endif
