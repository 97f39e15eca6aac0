/* The everyday statements of MySQL and MariaDB. Any other is skipped by error recovery. */
%{
#include "actions.h"
%}

%union { Node node; }

%expect 0

%token <node> IDENTIFIER VARIABLE STRING BIT_STRING INTEGER_NUMBER REAL_NUMBER
%token NULL_SAFE_EQUAL LESS_EQUAL GREATER_EQUAL NOT_EQUAL SHIFT_LEFT SHIFT_RIGHT ASSIGN INVALID

/* Keywords. A suffix keeps a few apart from macros of C and of the scanner. */
%token ADD AFTER ALL ALTER ANALYZE AND ANY AS ASC AUTO_INCREMENT BEGIN_KEYWORD BETWEEN BIGINT BINARY
%token BLOB BY CASCADE CASE CAST CHANGE CHAR CHARACTER CHARSET CHECK COLLATE COLUMN COMMENT COMMIT
%token CONSTRAINT CONVERT CREATE CROSS CURRENT DATABASE DATE DATETIME DEALLOCATE DECIMAL DEFAULT
%token DELETE DESC DISTINCT DIV DOUBLE DROP DUPLICATE ELSE END ENGINE ENUM ESCAPE EXCEPT EXECUTE
%token EXISTS EXPLAIN EXTENDED FALSE FIRST FLOAT FOLLOWING FOR FORCE FOREIGN FORMAT FROM FULLTEXT
%token GLOBAL GROUP HAVING IF IGNORE IN INDEX INNER INSERT INT INTEGER INTERSECT INTERVAL INTO IS
%token JOIN KEY LEFT LIKE LIMIT LOCK MOD MODIFY NATURAL NOT NULL_KEYWORD OFFSET ON OR ORDER OUTER
%token OVER PARTITION PRECEDING PREPARE PRIMARY RANGE READ RECURSIVE REFERENCES REGEXP RENAME
%token REPLACE RESTRICT RIGHT ROLLBACK ROLLUP ROW ROWS SELECT SEPARATOR SESSION SET SHOW SMALLINT
%token SOME START STRAIGHT_JOIN TABLE TABLES TEMPORARY TEXT_KEYWORD THEN TIME TIMESTAMP TINYINT TO
%token TRANSACTION TRUE TRUNCATE UNBOUNDED UNION UNIQUE UNLOCK UNSIGNED UPDATE USE USING VALUES
%token VARCHAR VIEW WHEN WHERE WITH WRITE XOR ZEROFILL

%nonassoc SHORTER_RULE
%left JOIN INNER CROSS LEFT RIGHT NATURAL STRAIGHT_JOIN
%nonassoc ON USING KEY STRING
%right ASSIGN
%left OR
%left XOR
%left AND
%right NOT
%left '|'
%left '&'
%left SHIFT_LEFT SHIFT_RIGHT
%left '+' '-'
%left '*' '/' '%' DIV MOD
%left '^'
%right UNARY
%left COLLATE

%type <node> statement explainable_statement explain_option name optional_name names
%type <node> optional_column_names path paths name_or_string alias query common_tables common_table
%type <node> ordered_query compound_query set_operand set_operator quantifier select subquery
%type <node> select_option select_items select_item from_clause where_clause group_clause
%type <node> having_clause order_clause sort_keys direction limit_clause locking_clause tables
%type <node> table join index_hints hint_kind index_names index_name expression expressions
%type <node> comparison comparator subquery_quantifier negation predicate arithmetic operand
%type <node> literal truth_value case_subject when_clauses else_clause cast_type call function
%type <node> separator window partition_clause frame frame_unit frame_bound insert_statement ignore
%type <node> insert_source inserted_rows rows row values value duplicate_clause assignments
%type <node> update_statement delete_statement create_statement or_replace temporary if_not_exists
%type <node> if_exists table_definition table_contents table_options table_option encoding
%type <node> table_elements table_element column_definition data_type type_name column_attributes
%type <node> column_attribute default_value check index_definition index_kind constraint
%type <node> referential_actions referential_action key_columns key_parts key_part alter_statement
%type <node> alterations alteration position drop_statement settings setting setting_value scope
%type <node> show_statement show_filter transaction_statement locks lock utility_statement

