/* Checks that its input is one JSON text, as RFC 8259 defines it. The parser is pure. */
%define api.pure full
%define api.location.type {struct Location}
%define parse.error detailed
%locations
%param {yyscan_t scanner}
%parse-param {int depth}

%code requires {
#include "location.h"

typedef void* yyscan_t;
}

%code {
#include "input.h"
#include "json_validator.lex.h"

/* An open object takes up to six stack entries, so the stack never fills before this limit. */
#define NESTING_LIMIT 100000
#define YYMAXDEPTH (7 * NESTING_LIMIT)

static void yyerror(const struct Location* location, yyscan_t scanner, int depth, const char* message) {
  (void)depth;
  report(yyget_extra(scanner), location, message);
}
}

%initial-action { @$ = start_of_input(); }

%token STRING "string"
%token NUMBER "number"
%token LITERAL "true, false or null"

%%

text: value ;

value: object | array | STRING | NUMBER | LITERAL ;

object: '{' enter '}' leave | '{' enter members '}' leave ;
members: member | members ',' member ;
member: STRING ':' value ;

array: '[' enter ']' leave | '[' enter elements ']' leave ;
elements: value | elements ',' value ;

enter: %empty {
  if (++depth > NESTING_LIMIT) {
    yyerror(&@0, scanner, depth, "nested too deeply");
    YYABORT;
  }
} ;
leave: %empty { depth--; } ;

%%

int main(int argc, char** argv) {
  const struct Input source = open_input(argc - 1, argv + 1);
  yyscan_t scanner;
  if (yylex_init_extra(source.name, &scanner) != 0) err(EXIT_FAILURE, "cannot start the scanner");
  yyset_in(source.file, scanner);
  const int is_valid = yyparse(scanner, 0) == 0;
  yylex_destroy(scanner);

  if (is_valid) printf("%s: valid\n", source.name);
  return is_valid ? EXIT_SUCCESS : EXIT_FAILURE;
}
