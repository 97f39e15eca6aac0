/* input: */
/* As PostgreSQL and Doxygen do: the scanner's state from outside yylex, and a fatal error caught by fprintf. */
%option reentrant bison-bridge bison-locations noyywrap stack prefix="core_" extra-type="const char *"
%top{
#define YY_TYPEDEF_YY_SCANNER_T
typedef struct Scanner* yyscan_t;
}
%{
typedef int YYSTYPE;
typedef long YYLTYPE;
static void fail(const char* message) { puts(message); _Exit(0); }
#undef fprintf
#define fprintf(file, format, message) fail(message)
static void peek(yyscan_t yyscanner);
%}
%%
[a-z]+   { *yylval = yyleng; *yylloc = yy_bp - YY_CURRENT_BUFFER_LVALUE->yy_ch_buf; peek(yyscanner); return 1; }
";"      YY_CURRENT_BUFFER->yy_at_bol = 1;
^"#"     puts("directive");
"!"      { fflush(stdout); yy_pop_state(yyscanner); }
%%
static void peek(yyscan_t yyscanner) {
  struct yyguts_t* yyg = (struct yyguts_t*)yyscanner;
  printf("%s %s %d %d\n", yyg->yyextra_r, yytext, yyg->yyleng_r, yyg->yy_start_stack_ptr);
}

int main(void) {
  char text[] = "one two #;#!\0";
  yyscan_t scanner;
  int value;
  long place;
  setvbuf(stdout, NULL, _IONBF, 0);
  core_lex_init_extra("extra", &scanner);
  printf("%d\n", core__scan_buffer(text, sizeof text - 1, scanner) == NULL);
  core__scan_buffer(text, sizeof text, scanner);
  while (core_lex(&value, &place, scanner)) printf("%d at %ld, in place: %s\n", value, *core_get_lloc(scanner), text);
  return 1;
}