%%

script
  : /* empty */
  | script ';'
  | script statement ';'  { accept_item($2); }
  | script error ';'      { yyerrok; reject_item(); }
  ;

statement
  : explainable_statement
  | EXPLAIN explain_option explainable_statement  { $$ = NODE($2, $3); }
  | ANALYZE explain_option explainable_statement  { $$ = NODE($2, $3); }
  | create_statement
  | alter_statement
  | drop_statement
  | SET settings                                  { $$ = NODE($2); }
  | show_statement
  | transaction_statement
  | utility_statement
  ;

explainable_statement
  : query
  | subquery
  | insert_statement
  | update_statement
  | delete_statement
  ;

explain_option
  : /* empty */      { $$ = 0; }
  | EXTENDED         { $$ = LEAF; }
  | FORMAT '=' name  { $$ = NODE($3); }
  ;

/* Names */

name
  : IDENTIFIER
  | unreserved_keyword  { $$ = LEAF; }
  ;

unreserved_keyword
  : AFTER | AUTO_INCREMENT | BEGIN_KEYWORD | CHARSET | COMMENT | COMMIT | DATETIME | DEALLOCATE
  | DUPLICATE | ENGINE | ENUM | EXECUTE | EXTENDED | FIRST | FORMAT | OFFSET | PREPARE | ROLLBACK
  | ROLLUP | START | TABLES | TEMPORARY | TEXT_KEYWORD | TRANSACTION | TRUNCATE | VIEW
  | DATE %prec SHORTER_RULE
  | TIME %prec SHORTER_RULE
  | TIMESTAMP %prec SHORTER_RULE
  ;

optional_name
  : /* empty */  { $$ = 0; }
  | name
  ;

names
  : name
  | names ',' name  { $$ = NODE($1, $3); }
  ;

optional_column_names
  : /* empty */    { $$ = 0; }
  | '(' names ')'  { $$ = $2; }
  ;

path
  : name
  | path '.' name  { $$ = NODE($1, $3); }
  ;

paths
  : path
  | paths ',' path  { $$ = NODE($1, $3); }
  ;

name_or_string
  : name
  | STRING
  ;

alias
  : /* empty */        { $$ = 0; }
  | name_or_string
  | AS name_or_string  { $$ = $2; }
  ;

/* Queries */

query
  : ordered_query
  | WITH common_tables ordered_query            { $$ = NODE($2, $3); }
  | WITH RECURSIVE common_tables ordered_query  { $$ = NODE($3, $4); }
  ;

common_tables
  : common_table
  | common_tables ',' common_table  { $$ = NODE($1, $3); }
  ;

common_table
  : name optional_column_names AS subquery  { $$ = NODE($1, $2, $4); }
  ;

ordered_query
  : compound_query order_clause limit_clause locking_clause  { $$ = NODE($1, $2, $3, $4); }
  | subquery ORDER BY sort_keys limit_clause                 { $$ = NODE($1, $4, $5); }
  ;

compound_query
  : select
  | compound_query set_operator quantifier set_operand  { $$ = NODE($1, $2, $3, $4); }
  | subquery set_operator quantifier set_operand        { $$ = NODE($1, $2, $3, $4); }
  ;

set_operand
  : select
  | subquery
  ;

set_operator
  : UNION      { $$ = LEAF; }
  | INTERSECT  { $$ = LEAF; }
  | EXCEPT     { $$ = LEAF; }
  ;

quantifier
  : /* empty */  { $$ = 0; }
  | ALL          { $$ = LEAF; }
  | DISTINCT     { $$ = LEAF; }
  ;

select
  : SELECT select_option select_items from_clause where_clause group_clause having_clause
      { $$ = NODE($2, $3, $4, $5, $6, $7); }
  ;

subquery
  : '(' query ')'  { $$ = $2; }
  ;

select_option
  : quantifier
  | STRAIGHT_JOIN  { $$ = LEAF; }
  ;

