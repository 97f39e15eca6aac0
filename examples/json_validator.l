/* JSON's tokens, in strict UTF-8. The scanner is reentrant: it keeps no state in globals. */
%option reentrant bison-bridge bison-locations extra-type="const char*"
%option noyywrap nounput noinput nodefault

%{
#include "json_validator.tab.h"

#define YY_USER_ACTION advance(yylloc, yytext, yyleng);

/* YYerror tells the parser that the error has been reported. */
#define REFUSE(message) return report(yyextra, yylloc, message), YYerror
%}

%x IN_STRING

BYTE_ORDER_MARK   \xef\xbb\xbf
NUMBER            -?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?
ESCAPE            \\(["\\/bfnrt]|u[0-9a-fA-F]{4})

/* UTF-8 as in RFC 3629, which leaves out overlong forms, surrogates and all past U+10FFFF. */
TAIL              [\x80-\xbf]
TWO_BYTES         [\xc2-\xdf]{TAIL}
THREE_BYTES       (\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef]{TAIL}|\xed[\x80-\x9f]){TAIL}
FOUR_BYTES        (\xf0[\x90-\xbf]|[\xf1-\xf3]{TAIL}|\xf4[\x80-\x8f]){TAIL}{2}
UNESCAPED         [^"\\\x00-\x1f\x80-\xff]|{TWO_BYTES}|{THREE_BYTES}|{FOUR_BYTES}

%%

  struct Position opening_quote = {0, 0};

[ \t\r\n]+            ;
[][{}:,]              { return yytext[0]; }
true|false|null       { return LITERAL; }
{NUMBER}              { return NUMBER; }
\"                    { opening_quote = yylloc->begin; BEGIN(IN_STRING); }
<INITIAL><<EOF>>      { yylloc->begin = yylloc->end; return YYEOF; }

{BYTE_ORDER_MARK} {
  if (yylloc->begin.line > 1 || yylloc->begin.column > 1) REFUSE("byte order mark inside the text");
  yylloc->end = yylloc->begin;
}

[-+.0-9][-+.0-9eE]*   { REFUSE("malformed number"); }
[A-Za-z_]+            { REFUSE("a word must be true, false or null, or be in double quotes"); }
\xff\xfe|\xfe\xff     { REFUSE("the text is UTF-16, and JSON must be UTF-8"); }
.                     { REFUSE("invalid character"); }

<IN_STRING>{
  {UNESCAPED}+        |
  {ESCAPE}            ;
  \"                  { yylloc->begin = opening_quote; BEGIN(INITIAL); return STRING; }
  \\                  { REFUSE("invalid escape"); }
  [\r\n]              { yylloc->begin = opening_quote; REFUSE("unterminated string"); }
  <<EOF>>             { yylloc->begin = opening_quote; REFUSE("unterminated string"); }
  [\x00-\x1f]         { REFUSE("control character in a string"); }
  .                   { REFUSE("invalid UTF-8"); }
}
