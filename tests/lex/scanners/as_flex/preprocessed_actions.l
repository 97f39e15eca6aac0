/* input: abc */
%option noyywrap
%{
#define VALUE 1
%}
%%
a  return VALUE;
%{
#undef VALUE
#define VALUE 2
#if 0
%}
z  not C at all;
%{
#endif
%}
b  return VALUE;
%%
int main(void) {
  for (int token; (token = yylex()) != 0;) printf("%d", token);
  return 0;
}