select_items
  : select_item
  | select_items ',' select_item  { $$ = NODE($1, $3); }
  ;

select_item
  : '*'               { $$ = LEAF; }
  | path '.' '*'      { $$ = NODE($1); }
  | expression alias  { $$ = NODE($1, $2); }
  ;

from_clause
  : /* empty */  { $$ = 0; }
  | FROM tables  { $$ = $2; }
  ;

where_clause
  : /* empty */       { $$ = 0; }
  | WHERE expression  { $$ = $2; }
  ;

group_clause
  : /* empty */                     { $$ = 0; }
  | GROUP BY sort_keys              { $$ = $3; }
  | GROUP BY sort_keys WITH ROLLUP  { $$ = NODE($3); }
  ;

having_clause
  : /* empty */        { $$ = 0; }
  | HAVING expression  { $$ = $2; }
  ;

order_clause
  : /* empty */         { $$ = 0; }
  | ORDER BY sort_keys  { $$ = $3; }
  ;

sort_keys
  : expression direction                { $$ = NODE($1, $2); }
  | sort_keys ',' expression direction  { $$ = NODE($1, $3, $4); }
  ;

direction
  : /* empty */  { $$ = 0; }
  | ASC          { $$ = LEAF; }
  | DESC         { $$ = LEAF; }
  ;

limit_clause
  : /* empty */                                 { $$ = 0; }
  | LIMIT INTEGER_NUMBER                        { $$ = NODE($2); }
  | LIMIT INTEGER_NUMBER ',' INTEGER_NUMBER     { $$ = NODE($4, $2); }
  | LIMIT INTEGER_NUMBER OFFSET INTEGER_NUMBER  { $$ = NODE($2, $4); }
  ;

locking_clause
  : /* empty */  { $$ = 0; }
  | FOR UPDATE   { $$ = LEAF; }
  ;

/* Tables and joins */

tables
  : table
  | tables ',' table  { $$ = NODE($1, $3); }
  ;

table
  : path alias index_hints                { $$ = NODE($1, $2, $3); }
  | subquery name                         { $$ = NODE($1, $2); }
  | subquery AS name                      { $$ = NODE($1, $3); }
  | '(' tables ')'                        { $$ = $2; }
  | table join table %prec JOIN           { $$ = NODE($1, $2, $3); }
  | table join table ON expression        { $$ = NODE($1, $2, $3, $5); }
  | table join table USING '(' names ')'  { $$ = NODE($1, $2, $3, $6); }
  ;

join
  : JOIN                       { $$ = LEAF; }
  | INNER JOIN                 { $$ = LEAF; }
  | CROSS JOIN                 { $$ = LEAF; }
  | STRAIGHT_JOIN              { $$ = LEAF; }
  | LEFT optional_outer JOIN   { $$ = LEAF; }
  | RIGHT optional_outer JOIN  { $$ = LEAF; }
  | NATURAL join               { $$ = NODE($2); }
  ;

optional_outer
  : /* empty */
  | OUTER
  ;

index_hints
  : /* empty */                                              { $$ = 0; }
  | index_hints hint_kind index_keyword '(' index_names ')'  { $$ = NODE($1, $2, $5); }
  ;

hint_kind
  : USE     { $$ = LEAF; }
  | FORCE   { $$ = LEAF; }
  | IGNORE  { $$ = LEAF; }
  ;

index_keyword
  : INDEX
  | KEY
  ;

index_names
  : index_name
  | index_names ',' index_name  { $$ = NODE($1, $3); }
  ;

index_name
  : name
  | PRIMARY  { $$ = LEAF; }
  ;

/* Expressions */

expression
  : expression OR expression    { $$ = NODE($1, $3); }
  | expression XOR expression   { $$ = NODE($1, $3); }
  | expression AND expression   { $$ = NODE($1, $3); }
  | NOT expression              { $$ = NODE($2); }
  | VARIABLE ASSIGN expression  { $$ = NODE($1, $3); }
  | comparison
  ;

expressions
  : expression
  | expressions ',' expression  { $$ = NODE($1, $3); }
  ;

