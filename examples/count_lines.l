/* Counts line ends, as wc -l does. */
%option noyywrap nounput noinput

%{
#include "input.h"

static long lines;
%}

%%

\n       { lines++; }
[^\n]+   ;

%%

int main(int argc, char** argv) {
  yyin = open_input(argc - 1, argv + 1).file;
  yylex();
  printf("%ld\n", lines);
  return 0;
}
