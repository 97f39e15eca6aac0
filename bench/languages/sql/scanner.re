/* scanner.l, for re2c. */
#include "input_re2c.h"
#include "literal.h"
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
    exponent = 'e' [-+]? digit+;
    word = [a-zA-Z_\x80-\xff] [a-zA-Z_0-9$\x80-\xff]*;
    in_line = [^\n\x00];

    [ \t\r\f]+              { goto initial; }
    "\n"                    { line_number++; goto initial; }
    ("#" | "-- ") in_line*  { goto initial; }
    "/*"                    { goto block_comment; }
    [']                     { start_literal(); goto single_quoted; }
    ["]                     { start_literal(); goto double_quoted; }

    'add'                   { RETURN(ADD); }
    'after'                 { RETURN(AFTER); }
    'all'                   { RETURN(ALL); }
    'alter'                 { RETURN(ALTER); }
    'analyze'               { RETURN(ANALYZE); }
    'and'                   { RETURN(AND); }
    'any'                   { RETURN(ANY); }
    'as'                    { RETURN(AS); }
    'asc'                   { RETURN(ASC); }
    'auto_increment'        { RETURN(AUTO_INCREMENT); }
    'begin'                 { RETURN(BEGIN_KEYWORD); }
    'between'               { RETURN(BETWEEN); }
    'bigint'                { RETURN(BIGINT); }
    'binary'                { RETURN(BINARY); }
    'blob'                  { RETURN(BLOB); }
    'by'                    { RETURN(BY); }
    'cascade'               { RETURN(CASCADE); }
    'case'                  { RETURN(CASE); }
    'cast'                  { RETURN(CAST); }
    'change'                { RETURN(CHANGE); }
    'char'                  { RETURN(CHAR); }
    'character'             { RETURN(CHARACTER); }
    'charset'               { RETURN(CHARSET); }
    'check'                 { RETURN(CHECK); }
    'collate'               { RETURN(COLLATE); }
    'column'                { RETURN(COLUMN); }
    'comment'               { RETURN(COMMENT); }
    'commit'                { RETURN(COMMIT); }
    'constraint'            { RETURN(CONSTRAINT); }
    'convert'               { RETURN(CONVERT); }
    'create'                { RETURN(CREATE); }
    'cross'                 { RETURN(CROSS); }
    'current'               { RETURN(CURRENT); }
    'database'              { RETURN(DATABASE); }
    'date'                  { RETURN(DATE); }
    'datetime'              { RETURN(DATETIME); }
    'deallocate'            { RETURN(DEALLOCATE); }
    'decimal'               { RETURN(DECIMAL); }
    'default'               { RETURN(DEFAULT); }
    'delete'                { RETURN(DELETE); }
    'desc'                  { RETURN(DESC); }
    'distinct'              { RETURN(DISTINCT); }
    'div'                   { RETURN(DIV); }
    'double'                { RETURN(DOUBLE); }
    'drop'                  { RETURN(DROP); }
    'duplicate'             { RETURN(DUPLICATE); }
    'else'                  { RETURN(ELSE); }
    'end'                   { RETURN(END); }
    'engine'                { RETURN(ENGINE); }
    'enum'                  { RETURN(ENUM); }
    'escape'                { RETURN(ESCAPE); }
    'except'                { RETURN(EXCEPT); }
    'execute'               { RETURN(EXECUTE); }
    'exists'                { RETURN(EXISTS); }
    'explain'               { RETURN(EXPLAIN); }
    'extended'              { RETURN(EXTENDED); }
    'false'                 { RETURN(FALSE); }
    'first'                 { RETURN(FIRST); }
    'float'                 { RETURN(FLOAT); }
    'following'             { RETURN(FOLLOWING); }
    'for'                   { RETURN(FOR); }
    'force'                 { RETURN(FORCE); }
    'foreign'               { RETURN(FOREIGN); }
    'format'                { RETURN(FORMAT); }
    'from'                  { RETURN(FROM); }
    'fulltext'              { RETURN(FULLTEXT); }
    'global'                { RETURN(GLOBAL); }
    'group'                 { RETURN(GROUP); }
    'having'                { RETURN(HAVING); }
    'if'                    { RETURN(IF); }
    'ignore'                { RETURN(IGNORE); }
    'in'                    { RETURN(IN); }
    'index'                 { RETURN(INDEX); }
    'inner'                 { RETURN(INNER); }
    'insert'                { RETURN(INSERT); }
    'int'                   { RETURN(INT); }
    'integer'               { RETURN(INTEGER); }
    'intersect'             { RETURN(INTERSECT); }
    'interval'              { RETURN(INTERVAL); }
    'into'                  { RETURN(INTO); }
    'is'                    { RETURN(IS); }
    'join'                  { RETURN(JOIN); }
    'key'                   { RETURN(KEY); }
    'left'                  { RETURN(LEFT); }
    'like'                  { RETURN(LIKE); }
    'limit'                 { RETURN(LIMIT); }
    'lock'                  { RETURN(LOCK); }
    'mod'                   { RETURN(MOD); }
    'modify'                { RETURN(MODIFY); }
    'natural'               { RETURN(NATURAL); }
    'not'                   { RETURN(NOT); }
    'null'                  { RETURN(NULL_KEYWORD); }
    'offset'                { RETURN(OFFSET); }
    'on'                    { RETURN(ON); }
    'or'                    { RETURN(OR); }
    'order'                 { RETURN(ORDER); }
    'outer'                 { RETURN(OUTER); }
    'over'                  { RETURN(OVER); }
    'partition'             { RETURN(PARTITION); }
    'preceding'             { RETURN(PRECEDING); }
    'prepare'               { RETURN(PREPARE); }
    'primary'               { RETURN(PRIMARY); }
    'range'                 { RETURN(RANGE); }
    'read'                  { RETURN(READ); }
    'recursive'             { RETURN(RECURSIVE); }
    'references'            { RETURN(REFERENCES); }
    'regexp'                { RETURN(REGEXP); }
    'rename'                { RETURN(RENAME); }
    'replace'               { RETURN(REPLACE); }
    'restrict'              { RETURN(RESTRICT); }
    'right'                 { RETURN(RIGHT); }
    'rollback'              { RETURN(ROLLBACK); }
    'rollup'                { RETURN(ROLLUP); }
    'row'                   { RETURN(ROW); }
    'rows'                  { RETURN(ROWS); }
    'select'                { RETURN(SELECT); }
    'separator'             { RETURN(SEPARATOR); }
    'session'               { RETURN(SESSION); }
    'set'                   { RETURN(SET); }
    'show'                  { RETURN(SHOW); }
    'smallint'              { RETURN(SMALLINT); }
    'some'                  { RETURN(SOME); }
    'start'                 { RETURN(START); }
    'straight_join'         { RETURN(STRAIGHT_JOIN); }
    'table'                 { RETURN(TABLE); }
    'tables'                { RETURN(TABLES); }
    'temporary'             { RETURN(TEMPORARY); }
    'text'                  { RETURN(TEXT_KEYWORD); }
    'then'                  { RETURN(THEN); }
    'time'                  { RETURN(TIME); }
    'timestamp'             { RETURN(TIMESTAMP); }
    'tinyint'               { RETURN(TINYINT); }
    'to'                    { RETURN(TO); }
    'transaction'           { RETURN(TRANSACTION); }
    'true'                  { RETURN(TRUE); }
    'truncate'              { RETURN(TRUNCATE); }
    'unbounded'             { RETURN(UNBOUNDED); }
    'union'                 { RETURN(UNION); }
    'unique'                { RETURN(UNIQUE); }
    'unlock'                { RETURN(UNLOCK); }
    'unsigned'              { RETURN(UNSIGNED); }
    'update'                { RETURN(UPDATE); }
    'use'                   { RETURN(USE); }
    'using'                 { RETURN(USING); }
    'values'                { RETURN(VALUES); }
    'varchar'               { RETURN(VARCHAR); }
    'view'                  { RETURN(VIEW); }
    'when'                  { RETURN(WHEN); }
    'where'                 { RETURN(WHERE); }
    'with'                  { RETURN(WITH); }
    'write'                 { RETURN(WRITE); }
    'xor'                   { RETURN(XOR); }
    'zerofill'              { RETURN(ZEROFILL); }

    word                    { yylval.node = text_leaf(TEXT, LENGTH); RETURN(IDENTIFIER); }
    "`" [^`\n\x00]* "`"     { yylval.node = text_leaf(TEXT + 1, LENGTH - 2); RETURN(IDENTIFIER); }
    "@" "@"? [a-zA-Z_0-9$.]+ { yylval.node = text_leaf(TEXT + 1, LENGTH - 1); RETURN(VARIABLE); }
    digit+                  { yylval.node = integer_leaf(TEXT, LENGTH); RETURN(INTEGER_NUMBER); }

    (digit+ "."? digit* | "." digit+) exponent? {
      yylval.node = text_leaf(TEXT, LENGTH);
      RETURN(REAL_NUMBER);
    }
    '0x' hex+ | 'x' ['] hex* ['] | '0b' [01]+ | 'b' ['] [01]* ['] {
      yylval.node = text_leaf(TEXT, LENGTH);
      RETURN(BIT_STRING);
    }

    "<=>"                   { RETURN(NULL_SAFE_EQUAL); }
    "<="                    { RETURN(LESS_EQUAL); }
    ">="                    { RETURN(GREATER_EQUAL); }
    "<>"                    { RETURN(NOT_EQUAL); }
    "!="                    { RETURN(NOT_EQUAL); }
    "<<"                    { RETURN(SHIFT_LEFT); }
    ">>"                    { RETURN(SHIFT_RIGHT); }
    "&&"                    { RETURN(AND); }
    "||"                    { RETURN(OR); }
    ":="                    { RETURN(ASSIGN); }
    [-+*/%^&|~!<>=(),.;?]   { RETURN(*start); }

    "\x00"                  { return 0; }
    *                       { RETURN(INVALID); }
  */

block_comment:
  /*!re2c
    [^*\n\x00]+             { goto block_comment; }
    "*"                     { goto block_comment; }
    "\n"                    { line_number++; goto block_comment; }
    "*/"                    { goto initial; }
    "\x00"                  { return 0; }
  */

single_quoted:
  start = cursor;
  /*!re2c
    [^'\\\n\x00]+           { extend_literal(TEXT, LENGTH); goto single_quoted; }
    "''"                    { extend_literal(TEXT, 1); goto single_quoted; }
    "'"                     { yylval.node = finish_literal(); RETURN(STRING); }
    "\\" in_line            { extend_literal(TEXT + 1, 1); goto single_quoted; }
    "\\"                    { goto single_quoted; }
    "\n"                    { line_number++; extend_literal(TEXT, 1); goto single_quoted; }
    "\x00"                  { return 0; }
  */

double_quoted:
  start = cursor;
  /*!re2c
    [^"\\\n\x00]+           { extend_literal(TEXT, LENGTH); goto double_quoted; }
    '""'                    { extend_literal(TEXT, 1); goto double_quoted; }
    '"'                     { yylval.node = finish_literal(); RETURN(STRING); }
    "\\" in_line            { extend_literal(TEXT + 1, 1); goto double_quoted; }
    "\\"                    { goto double_quoted; }
    "\n"                    { line_number++; extend_literal(TEXT, 1); goto double_quoted; }
    "\x00"                  { return 0; }
  */
}