comparison
  : comparison comparator predicate                     { $$ = NODE($1, $2, $3); }
  | comparison comparator subquery_quantifier subquery  { $$ = NODE($1, $2, $3, $4); }
  | comparison IS negation truth_value                  { $$ = NODE($1, $3, $4); }
  | predicate
  ;

comparator
  : '='              { $$ = LEAF; }
  | '<'              { $$ = LEAF; }
  | '>'              { $$ = LEAF; }
  | LESS_EQUAL       { $$ = LEAF; }
  | GREATER_EQUAL    { $$ = LEAF; }
  | NOT_EQUAL        { $$ = LEAF; }
  | NULL_SAFE_EQUAL  { $$ = LEAF; }
  ;

subquery_quantifier
  : ALL   { $$ = LEAF; }
  | ANY   { $$ = LEAF; }
  | SOME  { $$ = LEAF; }
  ;

negation
  : /* empty */  { $$ = 0; }
  | NOT          { $$ = LEAF; }
  ;

predicate
  : arithmetic negation IN subquery                       { $$ = NODE($1, $2, $4); }
  | arithmetic negation IN '(' expressions ')'            { $$ = NODE($1, $2, $5); }
  | arithmetic negation BETWEEN arithmetic AND predicate  { $$ = NODE($1, $2, $4, $6); }
  | arithmetic negation LIKE arithmetic                   { $$ = NODE($1, $2, $4); }
  | arithmetic negation LIKE arithmetic ESCAPE STRING     { $$ = NODE($1, $2, $4, $6); }
  | arithmetic negation REGEXP arithmetic                 { $$ = NODE($1, $2, $4); }
  | arithmetic
  ;

arithmetic
  : arithmetic '|' arithmetic          { $$ = NODE($1, $3); }
  | arithmetic '&' arithmetic          { $$ = NODE($1, $3); }
  | arithmetic SHIFT_LEFT arithmetic   { $$ = NODE($1, $3); }
  | arithmetic SHIFT_RIGHT arithmetic  { $$ = NODE($1, $3); }
  | arithmetic '+' arithmetic          { $$ = NODE($1, $3); }
  | arithmetic '-' arithmetic          { $$ = NODE($1, $3); }
  | arithmetic '*' arithmetic          { $$ = NODE($1, $3); }
  | arithmetic '/' arithmetic          { $$ = NODE($1, $3); }
  | arithmetic '%' arithmetic          { $$ = NODE($1, $3); }
  | arithmetic DIV arithmetic          { $$ = NODE($1, $3); }
  | arithmetic MOD arithmetic          { $$ = NODE($1, $3); }
  | arithmetic '^' arithmetic          { $$ = NODE($1, $3); }
  | arithmetic COLLATE name_or_string  { $$ = NODE($1, $3); }
  | '+' arithmetic %prec UNARY         { $$ = $2; }
  | '-' arithmetic %prec UNARY         { $$ = NODE($2); }
  | '~' arithmetic %prec UNARY         { $$ = NODE($2); }
  | '!' arithmetic %prec UNARY         { $$ = NODE($2); }
  | BINARY arithmetic %prec UNARY      { $$ = NODE($2); }
  | operand
  ;

operand
  : literal
  | path                                            { $$ = NODE($1); }
  | VARIABLE                                        { $$ = NODE($1); }
  | '?'                                             { $$ = LEAF; }
  | '(' expressions ')'                             { $$ = $2; }
  | ROW '(' expressions ')'                         { $$ = NODE($3); }
  | subquery                                        { $$ = NODE($1); }
  | EXISTS subquery                                 { $$ = NODE($2); }
  | CASE case_subject when_clauses else_clause END  { $$ = NODE($2, $3, $4); }
  | CAST '(' expression AS cast_type ')'            { $$ = NODE($3, $5); }
  | CONVERT '(' expression ',' cast_type ')'        { $$ = NODE($3, $5); }
  | CONVERT '(' expression USING name ')'           { $$ = NODE($3, $5); }
  | INTERVAL expression IDENTIFIER                  { $$ = NODE($2, $3); }
  | call
  | call OVER window                                { $$ = NODE($1, $3); }
  ;

