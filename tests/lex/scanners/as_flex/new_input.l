/* input: first */
%option read
%%
[a-z]+  printf("[%s]", yytext);
%%
static FILE* file_with(const char* text) {
  FILE* file = tmpfile();
  fputs(text, file);
  rewind(file);
  return file;
}

int yywrap(void) {
  static int wraps;
  if (wraps++ > 0) return 1;
  yyin = file_with("wrapped");
  return 0;
}

int main(void) {
  yylex();
  yyin = file_with("assigned");
  yylex();
  yyrestart(file_with("restarted"));
  yylex();
  return yylex_destroy();
}
