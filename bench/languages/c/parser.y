/* C11 after the grammar of the standard's Annex A, with the GNU extensions of system headers. */
%{
#include "symbols.h"

static bool in_typedef;

static void finish_declaration(void) {
  in_typedef = false;
  forget_parameters();
}
%}

%union { Node node; }

/* Shifting is right for the dangling else, for "_Atomic (", and for an attribute that follows a
   declarator. */
%expect 3

%token <node> IDENTIFIER TYPEDEF_NAME
%token <node> INTEGER_CONSTANT FLOATING_CONSTANT CHARACTER_CONSTANT STRING_LITERAL
%token ALIGNAS ALIGNOF ATOMIC AUTO BOOL BREAK CASE CHAR COMPLEX CONST CONTINUE DEFAULT DO DOUBLE
%token ELSE ENUM EXTERN FLOAT FOR GENERIC GOTO IF IMAGINARY INLINE INT LONG NORETURN REGISTER
%token RESTRICT RETURN_KEYWORD SHORT SIGNED SIZEOF STATIC STATIC_ASSERT STRUCT SWITCH THREAD_LOCAL
%token TYPEDEF UNION UNSIGNED VOID VOLATILE WHILE
%token ASM ATTRIBUTE EXTENSION FLOAT128 INT128 OFFSETOF TYPEOF VA_ARG VA_LIST
%token ADD_ASSIGN SUBTRACT_ASSIGN MULTIPLY_ASSIGN DIVIDE_ASSIGN MODULO_ASSIGN AND_ASSIGN XOR_ASSIGN
%token OR_ASSIGN LEFT_ASSIGN RIGHT_ASSIGN SHIFT_LEFT SHIFT_RIGHT INCREMENT DECREMENT ARROW AND OR
%token LESS_EQUAL GREATER_EQUAL EQUAL NOT_EQUAL ELLIPSIS INVALID

%type <node> external_declaration function_definition function_head old_style_parameters name
%type <node> primary_expression string associations association postfix_expression arguments
%type <node> unary_expression unary_operator cast_expression multiplicative_expression
%type <node> additive_expression shift_expression relational_expression equality_expression
%type <node> and_expression exclusive_or_expression inclusive_or_expression logical_and_expression
%type <node> logical_or_expression conditional_expression assignment_expression assignment_operator
%type <node> expression optional_expression constant_expression declaration static_assertion
%type <node> init_declarators init_declarator declared specifiers builtin_specifiers
%type <node> typedef_specifiers modifiers modifier storage_class type_qualifier type_qualifiers
%type <node> type_specifier record_specifier record_keyword members member member_declarators
%type <node> member_declarator enum_specifier enumerators enumerator enumeration_constant
%type <node> attribute_specifier attributes attribute asm_label annotated_declarator annotations
%type <node> declarator pointer_declarator plain_declarator shadowing_declarator declarator_suffix
%type <node> parameters parameter identifiers type_name abstract_declarator
%type <node> direct_abstract_declarator initializer braced_initializer initializers
%type <node> designated_initializer designators designator constant_range statement
%type <node> labeled_statement compound_statement block_items block_item expression_statement
%type <node> selection_statement iteration_statement for_start jump_statement asm_statement
%type <node> asm_sections asm_operands asm_operand

%%

translation_unit
  : open_scope external_declarations  { close_scope(); }
  ;

external_declarations
  : /* empty */
  | external_declarations external_declaration  { accept_item($2); }
  ;

external_declaration
  : function_definition
  | declaration
  | EXTENSION external_declaration  { $$ = $2; }
  | asm_label ';'
  | ';'                             { $$ = LEAF; }
  ;

function_definition
  : function_head old_style_parameters compound_statement  { close_scope(); $$ = NODE($1, $2, $3); }
  ;

function_head
  : specifiers declarator  { open_scope(); declare_parameters(); $$ = NODE($1, $2); }
  ;

