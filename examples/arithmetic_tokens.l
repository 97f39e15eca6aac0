/* Prints the tokens of arithmetic expressions, one a line. */
%option noyywrap nounput noinput yylineno

%{
#include "input.h"

static const char* file_name;
static int status = EXIT_SUCCESS;
%}

BYTE_ORDER_MARK   \xef\xbb\xbf
CHARACTER         .|[\xc2-\xf4][\x80-\xbf]{1,3}

%%

[0-9]+               { printf("NUMBER %s\n", yytext); }
[-+*/()]             { printf("OPERATOR %s\n", yytext); }
[ \t\r\n]+           ;
^{BYTE_ORDER_MARK}   ;

{CHARACTER} {
  printf("INVALID %s\n", yytext);
  fprintf(stderr, "%s:%d: error: invalid character\n", file_name, yylineno);
  status = EXIT_FAILURE;
}

%%

int main(int argc, char** argv) {
  const struct Input source = open_input(argc - 1, argv + 1);
  file_name = source.name;
  yyin = source.file;
  yylex();
  return status;
}
