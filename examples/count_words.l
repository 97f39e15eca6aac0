/* Counts words: runs of letters, which hyphens may join. */
%option noyywrap nounput noinput

%{
#include "input.h"

static long words;
%}

/* ASCII letters, and UTF-8 characters of the ranges that hold alphabets rather than punctuation. */
TAIL     [\x80-\xbf]
LETTER   [A-Za-z]|\xc3[\x80-\x96\x98-\xb6\xb8-\xbf]|[\xc4-\xdf]{TAIL}|[\xe0\xe1\xe4-\xed]{TAIL}{2}
WORD     {LETTER}+(-{LETTER}+)*

%%

{WORD}   { words++; }
.|\n     ;

%%

int main(int argc, char** argv) {
  yyin = open_input(argc - 1, argv + 1).file;
  yylex();
  printf("%ld\n", words);
  return 0;
}
