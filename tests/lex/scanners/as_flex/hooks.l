/* input: if x else  while do (y);\n */
/* The user's macros run for every match, whatever shortcuts its rule would have. */
%option noyywrap
%{
#define YY_DECL static double next(int scale)
#define YY_BREAK putchar('.'); break;
#define ECHO printf("<%s>", yytext)
#define yyterminate() return 0.25
%}
%%
%{
#undef YY_USER_ACTION
#define YY_USER_ACTION printf("%d/%d ", yy_act, YY_NUM_RULES);
%}
if      return scale;
else    return 2.5;
while   return -3;
do      return 4;
[a-z]+  return 5;
"("     return '(';
")"     return ')';
";"     return ';';
" "     ;
%%
int main(void) {
  for (double token; (token = next(10)) != 0.25;) printf("%g\n", token);
  return 0;
}
