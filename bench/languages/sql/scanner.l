/* SQL, in the dialect of MySQL and MariaDB. */
%option noyywrap nounput noinput 8bit case-insensitive

%{
#include "literal.h"
#include "parser.h"
%}

%x BLOCK_COMMENT SINGLE_QUOTED DOUBLE_QUOTED

DIGIT     [0-9]
EXPONENT  e[-+]?{DIGIT}+
WORD      [a-z_\x80-\xff][a-z_0-9$\x80-\xff]*

%%

[ \t\r\f]+                  ;
\n                          { line_number++; }
("#"|"-- ").*               ;

"/*"                        { BEGIN(BLOCK_COMMENT); }
<BLOCK_COMMENT>{
  [^*\n]+                   ;
  "*"                       ;
  \n                        { line_number++; }
  "*/"                      { BEGIN(INITIAL); }
}

'                           { start_literal(); BEGIN(SINGLE_QUOTED); }
<SINGLE_QUOTED>{
  [^'\\\n]+                 { extend_literal(yytext, yyleng); }
  ''                        { extend_literal(yytext, 1); }
  '                         { BEGIN(INITIAL); yylval.node = finish_literal(); return STRING; }
}

\"                          { start_literal(); BEGIN(DOUBLE_QUOTED); }
<DOUBLE_QUOTED>{
  [^"\\\n]+                 { extend_literal(yytext, yyleng); }
  \"\"                      { extend_literal(yytext, 1); }
  \"                        { BEGIN(INITIAL); yylval.node = finish_literal(); return STRING; }
}

<SINGLE_QUOTED,DOUBLE_QUOTED>{
  \\.                       { extend_literal(yytext + 1, 1); }
  \\                        ;
  \n                        { line_number++; extend_literal(yytext, 1); }
}

"add"                       { return ADD; }
"after"                     { return AFTER; }
"all"                       { return ALL; }
"alter"                     { return ALTER; }
"analyze"                   { return ANALYZE; }
"and"                       { return AND; }
"any"                       { return ANY; }
"as"                        { return AS; }
"asc"                       { return ASC; }
"auto_increment"            { return AUTO_INCREMENT; }
"begin"                     { return BEGIN_KEYWORD; }
"between"                   { return BETWEEN; }
"bigint"                    { return BIGINT; }
"binary"                    { return BINARY; }
"blob"                      { return BLOB; }
"by"                        { return BY; }
"cascade"                   { return CASCADE; }
"case"                      { return CASE; }
"cast"                      { return CAST; }
"change"                    { return CHANGE; }
"char"                      { return CHAR; }
"character"                 { return CHARACTER; }
"charset"                   { return CHARSET; }
"check"                     { return CHECK; }
"collate"                   { return COLLATE; }
"column"                    { return COLUMN; }
"comment"                   { return COMMENT; }
"commit"                    { return COMMIT; }
"constraint"                { return CONSTRAINT; }
"convert"                   { return CONVERT; }
"create"                    { return CREATE; }
"cross"                     { return CROSS; }
"current"                   { return CURRENT; }
"database"                  { return DATABASE; }
"date"                      { return DATE; }
"datetime"                  { return DATETIME; }
"deallocate"                { return DEALLOCATE; }
"decimal"                   { return DECIMAL; }
"default"                   { return DEFAULT; }
"delete"                    { return DELETE; }
"desc"                      { return DESC; }
"distinct"                  { return DISTINCT; }
"div"                       { return DIV; }
"double"                    { return DOUBLE; }
"drop"                      { return DROP; }
"duplicate"                 { return DUPLICATE; }
"else"                      { return ELSE; }
"end"                       { return END; }
"engine"                    { return ENGINE; }
"enum"                      { return ENUM; }
"escape"                    { return ESCAPE; }
"except"                    { return EXCEPT; }
"execute"                   { return EXECUTE; }
"exists"                    { return EXISTS; }
"explain"                   { return EXPLAIN; }
"extended"                  { return EXTENDED; }
"false"                     { return FALSE; }
"first"                     { return FIRST; }
"float"                     { return FLOAT; }
"following"                 { return FOLLOWING; }
"for"                       { return FOR; }
"force"                     { return FORCE; }
"foreign"                   { return FOREIGN; }
"format"                    { return FORMAT; }
"from"                      { return FROM; }
"fulltext"                  { return FULLTEXT; }
"global"                    { return GLOBAL; }
"group"                     { return GROUP; }
"having"                    { return HAVING; }
"if"                        { return IF; }
"ignore"                    { return IGNORE; }
"in"                        { return IN; }
"index"                     { return INDEX; }
"inner"                     { return INNER; }
"insert"                    { return INSERT; }
"int"                       { return INT; }
"integer"                   { return INTEGER; }
"intersect"                 { return INTERSECT; }
"interval"                  { return INTERVAL; }
"into"                      { return INTO; }
"is"                        { return IS; }
"join"                      { return JOIN; }
"key"                       { return KEY; }
"left"                      { return LEFT; }
"like"                      { return LIKE; }
"limit"                     { return LIMIT; }
"lock"                      { return LOCK; }
"mod"                       { return MOD; }
"modify"                    { return MODIFY; }
"natural"                   { return NATURAL; }
"not"                       { return NOT; }
"null"                      { return NULL_KEYWORD; }
"offset"                    { return OFFSET; }
"on"                        { return ON; }
"or"                        { return OR; }
"order"                     { return ORDER; }
"outer"                     { return OUTER; }
"over"                      { return OVER; }
"partition"                 { return PARTITION; }
"preceding"                 { return PRECEDING; }
"prepare"                   { return PREPARE; }
"primary"                   { return PRIMARY; }
"range"                     { return RANGE; }
"read"                      { return READ; }
"recursive"                 { return RECURSIVE; }
"references"                { return REFERENCES; }
"regexp"                    { return REGEXP; }
"rename"                    { return RENAME; }
"replace"                   { return REPLACE; }
"restrict"                  { return RESTRICT; }
"right"                     { return RIGHT; }
"rollback"                  { return ROLLBACK; }
"rollup"                    { return ROLLUP; }
"row"                       { return ROW; }
"rows"                      { return ROWS; }
"select"                    { return SELECT; }
"separator"                 { return SEPARATOR; }
"session"                   { return SESSION; }
"set"                       { return SET; }
"show"                      { return SHOW; }
"smallint"                  { return SMALLINT; }
"some"                      { return SOME; }
"start"                     { return START; }
"straight_join"             { return STRAIGHT_JOIN; }
"table"                     { return TABLE; }
"tables"                    { return TABLES; }
"temporary"                 { return TEMPORARY; }
"text"                      { return TEXT_KEYWORD; }
"then"                      { return THEN; }
"time"                      { return TIME; }
"timestamp"                 { return TIMESTAMP; }
"tinyint"                   { return TINYINT; }
"to"                        { return TO; }
"transaction"               { return TRANSACTION; }
"true"                      { return TRUE; }
"truncate"                  { return TRUNCATE; }
"unbounded"                 { return UNBOUNDED; }
"union"                     { return UNION; }
"unique"                    { return UNIQUE; }
"unlock"                    { return UNLOCK; }
"unsigned"                  { return UNSIGNED; }
"update"                    { return UPDATE; }
"use"                       { return USE; }
"using"                     { return USING; }
"values"                    { return VALUES; }
"varchar"                   { return VARCHAR; }
"view"                      { return VIEW; }
"when"                      { return WHEN; }
"where"                     { return WHERE; }
"with"                      { return WITH; }
"write"                     { return WRITE; }
"xor"                       { return XOR; }
"zerofill"                  { return ZEROFILL; }

{WORD}                      { yylval.node = text_leaf(yytext, yyleng); return IDENTIFIER; }
`[^`\n]*`                   { yylval.node = text_leaf(yytext + 1, yyleng - 2); return IDENTIFIER; }
@@?[a-z_0-9$.]+             { yylval.node = text_leaf(yytext + 1, yyleng - 1); return VARIABLE; }
{DIGIT}+                    { yylval.node = integer_leaf(yytext, yyleng); return INTEGER_NUMBER; }

({DIGIT}+\.?{DIGIT}*|\.{DIGIT}+){EXPONENT}? {
  yylval.node = text_leaf(yytext, yyleng);
  return REAL_NUMBER;
}
0x[0-9a-f]+|x'[0-9a-f]*'|0b[01]+|b'[01]*' {
  yylval.node = text_leaf(yytext, yyleng);
  return BIT_STRING;
}

"<=>"                       { return NULL_SAFE_EQUAL; }
"<="                        { return LESS_EQUAL; }
">="                        { return GREATER_EQUAL; }
"<>"                        { return NOT_EQUAL; }
"!="                        { return NOT_EQUAL; }
"<<"                        { return SHIFT_LEFT; }
">>"                        { return SHIFT_RIGHT; }
"&&"                        { return AND; }
"||"                        { return OR; }
":="                        { return ASSIGN; }
[-+*/%^&|~!<>=(),.;?]       { return yytext[0]; }

.                           { return INVALID; }
