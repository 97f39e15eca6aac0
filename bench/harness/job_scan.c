/* The scanner alone: every token's number and value go into the checksum. */
#include "actions.h"
#include "harness.h"
#include "parser.h"

YYSTYPE yylval;

int run_pass(void) {
  yylval.node = 0;
  for (int token = yylex(); token != 0; token = yylex()) accept_item(yylval.node + (Node)token);
  return 0;
}
