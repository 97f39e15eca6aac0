/* What a scan found out about a text no longer holds once an action has changed it. */
%option noyywrap
%%
a*b    printf("%d ", yyleng);
a      ;
a{50}  { yytext[45] = 'b'; yyless(0); }
%%
#define REPORT
#include "common.h"