old_style_parameters
  : /* empty */                       { $$ = 0; }
  | old_style_parameters declaration  { $$ = NODE($1, $2); }
  ;

open_scope
  : /* empty */  { open_scope(); }
  ;

name
  : IDENTIFIER
  | TYPEDEF_NAME
  ;

/* Expressions */

primary_expression
  : IDENTIFIER                                              { $$ = NODE($1); }
  | INTEGER_CONSTANT                                        { $$ = NODE($1); }
  | FLOATING_CONSTANT                                       { $$ = NODE($1); }
  | CHARACTER_CONSTANT                                      { $$ = NODE($1); }
  | string
  | '(' expression ')'                                      { $$ = $2; }
  | '(' compound_statement ')'                              { $$ = NODE($2); }
  | GENERIC '(' assignment_expression ',' associations ')'  { $$ = NODE($3, $5); }
  | VA_ARG '(' assignment_expression ',' type_name ')'      { $$ = NODE($3, $5); }
  | OFFSETOF '(' type_name ',' name ')'                     { $$ = NODE($3, $5); }
  | OFFSETOF '(' type_name ',' name designators ')'         { $$ = NODE($3, $5, $6); }
  ;

string
  : STRING_LITERAL         { $$ = NODE($1); }
  | string STRING_LITERAL  { $$ = NODE($1, $2); }
  ;

associations
  : association
  | associations ',' association  { $$ = NODE($1, $3); }
  ;

association
  : type_name ':' assignment_expression  { $$ = NODE($1, $3); }
  | DEFAULT ':' assignment_expression    { $$ = NODE($3); }
  ;

postfix_expression
  : primary_expression
  | postfix_expression '[' expression ']'  { $$ = NODE($1, $3); }
  | postfix_expression '(' ')'             { $$ = NODE($1); }
  | postfix_expression '(' arguments ')'   { $$ = NODE($1, $3); }
  | postfix_expression '.' name            { $$ = NODE($1, $3); }
  | postfix_expression ARROW name          { $$ = NODE($1, $3); }
  | postfix_expression INCREMENT           { $$ = NODE($1); }
  | postfix_expression DECREMENT           { $$ = NODE($1); }
  | '(' type_name ')' braced_initializer   { $$ = NODE($2, $4); }
  ;

arguments
  : assignment_expression
  | arguments ',' assignment_expression  { $$ = NODE($1, $3); }
  ;

unary_expression
  : postfix_expression
  | INCREMENT unary_expression      { $$ = NODE($2); }
  | DECREMENT unary_expression      { $$ = NODE($2); }
  | unary_operator cast_expression  { $$ = NODE($1, $2); }
  | SIZEOF unary_expression         { $$ = NODE($2); }
  | SIZEOF '(' type_name ')'        { $$ = NODE($3); }
  | ALIGNOF unary_expression        { $$ = NODE($2); }
  | ALIGNOF '(' type_name ')'       { $$ = NODE($3); }
  | EXTENSION cast_expression       { $$ = $2; }
  | AND name                        { $$ = NODE($2); }
  ;

unary_operator
  : '&'  { $$ = LEAF; }
  | '*'  { $$ = LEAF; }
  | '+'  { $$ = LEAF; }
  | '-'  { $$ = LEAF; }
  | '~'  { $$ = LEAF; }
  | '!'  { $$ = LEAF; }
  ;

cast_expression
  : unary_expression
  | '(' type_name ')' cast_expression  { $$ = NODE($2, $4); }
  ;

multiplicative_expression
  : cast_expression
  | multiplicative_expression '*' cast_expression  { $$ = NODE($1, $3); }
  | multiplicative_expression '/' cast_expression  { $$ = NODE($1, $3); }
  | multiplicative_expression '%' cast_expression  { $$ = NODE($1, $3); }
  ;

