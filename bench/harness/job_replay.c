/* The parser alone: its first pass records the scanner's tokens, and later passes replay them.

   Recording under the parser keeps the tokens that depend on its actions, such as C's typedef
   names. */
#include "actions.h"
#include "harness.h"
#include "parser.h"

int yyparse(void);
int scan_token(void); /* The scanner's yylex, renamed. */

struct Token {
  int number;
  YYSTYPE value;
};

static struct Token *first, *next, *end;
static size_t capacity;

/* Out of line, so that a replaying yylex saves no registers. */
__attribute__((noinline)) static int record_token(void) {
  const size_t count = (size_t)(end - first);
  if (count == capacity) {
    capacity = 2 * capacity + 1024;
    first = resize(first, capacity * sizeof *first);
  }
  const int number = scan_token();
  first[count] = (struct Token){number, yylval};
  next = end = first + count + 1;
  return number;
}

int yylex(void) {
  if (next == end) return record_token();
  yylval = next->value;
  return next++->number;
}

int run_pass(void) {
  next = first;
  return yyparse();
}
