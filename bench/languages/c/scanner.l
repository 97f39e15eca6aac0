/* C11 with GNU keywords, after preprocessing. */
%option noyywrap nounput noinput 8bit

%{
#include "symbols.h"
#include "parser.h"
%}

%x COMMENT

DIGIT            [0-9]
HEX              [0-9a-fA-F]
INTEGER_SUFFIX   [uU](l|L|ll|LL)?|(l|L|ll|LL)[uU]?
EXPONENT         [eE][-+]?{DIGIT}+
DECIMAL_FLOAT    ({DIGIT}*\.{DIGIT}+|{DIGIT}+\.){EXPONENT}?|{DIGIT}+{EXPONENT}
HEX_FLOAT        0[xX]({HEX}*\.{HEX}+|{HEX}+\.?)[pP][-+]?{DIGIT}+

%%

[ \t\v\f\r]+                ;
\n                          { line_number++; }
"#".*                       ;
"//".*                      ;

"/*"                        { BEGIN(COMMENT); }
<COMMENT>{
  [^*\n]+                   ;
  "*"                       ;
  \n                        { line_number++; }
  "*/"                      { BEGIN(INITIAL); }
}

"auto"                      { return AUTO; }
"break"                     { return BREAK; }
"case"                      { return CASE; }
"char"                      { return CHAR; }
"const"                     { return CONST; }
"continue"                  { return CONTINUE; }
"default"                   { return DEFAULT; }
"do"                        { return DO; }
"double"                    { return DOUBLE; }
"else"                      { return ELSE; }
"enum"                      { return ENUM; }
"extern"                    { return EXTERN; }
"float"                     { return FLOAT; }
"for"                       { return FOR; }
"goto"                      { return GOTO; }
"if"                        { return IF; }
"inline"                    { return INLINE; }
"int"                       { return INT; }
"long"                      { return LONG; }
"register"                  { return REGISTER; }
"restrict"                  { return RESTRICT; }
"return"                    { return RETURN_KEYWORD; }
"short"                     { return SHORT; }
"signed"                    { return SIGNED; }
"sizeof"                    { return SIZEOF; }
"static"                    { return STATIC; }
"struct"                    { return STRUCT; }
"switch"                    { return SWITCH; }
"typedef"                   { return TYPEDEF; }
"union"                     { return UNION; }
"unsigned"                  { return UNSIGNED; }
"void"                      { return VOID; }
"volatile"                  { return VOLATILE; }
"while"                     { return WHILE; }
"_Alignas"                  { return ALIGNAS; }
"_Alignof"                  { return ALIGNOF; }
"_Atomic"                   { return ATOMIC; }
"_Bool"                     { return BOOL; }
"_Complex"                  { return COMPLEX; }
"_Generic"                  { return GENERIC; }
"_Imaginary"                { return IMAGINARY; }
"_Noreturn"                 { return NORETURN; }
"_Static_assert"            { return STATIC_ASSERT; }
"_Thread_local"             { return THREAD_LOCAL; }

"__alignof__"               { return ALIGNOF; }
"__asm__"                   { return ASM; }
"__attribute__"             { return ATTRIBUTE; }
"__builtin_offsetof"        { return OFFSETOF; }
"__builtin_va_arg"          { return VA_ARG; }
"__builtin_va_list"         { return VA_LIST; }
"__extension__"             { return EXTENSION; }
"__inline"                  { return INLINE; }
"__inline__"                { return INLINE; }
"__int128"                  { return INT128; }
"__restrict"                { return RESTRICT; }
"__restrict__"              { return RESTRICT; }
"__signed__"                { return SIGNED; }
"__thread"                  { return THREAD_LOCAL; }
"__typeof__"                { return TYPEOF; }
"__volatile__"              { return VOLATILE; }
"_Float32"                  { return FLOAT; }
"_Float32x"                 { return DOUBLE; }
"_Float64"                  { return DOUBLE; }
"_Float64x"                 { return FLOAT128; }
"_Float128"                 { return FLOAT128; }

[a-zA-Z_][a-zA-Z_0-9]* {
  return look_up(yytext, yyleng, &yylval.node) ? TYPEDEF_NAME : IDENTIFIER;
}
{DIGIT}+ {
  yylval.node = integer_leaf(yytext, yyleng);
  return INTEGER_CONSTANT;
}
({DIGIT}+|0[xX]{HEX}+){INTEGER_SUFFIX}? {
  yylval.node = text_leaf(yytext, yyleng);
  return INTEGER_CONSTANT;
}
({DECIMAL_FLOAT}|{HEX_FLOAT})[fFlL]? {
  yylval.node = text_leaf(yytext, yyleng);
  return FLOATING_CONSTANT;
}
[uUL]?'([^'\\\n]|\\.)+' {
  yylval.node = text_leaf(yytext + 1, yyleng - 2);
  return CHARACTER_CONSTANT;
}
(u8|[uUL])?\"([^"\\\n]|\\.)*\" {
  yylval.node = text_leaf(yytext + 1, yyleng - 2);
  return STRING_LITERAL;
}

"..."                       { return ELLIPSIS; }
">>="                       { return RIGHT_ASSIGN; }
"<<="                       { return LEFT_ASSIGN; }
"+="                        { return ADD_ASSIGN; }
"-="                        { return SUBTRACT_ASSIGN; }
"*="                        { return MULTIPLY_ASSIGN; }
"/="                        { return DIVIDE_ASSIGN; }
"%="                        { return MODULO_ASSIGN; }
"&="                        { return AND_ASSIGN; }
"^="                        { return XOR_ASSIGN; }
"|="                        { return OR_ASSIGN; }
">>"                        { return SHIFT_RIGHT; }
"<<"                        { return SHIFT_LEFT; }
"++"                        { return INCREMENT; }
"--"                        { return DECREMENT; }
"->"                        { return ARROW; }
"&&"                        { return AND; }
"||"                        { return OR; }
"<="                        { return LESS_EQUAL; }
">="                        { return GREATER_EQUAL; }
"=="                        { return EQUAL; }
"!="                        { return NOT_EQUAL; }
";"                         { return ';'; }
"{"                         { return '{'; }
"}"                         { return '}'; }
","                         { return ','; }
":"                         { return ':'; }
"="                         { return '='; }
"("                         { return '('; }
")"                         { return ')'; }
"["                         { return '['; }
"]"                         { return ']'; }
"."                         { return '.'; }
"&"                         { return '&'; }
"!"                         { return '!'; }
"~"                         { return '~'; }
"-"                         { return '-'; }
"+"                         { return '+'; }
"*"                         { return '*'; }
"/"                         { return '/'; }
"%"                         { return '%'; }
"<"                         { return '<'; }
">"                         { return '>'; }
"^"                         { return '^'; }
"|"                         { return '|'; }
"?"                         { return '?'; }

.                           { return INVALID; }
