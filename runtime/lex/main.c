/* libfl's main, for scanners that are whole programs. */
int yylex(void);

int main(void) {
  while (yylex() != 0) continue;
  return 0;
}
