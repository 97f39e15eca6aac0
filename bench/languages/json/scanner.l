/* JSON, as in RFC 8259. */
%option noyywrap nounput noinput 8bit

%{
#include "actions.h"
#include "parser.h"
%}

INTEGER    -?(0|[1-9][0-9]*)
FRACTION   \.[0-9]+
EXPONENT   [eE][-+]?[0-9]+
ESCAPE     \\(["\\/bfnrt]|u[0-9a-fA-F]{4})
UNESCAPED  [^"\\\x00-\x1f]

%%

[ \t\r]+                          ;
\n                                { line_number++; }

"{"                               { return '{'; }
"}"                               { return '}'; }
"["                               { return '['; }
"]"                               { return ']'; }
":"                               { return ':'; }
","                               { return ','; }
"true"                            { return TRUE; }
"false"                           { return FALSE; }
"null"                            { return NIL; }

{INTEGER}                         { yylval.node = integer_leaf(yytext, yyleng); return INTEGER; }
{INTEGER}{FRACTION}?{EXPONENT}?   { yylval.node = text_leaf(yytext, yyleng); return REAL; }
\"({UNESCAPED}|{ESCAPE})*\"       { yylval.node = text_leaf(yytext + 1, yyleng - 2); return STRING; }

.                                 { return INVALID; }
