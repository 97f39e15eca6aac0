/* A calculator: prints the value of each line, and goes on after a line that has an error. */
%define api.value.type {double}
%define api.location.type {struct Location}
%define parse.error detailed
%locations

%code requires {
#include "location.h"
}

%code {
#include <math.h>

#include "input.h"

extern FILE* yyin;
int yylex(void);

static struct Input source;
static int status = EXIT_SUCCESS;

static void fail(const struct Location* location, const char* message) {
  report(source.name, location, message);
  status = EXIT_FAILURE;
}

static void yyerror(const char* message) { fail(&yylloc, message); }

/* Adding zero turns -0 into 0. */
static void print(double value) { printf("%.15g\n", value + 0.0); }

/* Gives up the line unless the condition holds. */
#define REQUIRE(condition, location, message) \
  do {                                        \
    if (!(condition)) {                       \
      fail(&(location), message);             \
      YYERROR;                                \
    }                                         \
  } while (0)

#define REQUIRE_FINITE(value, location) REQUIRE(isfinite(value), location, "value out of range")
#define REQUIRE_DIVISOR(value, location) REQUIRE((value) != 0, location, "division by zero")
}

%initial-action { @$ = start_of_input(); }

%token NUMBER "number"
%token END_OF_LINE "end of line"

%left '+' '-'
%left '*' '/' '%'
%precedence SIGN
%right '^'

%%

/* The last line counts even if nothing ends it. Without YYEOF, "1 2" would print 1 before its error. */
input
  : lines
  | lines expression YYEOF  { print($2); YYACCEPT; }
  ;

lines
  : %empty
  | lines END_OF_LINE
  | lines expression END_OF_LINE  { print($2); }
  | lines error END_OF_LINE       { yyerrok; }
  ;

expression
  : NUMBER                      { REQUIRE_FINITE($1, @1); $$ = $1; }
  | '(' expression ')'          { $$ = $2; }
  | '+' expression %prec SIGN   { $$ = $2; }
  | '-' expression %prec SIGN   { $$ = -$2; }
  | expression '+' expression   { $$ = $1 + $3; REQUIRE_FINITE($$, @2); }
  | expression '-' expression   { $$ = $1 - $3; REQUIRE_FINITE($$, @2); }
  | expression '*' expression   { $$ = $1 * $3; REQUIRE_FINITE($$, @2); }
  | expression '^' expression   { $$ = pow($1, $3); REQUIRE_FINITE($$, @2); }
  | expression '/' expression   { REQUIRE_DIVISOR($3, @3); $$ = $1 / $3; REQUIRE_FINITE($$, @2); }
  | expression '%' expression   { REQUIRE_DIVISOR($3, @3); $$ = fmod($1, $3); }
  ;

%%

int main(int argc, char** argv) {
  source = open_input(argc - 1, argv + 1);
  yyin = source.file;
  yyparse();
  return status;
}
