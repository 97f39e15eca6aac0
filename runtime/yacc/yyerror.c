#include <stdio.h>

int yyerror(const char* message);

int yyerror(const char* message) { return fprintf(stderr, "%s\n", message) < 0 ? -1 : 0; }
