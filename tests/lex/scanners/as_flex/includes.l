/* input: a <b> {c} d */
%option noyywrap stack
%x QUIET
%{
static YY_BUFFER_STATE outer;
#define YY_USER_INIT puts("begin")
%}
%%
  static int calls;
  printf("call %d\n", ++calls);
"<"[a-z]">"  { outer = YY_CURRENT_BUFFER; yy_scan_string("x y"); return 1; }
"{"[a-z]"}"  {
               FILE* file = tmpfile();
               fputs("in a file ~ hidden ~ shown", file);
               rewind(file);
               yypush_buffer_state(yy_create_buffer(file, 4));
             }
~            yy_push_state(QUIET);
<QUIET>~     { printf("%d", yy_top_state()); yy_pop_state(); }
<QUIET>.     ;
<<EOF>>      {
               printf("(end %d '%s')", yyleng, yytext);
               if (outer) {
                 yy_delete_buffer(YY_CURRENT_BUFFER);
                 yy_switch_to_buffer(outer);
                 outer = NULL;
               } else {
                 if (yyin != stdin) fclose(yyin);
                 yypop_buffer_state();
                 if (!YY_CURRENT_BUFFER) yyterminate();
               }
             }
%%
int main(void) {
  while (yylex()) continue;
  return yylex_destroy();
}
