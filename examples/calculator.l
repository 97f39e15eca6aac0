/* The calculator's tokens. It talks to the parser in the classic way, through yylval and yylloc. */
%option noyywrap nounput noinput

%{
#include <stdlib.h>

#include "calculator.tab.h"

#define YY_USER_ACTION advance(&yylloc, yytext, yyleng);
%}

BYTE_ORDER_MARK   \xef\xbb\xbf
NUMBER            ([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?

%%

{NUMBER}             { yylval = strtod(yytext, NULL); return NUMBER; }
[-+*/%^()]           { return yytext[0]; }
\r?\n                { return END_OF_LINE; }
[ \t\r]|#.*          ;
^{BYTE_ORDER_MARK}   { yylloc.end = yylloc.begin; }
.                    { return YYUNDEF; }
<<EOF>>              { yylloc.begin = yylloc.end; return YYEOF; }
