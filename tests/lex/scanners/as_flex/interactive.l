/* input: one 2\nthree\nrest */
/* No more is read than the line of the token. */
%option noyywrap always-interactive
%%
[a-z]+  ECHO;
\n      return 1;
%%
int main(void) {
  yylex();
  printf("[%c]", getchar());
  yylex();
  printf("[%c]", getchar());
  return yylex_destroy();
}
