/* scanner.l, for re2c. */
#include "input_re2c.h"
#include "symbols.h"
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

    digit = [0-9];
    hex = [0-9a-fA-F];
    long_suffix = "l" | "L" | "ll" | "LL";
    integer_suffix = [uU] long_suffix? | long_suffix [uU]?;
    exponent = [eE] [-+]? digit+;
    decimal_float = (digit* "." digit+ | digit+ ".") exponent? | digit+ exponent;
    hex_float = '0x' (hex* "." hex+ | hex+ "."?) [pP] [-+]? digit+;
    in_line = [^\n\x00];

    [ \t\v\f\r]+            { goto initial; }
    "\n"                    { line_number++; goto initial; }
    "#" in_line*            { goto initial; }
    "//" in_line*           { goto initial; }
    "/*"                    { goto comment; }

    "auto"                  { RETURN(AUTO); }
    "break"                 { RETURN(BREAK); }
    "case"                  { RETURN(CASE); }
    "char"                  { RETURN(CHAR); }
    "const"                 { RETURN(CONST); }
    "continue"              { RETURN(CONTINUE); }
    "default"               { RETURN(DEFAULT); }
    "do"                    { RETURN(DO); }
    "double"                { RETURN(DOUBLE); }
    "else"                  { RETURN(ELSE); }
    "enum"                  { RETURN(ENUM); }
    "extern"                { RETURN(EXTERN); }
    "float"                 { RETURN(FLOAT); }
    "for"                   { RETURN(FOR); }
    "goto"                  { RETURN(GOTO); }
    "if"                    { RETURN(IF); }
    "inline"                { RETURN(INLINE); }
    "int"                   { RETURN(INT); }
    "long"                  { RETURN(LONG); }
    "register"              { RETURN(REGISTER); }
    "restrict"              { RETURN(RESTRICT); }
    "return"                { RETURN(RETURN_KEYWORD); }
    "short"                 { RETURN(SHORT); }
    "signed"                { RETURN(SIGNED); }
    "sizeof"                { RETURN(SIZEOF); }
    "static"                { RETURN(STATIC); }
    "struct"                { RETURN(STRUCT); }
    "switch"                { RETURN(SWITCH); }
    "typedef"               { RETURN(TYPEDEF); }
    "union"                 { RETURN(UNION); }
    "unsigned"              { RETURN(UNSIGNED); }
    "void"                  { RETURN(VOID); }
    "volatile"              { RETURN(VOLATILE); }
    "while"                 { RETURN(WHILE); }
    "_Alignas"              { RETURN(ALIGNAS); }
    "_Alignof"              { RETURN(ALIGNOF); }
    "_Atomic"               { RETURN(ATOMIC); }
    "_Bool"                 { RETURN(BOOL); }
    "_Complex"              { RETURN(COMPLEX); }
    "_Generic"              { RETURN(GENERIC); }
    "_Imaginary"            { RETURN(IMAGINARY); }
    "_Noreturn"             { RETURN(NORETURN); }
    "_Static_assert"        { RETURN(STATIC_ASSERT); }
    "_Thread_local"         { RETURN(THREAD_LOCAL); }

    "__alignof__"           { RETURN(ALIGNOF); }
    "__asm__"               { RETURN(ASM); }
    "__attribute__"         { RETURN(ATTRIBUTE); }
    "__builtin_offsetof"    { RETURN(OFFSETOF); }
    "__builtin_va_arg"      { RETURN(VA_ARG); }
    "__builtin_va_list"     { RETURN(VA_LIST); }
    "__extension__"         { RETURN(EXTENSION); }
    "__inline"              { RETURN(INLINE); }
    "__inline__"            { RETURN(INLINE); }
    "__int128"              { RETURN(INT128); }
    "__restrict"            { RETURN(RESTRICT); }
    "__restrict__"          { RETURN(RESTRICT); }
    "__signed__"            { RETURN(SIGNED); }
    "__thread"              { RETURN(THREAD_LOCAL); }
    "__typeof__"            { RETURN(TYPEOF); }
    "__volatile__"          { RETURN(VOLATILE); }
    "_Float32"              { RETURN(FLOAT); }
    "_Float32x"             { RETURN(DOUBLE); }
    "_Float64"              { RETURN(DOUBLE); }
    "_Float64x"             { RETURN(FLOAT128); }
    "_Float128"             { RETURN(FLOAT128); }

    [a-zA-Z_][a-zA-Z_0-9]* {
      RETURN(look_up(TEXT, LENGTH, &yylval.node) ? TYPEDEF_NAME : IDENTIFIER);
    }
    digit+ {
      yylval.node = integer_leaf(TEXT, LENGTH);
      RETURN(INTEGER_CONSTANT);
    }
    (digit+ | '0x' hex+) integer_suffix? {
      yylval.node = text_leaf(TEXT, LENGTH);
      RETURN(INTEGER_CONSTANT);
    }
    (decimal_float | hex_float) [fFlL]? {
      yylval.node = text_leaf(TEXT, LENGTH);
      RETURN(FLOATING_CONSTANT);
    }
    [uUL]? ['] (in_line \ ['\\] | "\\" in_line)+ ['] {
      yylval.node = text_leaf(TEXT + 1, LENGTH - 2);
      RETURN(CHARACTER_CONSTANT);
    }
    ("u8" | [uUL])? ["] (in_line \ ["\\] | "\\" in_line)* ["] {
      yylval.node = text_leaf(TEXT + 1, LENGTH - 2);
      RETURN(STRING_LITERAL);
    }

    "..."                   { RETURN(ELLIPSIS); }
    ">>="                   { RETURN(RIGHT_ASSIGN); }
    "<<="                   { RETURN(LEFT_ASSIGN); }
    "+="                    { RETURN(ADD_ASSIGN); }
    "-="                    { RETURN(SUBTRACT_ASSIGN); }
    "*="                    { RETURN(MULTIPLY_ASSIGN); }
    "/="                    { RETURN(DIVIDE_ASSIGN); }
    "%="                    { RETURN(MODULO_ASSIGN); }
    "&="                    { RETURN(AND_ASSIGN); }
    "^="                    { RETURN(XOR_ASSIGN); }
    "|="                    { RETURN(OR_ASSIGN); }
    ">>"                    { RETURN(SHIFT_RIGHT); }
    "<<"                    { RETURN(SHIFT_LEFT); }
    "++"                    { RETURN(INCREMENT); }
    "--"                    { RETURN(DECREMENT); }
    "->"                    { RETURN(ARROW); }
    "&&"                    { RETURN(AND); }
    "||"                    { RETURN(OR); }
    "<="                    { RETURN(LESS_EQUAL); }
    ">="                    { RETURN(GREATER_EQUAL); }
    "=="                    { RETURN(EQUAL); }
    "!="                    { RETURN(NOT_EQUAL); }
    ";"                     { RETURN(';'); }
    "{"                     { RETURN('{'); }
    "}"                     { RETURN('}'); }
    ","                     { RETURN(','); }
    ":"                     { RETURN(':'); }
    "="                     { RETURN('='); }
    "("                     { RETURN('('); }
    ")"                     { RETURN(')'); }
    "["                     { RETURN('['); }
    "]"                     { RETURN(']'); }
    "."                     { RETURN('.'); }
    "&"                     { RETURN('&'); }
    "!"                     { RETURN('!'); }
    "~"                     { RETURN('~'); }
    "-"                     { RETURN('-'); }
    "+"                     { RETURN('+'); }
    "*"                     { RETURN('*'); }
    "/"                     { RETURN('/'); }
    "%"                     { RETURN('%'); }
    "<"                     { RETURN('<'); }
    ">"                     { RETURN('>'); }
    "^"                     { RETURN('^'); }
    "|"                     { RETURN('|'); }
    "?"                     { RETURN('?'); }

    "\x00"                  { return 0; }
    *                       { RETURN(INVALID); }
  */

comment:
  /*!re2c
    [^*\n\x00]+             { goto comment; }
    "*"                     { goto comment; }
    "\n"                    { line_number++; goto comment; }
    "*/"                    { goto initial; }
    "\x00"                  { return 0; }
  */
}