additive_expression
  : multiplicative_expression
  | additive_expression '+' multiplicative_expression  { $$ = NODE($1, $3); }
  | additive_expression '-' multiplicative_expression  { $$ = NODE($1, $3); }
  ;

shift_expression
  : additive_expression
  | shift_expression SHIFT_LEFT additive_expression   { $$ = NODE($1, $3); }
  | shift_expression SHIFT_RIGHT additive_expression  { $$ = NODE($1, $3); }
  ;

relational_expression
  : shift_expression
  | relational_expression '<' shift_expression            { $$ = NODE($1, $3); }
  | relational_expression '>' shift_expression            { $$ = NODE($1, $3); }
  | relational_expression LESS_EQUAL shift_expression     { $$ = NODE($1, $3); }
  | relational_expression GREATER_EQUAL shift_expression  { $$ = NODE($1, $3); }
  ;

equality_expression
  : relational_expression
  | equality_expression EQUAL relational_expression      { $$ = NODE($1, $3); }
  | equality_expression NOT_EQUAL relational_expression  { $$ = NODE($1, $3); }
  ;

and_expression
  : equality_expression
  | and_expression '&' equality_expression  { $$ = NODE($1, $3); }
  ;

exclusive_or_expression
  : and_expression
  | exclusive_or_expression '^' and_expression  { $$ = NODE($1, $3); }
  ;

inclusive_or_expression
  : exclusive_or_expression
  | inclusive_or_expression '|' exclusive_or_expression  { $$ = NODE($1, $3); }
  ;

logical_and_expression
  : inclusive_or_expression
  | logical_and_expression AND inclusive_or_expression  { $$ = NODE($1, $3); }
  ;

logical_or_expression
  : logical_and_expression
  | logical_or_expression OR logical_and_expression  { $$ = NODE($1, $3); }
  ;

conditional_expression
  : logical_or_expression
  | logical_or_expression '?' optional_expression ':' conditional_expression
      { $$ = NODE($1, $3, $5); }
  ;

assignment_expression
  : conditional_expression
  | unary_expression assignment_operator assignment_expression  { $$ = NODE($1, $2, $3); }
  ;

assignment_operator
  : '='              { $$ = LEAF; }
  | MULTIPLY_ASSIGN  { $$ = LEAF; }
  | DIVIDE_ASSIGN    { $$ = LEAF; }
  | MODULO_ASSIGN    { $$ = LEAF; }
  | ADD_ASSIGN       { $$ = LEAF; }
  | SUBTRACT_ASSIGN  { $$ = LEAF; }
  | LEFT_ASSIGN      { $$ = LEAF; }
  | RIGHT_ASSIGN     { $$ = LEAF; }
  | AND_ASSIGN       { $$ = LEAF; }
  | XOR_ASSIGN       { $$ = LEAF; }
  | OR_ASSIGN        { $$ = LEAF; }
  ;

expression
  : assignment_expression
  | expression ',' assignment_expression  { $$ = NODE($1, $3); }
  ;

optional_expression
  : /* empty */  { $$ = 0; }
  | expression
  ;

constant_expression
  : conditional_expression
  ;

/* Declarations */

declaration
  : specifiers ';'                   { finish_declaration(); $$ = NODE($1); }
  | specifiers init_declarators ';'  { finish_declaration(); $$ = NODE($1, $2); }
  | static_assertion
  ;

static_assertion
  : STATIC_ASSERT '(' constant_expression ',' string ')' ';'  { $$ = NODE($3, $5); }
  ;

init_declarators
  : init_declarator
  | init_declarators ',' init_declarator  { $$ = NODE($1, $3); }
  ;

init_declarator
  : declared
  | declared '=' initializer  { $$ = NODE($1, $3); }
  ;

declared
  : annotated_declarator  { declare(declared_name($1), in_typedef); $$ = NODE($1); }
  ;

/* Once the specifiers hold a type, a typedef name can only be the name being declared. */
specifiers
  : builtin_specifiers
  | typedef_specifiers
  ;

