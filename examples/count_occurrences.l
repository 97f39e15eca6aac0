/* Counts the occurrences of one whole word, in any letter case. */
%option noyywrap nounput noinput

%{
#include <locale.h>
#include <string.h>
#include <wctype.h>

#include "input.h"
%}

/* ASCII letters, and UTF-8 characters of the ranges that hold alphabets rather than punctuation. */
TAIL     [\x80-\xbf]
LETTER   [A-Za-z]|\xc3[\x80-\x96\x98-\xb6\xb8-\xbf]|[\xc4-\xdf]{TAIL}|[\xe0\xe1\xe4-\xed]{TAIL}{2}
WORD     {LETTER}+(-{LETTER}+)*

%%

{WORD}   { return 1; }
.|\n     ;

%%

/* Takes one character off the text, in lower case. Gives 0 at the end. */
static wint_t take_lowered(const char** text) {
  wchar_t character;
  const int length = mbtowc(&character, *text, MB_CUR_MAX);
  if (length < 0) return (unsigned char)*(*text)++;
  *text += length;
  return towlower(character);
}

static int same_word(const char* one, const char* other) {
  while (*one && *other) {
    if (take_lowered(&one) != take_lowered(&other)) return 0;
  }
  return *one == *other;
}

/* The scanner itself tells whether a text is one word. */
static int is_word(const char* text) {
  yy_scan_string(text);
  const int result = yylex() && strcmp(yytext, text) == 0;
  yylex_destroy();
  return result;
}

int main(int argc, char** argv) {
  if (argc < 2) errx(EXIT_FAILURE, "usage: count_occurrences WORD [FILE]");
  const char* word = argv[1];
  if (!is_word(word)) errx(EXIT_FAILURE, "'%s' is not a word of letters and hyphens", word);
  setlocale(LC_CTYPE, "C.UTF-8");

  yyin = open_input(argc - 2, argv + 2).file;
  long occurrences = 0;
  while (yylex()) occurrences += same_word(yytext, word);
  printf("%ld\n", occurrences);
  return 0;
}
