/* A sequence of JSON documents. */
%{
#include "actions.h"
%}

%union { Node node; }

%token <node> STRING INTEGER REAL
%token TRUE FALSE NIL INVALID
%type <node> value object members member array elements

%%

documents
  : /* empty */
  | documents value       { accept_item($2); }
  ;

value
  : object
  | array
  | STRING                { $$ = NODE($1); }
  | INTEGER               { $$ = NODE($1); }
  | REAL                  { $$ = NODE($1); }
  | TRUE                  { $$ = LEAF; }
  | FALSE                 { $$ = LEAF; }
  | NIL                   { $$ = LEAF; }
  ;

object
  : '{' '}'               { $$ = LEAF; }
  | '{' members '}'       { $$ = NODE($2); }
  ;

members
  : member
  | members ',' member    { $$ = NODE($1, $3); }
  ;

member
  : STRING ':' value      { $$ = NODE($1, $3); }
  ;

array
  : '[' ']'               { $$ = LEAF; }
  | '[' elements ']'      { $$ = NODE($2); }
  ;

elements
  : value
  | elements ',' value    { $$ = NODE($1, $3); }
  ;