literal
  : INTEGER_NUMBER    { $$ = NODE($1); }
  | REAL_NUMBER       { $$ = NODE($1); }
  | BIT_STRING        { $$ = NODE($1); }
  | STRING            { $$ = NODE($1); }
  | DATE STRING       { $$ = NODE($2); }
  | TIME STRING       { $$ = NODE($2); }
  | TIMESTAMP STRING  { $$ = NODE($2); }
  | truth_value
  ;

truth_value
  : TRUE          { $$ = LEAF; }
  | FALSE         { $$ = LEAF; }
  | NULL_KEYWORD  { $$ = LEAF; }
  ;

case_subject
  : /* empty */  { $$ = 0; }
  | expression
  ;

when_clauses
  : WHEN expression THEN expression               { $$ = NODE($2, $4); }
  | when_clauses WHEN expression THEN expression  { $$ = NODE($1, $3, $5); }
  ;

else_clause
  : /* empty */      { $$ = 0; }
  | ELSE expression  { $$ = $2; }
  ;

cast_type
  : data_type
  | UNSIGNED          { $$ = LEAF; }
  | UNSIGNED INTEGER  { $$ = LEAF; }
  ;

call
  : function '(' ')'      { $$ = NODE($1); }
  | function '(' '*' ')'  { $$ = NODE($1); }
  | function '(' quantifier expressions order_clause separator ')'
      { $$ = NODE($1, $3, $4, $5, $6); }
  ;

function
  : path
  | CHAR      { $$ = LEAF; }
  | DATABASE  { $$ = LEAF; }
  | IF        { $$ = LEAF; }
  | INSERT    { $$ = LEAF; }
  | LEFT      { $$ = LEAF; }
  | MOD       { $$ = LEAF; }
  | REPLACE   { $$ = LEAF; }
  | RIGHT     { $$ = LEAF; }
  | VALUES    { $$ = LEAF; }
  ;

separator
  : /* empty */       { $$ = 0; }
  | SEPARATOR STRING  { $$ = $2; }
  ;

window
  : name
  | '(' partition_clause order_clause frame ')'  { $$ = NODE($2, $3, $4); }
  ;

partition_clause
  : /* empty */               { $$ = 0; }
  | PARTITION BY expressions  { $$ = $3; }
  ;

frame
  : /* empty */                                     { $$ = 0; }
  | frame_unit frame_bound                          { $$ = NODE($1, $2); }
  | frame_unit BETWEEN frame_bound AND frame_bound  { $$ = NODE($1, $3, $5); }
  ;

frame_unit
  : ROWS   { $$ = LEAF; }
  | RANGE  { $$ = LEAF; }
  ;

frame_bound
  : CURRENT ROW          { $$ = LEAF; }
  | UNBOUNDED PRECEDING  { $$ = LEAF; }
  | UNBOUNDED FOLLOWING  { $$ = LEAF; }
  | literal PRECEDING    { $$ = NODE($1); }
  | literal FOLLOWING    { $$ = NODE($1); }
  ;

/* Changing rows */

insert_statement
  : INSERT ignore optional_into path insert_source duplicate_clause  { $$ = NODE($2, $4, $5, $6); }
  | REPLACE optional_into path insert_source                         { $$ = NODE($3, $4); }
  ;

ignore
  : /* empty */  { $$ = 0; }
  | IGNORE       { $$ = LEAF; }
  ;

optional_into
  : /* empty */
  | INTO
  ;

insert_source
  : inserted_rows
  | '(' ')' inserted_rows        { $$ = $3; }
  | '(' names ')' inserted_rows  { $$ = NODE($2, $4); }
  | SET assignments              { $$ = NODE($2); }
  ;

inserted_rows
  : VALUES rows  { $$ = $2; }
  | query
  ;

rows
  : row
  | rows ',' row  { $$ = NODE($1, $3); }
  ;

row
  : '(' ')'         { $$ = LEAF; }
  | '(' values ')'  { $$ = NODE($2); }
  ;

values
  : value
  | values ',' value  { $$ = NODE($1, $3); }
  ;