builtin_specifiers
  : type_specifier
  | modifiers type_specifier           { $$ = NODE($1, $2); }
  | builtin_specifiers type_specifier  { $$ = NODE($1, $2); }
  | builtin_specifiers modifier        { $$ = NODE($1, $2); }
  ;

typedef_specifiers
  : TYPEDEF_NAME                 { $$ = NODE($1); }
  | modifiers TYPEDEF_NAME       { $$ = NODE($1, $2); }
  | typedef_specifiers modifier  { $$ = NODE($1, $2); }
  ;

modifiers
  : modifier
  | modifiers modifier  { $$ = NODE($1, $2); }
  ;

modifier
  : storage_class
  | type_qualifier
  | INLINE                               { $$ = LEAF; }
  | NORETURN                             { $$ = LEAF; }
  | ALIGNAS '(' type_name ')'            { $$ = NODE($3); }
  | ALIGNAS '(' constant_expression ')'  { $$ = NODE($3); }
  ;

storage_class
  : TYPEDEF       { in_typedef = true; $$ = LEAF; }
  | EXTERN        { $$ = LEAF; }
  | STATIC        { $$ = LEAF; }
  | THREAD_LOCAL  { $$ = LEAF; }
  | AUTO          { $$ = LEAF; }
  | REGISTER      { $$ = LEAF; }
  ;

type_qualifier
  : CONST     { $$ = LEAF; }
  | RESTRICT  { $$ = LEAF; }
  | VOLATILE  { $$ = LEAF; }
  | ATOMIC    { $$ = LEAF; }
  | attribute_specifier
  ;

type_qualifiers
  : /* empty */                     { $$ = 0; }
  | type_qualifiers type_qualifier  { $$ = NODE($1, $2); }
  ;

type_specifier
  : VOID                       { $$ = LEAF; }
  | CHAR                       { $$ = LEAF; }
  | SHORT                      { $$ = LEAF; }
  | INT                        { $$ = LEAF; }
  | LONG                       { $$ = LEAF; }
  | FLOAT                      { $$ = LEAF; }
  | DOUBLE                     { $$ = LEAF; }
  | SIGNED                     { $$ = LEAF; }
  | UNSIGNED                   { $$ = LEAF; }
  | BOOL                       { $$ = LEAF; }
  | COMPLEX                    { $$ = LEAF; }
  | IMAGINARY                  { $$ = LEAF; }
  | INT128                     { $$ = LEAF; }
  | FLOAT128                   { $$ = LEAF; }
  | VA_LIST                    { $$ = LEAF; }
  | ATOMIC '(' type_name ')'   { $$ = NODE($3); }
  | TYPEOF '(' type_name ')'   { $$ = NODE($3); }
  | TYPEOF '(' expression ')'  { $$ = NODE($3); }
  | record_specifier
  | enum_specifier
  ;

record_specifier
  : record_keyword name                  { $$ = NODE($1, $2); }
  | record_keyword '{' members '}'       { $$ = NODE($1, $3); }
  | record_keyword name '{' members '}'  { $$ = NODE($1, $2, $4); }
  ;

record_keyword
  : STRUCT                              { $$ = LEAF; }
  | UNION                               { $$ = LEAF; }
  | record_keyword attribute_specifier  { $$ = NODE($1, $2); }
  ;

members
  : /* empty */     { $$ = 0; }
  | members member  { $$ = NODE($1, $2); }
  | members ';'
  ;

member
  : specifiers ';'                     { $$ = NODE($1); }
  | specifiers member_declarators ';'  { $$ = NODE($1, $2); }
  | EXTENSION member                   { $$ = $2; }
  | static_assertion
  ;

member_declarators
  : member_declarator
  | member_declarators ',' member_declarator  { $$ = NODE($1, $3); }
  ;

