/* Each of these takes flex quadratic time. */
%option noyywrap
%{
static long tokens, bytes;
#define COUNT ++tokens, bytes += yyleng
%}
%%
a*b          COUNT;
a            COUNT;
(cd)*e       COUNT;
(dc)*f       COUNT;
[cd]         COUNT;
"<"[^>]*">"  COUNT;
"<"          COUNT;
\0           COUNT;
g*h          COUNT;
gg           { yyless(1); COUNT; }
g            COUNT;
%%
#define REPORT printf("%ld %ld\n", tokens, bytes)
#include "common.h"