value
  : expression
  | DEFAULT  { $$ = LEAF; }
  ;

duplicate_clause
  : /* empty */                          { $$ = 0; }
  | ON DUPLICATE KEY UPDATE assignments  { $$ = $5; }
  ;

assignments
  : path '=' value                  { $$ = NODE($1, $3); }
  | assignments ',' path '=' value  { $$ = NODE($1, $3, $5); }
  ;

update_statement
  : UPDATE ignore tables SET assignments where_clause order_clause limit_clause
      { $$ = NODE($2, $3, $5, $6, $7, $8); }
  ;

delete_statement
  : DELETE ignore FROM path where_clause order_clause limit_clause
      { $$ = NODE($2, $4, $5, $6, $7); }
  | DELETE ignore paths FROM tables where_clause  { $$ = NODE($2, $3, $5, $6); }
  ;

/* Schemas */

create_statement
  : CREATE or_replace temporary TABLE if_not_exists path table_definition
      { $$ = NODE($2, $3, $5, $6, $7); }
  | CREATE or_replace VIEW path optional_column_names AS query   { $$ = NODE($2, $4, $5, $7); }
  | CREATE or_replace index_kind INDEX name ON path key_columns  { $$ = NODE($2, $3, $5, $7, $8); }
  | CREATE or_replace DATABASE if_not_exists name table_options  { $$ = NODE($2, $4, $5, $6); }
  ;

or_replace
  : /* empty */  { $$ = 0; }
  | OR REPLACE   { $$ = LEAF; }
  ;

temporary
  : /* empty */  { $$ = 0; }
  | TEMPORARY    { $$ = LEAF; }
  ;

if_not_exists
  : /* empty */    { $$ = 0; }
  | IF NOT EXISTS  { $$ = LEAF; }
  ;

if_exists
  : /* empty */  { $$ = 0; }
  | IF EXISTS    { $$ = LEAF; }
  ;

table_definition
  : '(' table_elements ')' table_options                 { $$ = NODE($2, $4); }
  | '(' table_elements ')' table_options table_contents  { $$ = NODE($2, $4, $5); }
  | table_option table_options table_contents            { $$ = NODE($1, $2, $3); }
  | table_contents
  | LIKE path                                            { $$ = NODE($2); }
  ;

table_contents
  : query
  | AS query  { $$ = $2; }
  ;

table_options
  : /* empty */                 { $$ = 0; }
  | table_options table_option  { $$ = NODE($1, $2); }
  ;

table_option
  : ENGINE optional_equals name_or_string          { $$ = NODE($3); }
  | AUTO_INCREMENT optional_equals INTEGER_NUMBER  { $$ = NODE($3); }
  | COMMENT optional_equals STRING                 { $$ = NODE($3); }
  | IDENTIFIER '=' name_or_string                  { $$ = NODE($1, $3); }
  | IDENTIFIER '=' INTEGER_NUMBER                  { $$ = NODE($1, $3); }
  | encoding
  | DEFAULT encoding                               { $$ = $2; }
  ;

encoding
  : CHARSET optional_equals name_or_string        { $$ = NODE($3); }
  | CHARACTER SET optional_equals name_or_string  { $$ = NODE($4); }
  | COLLATE optional_equals name_or_string        { $$ = NODE($3); }
  ;

optional_equals
  : /* empty */
  | '='
  ;

table_elements
  : table_element
  | table_elements ',' table_element  { $$ = NODE($1, $3); }
  ;

table_element
  : column_definition
  | index_definition
  ;

column_definition
  : name data_type column_attributes  { $$ = NODE($1, $2, $3); }
  ;

data_type
  : type_name
  | type_name '(' INTEGER_NUMBER ')'                     { $$ = NODE($1, $3); }
  | type_name '(' INTEGER_NUMBER ',' INTEGER_NUMBER ')'  { $$ = NODE($1, $3, $5); }
  | ENUM '(' expressions ')'                             { $$ = NODE($3); }
  | SET '(' expressions ')'                              { $$ = NODE($3); }
  ;

