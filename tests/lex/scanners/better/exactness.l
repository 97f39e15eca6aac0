/* flex splits the first rules wrongly, and miscounts the lines of the others. */
%option noyywrap yylineno
%%
a+/a+b          printf("(%s)", yytext);
[g-o]+/" "*ing  printf("(%s)", yytext);
"1"(?s:.)       ;
2\n\n           REJECT;
2\n             ;
@               printf("%d", yylineno);
%%
#define REPORT
#include "common.h"