member_declarator
  : annotated_declarator
  | declarator ':' constant_expression  { $$ = NODE($1, $3); }
  | ':' constant_expression             { $$ = NODE($2); }
  ;

enum_specifier
  : ENUM name                                     { $$ = NODE($2); }
  | ENUM '{' enumerators optional_comma '}'       { $$ = NODE($3); }
  | ENUM name '{' enumerators optional_comma '}'  { $$ = NODE($2, $4); }
  ;

enumerators
  : enumerator
  | enumerators ',' enumerator  { $$ = NODE($1, $3); }
  ;

enumerator
  : enumeration_constant
  | enumeration_constant '=' constant_expression  { $$ = NODE($1, $3); }
  ;

enumeration_constant
  : name                                      { declare($1, false); $$ = NODE($1); }
  | enumeration_constant attribute_specifier  { $$ = NODE($1, $2); }
  ;

optional_comma
  : /* empty */
  | ','
  ;

attribute_specifier
  : ATTRIBUTE '(' '(' attributes ')' ')'  { $$ = NODE($4); }
  ;

attributes
  : attribute
  | attributes ',' attribute  { $$ = NODE($1, $3); }
  ;

attribute
  : /* empty */             { $$ = 0; }
  | CONST                   { $$ = LEAF; }
  | name                    { $$ = NODE($1); }
  | name '(' ')'            { $$ = NODE($1); }
  | name '(' arguments ')'  { $$ = NODE($1, $3); }
  ;

asm_label
  : ASM '(' string ')'  { $$ = NODE($3); }
  ;

/* Declarators */

annotated_declarator
  : declarator
  | declarator annotations  { $$ = derive($1, NODE($1, $2)); }
  ;

annotations
  : asm_label
  | attribute_specifier
  | annotations attribute_specifier  { $$ = NODE($1, $2); }
  ;

declarator
  : plain_declarator
  | shadowing_declarator
  | pointer_declarator
  ;

pointer_declarator
  : '*' type_qualifiers declarator  { $$ = derive($3, NODE($2, $3)); }
  ;

plain_declarator
  : IDENTIFIER
  | '(' plain_declarator ')'              { $$ = $2; }
  | '(' pointer_declarator ')'            { $$ = $2; }
  | plain_declarator declarator_suffix    { $$ = derive($1, NODE($1, $2)); }
  | plain_declarator '(' identifiers ')'  { $$ = derive($1, NODE($1, $3)); }
  ;

/* Never alone in parentheses, where a typedef name starts a parameter list. */
shadowing_declarator
  : TYPEDEF_NAME
  | shadowing_declarator declarator_suffix  { $$ = derive($1, NODE($1, $2)); }
  ;

declarator_suffix
  : '[' type_qualifiers ']'                                               { $$ = NODE($2); }
  | '[' type_qualifiers '*' ']'                                           { $$ = NODE($2); }
  | '[' type_qualifiers assignment_expression ']'                         { $$ = NODE($2, $3); }
  | '[' type_qualifiers STATIC type_qualifiers assignment_expression ']'  { $$ = NODE($2, $4, $5); }
  | '(' ')'                                                               { $$ = LEAF; }
  | '(' parameters ')'                                                    { $$ = NODE($2); }
  | '(' parameters ',' ELLIPSIS ')'                                       { $$ = NODE($2); }
  ;

parameters
  : parameter
  | parameters ',' parameter  { $$ = NODE($1, $3); }
  ;

parameter
  : specifiers annotated_declarator  { note_parameter(declared_name($2)); $$ = NODE($1, $2); }
  | type_name
  ;

identifiers
  : IDENTIFIER
  | identifiers ',' IDENTIFIER  { $$ = NODE($1, $3); }
  ;

type_name
  : specifiers                      { $$ = NODE($1); }
  | specifiers abstract_declarator  { $$ = NODE($1, $2); }
  ;