type_name
  : TINYINT       { $$ = LEAF; }
  | SMALLINT      { $$ = LEAF; }
  | INT           { $$ = LEAF; }
  | INTEGER       { $$ = LEAF; }
  | BIGINT        { $$ = LEAF; }
  | DECIMAL       { $$ = LEAF; }
  | FLOAT         { $$ = LEAF; }
  | DOUBLE        { $$ = LEAF; }
  | CHAR          { $$ = LEAF; }
  | VARCHAR       { $$ = LEAF; }
  | TEXT_KEYWORD  { $$ = LEAF; }
  | BINARY        { $$ = LEAF; }
  | BLOB          { $$ = LEAF; }
  | DATE          { $$ = LEAF; }
  | TIME          { $$ = LEAF; }
  | DATETIME      { $$ = LEAF; }
  | TIMESTAMP     { $$ = LEAF; }
  | IDENTIFIER
  ;

column_attributes
  : /* empty */                         { $$ = 0; }
  | column_attributes column_attribute  { $$ = NODE($1, $2); }
  ;

column_attribute
  : UNSIGNED                   { $$ = LEAF; }
  | ZEROFILL                   { $$ = LEAF; }
  | BINARY                     { $$ = LEAF; }
  | NULL_KEYWORD               { $$ = LEAF; }
  | NOT NULL_KEYWORD           { $$ = LEAF; }
  | AUTO_INCREMENT             { $$ = LEAF; }
  | KEY                        { $$ = LEAF; }
  | PRIMARY KEY                { $$ = LEAF; }
  | UNIQUE %prec SHORTER_RULE  { $$ = LEAF; }
  | UNIQUE KEY                 { $$ = LEAF; }
  | DEFAULT default_value      { $$ = NODE($2); }
  | ON UPDATE default_value    { $$ = NODE($3); }
  | COMMENT STRING             { $$ = NODE($2); }
  | AS '(' expression ')'      { $$ = NODE($3); }
  | check
  | encoding
  ;

default_value
  : literal
  | '-' literal                     { $$ = NODE($2); }
  | IDENTIFIER
  | IDENTIFIER '(' ')'              { $$ = NODE($1); }
  | IDENTIFIER '(' expressions ')'  { $$ = NODE($1, $3); }
  | '(' expression ')'              { $$ = $2; }
  ;

check
  : CHECK '(' expression ')'  { $$ = NODE($3); }
  ;

index_definition
  : index_keyword optional_name key_columns                    { $$ = NODE($2, $3); }
  | FULLTEXT optional_index_keyword optional_name key_columns  { $$ = NODE($3, $4); }
  | constraint
  | CONSTRAINT optional_name constraint                        { $$ = NODE($2, $3); }
  ;

optional_index_keyword
  : /* empty */
  | index_keyword
  ;

index_kind
  : /* empty */  { $$ = 0; }
  | UNIQUE       { $$ = LEAF; }
  | FULLTEXT     { $$ = LEAF; }
  ;

constraint
  : PRIMARY KEY optional_name key_columns                    { $$ = NODE($3, $4); }
  | UNIQUE optional_index_keyword optional_name key_columns  { $$ = NODE($3, $4); }
  | FOREIGN KEY optional_name key_columns REFERENCES path key_columns referential_actions
      { $$ = NODE($3, $4, $6, $7, $8); }
  | check
  ;

referential_actions
  : /* empty */                                       { $$ = 0; }
  | referential_actions ON DELETE referential_action  { $$ = NODE($1, $4); }
  | referential_actions ON UPDATE referential_action  { $$ = NODE($1, $4); }
  ;

referential_action
  : CASCADE           { $$ = LEAF; }
  | RESTRICT          { $$ = LEAF; }
  | SET NULL_KEYWORD  { $$ = LEAF; }
  ;

key_columns
  : '(' key_parts ')'             { $$ = $2; }
  | '(' key_parts ')' USING name  { $$ = NODE($2, $5); }
  ;

key_parts
  : key_part
  | key_parts ',' key_part  { $$ = NODE($1, $3); }
  ;

key_part
  : name direction                         { $$ = NODE($1, $2); }
  | name '(' INTEGER_NUMBER ')' direction  { $$ = NODE($1, $3, $5); }
  ;

