/* Prints each word that starts with a capital letter. */
%option noyywrap nounput noinput

%{
#include <locale.h>
#include <wctype.h>

#include "input.h"

static int is_capitalised(const char* word, size_t length) {
  wchar_t first;
  return mbtowc(&first, word, length) > 0 && iswupper(first);
}
%}

/* ASCII letters, and UTF-8 characters of the ranges that hold alphabets rather than punctuation. */
TAIL     [\x80-\xbf]
LETTER   [A-Za-z]|\xc3[\x80-\x96\x98-\xb6\xb8-\xbf]|[\xc4-\xdf]{TAIL}|[\xe0\xe1\xe4-\xed]{TAIL}{2}
WORD     {LETTER}+(-{LETTER}+)*

%%

{WORD}   { if (is_capitalised(yytext, yyleng)) puts(yytext); }
.|\n     ;

%%

int main(int argc, char** argv) {
  setlocale(LC_CTYPE, "C.UTF-8");
  yyin = open_input(argc - 1, argv + 1).file;
  yylex();
  return 0;
}