abstract_declarator
  : '*' type_qualifiers                      { $$ = NODE($2); }
  | '*' type_qualifiers abstract_declarator  { $$ = NODE($2, $3); }
  | direct_abstract_declarator
  ;

direct_abstract_declarator
  : '(' abstract_declarator ')'                   { $$ = $2; }
  | declarator_suffix
  | direct_abstract_declarator declarator_suffix  { $$ = NODE($1, $2); }
  ;

/* Initializers */

initializer
  : assignment_expression
  | braced_initializer
  ;

braced_initializer
  : '{' '}'                              { $$ = LEAF; }
  | '{' initializers optional_comma '}'  { $$ = NODE($2); }
  ;

initializers
  : designated_initializer
  | initializers ',' designated_initializer  { $$ = NODE($1, $3); }
  ;

designated_initializer
  : initializer
  | designators '=' initializer  { $$ = NODE($1, $3); }
  ;

designators
  : designator
  | designators designator  { $$ = NODE($1, $2); }
  ;

designator
  : '[' constant_range ']'  { $$ = NODE($2); }
  | '.' name                { $$ = NODE($2); }
  ;

constant_range
  : constant_expression
  | constant_expression ELLIPSIS constant_expression  { $$ = NODE($1, $3); }
  ;

/* Statements */

statement
  : labeled_statement
  | compound_statement
  | expression_statement
  | selection_statement
  | iteration_statement
  | jump_statement
  | asm_statement
  ;

labeled_statement
  : name ':' statement                 { $$ = NODE($1, $3); }
  | CASE constant_range ':' statement  { $$ = NODE($2, $4); }
  | DEFAULT ':' statement              { $$ = NODE($3); }
  ;

compound_statement
  : '{' open_scope block_items '}'  { close_scope(); $$ = NODE($3); }
  ;

block_items
  : /* empty */             { $$ = 0; }
  | block_items block_item  { $$ = NODE($1, $2); }
  ;

block_item
  : declaration
  | EXTENSION declaration  { $$ = $2; }
  | modifiers ';'          { $$ = NODE($1); }
  | statement
  ;

expression_statement
  : ';'             { $$ = LEAF; }
  | expression ';'  { $$ = NODE($1); }
  ;

selection_statement
  : IF '(' expression ')' statement                 { $$ = NODE($3, $5); }
  | IF '(' expression ')' statement ELSE statement  { $$ = NODE($3, $5, $7); }
  | SWITCH '(' expression ')' statement             { $$ = NODE($3, $5); }
  ;

iteration_statement
  : WHILE '(' expression ')' statement         { $$ = NODE($3, $5); }
  | DO statement WHILE '(' expression ')' ';'  { $$ = NODE($2, $5); }
  | FOR '(' open_scope for_start optional_expression ';' optional_expression ')' statement
      { close_scope(); $$ = NODE($4, $5, $7, $9); }
  ;

for_start
  : expression_statement
  | declaration
  ;

jump_statement
  : GOTO name ';'                           { $$ = NODE($2); }
  | GOTO '*' expression ';'                 { $$ = NODE($3); }
  | CONTINUE ';'                            { $$ = LEAF; }
  | BREAK ';'                               { $$ = LEAF; }
  | RETURN_KEYWORD optional_expression ';'  { $$ = NODE($2); }
  ;

asm_statement
  : ASM type_qualifiers '(' string asm_sections ')' ';'  { $$ = NODE($2, $4, $5); }
  ;

asm_sections
  : /* empty */                    { $$ = 0; }
  | asm_sections ':'               { $$ = NODE($1); }
  | asm_sections ':' asm_operands  { $$ = NODE($1, $3); }
  ;

asm_operands
  : asm_operand
  | asm_operands ',' asm_operand  { $$ = NODE($1, $3); }
  ;

asm_operand
  : string
  | string '(' expression ')'               { $$ = NODE($1, $3); }
  | '[' name ']' string '(' expression ')'  { $$ = NODE($2, $4, $6); }
  ;