alter_statement
  : ALTER ignore TABLE path alterations  { $$ = NODE($2, $4, $5); }
  ;

alterations
  : alteration
  | alterations ',' alteration  { $$ = NODE($1, $3); }
  ;

alteration
  : ADD optional_column column_definition position          { $$ = NODE($3, $4); }
  | ADD index_definition                                    { $$ = NODE($2); }
  | MODIFY optional_column column_definition position       { $$ = NODE($3, $4); }
  | CHANGE optional_column name column_definition position  { $$ = NODE($3, $4, $5); }
  | ALTER optional_column name SET DEFAULT default_value    { $$ = NODE($3, $6); }
  | DROP optional_column name                               { $$ = NODE($3); }
  | DROP index_keyword name                                 { $$ = NODE($3); }
  | DROP PRIMARY KEY                                        { $$ = LEAF; }
  | RENAME path                                             { $$ = NODE($2); }
  | RENAME TO path                                          { $$ = NODE($3); }
  | table_option
  ;

optional_column
  : /* empty */
  | COLUMN
  ;

position
  : /* empty */  { $$ = 0; }
  | FIRST        { $$ = LEAF; }
  | AFTER name   { $$ = NODE($2); }
  ;

drop_statement
  : DROP temporary table_keyword if_exists paths  { $$ = NODE($2, $4, $5); }
  | DROP VIEW if_exists paths                     { $$ = NODE($3, $4); }
  | DROP DATABASE if_exists name                  { $$ = NODE($3, $4); }
  | DROP INDEX name ON path                       { $$ = NODE($3, $5); }
  ;

table_keyword
  : TABLE
  | TABLES
  ;

/* Sessions */

settings
  : setting
  | settings ',' setting  { $$ = NODE($1, $3); }
  ;

setting
  : VARIABLE '=' setting_value     { $$ = NODE($1, $3); }
  | VARIABLE ASSIGN setting_value  { $$ = NODE($1, $3); }
  | scope name '=' setting_value   { $$ = NODE($1, $2, $4); }
  ;

setting_value
  : value
  | ON  { $$ = LEAF; }
  ;

scope
  : /* empty */  { $$ = 0; }
  | GLOBAL       { $$ = LEAF; }
  | SESSION      { $$ = LEAF; }
  ;

show_statement
  : SHOW CREATE TABLE path                 { $$ = NODE($4); }
  | SHOW CREATE VIEW path                  { $$ = NODE($4); }
  | SHOW INDEX FROM path                   { $$ = NODE($4); }
  | SHOW scope name show_filter            { $$ = NODE($2, $3, $4); }
  | SHOW scope name FROM path show_filter  { $$ = NODE($2, $3, $5, $6); }
  ;

show_filter
  : where_clause
  | LIKE STRING  { $$ = NODE($2); }
  ;

transaction_statement
  : BEGIN_KEYWORD             { $$ = LEAF; }
  | START TRANSACTION         { $$ = LEAF; }
  | COMMIT                    { $$ = LEAF; }
  | ROLLBACK                  { $$ = LEAF; }
  | LOCK table_keyword locks  { $$ = NODE($3); }
  | UNLOCK table_keyword      { $$ = LEAF; }
  ;

locks
  : lock
  | locks ',' lock  { $$ = NODE($1, $3); }
  ;

lock
  : path alias READ   { $$ = NODE($1, $2); }
  | path alias WRITE  { $$ = NODE($1, $2); }
  ;

utility_statement
  : USE name                        { $$ = NODE($2); }
  | ANALYZE TABLE paths             { $$ = NODE($3); }
  | TRUNCATE path                   { $$ = NODE($2); }
  | TRUNCATE TABLE path             { $$ = NODE($3); }
  | PREPARE name FROM expression    { $$ = NODE($2, $4); }
  | EXECUTE name                    { $$ = NODE($2); }
  | EXECUTE name USING expressions  { $$ = NODE($2, $4); }
  | DEALLOCATE PREPARE name         { $$ = NODE($3); }
  ;
