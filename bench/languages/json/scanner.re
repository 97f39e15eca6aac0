/* scanner.l, for re2c. */
#include "actions.h"
#include "input_re2c.h"
#include "parser.h"

int yylex(void) {
  const unsigned char *cursor = input_position, *start, *marker;

initial:
  start = cursor;
  /*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = cursor;
    re2c:define:YYMARKER = marker;
    re2c:yyfill:enable = 0;

    integer = "-"? ("0" | [1-9][0-9]*);
    fraction = "." [0-9]+;
    exponent = [eE] [-+]? [0-9]+;
    escape = "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4});
    unescaped = [^"\\\x00-\x1f];

    [ \t\r]+                       { goto initial; }
    "\n"                           { line_number++; goto initial; }

    "{"                            { RETURN('{'); }
    "}"                            { RETURN('}'); }
    "["                            { RETURN('['); }
    "]"                            { RETURN(']'); }
    ":"                            { RETURN(':'); }
    ","                            { RETURN(','); }
    "true"                         { RETURN(TRUE); }
    "false"                        { RETURN(FALSE); }
    "null"                         { RETURN(NIL); }

    integer                        { yylval.node = integer_leaf(TEXT, LENGTH); RETURN(INTEGER); }
    integer fraction? exponent?    { yylval.node = text_leaf(TEXT, LENGTH); RETURN(REAL); }
    ["] (unescaped | escape)* ["]  { yylval.node = text_leaf(TEXT + 1, LENGTH - 2); RETURN(STRING); }

    "\x00"                         { return 0; }
    *                              { RETURN(INVALID); }
  */
}
